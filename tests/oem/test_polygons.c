/* DirectGraphics' triangles and polygons. */
#include "oem/drawing.h"

#include <midp/nokia_ui.h>
#include <stdlib.h>

TEST(a_filled_triangle_includes_its_outline_and_keeps_the_colour)
{
    Drawing drawing = drawing_open(6, 5);
    ASSERT_OK(midp_direct_graphics_fill_triangle(drawing.g, 0, 0, 4, 0, 0, 4, RED));
    ASSERT_PICTURE(drawing.image, "rrrrr. rrrr.. rrr... rr.... r.....");
    midp_direct_graphics_draw_triangle(drawing.g, 0, 0, 4, 0, 0, 4, BLUE);
    midp_graphics_fill_rect(drawing.g, 5, 4, 1, 1);
    ASSERT_OK(midp_direct_graphics_fill_triangle(drawing.g, 0, 0, 9, 0, 0, 9, 0x00FF0000));
    ASSERT_PICTURE(drawing.image, "bbbbb. brrb.. brb... bb.... b....#");
}

TEST(a_polygon_begins_at_its_offsets_and_is_closed_translated_and_clipped)
{
    Drawing drawing = drawing_open(5, 4);
    static const int32_t xs[] = {9, 0, 4, 4, 0}, ys[] = {9, 9, 0, 0, 2, 2};
    midp_graphics_set_clip(drawing.g, 0, 0, 4, 4);
    midp_graphics_translate(drawing.g, 1, 1);
    ASSERT_OK(midp_direct_graphics_fill_polygon(drawing.g, xs, 5, 1, ys, 6, 2, 4, RED));
    ASSERT_OK(midp_direct_graphics_draw_polygon(drawing.g, xs, 5, 1, ys, 6, 2, 4, GREEN));
    ASSERT_PICTURE(drawing.image, "..... .ggg. .grr. .ggg.");
}

TEST(a_dotted_stroke_breaks_an_outline_but_not_a_fill)
{
    Drawing drawing = drawing_open(6, 2);
    ASSERT_OK(midp_graphics_set_stroke_style(drawing.g, MIDP_GRAPHICS_DOTTED));
    midp_direct_graphics_draw_triangle(drawing.g, 0, 0, 9, 0, 0, -9, RED);
    ASSERT_OK(midp_direct_graphics_fill_triangle(drawing.g, 0, 1, 9, 1, 0, 9, RED));
    ASSERT_PICTURE(drawing.image, "rr.rr. rrrrrr");
}

TEST(points_outside_the_arrays_are_refused_and_few_points_are_not)
{
    Drawing drawing = drawing_open(3, 1);
    static const int32_t xs[] = {1, 2, 0}, ys[] = {0, 0, 0};
    ASSERT_THROWS(midp_direct_graphics_fill_polygon(drawing.g, NULL, 0, 0, ys, 3, 0, 3, RED),
                  NULL_POINTER);
    ASSERT_THROWS(midp_direct_graphics_draw_polygon(drawing.g, xs, 3, 0, NULL, 0, 0, 3, RED),
                  NULL_POINTER);
    static const int32_t ranges[][3] = {
        {1, 0, 3}, {0, 1, 3}, {-1, 0, 1}, {0, 0, -1}, {INT32_MAX, 0, 2}};
    for (int row = 0; row < COUNT(ranges); row++) {
        const int32_t *range = ranges[row];
        ASSERT_THROWS(midp_direct_graphics_fill_polygon(drawing.g, xs, 3, range[0], ys, 3, range[1],
                                                        range[2], RED),
                      ARRAY_INDEX_OUT_OF_BOUNDS);
    }
    ASSERT_OK(midp_direct_graphics_fill_polygon(drawing.g, xs, 3, 0, ys, 3, 0, 0, RED));
    ASSERT_OK(midp_direct_graphics_fill_polygon(drawing.g, xs, 3, 0, ys, 3, 0, 1, RED));
    ASSERT_PICTURE(drawing.image, ".r.");
}

TEST(a_triangle_as_large_as_an_int_is_exact)
{
    Drawing drawing = drawing_open(3, 3);
    ASSERT_OK(midp_direct_graphics_fill_triangle(drawing.g, INT32_MIN, INT32_MIN, INT32_MAX,
                                                 INT32_MAX, INT32_MIN, INT32_MAX, RED));
    ASSERT_PICTURE(drawing.image, "r.. rr. rrr");
}

/* A fill that looked at every edge for every row would take 10^10 steps. */
TEST(a_polygon_may_have_very_many_points_and_rows)
{
    enum { ROWS = 100000, POINTS = ROWS + 2 };
    static int32_t xs[POINTS], ys[POINTS];
    for (int32_t index = 0; index < ROWS; index++)
        ys[index] = index;
    xs[ROWS] = xs[ROWS + 1] = 2;
    ys[ROWS] = ROWS - 1;
    Drawing drawing = drawing_open(4, ROWS);
    ASSERT_OK(
        midp_direct_graphics_fill_polygon(drawing.g, xs, POINTS, 0, ys, POINTS, 0, POINTS, RED));
    const uint32_t *pixels = midp_inspect_image(drawing.image).pixels;
    int32_t wrong = 0;
    for (int32_t index = 0; index < 4 * ROWS; index++)
        wrong += (pixels[index] == (uint32_t)RED) != (index % 4 < 3);
    ck_assert_int_eq(wrong, 0);
}

enum { SIDE = 24, CORNERS = 7 };

/* By the edges that a ray to the right crosses. */
static bool is_inside(const int32_t *xs, const int32_t *ys, int32_t x, int32_t y)
{
    bool is_odd = false;
    for (int from = 0, to = CORNERS - 1; from < CORNERS; to = from++) {
        int32_t side = (xs[to] - xs[from]) * (y - ys[from]) - (x - xs[from]) * (ys[to] - ys[from]);
        is_odd ^= (ys[from] <= y) != (ys[to] <= y) && (side > 0) == (ys[to] > ys[from]);
    }
    return is_odd;
}

TEST_TIMES(a_fill_is_the_outline_and_what_the_even_odd_rule_puts_inside, 30)
{
    int32_t xs[CORNERS], ys[CORNERS], wrong = 0;
    unsigned seed = (unsigned)_i;
    for (int index = 0; index < CORNERS; index++) {
        xs[index] = rand_r(&seed) % (2 * SIDE) - SIDE / 2;
        ys[index] = rand_r(&seed) % (2 * SIDE) - SIDE / 2;
    }
    Drawing filled = drawing_open(SIDE, SIDE), expected = drawing_open(SIDE, SIDE);
    ASSERT_OK(midp_direct_graphics_fill_polygon(filled.g, xs, CORNERS, 0, ys, CORNERS, 0, CORNERS,
                                                BLACK));
    ASSERT_OK(midp_direct_graphics_draw_polygon(expected.g, xs, CORNERS, 0, ys, CORNERS, 0, CORNERS,
                                                BLACK));
    const uint32_t *fill = midp_inspect_image(filled.image).pixels,
                   *outline = midp_inspect_image(expected.image).pixels;
    for (int32_t at = 0; at < SIDE * SIDE; at++)
        wrong +=
            fill[at] != (is_inside(xs, ys, at % SIDE, at / SIDE) ? (uint32_t)BLACK : outline[at]);
    ck_assert_int_eq(wrong, 0);
}
