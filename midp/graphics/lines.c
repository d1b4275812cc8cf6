/* Lines and rectangles. */
#include "graphics/graphics.h"

/* A line's course along one axis, and the part of that axis that the clip leaves. */
typedef struct {
    int64_t start, length, direction;
    int32_t clip_start, clip_end;
} Axis;

static Axis axis(int64_t from, int64_t to, int32_t clip_start, int32_t clip_end)
{
    return (Axis){from, to < from ? from - to : to - from, to < from ? -1 : 1, clip_start,
                  clip_end};
}

/* The steps along the longer axis are numbered, and each one's place on the shorter axis follows
 * from its number alone. So the walk can begin where the clip does, and clipping moves no pixel. */
static void walk(const MidpGraphics *g, Axis longer, Axis shorter, bool is_steep)
{
    int64_t to_start = (longer.clip_start - longer.start) * longer.direction;
    int64_t to_end = (longer.clip_end - 1 - longer.start) * longer.direction;
    int64_t first = midp_larger(0, midp_smaller(to_start, to_end));
    int64_t last = midp_smaller(longer.length, midp_larger(to_start, to_end));
    if (first > last)
        return;

    /* Both factors are below 2^32, so the product needs all 64 bits, and no sign. */
    uint64_t steps = (uint64_t)midp_larger(longer.length, 1);
    uint64_t travelled = (uint64_t)first * (uint64_t)shorter.length;
    int64_t whole = (int64_t)(travelled / steps);
    uint64_t remainder = travelled % steps;

    for (int64_t step = first; step <= last; step++) {
        int64_t along = longer.start + step * longer.direction;
        /* A tie rounds away from the start, as in Sun's renderers. */
        int64_t across = shorter.start + (whole + (2 * remainder >= steps)) * shorter.direction;
        if (across >= shorter.clip_start && across < shorter.clip_end &&
            midp_graphics_pen_is_down(g, step))
            midp_graphics_plot(g, is_steep ? across : along, is_steep ? along : across);
        remainder += (uint64_t)shorter.length;
        if (remainder >= steps) {
            remainder -= steps;
            whole++;
        }
    }
}

static void line(const MidpGraphics *g, int64_t x1, int64_t y1, int64_t x2, int64_t y2)
{
    if (midp_area_is_empty(g->clip))
        return;
    Axis x = axis(x1 + g->origin_x, x2 + g->origin_x, g->clip.left, g->clip.right);
    Axis y = axis(y1 + g->origin_y, y2 + g->origin_y, g->clip.top, g->clip.bottom);
    if (x.length >= y.length)
        walk(g, x, y, false);
    else
        walk(g, y, x, true);
}

void midp_graphics_draw_line(MidpGraphics *g, int32_t x1, int32_t y1, int32_t x2, int32_t y2)
{
    MIDP_TRACE_DRAWING(g, MIDP_USES_STROKE, "drawLine %d %d %d %d", x1, y1, x2, y2);
    line(g, x1, y1, x2, y2);
}

void midp_graphics_draw_rect(MidpGraphics *g, int32_t x, int32_t y, int32_t width, int32_t height)
{
    MIDP_TRACE_DRAWING(g, MIDP_USES_STROKE, "drawRect %d %d %d %d", x, y, width, height);
    if (width < 0 || height < 0)
        return;
    int64_t right = (int64_t)x + width, bottom = (int64_t)y + height;
    line(g, x, y, right, y);
    line(g, x, y, x, bottom);
    line(g, right, y, right, bottom);
    line(g, x, bottom, right, bottom);
}

void midp_graphics_fill_rect(MidpGraphics *g, int32_t x, int32_t y, int32_t width, int32_t height)
{
    MIDP_TRACE_DRAWING(g, MIDP_USES_COLOR, "fillRect %d %d %d %d", x, y, width, height);
    MidpArea area = midp_graphics_visible(g, x, y, width, height);
    if (!midp_area_is_empty(area) && g->pixel)
        midp_pixels_fill(&g->target, area, g->pixel);
}
