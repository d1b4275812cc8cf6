/* What holds for every drawing call: the clip, the origin and the stroke. */
#include "graphics/oracle.h"
#include "graphics/sheet.h"

enum { SIZE = 28 };

typedef enum {
    LINE,
    STEEP_LINE,
    RECT,
    ROUND_RECT,
    ARC,
    FIRST_UNDOTTED,
    FILL_RECT = FIRST_UNDOTTED,
    FILL_ROUND_RECT,
    FILL_ARC,
    TEXT,
    IMAGE,
    CALL_COUNT
} Call;

static void draw_text(Sheet sheet, int32_t x, int32_t y, int32_t anchor)
{
    const MidpFont *font;
    midp_font_get_font(sheet.phone, 0, 7, MIDP_FONT_SIZE_LARGE, &font);
    midp_graphics_set_font(sheet.g, font);
    midp_graphics_draw_string(sheet.g, "Wg", x, y, anchor);
}

static void draw_picture(Sheet sheet, int32_t x, int32_t y, int32_t anchor)
{
    Sheet picture = sheet_on(sheet.phone, 23, 19);
    for (int32_t row = 0; row < 19; row++) {
        midp_graphics_set_color(picture.g, row * 0x0A0305);
        midp_graphics_draw_line(picture.g, 0, row, 22, 18 - row);
    }
    midp_graphics_draw_image(sheet.g, picture.image, x, y, anchor);
    midp_release(picture.g);
    midp_release(picture.image);
}

/* `x` and `y` move the shape, or one end of a line. */
static void draw(Sheet sheet, Call call, int32_t x, int32_t y, int32_t end_x, int32_t end_y)
{
    MidpGraphics *g = sheet.g;
    if (call == LINE)
        midp_graphics_draw_line(g, x, y, end_x + 24, end_y + 17);
    else if (call == STEEP_LINE)
        midp_graphics_draw_line(g, end_x + 10, end_y + 24, x, y);
    else if (call == RECT || call == FILL_RECT)
        (call == RECT ? midp_graphics_draw_rect : midp_graphics_fill_rect)(g, x, y, 22, 19);
    else if (call == ROUND_RECT)
        midp_graphics_draw_round_rect(g, x, y, 22, 19, 12, 9);
    else if (call == FILL_ROUND_RECT)
        midp_graphics_fill_round_rect(g, x, y, 22, 19, 12, 9);
    else if (call == ARC || call == FILL_ARC)
        (call == ARC ? midp_graphics_draw_arc : midp_graphics_fill_arc)(g, x, y, 23, 20, 20, 300);
    else
        (call == TEXT ? draw_text : draw_picture)(sheet, x, y, TOP_LEFT);
}

static Sheet stroked_sheet(int32_t stroke)
{
    Sheet sheet = sheet_open(NULL, SIZE, SIZE);
    ASSERT_OK(midp_graphics_set_stroke_style(sheet.g, stroke));
    return sheet;
}

TEST_TIMES(clipping_hides_pixels_but_moves_none, 2 * CALL_COUNT)
{
    Sheet whole = stroked_sheet(_i % 2), clipped = stroked_sheet(_i % 2);
    draw(whole, _i / 2, 2, 2, 2, 2);
    ck_assert_int_gt(sheet_ink_count(whole), 0);
    for (int32_t index = 0; index < 150; index++) {
        MidpRectangle clip = {index % 25, index * 7 % 23, 1 + index * 5 % 27, 1 + index * 3 % 19};
        sheet_wipe(clipped);
        midp_graphics_set_clip(clipped.g, clip.x, clip.y, clip.width, clip.height);
        draw(clipped, _i / 2, 2, 2, 2, 2);
        for (int32_t y = 0; y < SIZE; y++)
            for (int32_t x = 0; x < SIZE; x++)
                if (sheet_color(clipped, x, y) !=
                    (fill_has_pixel(clip, x, y) ? sheet_color(whole, x, y) : WHITE))
                    ck_abort_msg("clip %d is wrong at %d,%d", index, x, y);
    }
}

TEST_TIMES(translating_equals_adding_to_the_coordinates, 2 * CALL_COUNT)
{
    Sheet added = stroked_sheet(_i % 2), translated = stroked_sheet(_i % 2);
    draw(added, _i / 2, -4, 5, -4, 5);
    midp_graphics_translate(translated.g, -1000004, 12);
    draw(translated, _i / 2, 1000000, -7, 1000000, -7);
    ck_assert_int_gt(sheet_ink_count(added), 0);
    ck_assert(sheets_match(added, translated));
}

TEST_TIMES(dots_are_part_of_the_solid_outline_and_touch_nothing_else, CALL_COUNT)
{
    Sheet solid = stroked_sheet(MIDP_GRAPHICS_SOLID), dotted = stroked_sheet(MIDP_GRAPHICS_DOTTED);
    draw(solid, _i, 2, 2, 2, 2);
    draw(dotted, _i, 2, 2, 2, 2);
    for (int32_t y = 0; y < SIZE; y++)
        for (int32_t x = 0; x < SIZE; x++)
            ck_assert(sheet_inked(solid, x, y) || !sheet_inked(dotted, x, y));
    int percent = 100 * sheet_ink_count(dotted) / sheet_ink_count(solid);
    ck_assert_msg(_i >= FIRST_UNDOTTED ? percent == 100 : percent > 50 && percent < 80,
                  "%d%% is inked", percent);
}

static const int32_t extreme[] = {INT32_MIN, INT32_MIN + 3, 0, INT32_MAX - 3, INT32_MAX};

TEST_TIMES(extreme_origins_and_places_never_draw_outside_the_clip, CALL_COUNT)
{
    Sheet sheet = stroked_sheet(MIDP_GRAPHICS_DOTTED);
    for (int index = 0; index < 5 * 5 * 5 * 5; index++) {
        sheet_wipe(sheet);
        midp_graphics_set_clip(sheet.g, 2, 3, 9, 8);
        midp_graphics_translate(sheet.g, extreme[index % 5], extreme[index / 5 % 5]);
        draw(sheet, _i, extreme[index / 25 % 5], extreme[index / 125], 0, 0);
        MidpGraphics *eraser;
        midp_image_get_graphics(sheet.image, &eraser);
        midp_graphics_set_color(eraser, WHITE);
        midp_graphics_fill_rect(eraser, 2, 3, 9, 8);
        ck_assert_int_eq(sheet_ink_count(sheet), 0);
    }
}

TEST(text_and_images_anchored_far_away_do_not_wrap_round)
{
    static const int32_t anchors[] = {TOP_LEFT, 17, MIDP_GRAPHICS_BOTTOM | MIDP_GRAPHICS_RIGHT};
    Sheet sheet = sheet_open(NULL, SIZE, SIZE);
    for (int index = 0; index < 5 * 5 * COUNT(anchors); index++) {
        int32_t x = extreme[index % 5], y = extreme[index / 5 % 5];
        if (x != 0 || y != 0) {
            draw_text(sheet, x, y, anchors[index / 25]);
            draw_picture(sheet, x, y, anchors[index / 25]);
        }
    }
    ck_assert_int_eq(sheet_ink_count(sheet), 0);
}
