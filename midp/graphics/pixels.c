#include "graphics/pixels.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>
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

MidpSurface midp_surface_new(int32_t width, int32_t height)
{
    MidpSurface surface = {NULL, width, height};
    surface.pixels = malloc(midp_surface_size(&surface));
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

/* ---- Filling and copying ---- */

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
    const uint32_t *from; /* for FILL, a single pixel */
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

/* An opaque pixel has its top bit set, so `>> 31` gives all ones for it. A transparent one is 0. */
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
