/* Filling and copying rectangles, on the compiler's portable vectors.
 *
 * Phone graphics are small, so a plain loop along each row would spend more time in starting and
 * ending than on pixels. A rectangle is cut into spans of a fixed length instead, each of which is
 * a few instructions:
 *
 *     | 16 pixels      | 16 pixels      |               whole spans, row by row
 *                            | 16 pixels      |         then one more column of them
 *
 * The last column overlaps its neighbour, since drawing a pixel twice does no harm. It comes
 * afterwards, because a processor is slow to read part of a vector that it has just written.
 *
 * The loops are written once. Inlining makes a copy for each mode, length of span and size of
 * vector, with no test of those left in it.
 *
 * With MIDP_NO_VECTORS defined, pixels are drawn one by one. `make portable` compares the two. */
#include "graphics/blit.h"

#include <stdbool.h>
#include <string.h>

#define SPECIALISED static inline __attribute__((always_inline))

/* Every processor that we run on has vectors of 4 pixels. AVX2's hold 8. */
typedef uint32_t Four __attribute__((vector_size(4 * sizeof(uint32_t))));
typedef uint32_t Eight __attribute__((vector_size(8 * sizeof(uint32_t))));

typedef struct {
    uint32_t *to;
    ptrdiff_t to_stride;
    const uint32_t *from;
    ptrdiff_t from_stride;
    MidpBlitSize size;
    int lanes; /* the pixels in the widest vector that may be used */
    MidpBlitMode mode;
    uint32_t color; /* for a fill */
} Job;

/* ---- From one vector up to a rectangle ---- */

/* A macro, because it serves both types of vector. memcpy is how C says "at any alignment", and
 * becomes one instruction. A comparison gives all ones in each lane where it holds. */
#define DRAW_VECTOR(Vector, job, x)                                                                \
    do {                                                                                           \
        Vector above = (Vector){0} + (job).color, below;                                           \
        if ((job).mode != MIDP_BLIT_FILL)                                                          \
            memcpy(&above, (job).from + (x), sizeof above);                                        \
        if ((job).mode == MIDP_BLIT_OVERLAY) {                                                     \
            memcpy(&below, (job).to + (x), sizeof below);                                          \
            above |= below & (Vector)(above == 0);                                                 \
        }                                                                                          \
        memcpy((job).to + (x), &above, sizeof above);                                              \
    } while (false)

SPECIALISED void draw_pixel(Job job, ptrdiff_t x)
{
    uint32_t pixel = job.mode == MIDP_BLIT_FILL ? job.color : job.from[x];
    job.to[x] = job.mode == MIDP_BLIT_OVERLAY && !pixel ? job.to[x] : pixel;
}

SPECIALISED void draw_span(Job job, ptrdiff_t x, int span)
{
    int lanes = span < job.lanes ? span : job.lanes;
#pragma GCC unroll 4
    for (int done = 0; done < span; done += lanes) {
        if (lanes == 8)
            DRAW_VECTOR(Eight, job, x + done);
        else if (lanes == 4)
            DRAW_VECTOR(Four, job, x + done);
        else
            draw_pixel(job, x + done);
    }
}

/* Draws from `left` up to `right` in every row. */
SPECIALISED void draw_rows(Job job, ptrdiff_t left, ptrdiff_t right, int span)
{
    for (int32_t rows_left = job.size.height;;) {
        for (ptrdiff_t x = left; x < right; x += span)
            draw_span(job, x, span);
        if (--rows_left == 0)
            return;
        job.to += job.to_stride;
        job.from += job.from_stride;
    }
}

/* The rectangle must be at least one span wide. */
SPECIALISED void draw_in_spans(Job job, int span)
{
    ptrdiff_t width = job.size.width, whole = width - width % span;
    draw_rows(job, 0, whole, span);
    if (whole < width)
        draw_rows(job, width - span, width, span);
}

/* The usual size of a tile or a sprite gets code with no loop at all. */
enum { TILE = 16 };

SPECIALISED void draw_tile(Job job)
{
    draw_span(job, 0, TILE);
#pragma GCC unroll 16
    for (int row = 1; row < TILE; row++) {
        job.to += job.to_stride;
        job.from += job.from_stride;
        draw_span(job, 0, TILE);
    }
}

SPECIALISED void draw_in_mode(Job job, MidpBlitMode mode)
{
    ptrdiff_t width = job.size.width;
    job.mode = mode;
    job.color = *job.from;
    if (width == TILE && job.size.height == TILE)
        draw_tile(job);
    else if (width >= 16)
        draw_in_spans(job, 16);
    else if (width >= 8)
        draw_in_spans(job, 8);
    else if (width >= 4)
        draw_in_spans(job, 4);
    else
        draw_in_spans(job, 1);
}

SPECIALISED void draw(Job job, MidpBlitMode mode)
{
    if (mode == MIDP_BLIT_COPY)
        draw_in_mode(job, MIDP_BLIT_COPY);
    else if (mode == MIDP_BLIT_OVERLAY)
        draw_in_mode(job, MIDP_BLIT_OVERLAY);
    else
        draw_in_mode(job, MIDP_BLIT_FILL);
}

/* ---- Choosing the size of vector ---- */

#ifdef MIDP_NO_VECTORS
enum { PORTABLE_LANES = 1 };
#else
enum { PORTABLE_LANES = 4 };
#endif

void midp_blit_portably(uint32_t *to, ptrdiff_t to_stride, const uint32_t *from,
                        ptrdiff_t from_stride, MidpBlitSize size, MidpBlitMode mode)
{
    draw((Job){to, to_stride, from, from_stride, size, .lanes = PORTABLE_LANES}, mode);
}

/* Only this function is compiled for AVX2, so the program still runs on a processor without it. */
#if defined(__x86_64__) && !defined(MIDP_NO_VECTORS)
#define MAY_HAVE_AVX2
__attribute__((target("avx2"))) static void blit_with_avx2(uint32_t *to, ptrdiff_t to_stride,
                                                           const uint32_t *from,
                                                           ptrdiff_t from_stride, MidpBlitSize size,
                                                           MidpBlitMode mode)
{
    draw((Job){to, to_stride, from, from_stride, size, .lanes = 8}, mode);
}
#endif

void midp_blit(uint32_t *to, ptrdiff_t to_stride, const uint32_t *from, ptrdiff_t from_stride,
               MidpBlitSize size, MidpBlitMode mode)
{
#ifdef MAY_HAVE_AVX2
    if (__builtin_cpu_supports("avx2")) {
        blit_with_avx2(to, to_stride, from, from_stride, size, mode);
        return;
    }
#endif
    midp_blit_portably(to, to_stride, from, from_stride, size, mode);
}
