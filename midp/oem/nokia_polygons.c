/* DirectGraphics' triangles and polygons. */
#include <midp/nokia_ui.h>

#include "lcdui/graphics.h"
#include "phone/trace.h"

#include <stdlib.h>

typedef struct {
    const int32_t *xs, *ys;
    int32_t count;
} Polygon;

/* A Graphics like the caller's, in another colour, whose calls are not traced. */
static MidpGraphics pen_for(const MidpGraphics *g, int32_t argb)
{
    MidpGraphics pen = *g;
    pen.is_traced = false;
    midp_direct_graphics_set_argb_color(&pen, argb);
    return pen;
}

static void trace_edges(MidpGraphics *pen, Polygon polygon)
{
    for (int32_t index = 0; index < polygon.count; index++) {
        int32_t next = (index + 1) % polygon.count;
        midp_graphics_draw_line(pen, polygon.xs[index], polygon.ys[index], polygon.xs[next],
                                polygon.ys[next]);
    }
}

/* Flips one bit at each edge that crosses the row. From the left, a pixel is then inside if an odd
 * number of bits have been set up to it. */
static void fill_row(const MidpGraphics *pen, Polygon polygon, int32_t row, bool *crossings)
{
    int64_t y = (int64_t)row - pen->origin_y;
    int32_t left = pen->clip.left, width = pen->clip.right - left;
    for (int32_t index = 0, previous = polygon.count - 1; index < polygon.count;
         previous = index++) {
        int64_t x1 = polygon.xs[previous], y1 = polygon.ys[previous], x2 = polygon.xs[index],
                y2 = polygon.ys[index];
        if ((y1 <= y) == (y2 <= y))
            continue;
        /* The product of two distances can take all 64 bits, so the sign is kept apart. */
        int64_t moved = (int64_t)((uint64_t)llabs(x2 - x1) * (uint64_t)llabs(y - y1) /
                                  (uint64_t)llabs(y2 - y1));
        int64_t x = x2 < x1 ? x1 - moved : x1 + moved;
        crossings[midp_clamp(x + pen->origin_x - left + (x2 >= x1), 0, width)] ^= true;
    }
    bool is_inside = false;
    for (int32_t x = 0; x < width; x++) {
        is_inside ^= crossings[x];
        crossings[x] = false;
        if (is_inside)
            midp_graphics_plot(pen, left + x, row);
    }
}

static void fill_inside(const MidpGraphics *pen, Polygon polygon)
{
    int64_t top = INT64_MAX, bottom = INT64_MIN;
    for (int32_t index = 0; index < polygon.count; index++) {
        top = midp_smaller(top, (int64_t)polygon.ys[index] + pen->origin_y);
        bottom = midp_larger(bottom, (int64_t)polygon.ys[index] + pen->origin_y);
    }
    bool *crossings =
        midp_area_is_empty(pen->clip)
            ? NULL
            : calloc((size_t)(pen->clip.right - pen->clip.left) + 1, sizeof *crossings);
    for (int64_t row = midp_larger(top, pen->clip.top);
         crossings && row < midp_smaller(bottom, pen->clip.bottom); row++)
        fill_row(pen, polygon, (int32_t)row, crossings);
    free(crossings);
}

static void draw(const MidpGraphics *g, Polygon polygon, int32_t argb, bool is_filled)
{
    uint32_t hash = 0;
    for (int32_t index = 0; g->is_traced && index < polygon.count; index++)
        hash = (hash * 31 + (uint32_t)polygon.xs[index]) * 31 + (uint32_t)polygon.ys[index];
    MIDP_TRACE_DRAWING(g, MIDP_USES_NO_COLOR, "%sPolygon %d:%08x %08x", is_filled ? "fill" : "draw",
                       polygon.count, hash, (unsigned)argb);
    MidpGraphics pen = pen_for(g, argb);
    if (is_filled) {
        pen.is_dotted = false;
        fill_inside(&pen, polygon);
    }
    trace_edges(&pen, polygon);
}

static MidpStatus check_points(const MidpGraphics *g, const int32_t *points, int32_t length,
                               int32_t offset, int32_t count)
{
    if (!points)
        return midp_fail_null(g->object.phone, "the array");
    return midp_check_range(g->object.phone, MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION, length,
                            offset, count);
}

void midp_direct_graphics_draw_triangle(MidpDirectGraphics *g, int32_t x1, int32_t y1, int32_t x2,
                                        int32_t y2, int32_t x3, int32_t y3, int32_t argb)
{
    draw(g, (Polygon){(int32_t[]){x1, x2, x3}, (int32_t[]){y1, y2, y3}, 3}, argb, false);
}

void midp_direct_graphics_fill_triangle(MidpDirectGraphics *g, int32_t x1, int32_t y1, int32_t x2,
                                        int32_t y2, int32_t x3, int32_t y3, int32_t argb)
{
    draw(g, (Polygon){(int32_t[]){x1, x2, x3}, (int32_t[]){y1, y2, y3}, 3}, argb, true);
}

MidpStatus midp_direct_graphics_draw_polygon(MidpDirectGraphics *g, const int32_t *xs,
                                             int32_t xs_length, int32_t x_offset, const int32_t *ys,
                                             int32_t ys_length, int32_t y_offset, int32_t count,
                                             int32_t argb)
{
    MIDP_TRY(check_points(g, xs, xs_length, x_offset, count));
    MIDP_TRY(check_points(g, ys, ys_length, y_offset, count));
    draw(g, (Polygon){xs + x_offset, ys + y_offset, count}, argb, false);
    return MIDP_OK;
}

MidpStatus midp_direct_graphics_fill_polygon(MidpDirectGraphics *g, const int32_t *xs,
                                             int32_t xs_length, int32_t x_offset, const int32_t *ys,
                                             int32_t ys_length, int32_t y_offset, int32_t count,
                                             int32_t argb)
{
    MIDP_TRY(check_points(g, xs, xs_length, x_offset, count));
    MIDP_TRY(check_points(g, ys, ys_length, y_offset, count));
    draw(g, (Polygon){xs + x_offset, ys + y_offset, count}, argb, true);
    return MIDP_OK;
}
