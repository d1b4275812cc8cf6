/* Mutable images, copies, and drawing one image on another. */
#include "graphics/sheet.h"

TEST(a_new_image_is_mutable_opaque_and_white)
{
    Sheet sheet = sheet_open(NULL, 7, 3);
    ck_assert(midp_image_is_mutable(sheet.image));
    ck_assert_int_eq(midp_image_get_width(sheet.image), 7);
    ck_assert_int_eq(midp_image_get_height(sheet.image), 3);
    ck_assert_uint_eq(sheet.pixels.pixels[0], 0xFFFFFFFF);
    ck_assert_int_eq(sheet_ink_count(sheet), 0);
}

static const struct {
    int32_t width, height;
    MidpStatus status;
} bad_sizes[] = {
    {0, 1, MIDP_ILLEGAL_ARGUMENT_EXCEPTION},
    {1, 0, MIDP_ILLEGAL_ARGUMENT_EXCEPTION},
    {-1, -1, MIDP_ILLEGAL_ARGUMENT_EXCEPTION},
    {INT32_MIN, 2, MIDP_ILLEGAL_ARGUMENT_EXCEPTION},
    {4097, 4096, MIDP_OUT_OF_MEMORY_ERROR},
    {65536, 65536, MIDP_OUT_OF_MEMORY_ERROR},
    {INT32_MAX, INT32_MAX, MIDP_OUT_OF_MEMORY_ERROR},
};

TEST_EACH(a_bad_size_throws_and_makes_nothing, bad_sizes)
{
    Sheet sheet = sheet_open(NULL, 1, 1);
    int64_t objects = midp_inspect_object_count(sheet.phone);
    MidpImage *image = sheet.image;
    ck_assert_int_eq(midp_image_create_image_with_size(sheet.phone, bad_sizes[_i].width,
                                                       bad_sizes[_i].height, &image),
                     bad_sizes[_i].status);
    ck_assert_ptr_eq(image, sheet.image);
    ck_assert_int_eq(midp_inspect_object_count(sheet.phone), objects);
}

TEST(a_copy_is_an_immutable_snapshot)
{
    Sheet source = sheet_open(NULL, 3, 1), target = sheet_like(source);
    midp_graphics_fill_rect(source.g, 0, 0, 1, 1);
    MidpImage *copy;
    ASSERT_OK(midp_image_create_image_from_image(source.phone, source.image, &copy));
    midp_graphics_fill_rect(source.g, 2, 0, 1, 1);
    ASSERT_OK(midp_graphics_draw_image(target.g, copy, 0, 0, 0));
    ck_assert(sheet_shows(target, "#.."));
    ck_assert(!midp_image_is_mutable(copy));
    MidpGraphics *g;
    ASSERT_THROWS(midp_image_get_graphics(copy, &g), ILLEGAL_STATE);
}

TEST(a_copy_of_an_immutable_image_outlives_its_source)
{
    Sheet sheet = sheet_open(NULL, 3, 2);
    MidpImage *first, *second;
    ASSERT_OK(midp_image_create_image_from_image(sheet.phone, sheet.image, &first));
    ASSERT_OK(midp_image_create_image_from_image(sheet.phone, first, &second));
    int64_t objects = midp_inspect_object_count(sheet.phone);
    midp_release(first);
    ck_assert_int_eq(midp_inspect_object_count(sheet.phone), objects - 1);
    ck_assert_int_eq(midp_image_get_width(second), 3);
}

TEST(null_is_a_null_pointer_exception)
{
    Sheet sheet = sheet_open(NULL, 1, 1);
    MidpImage *image;
    ASSERT_THROWS(midp_image_create_image(sheet.phone, NULL, &image), NULL_POINTER);
    ASSERT_THROWS(midp_image_create_image_from_image(sheet.phone, NULL, &image), NULL_POINTER);
    ASSERT_THROWS(midp_image_create_image_from_bytes(sheet.phone, NULL, 0, 0, 0, &image),
                  NULL_POINTER);
    ASSERT_THROWS(midp_graphics_draw_image(sheet.g, NULL, 0, 0, 0), NULL_POINTER);
}

TEST(an_image_takes_nine_anchors_and_zero)
{
    static const MidpRectangle places[128] = {
        [0] = {8, 8, 5, 3},  [20] = {8, 8, 5, 3}, [17] = {6, 8, 5, 3}, [24] = {3, 8, 5, 3},
        [6] = {8, 7, 5, 3},  [3] = {6, 7, 5, 3},  [10] = {3, 7, 5, 3}, [36] = {8, 5, 5, 3},
        [33] = {6, 5, 5, 3}, [40] = {3, 5, 5, 3}};
    Sheet sheet = sheet_open(NULL, 16, 16), expected = sheet_like(sheet);
    Sheet block = sheet_on(sheet.phone, 5, 3);
    midp_graphics_fill_rect(block.g, 0, 0, 5, 3);
    for (int32_t anchor = -130; anchor < 300; anchor++) {
        MidpRectangle place = anchor >= 0 && anchor < 128 ? places[anchor] : (MidpRectangle){0};
        sheet_wipe(sheet);
        sheet_wipe(expected);
        midp_graphics_fill_rect(expected.g, place.x, place.y, place.width, place.height);
        ck_assert_int_eq(midp_graphics_draw_image(sheet.g, block.image, 8, 8, anchor),
                         place.width ? MIDP_OK : MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
        ck_assert_msg(sheets_match(sheet, expected), "anchor %d", anchor);
    }
}

TEST(a_bad_anchor_throws_even_when_nothing_would_show)
{
    Sheet sheet = sheet_open(NULL, 4, 4);
    midp_graphics_set_clip(sheet.g, 0, 0, 0, 0);
    ASSERT_THROWS(midp_graphics_draw_image(sheet.g, sheet.image, 0, 0, 4), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_graphics_draw_string(sheet.g, "", 0, 0, 4), ILLEGAL_ARGUMENT);
}

TEST_TIMES(an_image_drawn_on_itself_scrolls_without_smearing, 9)
{
    Sheet sheet = sheet_open(NULL, 40, 6), expected = sheet_like(sheet);
    for (int32_t index = 0; index < 40 * 6; index++) {
        midp_graphics_set_color(sheet.g, index);
        midp_graphics_fill_rect(sheet.g, index % 40, index / 40, 1, 1);
    }
    int32_t x = _i % 3 - 1, y = _i / 3 - 1;
    ASSERT_OK(midp_graphics_draw_image(expected.g, sheet.image, 0, 0, 0));
    ASSERT_OK(midp_graphics_draw_image(expected.g, sheet.image, x, y, 0));
    ASSERT_OK(midp_graphics_draw_image(sheet.g, sheet.image, x, y, 0));
    ck_assert(sheets_match(sheet, expected));
}
