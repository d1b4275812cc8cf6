/* Arcs and round rectangles: they stay near the true curve, and fills agree with outlines. */
#include "graphics/oracle.h"
#include "graphics/sheet.h"

typedef struct {
    MidpRectangle box;
    bool is_arc;
    int32_t first, second; /* the angles, or the corners' diameters */
} Shape;

typedef struct {
    Sheet fill, outline;
} Pair;

static Pair pair_open(int32_t size)
{
    Sheet fill = sheet_open(NULL, size, size);
    return (Pair){fill, sheet_like(fill)};
}

static void draw_both(Pair pair, Shape shape)
{
    MidpRectangle box = shape.box;
    sheet_wipe(pair.fill);
    sheet_wipe(pair.outline);
    (shape.is_arc ? midp_graphics_fill_arc : midp_graphics_fill_round_rect)(
        pair.fill.g, box.x, box.y, box.width, box.height, shape.first, shape.second);
    (shape.is_arc ? midp_graphics_draw_arc : midp_graphics_draw_round_rect)(
        pair.outline.g, box.x, box.y, box.width, box.height, shape.first, shape.second);
}

static void require(bool holds, const char *fault, Shape shape, int32_t x, int32_t y)
{
    if (!holds)
        ck_abort_msg("%s(%d, %d, %d, %d, %d, %d) at %d,%d: %s", shape.is_arc ? "arc" : "round rect",
                     shape.box.x, shape.box.y, shape.box.width, shape.box.height, shape.first,
                     shape.second, x, y, fault);
}

static void compare_pixel(Pair pair, Shape shape, int32_t x, int32_t y)
{
    MidpRectangle box = shape.box;
    Place body = shape.is_arc ? place_in_round_rect(box, box.width, box.height, x, y)
                              : place_in_round_rect(box, shape.first, shape.second, x, y);
    Place wedge = WELL_INSIDE;
    if (shape.is_arc && body != WELL_OUTSIDE)
        wedge = place_in_wedge(box, shape.first, shape.second, x, y);
    if (sheet_inked(pair.fill, x, y))
        require(body != WELL_OUTSIDE && wedge != WELL_OUTSIDE, "stray fill", shape, x, y);
    else
        require(body != WELL_INSIDE || wedge != WELL_INSIDE, "hole in the fill", shape, x, y);
    if (sheet_inked(pair.outline, x, y))
        require(body == NEAR_THE_EDGE && wedge != WELL_OUTSIDE, "stray outline", shape, x, y);
}

static void compare_with_the_oracle(Pair pair, Shape shape)
{
    draw_both(pair, shape);
    for (int32_t y = 0; y < pair.fill.pixels.height; y++)
        for (int32_t x = 0; x < pair.fill.pixels.width; x++)
            compare_pixel(pair, shape, x, y);
}

/* In each row, the fill lies within the outline's two ends and all between them is inked. */
static void compare_fill_with_outline(Pair pair, Shape shape)
{
    draw_both(pair, shape);
    int32_t size = pair.fill.pixels.width;
    for (int32_t y = 0; y < size; y++) {
        int32_t left = 0, right = size - 1;
        while (left < size && !sheet_inked(pair.outline, left, y))
            left++;
        while (right >= 0 && !sheet_inked(pair.outline, right, y))
            right--;
        bool is_in_box = y >= shape.box.y && y <= shape.box.y + shape.box.height;
        require((left <= right) == is_in_box, "the outline has the wrong rows", shape, 0, y);
        for (int32_t x = 0; x < size; x++) {
            bool filled = sheet_inked(pair.fill, x, y);
            if (x < left || x > right)
                require(!filled, "the fill passes the outline", shape, x, y);
            else
                require(filled || sheet_inked(pair.outline, x, y), "a gap", shape, x, y);
        }
    }
}

TEST(a_filled_ellipse_touches_its_outline_and_never_passes_it)
{
    Pair pair = pair_open(36);
    for (int32_t width = 0; width <= 32; width++)
        for (int32_t height = 0; height <= 32; height++) {
            Shape ellipse = {{1, 2, width, height}, true, 0, 360};
            compare_fill_with_outline(pair, ellipse);
            compare_with_the_oracle(pair, ellipse);
        }
}

TEST(a_filled_round_rectangle_touches_its_outline_and_never_passes_it)
{
    static const int32_t sizes[] = {0, 1, 2, 3, 4, 7, 12, 19};
    Pair pair = pair_open(23);
    for (int index = 0; index < 8 * 8 * 8 * 8; index++) {
        MidpRectangle box = {1, 2, sizes[index % 8], sizes[index / 8 % 8]};
        Shape shape = {box, false, sizes[index / 64 % 8], sizes[index / 512]};
        compare_fill_with_outline(pair, shape);
        compare_with_the_oracle(pair, shape);
    }
}

static const int32_t sweeps[] = {1, 45, 90, 179, 180, 181, 195, 300, 359, -30, -180, -270};

TEST_EACH(a_slice_lies_between_its_angles_which_stretch_with_the_box, sweeps)
{
    Pair pair = pair_open(32);
    for (int32_t start = -45; start < 330; start += 45) {
        compare_with_the_oracle(pair, (Shape){{1, 1, 29, 14}, true, start, sweeps[_i]});
        compare_with_the_oracle(pair, (Shape){{1, 1, 16, 28}, true, start + 7, sweeps[_i]});
    }
}

TEST(slices_that_share_their_radii_make_up_the_whole)
{
    Pair whole = pair_open(40), parts = pair_open(40);
    draw_both(whole, (Shape){{1, 1, 37, 24}, true, 0, 360});
    for (int32_t start = 5; start < 365; start += 24) {
        midp_graphics_fill_arc(parts.fill.g, 1, 1, 37, 24, start, 24);
        midp_graphics_draw_arc(parts.outline.g, 1, 1, 37, 24, start, 24);
    }
    ck_assert(sheets_match(whole.fill, parts.fill));
    ck_assert(sheets_match(whole.outline, parts.outline));
}

static const struct {
    bool is_arc;
    int32_t first, second, same_first, same_second;
} alike[] = {
    {true, 30, 100, 390, 100},
    {true, 30, 100, -330, 100},
    {true, 30, 100, 130, -100},
    {true, 127, 50, INT32_MAX, 50},
    {true, 232, -50, INT32_MIN, -50},
    {true, 0, 360, 77, 361},
    {true, 0, 360, 77, -360},
    {true, 0, 360, INT32_MIN, INT32_MIN},
    {true, 0, 360, INT32_MAX, INT32_MAX},
    {false, 20, 14, INT32_MAX, 15},
};

TEST_EACH(angles_are_reduced_and_diameters_capped, alike)
{
    Pair one = pair_open(24), other = pair_open(24);
    MidpRectangle box = {1, 1, 20, 14};
    draw_both(one, (Shape){box, alike[_i].is_arc, alike[_i].first, alike[_i].second});
    draw_both(other, (Shape){box, alike[_i].is_arc, alike[_i].same_first, alike[_i].same_second});
    ck_assert_int_gt(sheet_ink_count(one.outline), 0);
    ck_assert(sheets_match(one.fill, other.fill));
    ck_assert(sheets_match(one.outline, other.outline));
}

TEST(a_sweep_of_nothing_draws_nothing)
{
    Pair pair = pair_open(12);
    draw_both(pair, (Shape){{0, 0, 10, 10}, true, 90, 0});
    ck_assert_int_eq(sheet_ink_count(pair.fill) + sheet_ink_count(pair.outline), 0);
}

TEST_TIMES(a_flat_shape_has_an_outline_but_no_fill, 2)
{
    Pair pair = pair_open(4);
    draw_both(pair, (Shape){{1, 1, 0, 0}, _i, 8, 360});
    ck_assert(sheet_shows(pair.outline, ".... .#.. .... ...."));
    draw_both(pair, (Shape){{0, 1, 3, 0}, _i, 8, 360});
    ck_assert(sheet_shows(pair.outline, ".... #### .... ...."));
    ck_assert_int_eq(sheet_ink_count(pair.fill), 0);
    draw_both(pair, (Shape){{1, 0, 0, 2}, _i, 8, 360});
    ck_assert(sheet_shows(pair.outline, ".#.. .#.. .#.. ...."));
    ck_assert_int_eq(sheet_ink_count(pair.fill), 0);
}

/* With these, the edge or the middle of a huge shape often crosses the sheet. */
static const int32_t extreme[] = {INT32_MIN, INT32_MIN + 5, -(1 << 30), -1, 3, 12, INT32_MAX};

static const Shape huge_shapes[] = {
    {.is_arc = true, 0, 360},          {.is_arc = true, 45, 90},
    {.is_arc = true, INT32_MIN, -200}, {.is_arc = false, 6, 8},
    {.is_arc = false, INT32_MAX, 7},   {.is_arc = false, INT32_MAX, INT32_MAX},
};

TEST_EACH(extreme_boxes_give_the_right_pixels, huge_shapes)
{
    Pair pair = pair_open(9);
    Shape shape = huge_shapes[_i];
    int n = COUNT(extreme);
    for (int index = 0; index < n * n * n * n; index++) {
        shape.box = (MidpRectangle){extreme[index % n], extreme[index / n % n],
                                    extreme[index / n / n % n], extreme[index / n / n / n]};
        compare_with_the_oracle(pair, shape);
    }
}

TEST(the_top_of_the_largest_circle_is_a_straight_line)
{
    Pair pair = pair_open(3);
    draw_both(pair, (Shape){{-(1 << 30), 1, INT32_MAX, INT32_MAX}, true, 0, 360});
    ck_assert(sheet_shows(pair.outline, "... ### ..."));
}

TEST(negative_diameters_keep_the_fill_and_the_outline_together)
{
    Pair pair = pair_open(16);
    compare_fill_with_outline(pair, (Shape){{1, 1, 12, 9}, false, -6, -6});
    compare_fill_with_outline(pair, (Shape){{1, 1, 12, 9}, false, INT32_MIN, 6});
    compare_fill_with_outline(pair, (Shape){{1, 1, 12, 9}, false, 6, INT32_MIN});
}
