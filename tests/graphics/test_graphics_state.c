/* The origin, the clip, the colour and the stroke. */
#include "graphics/sheet.h"

#include <stdio.h>

static void assert_clip(const MidpGraphics *g, const char *expected)
{
    char clip[64];
    snprintf(clip, sizeof clip, "%d,%d %dx%d", midp_graphics_get_clip_x(g),
             midp_graphics_get_clip_y(g), midp_graphics_get_clip_width(g),
             midp_graphics_get_clip_height(g));
    ck_assert_str_eq(clip, expected);
}

TEST(each_new_graphics_starts_afresh_and_is_independent)
{
    Sheet sheet = sheet_open(NULL, 30, 20);
    midp_graphics_translate(sheet.g, 3, 4);
    midp_graphics_set_color(sheet.g, 0x123456);
    ASSERT_OK(midp_graphics_set_stroke_style(sheet.g, MIDP_GRAPHICS_DOTTED));
    MidpGraphics *g;
    ASSERT_OK(midp_image_get_graphics(sheet.image, &g));
    assert_clip(g, "0,0 30x20");
    ck_assert_int_eq(midp_graphics_get_color(g), 0);
    ck_assert_int_eq(midp_graphics_get_gray_scale(g), 0);
    ck_assert_int_eq(midp_graphics_get_stroke_style(g), MIDP_GRAPHICS_SOLID);
    ck_assert_ptr_eq(midp_graphics_get_font(g), midp_font_get_default_font(sheet.phone));
    ck_assert_int_eq(midp_graphics_get_color(sheet.g), 0x123456);
}

TEST(translations_add_up_and_leave_the_clip_in_place)
{
    Sheet sheet = sheet_open(NULL, 30, 20);
    midp_graphics_set_clip(sheet.g, 10, 10, 5, 5);
    midp_graphics_translate(sheet.g, 5, 1);
    midp_graphics_translate(sheet.g, -2, 3);
    ck_assert_int_eq(midp_graphics_get_translate_x(sheet.g), 3);
    ck_assert_int_eq(midp_graphics_get_translate_y(sheet.g), 4);
    assert_clip(sheet.g, "7,6 5x5");
    midp_graphics_fill_rect(sheet.g, -50, -50, 100, 100);
    ck_assert(sheet_inked(sheet, 10, 10) && sheet_inked(sheet, 14, 14));
    ck_assert_int_eq(sheet_ink_count(sheet), 25);
}

TEST(a_translation_wraps_as_a_java_int_does)
{
    Sheet sheet = sheet_open(NULL, 2, 1);
    midp_graphics_translate(sheet.g, INT32_MAX, INT32_MIN);
    midp_graphics_translate(sheet.g, 1, INT32_MIN);
    ck_assert_int_eq(midp_graphics_get_translate_x(sheet.g), INT32_MIN);
    ck_assert_int_eq(midp_graphics_get_translate_y(sheet.g), 0);
}

TEST(set_clip_replaces_and_clip_rect_only_shrinks)
{
    MidpGraphics *g = sheet_open(NULL, 30, 20).g;
    midp_graphics_translate(g, 2, 1);
    midp_graphics_set_clip(g, 5, 5, 4, 4);
    midp_graphics_clip_rect(g, 7, 0, 50, 7);
    assert_clip(g, "7,5 2x2");
    midp_graphics_set_clip(g, -9, -9, 100, 100);
    assert_clip(g, "-2,-1 30x20");
}

static const MidpRectangle empty_clips[] = {
    {5, 5, 0, 4}, {5, 5, 4, 0}, {5, 5, -3, 4}, {5, 5, 4, -3}, {30, 5, 4, 4}, {5, -4, 4, 4},
};

TEST_EACH(an_empty_clip_stays_empty_until_the_next_set_clip, empty_clips)
{
    Sheet sheet = sheet_open(NULL, 30, 20);
    MidpRectangle clip = empty_clips[_i];
    midp_graphics_set_clip(sheet.g, clip.x, clip.y, clip.width, clip.height);
    midp_graphics_translate(sheet.g, 2, 1);
    assert_clip(sheet.g, "-2,-1 0x0");
    midp_graphics_clip_rect(sheet.g, -5, -5, 50, 50);
    midp_graphics_fill_rect(sheet.g, -5, -5, 50, 50);
    ck_assert_int_eq(sheet_ink_count(sheet), 0);
    midp_graphics_set_clip(sheet.g, 0, 0, 3, 3);
    assert_clip(sheet.g, "0,0 3x3");
}

TEST(the_clip_is_no_larger_for_outlines)
{
    Sheet sheet = sheet_open(NULL, 4, 3);
    midp_graphics_set_clip(sheet.g, 0, 0, 3, 2);
    midp_graphics_draw_rect(sheet.g, 0, 0, 3, 2);
    ck_assert(sheet_shows(sheet, "###. #... ...."));
}

TEST(set_color_drops_the_top_byte)
{
    Sheet sheet = sheet_open(NULL, 1, 1);
    midp_graphics_set_color(sheet.g, (int32_t)0x80123456);
    ck_assert_int_eq(midp_graphics_get_color(sheet.g), 0x123456);
    ck_assert_int_eq(midp_graphics_get_red_component(sheet.g), 0x12);
    ck_assert_int_eq(midp_graphics_get_green_component(sheet.g), 0x34);
    ck_assert_int_eq(midp_graphics_get_blue_component(sheet.g), 0x56);
    midp_graphics_fill_rect(sheet.g, 0, 0, 1, 1);
    ck_assert_uint_eq(sheet.pixels.pixels[0], 0xFF123456);
}

static const int32_t bad_components[] = {-1, 256, INT32_MIN, INT32_MAX};

TEST_EACH(a_bad_component_throws_and_changes_nothing, bad_components)
{
    MidpGraphics *g = sheet_open(NULL, 1, 1).g;
    int32_t bad = bad_components[_i];
    ASSERT_OK(midp_graphics_set_color_rgb(g, 255, 0, 3));
    ASSERT_THROWS(midp_graphics_set_color_rgb(g, bad, 9, 9), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_graphics_set_color_rgb(g, 9, bad, 9), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_graphics_set_color_rgb(g, 9, 9, bad), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_graphics_set_gray_scale(g, bad), ILLEGAL_ARGUMENT);
    ck_assert_int_eq(midp_graphics_get_color(g), 0xFF0003);
}

TEST(a_gray_comes_back_exactly_and_a_color_as_its_brightness)
{
    MidpGraphics *g = sheet_open(NULL, 1, 1).g;
    for (int32_t gray = 0; gray < 256; gray++) {
        ASSERT_OK(midp_graphics_set_gray_scale(g, gray));
        ck_assert_int_eq(midp_graphics_get_gray_scale(g), gray);
        ck_assert_int_eq(midp_graphics_get_color(g), gray * 0x010101);
    }
    midp_graphics_set_color(g, 0xC86432);
    ck_assert_int_eq(midp_graphics_get_gray_scale(g), (76 * 200 + 150 * 100 + 29 * 50) >> 8);
}

TEST(a_bad_stroke_throws_and_changes_nothing)
{
    MidpGraphics *g = sheet_open(NULL, 1, 1).g;
    ASSERT_OK(midp_graphics_set_stroke_style(g, MIDP_GRAPHICS_DOTTED));
    ASSERT_THROWS(midp_graphics_set_stroke_style(g, 2), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_graphics_set_stroke_style(g, -1), ILLEGAL_ARGUMENT);
    ck_assert_int_eq(midp_graphics_get_stroke_style(g), MIDP_GRAPHICS_DOTTED);
}

TEST(a_null_font_selects_the_default)
{
    Sheet sheet = sheet_open(NULL, 1, 1);
    const MidpFont *bold;
    ASSERT_OK(midp_font_get_font(sheet.phone, 0, MIDP_FONT_STYLE_BOLD, 0, &bold));
    midp_graphics_set_font(sheet.g, bold);
    ck_assert_ptr_eq(midp_graphics_get_font(sheet.g), bold);
    midp_graphics_set_font(sheet.g, NULL);
    ck_assert_ptr_eq(midp_graphics_get_font(sheet.g), midp_font_get_default_font(sheet.phone));
}
