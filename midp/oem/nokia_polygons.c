/* DirectGraphics' triangles and polygons. */
#include <midp/nokia_ui.h>

#include "base/trace.h"
#include "graphics/graphics.h"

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

static void draw_edges(MidpGraphics *pen, Polygon polygon)
{
    for (int32_t index = 0; index < polygon.count; index++) {
        int32_t next = (index + 1) % polygon.count;
        midp_graphics_draw_line(pen, polygon.xs[index], polygon.ys[index], polygon.xs[next],
                                polygon.ys[next]);
    }
}

/* The part of the clip that lies between the outermost points. */
static MidpArea visible_bounds(const MidpGraphics *pen, Polygon polygon)
{
    int64_t left = INT32_MAX, top = INT32_MAX, right = INT32_MIN, bottom = INT32_MIN;
    for (int32_t index = 0; index < polygon.count; index++) {
        left = midp_smaller(left, polygon.xs[index]);
        right = midp_larger(right, polygon.xs[index]);
        top = midp_smaller(top, polygon.ys[index]);
        bottom = midp_larger(bottom, polygon.ys[index]);
    }
    return midp_graphics_visible(pen, left, top, right - left, bottom - top);
}

/* A flag for each pixel of an area: whether an odd number of edges pass just to its left. */
typedef struct {
    MidpArea area;
    bool *flags;
} Crossings;

static bool *flag_at(Crossings crossings, int64_t x, int64_t y)
{
    MidpArea area = crossings.area;
    return &crossings.flags[(y - area.top) * (area.right - area.left) + x - area.left];
}

typedef struct {
    int64_t x, y;
} Point;

static Point point_at(const MidpGraphics *pen, Polygon polygon, int32_t index)
{
    return (Point){(int64_t)polygon.xs[index] + pen->origin_x,
                   (int64_t)polygon.ys[index] + pen->origin_y};
}

/* Only the rows that show are visited, however long the edge. Its lowest row is left to the next
 * edge, so that a corner counts once. */
static void cross(Crossings crossings, Point upper, Point lower)
{
    MidpArea area = crossings.area;
    for (int64_t y = midp_larger(upper.y, area.top); y < midp_smaller(lower.y, area.bottom); y++) {
        /* The product of two distances can take all 64 bits, so the sign is kept apart. */
        uint64_t product = (uint64_t)llabs(lower.x - upper.x) * (uint64_t)(y - upper.y);
        int64_t moved = (int64_t)(product / (uint64_t)(lower.y - upper.y));
        int64_t x = lower.x < upper.x ? upper.x - moved : upper.x + moved + 1;
        if (x < area.right)
            *flag_at(crossings, midp_larger(x, area.left), y) ^= true;
    }
}

static MidpStatus fill_inside(const MidpGraphics *pen, Polygon polygon)
{
    MidpArea area = visible_bounds(pen, polygon);
    if (midp_area_is_empty(area))
        return MIDP_OK;
    Crossings crossings = {area, calloc((size_t)(area.right - area.left),
                                        (size_t)(area.bottom - area.top) * sizeof(bool))};
    if (!crossings.flags)
        return midp_fail_memory(pen->object.phone);
    for (int32_t index = 0; index < polygon.count; index++) {
        Point from = point_at(pen, polygon, index),
              to = point_at(pen, polygon, (index + 1) % polygon.count);
        cross(crossings, from.y < to.y ? from : to, from.y < to.y ? to : from);
    }
    for (int32_t y = area.top; y < area.bottom; y++) {
        bool is_inside = false;
        for (int32_t x = area.left; x < area.right; x++) {
            is_inside ^= *flag_at(crossings, x, y);
            if (is_inside)
                midp_graphics_plot(pen, x, y);
        }
    }
    free(crossings.flags);
    return MIDP_OK;
}

static void trace(const MidpGraphics *g, const char *call, Polygon polygon, int32_t argb)
{
    uint32_t hash = 0;
    for (int32_t index = 0; g->is_traced && index < polygon.count; index++)
        hash = (hash * 31 + (uint32_t)polygon.xs[index]) * 31 + (uint32_t)polygon.ys[index];
    MIDP_TRACE_DRAWING(g, MIDP_USES_NO_COLOR, "%s %d:%08x %08x", call, polygon.count, hash,
                       (unsigned)argb);
}

static void draw(const MidpGraphics *g, Polygon polygon, int32_t argb)
{
    trace(g, "drawPolygon", polygon, argb);
    MidpGraphics pen = pen_for(g, argb);
    draw_edges(&pen, polygon);
}

static MidpStatus fill(const MidpGraphics *g, Polygon polygon, int32_t argb)
{
    trace(g, "fillPolygon", polygon, argb);
    MidpGraphics pen = pen_for(g, argb);
    pen.is_dotted = false;
    draw_edges(&pen, polygon);
    return fill_inside(&pen, polygon);
}

/* One coordinate of every point: `count` elements of a game's array. */
static MidpStatus take(const MidpGraphics *g, const int32_t *array, int32_t length, int32_t offset,
                       int32_t count, const int32_t **coordinates)
{
    if (!array) {
        midp_fail_null(g->object.phone, "the array");
        return MIDP_NULL_POINTER_EXCEPTION;
    }
    MIDP_TRY(midp_check_range(g->object.phone, MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION, length,
                              offset, count));
    *coordinates = array + offset;
    return MIDP_OK;
}

void midp_direct_graphics_draw_triangle(MidpDirectGraphics *g, int32_t x1, int32_t y1, int32_t x2,
                                        int32_t y2, int32_t x3, int32_t y3, int32_t argb)
{
    draw(g, (Polygon){(int32_t[]){x1, x2, x3}, (int32_t[]){y1, y2, y3}, 3}, argb);
}

MidpStatus midp_direct_graphics_fill_triangle(MidpDirectGraphics *g, int32_t x1, int32_t y1,
                                              int32_t x2, int32_t y2, int32_t x3, int32_t y3,
                                              int32_t argb)
{
    return fill(g, (Polygon){(int32_t[]){x1, x2, x3}, (int32_t[]){y1, y2, y3}, 3}, argb);
}

MidpStatus midp_direct_graphics_draw_polygon(MidpDirectGraphics *g, const int32_t *xs,
                                             int32_t xs_length, int32_t x_offset, const int32_t *ys,
                                             int32_t ys_length, int32_t y_offset, int32_t count,
                                             int32_t argb)
{
    Polygon polygon = {.count = count};
    MIDP_TRY(take(g, xs, xs_length, x_offset, count, &polygon.xs));
    MIDP_TRY(take(g, ys, ys_length, y_offset, count, &polygon.ys));
    draw(g, polygon, argb);
    return MIDP_OK;
}

MidpStatus midp_direct_graphics_fill_polygon(MidpDirectGraphics *g, const int32_t *xs,
                                             int32_t xs_length, int32_t x_offset, const int32_t *ys,
                                             int32_t ys_length, int32_t y_offset, int32_t count,
                                             int32_t argb)
{
    Polygon polygon = {.count = count};
    MIDP_TRY(take(g, xs, xs_length, x_offset, count, &polygon.xs));
    MIDP_TRY(take(g, ys, ys_length, y_offset, count, &polygon.ys));
    return fill(g, polygon, argb);
}
