/* Rectangles of pixels: their colours, and the loops that nearly all drawing time goes to. */
#ifndef MIDP_GRAPHICS_PIXELS_H
#define MIDP_GRAPHICS_PIXELS_H

#include "base/base.h"

/* A pixel is 0xFFRRGGBB, or 0 where it is transparent: so its top bit says whether it is opaque. */
#define MIDP_OPAQUE UINT32_C(0xFF000000)

typedef struct {
    uint32_t *pixels; /* row after row, with no gaps */
    int32_t width, height;
} MidpSurface;

/* The pixels from left to right - 1, and from top to bottom - 1. */
typedef struct {
    int32_t left, top, right, bottom;
} MidpArea;

static inline bool midp_area_is_empty(MidpArea area)
{
    return area.left >= area.right || area.top >= area.bottom;
}

static inline MidpArea midp_surface_area(const MidpSurface *surface)
{
    return (MidpArea){0, 0, surface->width, surface->height};
}

/* In bytes. */
static inline size_t midp_surface_size(const MidpSurface *surface)
{
    return (size_t)surface->width * (size_t)surface->height * sizeof *surface->pixels;
}

/* The part of a rectangle that lies inside `bounds`. In 64 bits, no int32_t sum can overflow. */
static inline MidpArea midp_area_intersect(MidpArea bounds, int64_t x, int64_t y, int64_t width,
                                           int64_t height)
{
    return (MidpArea){
        midp_clamp(x, bounds.left, bounds.right),
        midp_clamp(y, bounds.top, bounds.bottom),
        midp_clamp(x + width, bounds.left, bounds.right),
        midp_clamp(y + height, bounds.top, bounds.bottom),
    };
}

/* A white surface. The caller frees the pixels, which are NULL if there is no memory. */
MidpSurface midp_surface_new(int32_t width, int32_t height);

uint64_t midp_surface_hash(const MidpSurface *surface);

/* `area` must lie inside the target and not be empty. A copy reads from source_x, source_y on, and
 * the pixels that it reads must not overlap `area`. */
void midp_pixels_fill(const MidpSurface *target, MidpArea area, uint32_t pixel);
void midp_pixels_copy(const MidpSurface *target, MidpArea area, const MidpSurface *source,
                      int32_t source_x, int32_t source_y);
/* Leaves the target alone where the source is transparent. */
void midp_pixels_overlay(const MidpSurface *target, MidpArea area, const MidpSurface *source,
                         int32_t source_x, int32_t source_y);

/* ---- Colours on a screen that has fewer than 24 bits ---- */

/* The pixel that shows 0xRRGGBB. Reducing it again changes nothing. */
uint32_t midp_color_reduce(MidpColors colors, uint32_t color);

/* The colours that a phone reduces to. One that skips pixels saves itself the work. */
static inline MidpColors midp_phone_colors(const MidpPhone *phone)
{
    return phone->skips_pixels ? MIDP_COLORS_24_BIT : phone->device.colors;
}

/* From 0 to 255. */
uint32_t midp_color_brightness(uint32_t color);

#endif
