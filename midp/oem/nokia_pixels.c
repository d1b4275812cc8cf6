/* DirectGraphics' images and arrays of pixels, turned and flipped. */
#include <midp/nokia_ui.h>

#include "base/trace.h"
#include "graphics/color.h"
#include "graphics/graphics.h"
#include "graphics/image.h"
#include "oem/raster.h"

#include <stdlib.h>

enum { FLIPS = MIDP_DIRECT_GRAPHICS_FLIP_HORIZONTAL | MIDP_DIRECT_GRAPHICS_FLIP_VERTICAL };

/* Either an image's pixels, or a raster with perhaps a mask. */
typedef struct {
    int32_t width, height;
    const uint32_t *pixels;
    const MidpRaster *raster, *mask;
    bool is_opaque;
} Source;

static uint32_t pixel_of(const MidpGraphics *g, const Source *source, int32_t x, int32_t y)
{
    if (source->pixels)
        return source->pixels[y * source->width + x];
    uint32_t argb =
        midp_pixel_to_argb(source->raster->format, midp_raster_get(source->raster, x, y));
    bool is_clear = source->mask ? midp_raster_get(source->mask, x, y) == 0
                                 : !source->is_opaque && argb >> 24 == 0;
    return is_clear ? 0 : midp_color_reduce(g->object.phone->device.colors, argb & 0xFFFFFF);
}

static MidpStatus check_manipulation(const MidpGraphics *g, int32_t manipulation)
{
    int32_t degrees = manipulation & ~FLIPS;
    if (degrees == 0 || degrees == 90 || degrees == 180 || degrees == 270)
        return MIDP_OK;
    return midp_fail(g->object.phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%d is not a manipulation",
                     manipulation);
}

/* For each pixel that shows, it undoes the flips and then the turn. */
static void draw(const MidpGraphics *g, const Source *source, int32_t x, int32_t y, int32_t anchor,
                 int32_t manipulation)
{
    int32_t degrees = manipulation & ~FLIPS;
    bool is_sideways = degrees % 180 != 0;
    bool mirrors_x = (manipulation & MIDP_DIRECT_GRAPHICS_FLIP_HORIZONTAL) != 0;
    bool mirrors_y = (manipulation & MIDP_DIRECT_GRAPHICS_FLIP_VERTICAL) != 0;
    mirrors_x ^= degrees == 180 || degrees == 270;
    mirrors_y ^= degrees == 180 || degrees == 90;
    int32_t width = is_sideways ? source->height : source->width,
            height = is_sideways ? source->width : source->height;
    int64_t left = midp_anchored_left(anchor, x, width) + g->origin_x;
    int64_t top = midp_anchored_top(anchor, y, height, height / 2) + g->origin_y;

    MidpArea area = midp_area_within(g->clip, left, top, width, height);
    for (int32_t row = area.top; row < area.bottom; row++) {
        int32_t down = (int32_t)(mirrors_y ? top + height - 1 - row : row - top);
        for (int32_t column = area.left; column < area.right; column++) {
            int32_t across = (int32_t)(mirrors_x ? left + width - 1 - column : column - left);
            uint32_t pixel =
                is_sideways ? pixel_of(g, source, down, across) : pixel_of(g, source, across, down);
            if (pixel)
                g->target.pixels[row * g->target.width + column] = pixel;
        }
    }
}

MidpStatus midp_direct_graphics_draw_image(MidpDirectGraphics *g, const MidpImage *image, int32_t x,
                                           int32_t y, int32_t anchor, int32_t manipulation)
{
    if (!image || manipulation == 0)
        return midp_graphics_draw_image(g, image, x, y, anchor);
    MIDP_TRY(check_manipulation(g, manipulation));
    MIDP_TRY(midp_graphics_check_anchor(g, anchor, MIDP_GRAPHICS_VCENTER));
    MIDP_TRACE_DRAWING(g, MIDP_USES_NO_COLOR, "drawImage %s %d %d %d manipulation=%d",
                       image->trace_name, x, y, anchor, manipulation);

    /* An image that is drawn on itself would overwrite pixels that are still to be read. */
    MidpSurface surface = image->surface;
    if (image == g->image) {
        surface = midp_surface_new(surface.width, surface.height);
        if (!surface.pixels)
            return midp_fail_memory(g->object.phone);
        midp_pixels_copy(&surface, midp_surface_area(&surface), &image->surface, 0, 0);
    }
    draw(g, &(Source){surface.width, surface.height, .pixels = surface.pixels}, x, y, anchor,
         manipulation);
    if (image == g->image)
        free(surface.pixels);
    return MIDP_OK;
}

/* ---- Arrays ---- */

/* `mask` gets the same shape as the raster. */
static MidpStatus check_both(const MidpGraphics *g, MidpRaster *raster, MidpRaster *mask,
                             int32_t format)
{
    MIDP_TRY(midp_raster_check(g->object.phone, raster, format));
    MidpRaster shaped = *raster;
    shaped.elements = mask->elements;
    shaped.length = mask->length;
    *mask = shaped;
    return mask->elements ? midp_raster_check(g->object.phone, mask, format) : MIDP_OK;
}

static MidpStatus draw_raster(const MidpGraphics *g, MidpRaster raster, MidpRaster mask,
                              bool transparency, int32_t x, int32_t y, int32_t manipulation,
                              int32_t format)
{
    MIDP_TRY(check_both(g, &raster, &mask, format));
    MIDP_TRY(check_manipulation(g, manipulation));
    MIDP_TRACE_DRAWING(g, MIDP_USES_NO_COLOR, "drawPixels %d %d %d %d manipulation=%d", x, y,
                       raster.width, raster.height, manipulation);
    Source source = {raster.width, raster.height, .raster = &raster,
                     .mask = mask.elements ? &mask : NULL, .is_opaque = !transparency};
    draw(g, &source, x, y, 0, manipulation);
    return MIDP_OK;
}

static MidpStatus get_raster(const MidpGraphics *g, MidpRaster raster, MidpRaster mask, int32_t x,
                             int32_t y, int32_t format)
{
    MIDP_TRY(check_both(g, &raster, &mask, format));
    if (x < 0 || y < 0)
        return midp_fail(g->object.phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                         "there are no pixels to get at %d, %d", x, y);
    int64_t left = (int64_t)x + g->origin_x, top = (int64_t)y + g->origin_y;
    MidpArea area =
        midp_area_within(midp_surface_area(&g->target), left, top, raster.width, raster.height);
    for (int32_t row = area.top; row < area.bottom; row++) {
        for (int32_t column = area.left; column < area.right; column++) {
            uint32_t pixel = g->target.pixels[row * g->target.width + column];
            int32_t across = (int32_t)(column - left), down = (int32_t)(row - top);
            midp_raster_set(&raster, across, down, midp_pixel_from_argb(raster.format, pixel));
            if (mask.elements)
                midp_raster_set(&mask, across, down, pixel ? UINT32_MAX : 0);
        }
    }
    return MIDP_OK;
}

/* Of the arguments that all six functions have. */
#define RASTER                                                                                     \
    ((MidpRaster){(void *)pixels, pixels_length, sizeof *pixels, offset, scanlength, width,        \
                  height, NULL})
#define MASK ((MidpRaster){.elements = (void *)mask, .length = mask_length})
#define NO_MASK ((MidpRaster){.elements = NULL})

MidpStatus midp_direct_graphics_draw_pixels(MidpDirectGraphics *g, const int16_t *pixels,
                                            int32_t pixels_length, bool transparency,
                                            int32_t offset, int32_t scanlength, int32_t x,
                                            int32_t y, int32_t width, int32_t height,
                                            int32_t manipulation, int32_t format)
{
    return draw_raster(g, RASTER, NO_MASK, transparency, x, y, manipulation, format);
}

MidpStatus midp_direct_graphics_draw_pixels_ints(MidpDirectGraphics *g, const int32_t *pixels,
                                                 int32_t pixels_length, bool transparency,
                                                 int32_t offset, int32_t scanlength, int32_t x,
                                                 int32_t y, int32_t width, int32_t height,
                                                 int32_t manipulation, int32_t format)
{
    return draw_raster(g, RASTER, NO_MASK, transparency, x, y, manipulation, format);
}

MidpStatus midp_direct_graphics_draw_pixels_bytes(MidpDirectGraphics *g, const int8_t *pixels,
                                                  int32_t pixels_length, const int8_t *mask,
                                                  int32_t mask_length, int32_t offset,
                                                  int32_t scanlength, int32_t x, int32_t y,
                                                  int32_t width, int32_t height,
                                                  int32_t manipulation, int32_t format)
{
    return draw_raster(g, RASTER, MASK, true, x, y, manipulation, format);
}

MidpStatus midp_direct_graphics_get_pixels(MidpDirectGraphics *g, int16_t *pixels,
                                           int32_t pixels_length, int32_t offset,
                                           int32_t scanlength, int32_t x, int32_t y, int32_t width,
                                           int32_t height, int32_t format)
{
    return get_raster(g, RASTER, NO_MASK, x, y, format);
}

MidpStatus midp_direct_graphics_get_pixels_ints(MidpDirectGraphics *g, int32_t *pixels,
                                                int32_t pixels_length, int32_t offset,
                                                int32_t scanlength, int32_t x, int32_t y,
                                                int32_t width, int32_t height, int32_t format)
{
    return get_raster(g, RASTER, NO_MASK, x, y, format);
}

MidpStatus midp_direct_graphics_get_pixels_bytes(MidpDirectGraphics *g, int8_t *pixels,
                                                 int32_t pixels_length, int8_t *mask,
                                                 int32_t mask_length, int32_t offset,
                                                 int32_t scanlength, int32_t x, int32_t y,
                                                 int32_t width, int32_t height, int32_t format)
{
    return get_raster(g, RASTER, MASK, x, y, format);
}
