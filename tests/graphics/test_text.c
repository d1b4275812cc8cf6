/* Drawing and measuring text: anchors, ranges and encodings. */
#include "graphics/sheet.h"

TEST(text_takes_nine_anchors_and_zero)
{
    Sheet sheet = sheet_open(NULL, 60, 40), expected = sheet_like(sheet);
    const MidpFont *font = midp_graphics_get_font(sheet.g);
    int32_t width;
    ASSERT_OK(midp_font_string_width(font, "Hij", &width));
    for (int32_t anchor = -130; anchor < 300; anchor++) {
        int32_t across = anchor & 13, down = anchor & ~13;
        bool is_legal = anchor == 0 || ((across == 1 || across == 4 || across == 8) &&
                                        (down == 16 || down == 32 || down == 64));
        int32_t left = 30 - (across == 1 ? width / 2 : across == 8 ? width : 0);
        int32_t top = 20 - (down == 32   ? midp_font_get_height(font)
                            : down == 64 ? midp_font_get_baseline_position(font)
                                         : 0);
        sheet_wipe(sheet);
        sheet_wipe(expected);
        if (is_legal)
            ASSERT_OK(midp_graphics_draw_string(expected.g, "Hij", left, top, TOP_LEFT));
        ck_assert_int_eq(midp_graphics_draw_string(sheet.g, "Hij", 30, 20, anchor),
                         is_legal ? MIDP_OK : MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
        ck_assert_msg(sheets_match(sheet, expected), "anchor %d", anchor);
    }
}

TEST(a_capital_stands_on_the_baseline_and_inks_only_itself)
{
    Sheet sheet = sheet_open(NULL, 20, 30);
    midp_graphics_set_color(sheet.g, 0x00FF00);
    midp_graphics_fill_rect(sheet.g, 0, 0, 20, 30);
    midp_graphics_set_color(sheet.g, 0xFF0000);
    ASSERT_OK(midp_graphics_draw_char(sheet.g, 'L', 2, 20, 68));
    int32_t lowest = -1;
    for (int32_t index = 0; index < 20 * 30; index++) {
        uint32_t color = sheet_color(sheet, index % 20, index / 20);
        ck_assert(color == 0xFF0000 || color == 0x00FF00);
        lowest = color == 0xFF0000 ? index / 20 : lowest;
    }
    ck_assert_int_eq(lowest, 19);
}

static const uint16_t letters[] = {'a', 0xE9, 0x416, 'd'};

TEST(null_text_is_a_null_pointer_exception)
{
    MidpGraphics *g = sheet_open(NULL, 1, 1).g;
    const MidpFont *font = midp_graphics_get_font(g);
    int32_t width;
    ASSERT_THROWS(midp_graphics_draw_string(g, NULL, 0, 0, 0), NULL_POINTER);
    ASSERT_THROWS(midp_graphics_draw_substring(g, NULL, 0, 0, 0, 0, 0), NULL_POINTER);
    ASSERT_THROWS(midp_graphics_draw_chars(g, NULL, 0, 0, 0, 0, 0, 0), NULL_POINTER);
    ASSERT_THROWS(midp_font_string_width(font, NULL, &width), NULL_POINTER);
    ASSERT_THROWS(midp_font_substring_width(font, NULL, 0, 0, &width), NULL_POINTER);
    ASSERT_THROWS(midp_font_chars_width(font, NULL, 0, 0, 0, &width), NULL_POINTER);
}

static const int32_t bad_ranges[][2] = {
    {-1, 1}, {0, -1},        {0, 5},         {4, 1},
    {5, 0},  {1, INT32_MAX}, {INT32_MAX, 2}, {INT32_MIN, INT32_MIN}};

TEST_EACH(a_bad_range_throws_and_draws_nothing, bad_ranges)
{
    Sheet sheet = sheet_open(NULL, 40, 20);
    const MidpFont *font = midp_graphics_get_font(sheet.g);
    int32_t offset = bad_ranges[_i][0], length = bad_ranges[_i][1], width = -7;
    ASSERT_THROWS(midp_graphics_draw_substring(sheet.g, "aéЖd", offset, length, 0, 0, 0),
                  STRING_INDEX_OUT_OF_BOUNDS);
    ASSERT_THROWS(midp_font_substring_width(font, "aéЖd", offset, length, &width),
                  STRING_INDEX_OUT_OF_BOUNDS);
    ASSERT_THROWS(midp_graphics_draw_chars(sheet.g, letters, 4, offset, length, 0, 0, 0),
                  ARRAY_INDEX_OUT_OF_BOUNDS);
    ASSERT_THROWS(midp_font_chars_width(font, letters, 4, offset, length, &width),
                  ARRAY_INDEX_OUT_OF_BOUNDS);
    ck_assert_int_eq(sheet_ink_count(sheet), 0);
    ck_assert_int_eq(width, -7);
}

static const struct {
    const char *string;
    int32_t length;
    uint16_t units[4];
} encodings[] = {
    {"", 0, {0}},
    {"aéЖd", 4, {'a', 0xE9, 0x416, 'd'}},
    {"…x", 2, {0x2026, 'x'}},
    {"x\xC0\x80y", 3, {'x', 0, 'y'}},                              /* modified UTF-8's NUL */
    {"x\xF0\x9F\x98\x80y", 4, {'x', 0xD83D, 0xDE00, 'y'}},         /* one character, two units */
    {"x\xED\xA0\xBD\xED\xB8\x80y", 4, {'x', 0xD83D, 0xDE00, 'y'}}, /* the same, as Java writes it */
    {"\xED\xB8\x80y", 2, {0xDE00, 'y'}},                           /* half a pair */
};

TEST_EACH(every_range_of_a_string_equals_that_range_of_its_utf16_units, encodings)
{
    Sheet sheet = sheet_open(NULL, 50, 20), expected = sheet_like(sheet);
    const MidpFont *font = midp_graphics_get_font(sheet.g);
    const char *string = encodings[_i].string;
    const uint16_t *units = encodings[_i].units;
    int32_t count = encodings[_i].length, width, expected_width;
    for (int32_t offset = 0; offset <= count; offset++)
        for (int32_t length = 0; offset + length <= count; length++) {
            sheet_wipe(sheet);
            sheet_wipe(expected);
            ASSERT_OK(midp_graphics_draw_substring(sheet.g, string, offset, length, 45, 0, 24));
            ASSERT_OK(
                midp_graphics_draw_chars(expected.g, units, count, offset, length, 45, 0, 24));
            ck_assert(sheets_match(sheet, expected));
            ASSERT_OK(midp_font_substring_width(font, string, offset, length, &width));
            ASSERT_OK(midp_font_chars_width(font, units, count, offset, length, &expected_width));
            ck_assert_int_eq(width, expected_width);
        }
    ASSERT_THROWS(midp_font_substring_width(font, string, 0, count + 1, &width),
                  STRING_INDEX_OUT_OF_BOUNDS);
}

static const char *const malformed[] = {"\x80",     "\xC3",     "\xE2\x82",     "\xF0\x9F\x98",
                                        "\xFF\xFE", "\xC1\xBF", "\xE0\x80\x80", "\xF7\xBF\xBF\xBF"};

TEST_EACH(malformed_text_shows_a_mark_and_swallows_nothing_after_it, malformed)
{
    const MidpFont *font = midp_graphics_get_font(sheet_open(NULL, 1, 1).g);
    char followed[16] = "";
    size_t size = strlen(malformed[_i]);
    memcpy(followed, malformed[_i], size);
    followed[size] = 'i';
    int32_t alone, both;
    ASSERT_OK(midp_font_string_width(font, malformed[_i], &alone));
    ASSERT_OK(midp_font_string_width(font, followed, &both));
    ck_assert_int_gt(alone, 0);
    ck_assert_int_eq(both, alone + midp_font_char_width(font, 'i'));
}

TEST(the_end_of_a_very_long_string_is_drawn_in_its_place)
{
    static char text[100001];
    memset(text, 'm', sizeof text - 1);
    Sheet sheet = sheet_open(NULL, 30, 20), expected = sheet_like(sheet);
    ASSERT_OK(midp_graphics_draw_string(sheet.g, text, 28, 0, 24));
    ASSERT_OK(midp_graphics_draw_string(expected.g, "mmmmmmmmmm", 28, 0, 24));
    ck_assert_int_gt(sheet_ink_count(sheet), 0);
    ck_assert(sheets_match(sheet, expected));
}
