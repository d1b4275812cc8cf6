/* The rasteriser: lines, rectangles, round rectangles and arcs, all in integers. */
#include "graphics/graphics.h"

/* ---- Lines and rectangles ---- */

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
    int64_t first = midp_max(0, midp_min(to_start, to_end));
    int64_t last = midp_min(longer.length, midp_max(to_start, to_end));
    if (first > last)
        return;

    /* Both factors are below 2^32, so the product needs all 64 bits, and no sign. */
    uint64_t steps = (uint64_t)midp_max(longer.length, 1);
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
    if (!MIDP_BEGIN_DRAWING(g, MIDP_USES_STROKE, "drawLine %d %d %d %d", x1, y1, x2, y2))
        return;
    line(g, x1, y1, x2, y2);
}

void midp_graphics_draw_rect(MidpGraphics *g, int32_t x, int32_t y, int32_t width, int32_t height)
{
    if (!MIDP_BEGIN_DRAWING(g, MIDP_USES_STROKE, "drawRect %d %d %d %d", x, y, width, height))
        return;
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
    if (!MIDP_BEGIN_DRAWING(g, MIDP_USES_COLOR, "fillRect %d %d %d %d", x, y, width, height))
        return;
    MidpArea area = midp_graphics_visible(g, x, y, width, height);
    midp_graphics_note_figure(g, area, NULL, 0, 0);
    if (!midp_area_is_empty(area) && g->pixel)
        midp_pixels_fill(&g->target, area, g->pixel);
}

/* ---- Round rectangles and arcs ---- */

/* Both are one shape: a rectangle whose corners are quarters of an ellipse. In an arc, the corners
 * meet. The shape is known by its inset, the number of pixels missing at each end of a row:
 *
 *     shape     inset     outline      fill
 *     ..####..    2       ..####..     ..###...
 *     .######.    1       .#....#.     .#####..
 *     ########    0       #......#     #######.
 *     .######.    1       .#....#.     .#####..
 *     ..####..    2       ..####..     ..####..
 *
 * The outline is the shape's border. The fill is the shape without its right and bottom edges, so
 * it never crosses the outline, and never leaves a gap to it.
 *
 * A row's inset does not depend on the rows before it, so only the visible rows cost anything. */

enum { SINE_SCALE = 1 << 16 };

/* In the target's coordinates. Its rows are 0 to height and its columns 0 to width. */
typedef struct {
    int64_t x, y, width, height;
    int64_t corner_width, corner_height; /* diameters */
} Shape;

/* Counter-clockwise, with 0 <= start < 360 and start <= end <= start + 360. */
typedef struct {
    int32_t start, end;
} Angles;

static int64_t sine(int32_t degrees)
{
    static const int32_t first_quarter[] = {
        0,     1144,  2287,  3430,  4572,  5712,  6850,  7987,  9121,  10252, 11380, 12505, 13626,
        14742, 15855, 16962, 18064, 19161, 20252, 21336, 22415, 23486, 24550, 25607, 26656, 27697,
        28729, 29753, 30767, 31772, 32768, 33754, 34729, 35693, 36647, 37590, 38521, 39441, 40348,
        41243, 42126, 42995, 43852, 44695, 45525, 46341, 47143, 47930, 48703, 49461, 50203, 50931,
        51643, 52339, 53020, 53684, 54332, 54963, 55578, 56175, 56756, 57319, 57865, 58393, 58903,
        59396, 59870, 60326, 60764, 61183, 61584, 61966, 62328, 62672, 62997, 63303, 63589, 63856,
        64104, 64332, 64540, 64729, 64898, 65048, 65177, 65287, 65376, 65446, 65496, 65526, 65536};
    int32_t within_half = degrees % 180;
    int64_t size = first_quarter[within_half <= 90 ? within_half : 180 - within_half];
    return degrees % 360 < 180 ? size : -size;
}

static int64_t cosine(int32_t degrees)
{
    return sine(degrees + 90);
}

/* Rounded down, by the long-division method, one binary digit at a time. */
static uint64_t square_root(uint64_t square)
{
    uint64_t root = 0;
    for (uint64_t bit = UINT64_C(1) << 62; bit; bit >>= 2) {
        bool fits = square >= root + bit;
        square -= fits ? root + bit : 0;
        root = (root >> 1) + (fits ? bit : 0);
    }
    return root;
}

/* Half the chord of an ellipse at some distance from its centre, all counted in half pixels:
 * width * sqrt(1 - (distance / height)^2). */
static int64_t half_chord(uint64_t width, uint64_t height, uint64_t distance)
{
    /* Scaled up as far as 64 bits allow, so that the root loses the least in rounding. */
    int scale = __builtin_clzll(height) - 32;
    height <<= scale;
    distance <<= scale;
    return (int64_t)(width * square_root(height * height - distance * distance) / height);
}

static int64_t inset(const Shape *shape, int64_t row)
{
    if (row < 0 || row > shape->height)
        return shape->width + 1;
    int64_t from_centre = shape->corner_height - 2 * midp_min(row, shape->height - row);
    if (from_centre <= 1)
        return 0;
    /* The pen is a pixel wide, which makes the ellipse one pixel larger. */
    int64_t reach = half_chord((uint64_t)shape->corner_width + 1,
                               (uint64_t)shape->corner_height + 1, (uint64_t)from_centre);
    return midp_clamp((shape->corner_width - reach + 1) / 2, 0, (int32_t)(shape->corner_width / 2));
}

/* Draws the pixels of one row of an outline that lie from column `first` to `last`. */
static void draw_run(const MidpGraphics *g, const Shape *shape, MidpArea area, int64_t row,
                     int64_t first, int64_t last)
{
    int64_t end = midp_min(last + 1, area.right - shape->x);
    for (int64_t column = midp_max(first, area.left - shape->x); column < end; column++)
        if (midp_graphics_pen_is_down(g, last > first ? column : row))
            midp_graphics_plot(g, shape->x + column, shape->y + row);
}

static void draw_outline(const MidpGraphics *g, const Shape *shape, MidpArea area)
{
    if (midp_area_is_empty(area))
        return;
    int64_t above = inset(shape, area.top - shape->y - 1), here = inset(shape, area.top - shape->y);
    for (int64_t row = area.top - shape->y; row < area.bottom - shape->y; row++) {
        int64_t below = inset(shape, row + 1);
        /* The outline extends inwards over the pixels that have no neighbour above, or none
         * below. */
        int64_t inner = midp_max(here + 1, midp_max(above, below));
        if (2 * inner > shape->width) {
            draw_run(g, shape, area, row, here, shape->width - here);
        } else {
            draw_run(g, shape, area, row, here, inner - 1);
            draw_run(g, shape, area, row, shape->width - inner + 1, shape->width - here);
        }
        above = here;
        here = below;
    }
}

/* Whether a pixel's centre lies in the slice. Stretched back to a circle, the slice is bounded by
 * two straight lines, and a cross product tells the side of each. */
static bool is_in_slice(const Shape *shape, Angles angles, int64_t x, int64_t y)
{
    const int64_t radius = INT64_C(1) << 30;
    int64_t across = (2 * (x - shape->x) + 1 - shape->width) * radius / shape->width;
    int64_t up = (shape->height - 2 * (y - shape->y) - 1) * radius / shape->height;
    bool after_start = cosine(angles.start) * up >= sine(angles.start) * across;
    bool before_end = cosine(angles.end) * up <= sine(angles.end) * across;
    return angles.end - angles.start <= 180 ? after_start && before_end : after_start || before_end;
}

static void fill_run(const MidpGraphics *g, const Shape *shape, Angles angles, MidpArea run)
{
    if (angles.end - angles.start == 360 && g->pixel) {
        midp_pixels_fill(&g->target, run, g->pixel);
        return;
    }
    for (int32_t x = run.left; x < run.right; x++)
        if (is_in_slice(shape, angles, x, run.top))
            midp_graphics_plot(g, x, run.top);
}

static void fill(const MidpGraphics *g, const Shape *shape, Angles angles)
{
    MidpArea area = midp_area_intersect(g->clip, shape->x, shape->y, shape->width, shape->height);
    if (midp_area_is_empty(area) || angles.start == angles.end)
        return;
    midp_graphics_note_figure(g, area, NULL, 0, 0);
    int64_t here = inset(shape, area.top - shape->y);
    for (int32_t y = area.top; y < area.bottom; y++) {
        int64_t below = inset(shape, y + 1 - shape->y);
        int64_t first = midp_max(here, below), end = shape->width - midp_max(here, below - 1);
        MidpArea run = midp_area_intersect(area, shape->x + first, y, end - first, 1);
        if (!midp_area_is_empty(run))
            fill_run(g, shape, angles, run);
        here = below;
    }
}

static Shape shape_of(const MidpGraphics *g, int32_t x, int32_t y, int32_t width, int32_t height,
                      int32_t corner_width, int32_t corner_height)
{
    return (Shape){(int64_t)x + g->origin_x,
                   (int64_t)y + g->origin_y,
                   width,
                   height,
                   midp_clamp(corner_width, 0, width),
                   midp_clamp(corner_height, 0, height)};
}

static Angles angles_of(int32_t start, int32_t sweep)
{
    sweep = midp_clamp(sweep, -360, 360);
    int32_t first = (start % 360 + (sweep < 0 ? sweep : 0) + 720) % 360;
    return (Angles){first, first + (sweep < 0 ? -sweep : sweep)};
}

/* The pixels between two places on an axis of the ellipse, each from -SINE_SCALE to SINE_SCALE. */
static void span_between(int64_t size, int64_t one, int64_t other, int64_t *first, int64_t *count)
{
    *first = (size * (SINE_SCALE + midp_min(one, other)) + SINE_SCALE) / (2 * SINE_SCALE);
    *count =
        (size * (SINE_SCALE + midp_max(one, other)) + SINE_SCALE) / (2 * SINE_SCALE) - *first + 1;
}

/* Within one quarter of the ellipse, x and y each move only one way. So the arc is the part of the
 * whole outline that lies in the bounding box of the arc's two ends. */
static void draw_within_quarter(const MidpGraphics *g, const Shape *shape, int32_t from, int32_t to)
{
    int64_t left, top, width, height;
    span_between(shape->width, cosine(from), cosine(to), &left, &width);
    span_between(shape->height, -sine(from), -sine(to), &top, &height);
    draw_outline(g, shape,
                 midp_area_intersect(g->clip, shape->x + left, shape->y + top, width, height));
}

void midp_graphics_draw_arc(MidpGraphics *g, int32_t x, int32_t y, int32_t width, int32_t height,
                            int32_t start_angle, int32_t arc_angle)
{
    if (!MIDP_BEGIN_DRAWING(g, MIDP_USES_STROKE, "drawArc %d %d %d %d %d %d", x, y, width, height,
                            start_angle, arc_angle))
        return;
    if (width < 0 || height < 0)
        return;
    Shape shape = shape_of(g, x, y, width, height, width, height);
    Angles angles = angles_of(start_angle, arc_angle);
    if (angles.end - angles.start == 360)
        angles = (Angles){0, 360};
    for (int32_t from = angles.start; from < angles.end;) {
        int32_t to = (int32_t)midp_min(angles.end, from - from % 90 + 90);
        draw_within_quarter(g, &shape, from, to);
        from = to;
    }
}

void midp_graphics_fill_arc(MidpGraphics *g, int32_t x, int32_t y, int32_t width, int32_t height,
                            int32_t start_angle, int32_t arc_angle)
{
    if (!MIDP_BEGIN_DRAWING(g, MIDP_USES_COLOR, "fillArc %d %d %d %d %d %d", x, y, width, height,
                            start_angle, arc_angle))
        return;
    Shape shape = shape_of(g, x, y, width, height, width, height);
    fill(g, &shape, angles_of(start_angle, arc_angle));
}

void midp_graphics_draw_round_rect(MidpGraphics *g, int32_t x, int32_t y, int32_t width,
                                   int32_t height, int32_t arc_width, int32_t arc_height)
{
    if (!MIDP_BEGIN_DRAWING(g, MIDP_USES_STROKE, "drawRoundRect %d %d %d %d %d %d", x, y, width,
                            height, arc_width, arc_height))
        return;
    Shape shape = shape_of(g, x, y, width, height, arc_width, arc_height);
    draw_outline(g, &shape, midp_graphics_visible(g, x, y, shape.width + 1, shape.height + 1));
}

void midp_graphics_fill_round_rect(MidpGraphics *g, int32_t x, int32_t y, int32_t width,
                                   int32_t height, int32_t arc_width, int32_t arc_height)
{
    if (!MIDP_BEGIN_DRAWING(g, MIDP_USES_COLOR, "fillRoundRect %d %d %d %d %d %d", x, y, width,
                            height, arc_width, arc_height))
        return;
    Shape shape = shape_of(g, x, y, width, height, arc_width, arc_height);
    fill(g, &shape, (Angles){0, 360});
}
