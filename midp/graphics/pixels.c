/* The fast path, on the compiler's portable vectors of four pixels.
 *
 * Phone graphics are small, so a loop along each row would spend more time in starting and ending
 * than on pixels. A rectangle is cut up once instead, into parts whose inner loops are of a fixed
 * length and so are no loops at all:
 *
 *     | 16 pixels      | 16 pixels      | 4  | 4  |
 *     |                |                |    |  | 4  |
 *       whole blocks, row by row          columns
 *
 * The last column overlaps its neighbour: drawing a pixel twice does no harm.
 *
 * With MIDP_NO_VECTORS defined, pixels are drawn one by one. `make portable` compares the two. */
#include "graphics/pixels.h"

#include <stddef.h>
#include <string.h>

#ifdef MIDP_NO_VECTORS
#define USES_VECTORS false
#else
#define USES_VECTORS true
#endif

enum { LANES = 4, BLOCK = 4 * LANES };
typedef int32_t Vector __attribute__((vector_size(LANES * sizeof(int32_t))));

/* The loops are written once. Inlining makes a copy for each operation, with no test left in it. */
#define SPECIALISED static inline __attribute__((always_inline))

typedef enum { FILL, COPY, OVERLAY } Operation;

typedef struct {
    Operation operation;
    uint32_t *to;
    const uint32_t *from; /* to FILL, the one pixel */
    ptrdiff_t to_stride, from_stride;
    ptrdiff_t width, height;
} Job;

/* memcpy is how C says "at any alignment". It becomes one instruction. */
static inline Vector load(const uint32_t *from)
{
    Vector vector;
    memcpy(&vector, from, sizeof vector);
    return vector;
}

/* Shifting the sign across a pixel makes a mask of the opaque ones. The others are 0 already. */
static inline Vector over(Vector above, Vector below)
{
    return above | (below & ~(above >> 31));
}

SPECIALISED void draw_vector(Job job, ptrdiff_t x)
{
    Vector pixels = job.operation == FILL ? (Vector){0} + (int32_t)*job.from : load(job.from + x);
    if (job.operation == OVERLAY)
        pixels = over(pixels, load(job.to + x));
    memcpy(job.to + x, &pixels, sizeof pixels);
}

SPECIALISED void draw_pixel(Job job, ptrdiff_t x)
{
    uint32_t pixel = job.from[job.operation == FILL ? 0 : x];
    job.to[x] = job.operation == OVERLAY && !pixel ? job.to[x] : pixel;
}

/* Draws from `left` up to `right` in every row, `step` pixels at a time. */
SPECIALISED void draw_part(Job job, ptrdiff_t left, ptrdiff_t right, int step)
{
    for (;;) {
        for (ptrdiff_t x = left; x < right; x += step) {
            if (step == 1)
                draw_pixel(job, x);
            else
                draw_vector(job, x);
            if (step == BLOCK) {
                draw_vector(job, x + LANES);
                draw_vector(job, x + 2 * LANES);
                draw_vector(job, x + 3 * LANES);
            }
        }
        if (--job.height == 0)
            return;
        job.to += job.to_stride;
        job.from += job.from_stride;
    }
}

SPECIALISED void draw(Job job)
{
    if (!USES_VECTORS) {
        draw_part(job, 0, job.width, 1);
        return;
    }
    if (job.width < LANES) {
        for (ptrdiff_t x = 0; x < job.width; x++)
            draw_part(job, x, x + 1, 1);
        return;
    }
    ptrdiff_t blocks_end = job.width - job.width % BLOCK;
    if (blocks_end == BLOCK)
        draw_part(job, 0, BLOCK, BLOCK); /* the usual tile */
    else if (blocks_end > 0)
        draw_part(job, 0, blocks_end, BLOCK);
    for (ptrdiff_t x = blocks_end; x < job.width; x += LANES) {
        ptrdiff_t left = x + LANES <= job.width ? x : job.width - LANES;
        draw_part(job, left, left + LANES, LANES);
    }
}

static inline uint32_t *at(const MidpSurface *surface, int32_t x, int32_t y)
{
    return surface->pixels + (ptrdiff_t)y * surface->width + x;
}

static inline Job job_for(Operation operation, const MidpSurface *target, MidpArea area,
                          const uint32_t *from, ptrdiff_t from_stride)
{
    return (Job){.operation = operation,
                 .to = at(target, area.left, area.top),
                 .from = from,
                 .to_stride = target->width,
                 .from_stride = from_stride,
                 .width = area.right - area.left,
                 .height = area.bottom - area.top};
}

void midp_pixels_fill(const MidpSurface *target, MidpArea area, uint32_t pixel)
{
    draw(job_for(FILL, target, area, &pixel, 0));
}

void midp_pixels_copy(const MidpSurface *target, MidpArea area, const MidpSurface *source,
                      int32_t source_x, int32_t source_y)
{
    draw(job_for(COPY, target, area, at(source, source_x, source_y), source->width));
}

void midp_pixels_overlay(const MidpSurface *target, MidpArea area, const MidpSurface *source,
                         int32_t source_x, int32_t source_y)
{
    draw(job_for(OVERLAY, target, area, at(source, source_x, source_y), source->width));
}
