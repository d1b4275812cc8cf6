/* Lines and rectangles, whose every pixel is specified. */
#include "graphics/oracle.h"
#include "graphics/sheet.h"

enum { SIZE = 9 };

static const int32_t ordinary[] = {-13, -2, -1, 0, 1, 2, 3, 5, 8, 9, 20};
static const int32_t extreme[] = {INT32_MIN, INT32_MIN + 1, -1000000007,   -1,       0, 4,
                                  7,         1000000011,    INT32_MAX - 1, INT32_MAX};

static const struct {
    const int32_t *values;
    int count;
} ranges[] = {{ordinary, COUNT(ordinary)}, {extreme, COUNT(extreme)}};

typedef void (*Draw)(MidpGraphics *g, int32_t, int32_t, int32_t, int32_t);
typedef bool (*Oracle)(MidpRectangle arguments, int64_t x, int64_t y);

static void compare_every_combination(int range, Draw draw, Oracle oracle)
{
    Sheet sheet = sheet_open(NULL, SIZE, SIZE);
    const int32_t *values = ranges[range].values;
    int n = ranges[range].count;
    for (int index = 0; index < n * n * n * n; index++) {
        MidpRectangle call = {values[index % n], values[index / n % n], values[index / n / n % n],
                              values[index / n / n / n]};
        sheet_wipe(sheet);
        draw(sheet.g, call.x, call.y, call.width, call.height);
        for (int32_t y = 0; y < SIZE; y++)
            for (int32_t x = 0; x < SIZE; x++)
                if (sheet_inked(sheet, x, y) != oracle(call, x, y))
                    ck_abort_msg("(%d, %d, %d, %d) is wrong at %d,%d", call.x, call.y, call.width,
                                 call.height, x, y);
    }
}

static bool on_line(MidpRectangle ends, int64_t x, int64_t y)
{
    return line_has_pixel(ends.x, ends.y, ends.width, ends.height, x, y);
}

static void fill_the_clip(MidpGraphics *g, int32_t x, int32_t y, int32_t width, int32_t height)
{
    midp_graphics_set_clip(g, x, y, width, height);
    midp_graphics_fill_rect(g, 0, 0, SIZE, SIZE);
}

static void fill_a_shrunk_clip(MidpGraphics *g, int32_t x, int32_t y, int32_t width, int32_t height)
{
    midp_graphics_clip_rect(g, x, y, width, height);
    midp_graphics_fill_rect(g, 0, 0, SIZE, SIZE);
}

static void draw_square_corners(MidpGraphics *g, int32_t x, int32_t y, int32_t w, int32_t h)
{
    midp_graphics_draw_round_rect(g, x, y, w, h, 0, 0);
}

static void fill_square_corners(MidpGraphics *g, int32_t x, int32_t y, int32_t w, int32_t h)
{
    midp_graphics_fill_round_rect(g, x, y, w, h, 0, 0);
}

TEST_EACH(a_line_has_the_pixels_of_the_formula, ranges)
{
    compare_every_combination(_i, midp_graphics_draw_line, on_line);
}

TEST_EACH(a_filled_rectangle_spans_its_size, ranges)
{
    compare_every_combination(_i, midp_graphics_fill_rect, fill_has_pixel);
}

TEST_EACH(an_outline_spans_one_pixel_more_and_is_never_flipped, ranges)
{
    compare_every_combination(_i, midp_graphics_draw_rect, outline_has_pixel);
}

TEST_EACH(a_clip_covers_what_a_fill_would, ranges)
{
    compare_every_combination(_i, fill_the_clip, fill_has_pixel);
    compare_every_combination(_i, fill_a_shrunk_clip, fill_has_pixel);
}

TEST_EACH(corners_of_no_diameter_are_square, ranges)
{
    compare_every_combination(_i, draw_square_corners, outline_has_pixel);
    compare_every_combination(_i, fill_square_corners, fill_has_pixel);
}

TEST(a_tie_rounds_away_from_the_start)
{
    Sheet sheet = sheet_open(NULL, 3, 2);
    midp_graphics_draw_line(sheet.g, 0, 0, 2, 1);
    ck_assert(sheet_shows(sheet, "#.. .##"));
    sheet_wipe(sheet);
    midp_graphics_draw_line(sheet.g, 2, 1, 0, 0);
    ck_assert(sheet_shows(sheet, "##. ..#"));
}

TEST(a_dotted_line_is_two_on_and_one_off)
{
    Sheet sheet = sheet_open(NULL, 8, 1);
    ASSERT_OK(midp_graphics_set_stroke_style(sheet.g, MIDP_GRAPHICS_DOTTED));
    midp_graphics_draw_line(sheet.g, 0, 0, 7, 0);
    ck_assert(sheet_shows(sheet, "##.##.##"));
}

TEST(a_dotted_line_keeps_count_from_a_far_start)
{
    Sheet sheet = sheet_open(NULL, 8, 1);
    ASSERT_OK(midp_graphics_set_stroke_style(sheet.g, MIDP_GRAPHICS_DOTTED));
    midp_graphics_draw_line(sheet.g, INT32_MIN, 0, INT32_MAX, 0);
    ck_assert(sheet_shows(sheet, ".##.##.#"));
}
