#include "graphics/color.h"

#include "graphics/pixels.h"

/* The nearest of the levels that `bits` can tell apart, spread evenly from 0 to 255. */
static uint32_t nearest_level(uint32_t value, int bits)
{
    uint32_t highest = (1U << bits) - 1;
    uint32_t level = ((value & 0xFF) * highest + 127) / 255;
    return (level * 255 + highest / 2) / highest;
}

static uint32_t with_bits(uint32_t color, int red, int green, int blue)
{
    return MIDP_OPAQUE | nearest_level(color >> 16, red) << 16 |
           nearest_level(color >> 8, green) << 8 | nearest_level(color, blue);
}

/* The weights add up to 256, so a grey is its own brightness. */
uint32_t midp_color_brightness(uint32_t color)
{
    return (77 * (color >> 16 & 0xFF) + 150 * (color >> 8 & 0xFF) + 29 * (color & 0xFF)) >> 8;
}

uint32_t midp_color_reduce(MidpColors colors, uint32_t color)
{
    switch (colors) {
    case MIDP_COLORS_65536:
        return with_bits(color, 5, 6, 5);
    case MIDP_COLORS_4096:
        return with_bits(color, 4, 4, 4);
    case MIDP_COLORS_256:
        return with_bits(color, 3, 3, 2);
    case MIDP_COLORS_256_GRAYS:
        return MIDP_OPAQUE | midp_color_brightness(color) * 0x010101;
    case MIDP_COLORS_BLACK_AND_WHITE:
        return MIDP_OPAQUE | (midp_color_brightness(color) >= 128 ? 0xFFFFFF : 0);
    default:
        return MIDP_OPAQUE | color;
    }
}
