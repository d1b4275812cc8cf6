/* The fast path. Rows go four pixels at a time, on the compiler's portable vectors. A row's tail is
 * one more vector that overlaps the last: writing a pixel twice does no harm. */
#include "lcdui/pixels.h"

#include <stddef.h>
#include <string.h>

enum { LANES = 4 };
typedef int32_t Vector __attribute__((vector_size(LANES * sizeof(int32_t))));

static Vector load(const uint32_t *from)
{
    Vector vector;
    memcpy(&vector, from, sizeof vector);
    return vector;
}

static void store(uint32_t *to, Vector vector)
{
    memcpy(to, &vector, sizeof vector);
}

static uint32_t *at(const MidpSurface *surface, int32_t x, int32_t y)
{
    return surface->pixels + (ptrdiff_t)y * surface->width + x;
}

static void fill_row(uint32_t *to, ptrdiff_t width, uint32_t pixel)
{
    if (width < LANES) {
        for (ptrdiff_t x = 0; x < width; x++)
            to[x] = pixel;
        return;
    }
    Vector pixels = (Vector){0} + (int32_t)pixel;
    for (ptrdiff_t x = 0; x < width - LANES; x += LANES)
        store(to + x, pixels);
    store(to + width - LANES, pixels);
}

static void copy_row(uint32_t *to, const uint32_t *from, ptrdiff_t width)
{
    if (width < LANES) {
        for (ptrdiff_t x = 0; x < width; x++)
            to[x] = from[x];
        return;
    }
    for (ptrdiff_t x = 0; x < width - LANES; x += LANES)
        store(to + x, load(from + x));
    store(to + width - LANES, load(from + width - LANES));
}

/* Shifting the sign across a pixel makes a mask of the opaque ones. The others are 0 already. */
static Vector over(Vector above, Vector below)
{
    return above | (below & ~(above >> 31));
}

static void overlay_row(uint32_t *to, const uint32_t *from, ptrdiff_t width)
{
    if (width < LANES) {
        for (ptrdiff_t x = 0; x < width; x++)
            to[x] = from[x] ? from[x] : to[x];
        return;
    }
    Vector tail = over(load(from + width - LANES), load(to + width - LANES));
    for (ptrdiff_t x = 0; x < width - LANES; x += LANES)
        store(to + x, over(load(from + x), load(to + x)));
    store(to + width - LANES, tail);
}

void midp_pixels_fill(const MidpSurface *target, MidpArea area, uint32_t pixel)
{
    MidpSurface to = *target;
    for (int32_t y = area.top; y < area.bottom; y++)
        fill_row(at(&to, area.left, y), area.right - area.left, pixel);
}

void midp_pixels_copy(const MidpSurface *target, MidpArea area, const MidpSurface *source,
                      int32_t source_x, int32_t source_y)
{
    MidpSurface to = *target, from = *source;
    for (int32_t y = area.top; y < area.bottom; y++, source_y++)
        copy_row(at(&to, area.left, y), at(&from, source_x, source_y), area.right - area.left);
}

void midp_pixels_overlay(const MidpSurface *target, MidpArea area, const MidpSurface *source,
                         int32_t source_x, int32_t source_y)
{
    MidpSurface to = *target, from = *source;
    for (int32_t y = area.top; y < area.bottom; y++, source_y++)
        overlay_row(at(&to, area.left, y), at(&from, source_x, source_y), area.right - area.left);
}
