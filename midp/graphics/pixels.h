/* Rectangles of pixels: intersecting, filling and copying them, and their colours. */
#ifndef MIDP_GRAPHICS_PIXELS_H
#define MIDP_GRAPHICS_PIXELS_H

#include "base/base.h"
#include "graphics/blit.h"

/* A pixel is 0xFFRRGGBB, or 0 where it is transparent. */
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

static inline MidpBox midp_box_of_area(MidpArea area)
{
    return (MidpBox){area.left, area.top, area.right - area.left, area.bottom - area.top};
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

/* The part of a rectangle that lies inside `bounds`, or all zeros if there is none. In 64 bits, no
 * int32_t sum can overflow. */
static inline MidpArea midp_area_intersect(MidpArea bounds, int64_t x, int64_t y, int64_t width,
                                           int64_t height)
{
    int64_t left = midp_max(x, bounds.left), right = midp_min(x + width, bounds.right);
    int64_t top = midp_max(y, bounds.top), bottom = midp_min(y + height, bounds.bottom);
    if (left >= right || top >= bottom)
        return (MidpArea){0, 0, 0, 0};
    return (MidpArea){(int32_t)left, (int32_t)top, (int32_t)right, (int32_t)bottom};
}

/* Room for a surface's pixels, not cleared, for the caller to free. NULL if there is no memory. */
uint32_t *midp_pixels_allocate(int32_t width, int32_t height);

/* A white surface. The caller frees the pixels, which are NULL if there is no memory. */
MidpSurface midp_surface_new(int32_t width, int32_t height);

uint64_t midp_surface_hash(const MidpSurface *surface);

/* ---- Filling and copying ----
 *
 * `area` must lie inside the target and not be empty. A copy reads from source_x, source_y on, and
 * the pixels that it reads must not overlap `area`. */

static inline uint32_t *midp_surface_at(const MidpSurface *surface, int32_t x, int32_t y)
{
    return surface->pixels + (ptrdiff_t)y * surface->width + x;
}

static inline void midp_pixels_blit(const MidpSurface *target, MidpArea area, const uint32_t *from,
                                    ptrdiff_t from_stride, MidpBlitMode mode)
{
    midp_blit(midp_surface_at(target, area.left, area.top), target->width, from, from_stride,
              (MidpBlitSize){area.right - area.left, area.bottom - area.top}, mode);
}

static inline void midp_pixels_fill(const MidpSurface *target, MidpArea area, uint32_t pixel)
{
    midp_pixels_blit(target, area, &pixel, 0, MIDP_BLIT_FILL);
}

static inline void midp_pixels_copy(const MidpSurface *target, MidpArea area,
                                    const MidpSurface *source, int32_t source_x, int32_t source_y)
{
    midp_pixels_blit(target, area, midp_surface_at(source, source_x, source_y), source->width,
                     MIDP_BLIT_COPY);
}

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
