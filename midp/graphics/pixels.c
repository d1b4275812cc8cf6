#include "graphics/pixels.h"

#include <stddef.h>
#include <stdlib.h>
#include <xxhash.h>

#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "Hashes are of the pixels' bytes in memory, and would differ on this machine."
#endif

/* ---- Colours ---- */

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

/* ---- Surfaces ---- */

/* Pixels begin at a line of the processor's cache. A row of a tile is then one line, not two. */
uint32_t *midp_pixels_allocate(int32_t width, int32_t height)
{
    enum { LINE = 64 };
    size_t size = midp_surface_size(&(MidpSurface){NULL, width, height});
    return aligned_alloc(LINE, (size + LINE - 1) / LINE * LINE);
}

MidpSurface midp_surface_new(int32_t width, int32_t height)
{
    MidpSurface surface = {midp_pixels_allocate(width, height), width, height};
    if (surface.pixels)
        midp_pixels_fill(&surface, midp_surface_area(&surface), MIDP_OPAQUE | 0xFFFFFF);
    return surface;
}

/* On x86-64, xxHash can choose the widest vectors that the processor has, for the same hash. Only
 * some builds of its shared library have that function, so the reference to it is weak. */
#if defined(__x86_64__) && defined(__ELF__) && !defined(MIDP_NO_VECTORS)
#define MAY_HAVE_DISPATCH
__attribute__((weak)) XXH64_hash_t XXH3_64bits_dispatch(const void *bytes, size_t size);
#endif

uint64_t midp_surface_hash(const MidpSurface *surface)
{
#ifdef MAY_HAVE_DISPATCH
    if (XXH3_64bits_dispatch)
        return XXH3_64bits_dispatch(surface->pixels, midp_surface_size(surface));
#endif
    return XXH3_64bits(surface->pixels, midp_surface_size(surface));
}
