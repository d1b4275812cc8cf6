#include "oem/raster.h"

#include "base/failure.h"
#include "base/integers.h"
#include "graphics/color.h"

#include <midp/nokia_ui.h>

static const MidpPixelFormat formats[] = {
    {MIDP_DIRECT_GRAPHICS_TYPE_BYTE_1_GRAY, 1, 1, 0, 0, 0, 0},
    {MIDP_DIRECT_GRAPHICS_TYPE_BYTE_1_GRAY_VERTICAL, 1, 1, 0, 0, 0, 0},
    {MIDP_DIRECT_GRAPHICS_TYPE_BYTE_2_GRAY, 1, 2, 0, 0, 0, 0},
    {MIDP_DIRECT_GRAPHICS_TYPE_BYTE_4_GRAY, 1, 4, 0, 0, 0, 0},
    {MIDP_DIRECT_GRAPHICS_TYPE_BYTE_8_GRAY, 1, 8, 0, 0, 0, 0},
    {MIDP_DIRECT_GRAPHICS_TYPE_BYTE_332_RGB, 1, 8, 0, 3, 3, 2},
    {MIDP_DIRECT_GRAPHICS_TYPE_USHORT_4444_ARGB, 2, 16, 4, 4, 4, 4},
    {MIDP_DIRECT_GRAPHICS_TYPE_USHORT_444_RGB, 2, 16, 0, 4, 4, 4},
    {MIDP_DIRECT_GRAPHICS_TYPE_USHORT_555_RGB, 2, 16, 0, 5, 5, 5},
    {MIDP_DIRECT_GRAPHICS_TYPE_USHORT_1555_ARGB, 2, 16, 1, 5, 5, 5},
    {MIDP_DIRECT_GRAPHICS_TYPE_USHORT_565_RGB, 2, 16, 0, 5, 6, 5},
    {MIDP_DIRECT_GRAPHICS_TYPE_INT_888_RGB, 4, 32, 0, 8, 8, 8},
    {MIDP_DIRECT_GRAPHICS_TYPE_INT_8888_ARGB, 4, 32, 8, 8, 8, 8},
};

/* ---- Where a pixel lies ---- */

typedef struct {
    int64_t element;
    int32_t shift;
} Place;

static bool is_vertical(const MidpRaster *raster)
{
    return raster->format->number == MIDP_DIRECT_GRAPHICS_TYPE_BYTE_1_GRAY_VERTICAL;
}

static Place place_of(const MidpRaster *raster, int32_t x, int32_t y)
{
    int64_t scanlength = raster->scanlength, index = y * scanlength + raster->offset + x;
    if (is_vertical(raster)) {
        int64_t row = raster->offset / scanlength + y;
        return (Place){row / 8 * scanlength + raster->offset % scanlength + x, (int32_t)(row % 8)};
    }
    int32_t bits = raster->format->bits, in_each = 8 * raster->element_size / bits;
    if (index < 0)
        return (Place){.element = -1};
    return (Place){index / in_each, (in_each - 1 - (int32_t)(index % in_each)) * bits};
}

/* No pixel lies further out in the array than one of the four corners. */
static bool has_corner(const MidpRaster *raster, int corner)
{
    int64_t element =
        place_of(raster, corner & 1 ? raster->width - 1 : 0, corner & 2 ? raster->height - 1 : 0)
            .element;
    return 0 <= element && element < raster->length;
}

MidpStatus midp_raster_check(MidpPhone *phone, MidpRaster *raster, int32_t format)
{
    if (!raster->elements)
        return midp_fail_null(phone, "the array");
    raster->format = NULL;
    for (size_t index = 0; index < sizeof formats / sizeof formats[0]; index++)
        if (formats[index].number == format && formats[index].element_size == raster->element_size)
            raster->format = &formats[index];
    if (!raster->format || raster->width < 0 || raster->height < 0)
        return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                         "this array cannot hold %d by %d pixels of format %d", raster->width,
                         raster->height, format);

    bool fits = raster->offset >= 0 && (!is_vertical(raster) || raster->scanlength > 0);
    for (int corner = 0; fits && corner < 4; corner++)
        fits = has_corner(raster, corner);
    if (fits || raster->width == 0 || raster->height == 0)
        return MIDP_OK;
    return midp_fail(phone, MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION,
                     "the pixels lie outside the array");
}

static uint32_t ones(int32_t bits)
{
    return (uint32_t)((UINT64_C(1) << bits) - 1);
}

uint32_t midp_raster_get(const MidpRaster *raster, int32_t x, int32_t y)
{
    Place place = place_of(raster, x, y);
    if (raster->element_size == 4)
        return ((const uint32_t *)raster->elements)[place.element];
    if (raster->element_size == 2)
        return ((const uint16_t *)raster->elements)[place.element];
    return (uint32_t)((const uint8_t *)raster->elements)[place.element] >> place.shift &
           ones(raster->format->bits);
}

void midp_raster_set(const MidpRaster *raster, int32_t x, int32_t y, uint32_t value)
{
    Place place = place_of(raster, x, y);
    if (raster->element_size == 4) {
        ((uint32_t *)raster->elements)[place.element] = value;
    } else if (raster->element_size == 2) {
        ((uint16_t *)raster->elements)[place.element] = (uint16_t)value;
    } else {
        uint8_t *byte = (uint8_t *)raster->elements + place.element;
        uint32_t mask = ones(raster->format->bits) << place.shift;
        *byte = (uint8_t)((*byte & ~mask) | (value << place.shift & mask));
    }
}

/* ---- What a pixel means ---- */

uint32_t midp_pixel_to_argb(const MidpPixelFormat *format, uint32_t value)
{
    if (format->red == 0)
        return 0xFF000000 | (255 - value * 255 / ones(format->bits)) * 0x010101;
    const int32_t sizes[] = {format->blue, format->green, format->red, format->alpha};
    uint32_t argb = 0;
    for (int channel = 0; channel < 4; channel++) {
        uint32_t full = ones(sizes[channel]);
        uint32_t level = full > 0 ? (value & full) * 255 / full : 255; /* no alpha is opaque */
        argb |= level << 8 * channel;
        value >>= sizes[channel];
    }
    return argb;
}

uint32_t midp_pixel_from_argb(const MidpPixelFormat *format, uint32_t argb)
{
    if (format->red == 0)
        return (255 - midp_color_brightness(argb)) >> (8 - format->bits);
    const int32_t sizes[] = {format->blue, format->green, format->red, format->alpha};
    uint32_t value = 0;
    for (int channel = 3; channel >= 0; channel--)
        value = value << sizes[channel] | (argb >> 8 * channel & 255) >> (8 - sizes[channel]);
    return value;
}
