/* The scripts beyond Latin and Cyrillic, and the wide letters, at every height of line. */
#include "graphics/sheet.h"

#include "base/base.h"

#include <stdio.h>

enum { MARGIN = 8, NO_GLYPH = 0xE000, STYLE_COUNT = 8 };

static const int32_t heights[] = {7, 8, 9, 10, 12, 13, 14, 15, 16, 19, 20, 24, 30};

typedef struct {
    Sheet sheet;
    const MidpFont *font;
    int notice_count;
    char notice[128];
} Desk;

static void keep_notice(void *context, const char *message)
{
    Desk *desk = context;
    desk->notice_count++;
    snprintf(desk->notice, sizeof desk->notice, "%s", message);
}

static void use_font(Desk *desk, int32_t face, int32_t style)
{
    ASSERT_OK(midp_font_get_font(desk->sheet.phone, face, style, 0, &desk->font));
}

static void open_desk(Desk *desk, int32_t model, int32_t height)
{
    static const MidpMidletDescriptor never_run = {.name = "Text"};
    MidpDevice device = *midp_device_at(0);
    device.timing_model = model;
    device.font_heights[1] = height;
    MidpPhoneSettings settings = {
        .midlet = &never_run, .device = &device, .host = {.context = desk, .notice = keep_notice}};
    MidpPhone *phone;
    ASSERT_OK(midp_phone_open(&settings, &phone));
    *desk = (Desk){.sheet = sheet_on(phone, 32 + 2 * MARGIN, height + 2 * MARGIN)};
    use_font(desk, MIDP_FONT_FACE_SYSTEM, MIDP_FONT_STYLE_PLAIN);
}

/* Sums up the pixels, 0 for none. None may leave the line. */
static uint64_t look_of(const Desk *desk, const uint16_t *units, int32_t length)
{
    MidpPixels pixels = desk->sheet.pixels;
    sheet_wipe(desk->sheet);
    midp_graphics_set_font(desk->sheet.g, desk->font);
    midp_graphics_draw_chars(desk->sheet.g, units, length, 0, length, MARGIN, MARGIN, TOP_LEFT);
    uint64_t sum = 0;
    for (int32_t y = 0; y < pixels.height; y++)
        for (int32_t x = 0; x < pixels.width; x++) {
            if (pixels.pixels[y * pixels.stride + x] == 0xFFFFFFFF)
                continue;
            if (y < MARGIN || y >= MARGIN + midp_font_get_height(desk->font))
                ck_abort_msg("U+%04X leaves its line", units[0]);
            sum = sum * 1000003 + (uint64_t)(y * 64 + x);
        }
    return sum;
}

static uint64_t look(const Desk *desk, uint16_t character)
{
    return look_of(desk, &character, 1);
}

static void assert_all_differ(const Desk *desk, const char *string)
{
    uint64_t looks[128] = {0, look(desk, NO_GLYPH)};
    int count = 2;
    for (MidpText text = midp_text_from_string(string); text.length > 0; count++) {
        uint16_t character = midp_text_next(&text);
        looks[count] = look(desk, character);
        for (int earlier = 0; earlier < count; earlier++)
            if (looks[earlier] == looks[count])
                ck_abort_msg("U+%04X is blank, a box or a twin, %d high in style %d", character,
                             midp_font_get_height(desk->font), midp_font_get_style(desk->font));
    }
}

TEST_EACH(each_script_has_glyphs_of_its_own_in_every_style, heights)
{
    Desk desk;
    open_desk(&desk, 0, heights[_i]);
    for (int32_t number = 0; number < 2 * STYLE_COUNT; number++) {
        use_font(&desk, number / STYLE_COUNT * MIDP_FONT_FACE_MONOSPACE, number % STYLE_COUNT);
        assert_all_differ(&desk, "开始游戏继续開遊戲說はじめるゲーム게임시작똠ﾃｽﾄ，。「」！１"
                                 "αβγλξΩΣ★♥♠●▲⇒♪※①ơưếệ");
    }
    midp_phone_close(desk.sheet.phone);
}

TEST_EACH(the_vietnamese_tones_differ, heights)
{
    Desk desk;
    open_desk(&desk, 0, heights[_i]);
    assert_all_differ(&desk, "aàáảãạâầấẩậăằắẳặêềếểệơờớởợưừứửựyỳỷỵiỉị");
    midp_phone_close(desk.sheet.phone);
}

/* Every character that the encoding writes in two bytes, the first of them in that range. */
static const struct {
    const char *name;
    int first, last, count;
} repertoires[] = {{"GB2312", 0xB0, 0xF7, 6763},
                   {"EUC-JP", 0xA1, 0xF4, 6879},
                   {"EUC-KR", 0xB0, 0xFD, 7238},
                   {"Big5", 0xC9, 0xF8, 7536}};

static int draw_repertoire(const Desk *desk, int row)
{
    int count = 0;
    for (int lead = repertoires[row].first; lead <= repertoires[row].last; lead++)
        for (int trail = 0x40; trail <= 0xFE; trail++) {
            const char *string;
            const int8_t bytes[] = {(int8_t)lead, (int8_t)trail};
            if (midp_string_new_from_encoded(desk->sheet.phone, bytes, 2, 0, 2,
                                             repertoires[row].name, &string) != MIDP_OK ||
                strstr(string, "\uFFFD"))
                continue;
            midp_graphics_draw_string(desk->sheet.g, string, 0, 0, TOP_LEFT);
            count++;
        }
    return count;
}

TEST_EACH(nothing_that_an_east_asian_encoding_has_is_missing, repertoires)
{
    static const int32_t one_of_each_size[] = {7, 10, 12, 16};
    for (int index = 0; index < COUNT(one_of_each_size); index++) {
        Desk desk;
        open_desk(&desk, 0, one_of_each_size[index]);
        ck_assert_int_eq(draw_repertoire(&desk, _i), repertoires[_i].count);
        ck_assert_str_eq(desk.notice, "");
        midp_phone_close(desk.sheet.phone);
    }
}

TEST_EACH(full_width_characters_line_up_and_fill_most_of_the_line, heights)
{
    Desk desk;
    open_desk(&desk, 0, heights[_i]);
    int32_t width = midp_font_char_width(desk.font, u'国');
    ck_assert_int_ge(width, heights[_i] * 3 / 4);
    for (const uint16_t *other = u"一。あ한！\u3000"; *other; other++)
        ck_assert_int_eq(midp_font_char_width(desk.font, *other), width);
    ck_assert_int_eq(midp_font_char_width(desk.font, u'ｱ'), width / 2);
    midp_phone_close(desk.sheet.phone);
}

static const struct {
    uint16_t units[4];
    int32_t length;
    uint16_t letter;
} compositions[] = {{u"a\u0301", 2, u'á'},       {u"ê\u0309", 2, u'ể'},
                    {u"e\u0323\u0302", 3, u'ệ'}, {u"e\u0302\u0323", 3, u'ệ'},
                    {u"U\u031B\u0303", 3, u'Ữ'}, {u"a\u0306\u0300", 3, u'ằ'},
                    {u"\uFEFFa", 2, u'a'}};

TEST_EACH(combining_marks_make_one_letter, compositions)
{
    Desk desk;
    open_desk(&desk, 0, 13);
    ck_assert_uint_eq(look_of(&desk, compositions[_i].units, compositions[_i].length),
                      look(&desk, compositions[_i].letter));
    midp_phone_close(desk.sheet.phone);
}

TEST(any_other_mark_lies_over_its_letter_and_takes_no_room)
{
    Desk desk;
    open_desk(&desk, 0, 13);
    ck_assert_int_eq(midp_font_char_width(desk.font, 0x303), 0);
    ck_assert_uint_ne(look_of(&desk, u"x\u0303", 2), look(&desk, 'x'));
    ck_assert_int_eq(desk.notice_count, 0);
    midp_phone_close(desk.sheet.phone);
}

TEST(the_first_missing_character_that_is_drawn_is_told_of)
{
    Desk desk;
    open_desk(&desk, 0, 13);
    midp_font_char_width(desk.font, 0x5D0);
    ck_assert_int_eq(desk.notice_count, 0);
    ck_assert_uint_eq(look(&desk, 0xE01), look(&desk, NO_GLYPH));
    use_font(&desk, MIDP_FONT_FACE_MONOSPACE, MIDP_FONT_STYLE_BOLD);
    look(&desk, 0x5D0);
    ck_assert_int_eq(desk.notice_count, 1);
    ASSERT_HAS(desk.notice, "no glyph for U+");
    ASSERT_LACKS(desk.notice, "05D0");
    midp_phone_close(desk.sheet.phone);
}

TEST(the_world_font_is_opened_only_when_it_is_needed)
{
    Desk desk;
    open_desk(&desk, 0, 13);
    int64_t before = midp_inspect_object_count(desk.sheet.phone);
    look_of(&desk, u"aéЖ…", 4);
    ck_assert_int_eq(midp_inspect_object_count(desk.sheet.phone), before);
    look_of(&desk, u"あア", 2);
    ck_assert_int_eq(midp_inspect_object_count(desk.sheet.phone), before + 1);
    midp_phone_close(desk.sheet.phone);
}

/* The most strokes that one row of what was last drawn crosses, of at least that thickness. */
static int count_strokes(const Desk *desk, int thickness)
{
    int most = 0;
    for (int32_t y = 0; y < desk->sheet.pixels.height; y++) {
        int strokes = 0, run = 0;
        for (int32_t x = 0; x < desk->sheet.pixels.width; x++) {
            run = sheet_inked(desk->sheet, x, y) ? run + 1 : 0;
            strokes += run == thickness;
        }
        most = strokes > most ? strokes : most;
    }
    return most;
}

TEST_EACH(wide_letters_show_three_strokes_and_are_wider_than_the_others, heights)
{
    Desk desk;
    open_desk(&desk, 0, heights[_i]);
    for (int32_t bold = 0; bold <= MIDP_FONT_STYLE_BOLD; bold++) {
        use_font(&desk, MIDP_FONT_FACE_PROPORTIONAL, bold);
        for (const uint16_t *letter = u"mwMWшщжмюШЩЖМЮ"; *letter; letter++) {
            look(&desk, *letter);
            ck_assert_msg(count_strokes(&desk, 1 + bold) >= 3, "U+%04X, bold %d", *letter, bold);
            ck_assert_int_gt(midp_font_char_width(desk.font, *letter),
                             midp_font_char_width(desk.font, 'n'));
        }
    }
    midp_phone_close(desk.sheet.phone);
}

TEST(latin_letters_grow_with_the_line_up_to_24_pixels)
{
    static const int32_t lines[] = {16, 20, 24};
    for (int index = 0, smaller = 0; index < COUNT(lines); index++) {
        Desk desk;
        open_desk(&desk, 0, lines[index]);
        look(&desk, 'H');
        ck_assert_int_gt(sheet_ink_count(desk.sheet), smaller);
        smaller = sheet_ink_count(desk.sheet);
        midp_phone_close(desk.sheet.phone);
    }
}

/* The sum is that of version 0.1.0, which had no other model. */
TEST(model_1_keeps_every_pixel_and_width)
{
    uint64_t sum = 0;
    for (int index = 0; index < COUNT(heights); index++) {
        Desk desk;
        open_desk(&desk, 1, heights[index]);
        for (int32_t number = 0; number < 2 * STYLE_COUNT; number++) {
            use_font(&desk, number / STYLE_COUNT * MIDP_FONT_FACE_MONOSPACE, number % STYLE_COUNT);
            for (const uint16_t *unit = u"mwMWi0 шЖю国αế★\u0301\uFEFF"; unit[1]; unit++)
                sum = sum * 31 + look_of(&desk, unit, 2) +
                      (uint64_t)midp_font_char_width(desk.font, *unit);
        }
        ck_assert_int_eq(desk.notice_count, 0);
        midp_phone_close(desk.sheet.phone);
    }
    ck_assert_uint_eq(sum, UINT64_C(12176119810591476914));
}
