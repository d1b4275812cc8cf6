/* Every font of every device: its metrics and its glyphs. */
#include "graphics/sheet.h"

#include "graphics/graphics.h"

enum { FONT_COUNT = 3 * 8 * 3, MARGIN = 2, NO_GLYPH = 0xE000 };

static const int32_t faces[] = {0, 32, 64}, sizes[] = {8, 0, 16};

static const MidpFont *get_font(MidpPhone *phone, int32_t face, int32_t style, int32_t size)
{
    const MidpFont *font;
    ASSERT_OK(midp_font_get_font(phone, face, style, size, &font));
    return font;
}

static const MidpFont *font_number(MidpPhone *phone, int number)
{
    return get_font(phone, faces[number / 24], number % 8, sizes[number / 8 % 3]);
}

TEST(the_getters_echo_the_request)
{
    MidpPhone *phone = rig_open((Scenario){0})->phone;
    for (int number = 0; number < FONT_COUNT; number++) {
        const MidpFont *font = font_number(phone, number);
        ck_assert_int_eq(midp_font_get_face(font), faces[number / 24]);
        ck_assert_int_eq(midp_font_get_size(font), sizes[number / 8 % 3]);
        ck_assert_int_eq(midp_font_get_style(font), number % 8);
        ck_assert_int_eq(midp_font_is_plain(font), number % 8 == 0);
        ck_assert_int_eq(midp_font_is_bold(font) + 2 * midp_font_is_italic(font) +
                             4 * midp_font_is_underlined(font),
                         number % 8);
    }
    ck_assert_ptr_eq(midp_font_get_default_font(phone), get_font(phone, 0, 0, 0));
}

static const int32_t illegal[][3] = {{1, 0, 0},  {96, 0, 0}, {-32, 0, 0}, {0, 8, 0}, {0, -1, 0},
                                     {0, 0, 24}, {0, 0, 1},  {0, 0, -8},  {8, 0, 32}};

TEST_EACH(only_styles_combine, illegal)
{
    const MidpFont *font = NULL;
    const int32_t *request = illegal[_i];
    MidpPhone *phone = rig_open((Scenario){0})->phone;
    ASSERT_THROWS(midp_font_get_font(phone, request[0], request[1], request[2], &font),
                  ILLEGAL_ARGUMENT);
    ck_assert_ptr_null(font);
}

TEST(heights_are_those_of_the_device_table)
{
    for (size_t index = 0; midp_device_at(index); index++) {
        const MidpDevice *device = midp_device_at(index);
        MidpPhone *phone = rig_open((Scenario){.device = device->name})->phone;
        for (int number = 0; number < FONT_COUNT; number++) {
            const MidpFont *font = font_number(phone, number);
            int32_t height = midp_font_get_height(font);
            int32_t baseline = midp_font_get_baseline_position(font);
            ck_assert_int_eq(height, device->font_heights[number / 8 % 3]);
            ck_assert(baseline > height / 2 && baseline < height);
        }
    }
}

/* Draws a character, and sums up its pixels: 0 for none. None may leave the character's cell. */
static uint64_t fingerprint(Sheet sheet, const MidpFont *font, uint16_t character)
{
    int32_t width = midp_font_char_width(font, character), height = midp_font_get_height(font);
    sheet_wipe(sheet);
    midp_graphics_set_font(sheet.g, font);
    midp_graphics_draw_char(sheet.g, character, MARGIN, MARGIN, TOP_LEFT);
    uint64_t sum = 0;
    for (int32_t y = -MARGIN; y < height + MARGIN; y++) {
        const uint32_t *row = sheet.pixels.pixels + (y + MARGIN) * sheet.pixels.stride + MARGIN;
        for (int32_t x = -MARGIN; x < width + MARGIN; x++) {
            if (row[x] == 0xFFFFFFFF)
                continue;
            if (x < 0 || y < 0 || x >= width || y >= height)
                ck_abort_msg("U+%04X, %d high, inks %d,%d", character, height, x, y);
            sum = sum * 1000003 + (uint64_t)(y * 64 + x + 1);
        }
    }
    return sum;
}

static void assert_covers_its_alphabets(Sheet sheet, const MidpFont *font)
{
    static const uint16_t ranges[][2] = {{0x21, 0x7E},     {0xA1, 0xAC},     {0xAE, 0x17F},
                                         {0x400, 0x45F},   {0x490, 0x491},   {0x2013, 0x2014},
                                         {0x2018, 0x2019}, {0x201C, 0x201D}, {0x2026, 0x2026}};
    uint64_t box = fingerprint(sheet, font, NO_GLYPH);
    ck_assert_uint_ne(box, 0);
    for (int range = 0; range < COUNT(ranges); range++)
        for (uint16_t character = ranges[range][0]; character <= ranges[range][1]; character++) {
            uint64_t glyph = fingerprint(sheet, font, character);
            /* Bold can close the gaps of a tiny letter until it looks like the box. */
            if (glyph == 0 || (glyph == box && !midp_font_is_bold(font)))
                ck_abort_msg("no U+%04X in face %d, style %d, %d high", character,
                             midp_font_get_face(font), midp_font_get_style(font),
                             midp_font_get_height(font));
        }
}

TEST(every_font_covers_latin_and_cyrillic_inside_its_cells)
{
    bool seen[64][FONT_COUNT] = {{false}};
    for (size_t index = 0; midp_device_at(index); index++) {
        Sheet sheet = sheet_open(midp_device_at(index)->name, 28, 28);
        for (int number = 0; number < FONT_COUNT; number++) {
            const MidpFont *font = font_number(sheet.phone, number);
            if (!seen[midp_font_get_height(font)][number])
                assert_covers_its_alphabets(sheet, font);
            seen[midp_font_get_height(font)][number] = true;
        }
    }
}

TEST(each_style_looks_different_and_only_an_underlined_space_has_ink)
{
    for (size_t index = 0; midp_device_at(index); index++) {
        Sheet sheet = sheet_open(midp_device_at(index)->name, 28, 28);
        uint64_t looks[FONT_COUNT];
        for (int number = 0; number < FONT_COUNT; number++) {
            const MidpFont *font = font_number(sheet.phone, number);
            looks[number] = fingerprint(sheet, font, 'H');
            for (int earlier = number - number % 8; earlier < number; earlier++)
                ck_assert(looks[earlier] != looks[number]);
            ck_assert_int_eq(fingerprint(sheet, font, ' ') != 0, midp_font_is_underlined(font));
            ck_assert_int_gt(midp_font_char_width(font, ' '), 0);
        }
    }
}

TEST(control_characters_are_spaces_and_unknown_ones_are_boxes)
{
    Sheet sheet = sheet_open(NULL, 28, 28);
    const MidpFont *font = midp_font_get_default_font(sheet.phone);
    for (uint16_t control = 0; control < 0x20; control++) {
        ck_assert_uint_eq(fingerprint(sheet, font, control), 0);
        ck_assert_int_eq(midp_font_char_width(font, control), midp_font_char_width(font, ' '));
    }
    ck_assert_uint_eq(fingerprint(sheet, font, 0xD800), fingerprint(sheet, font, NO_GLYPH));
    ck_assert_uint_eq(fingerprint(sheet, font, 0xFFFF), fingerprint(sheet, font, NO_GLYPH));
}

TEST(only_the_monospace_face_gives_all_characters_one_width)
{
    static const uint16_t characters[] = {'i', '.', ' ', 0x416, NO_GLYPH};
    MidpPhone *phone = rig_open((Scenario){0})->phone;
    for (int number = 0; number < FONT_COUNT; number++) {
        const MidpFont *font = font_number(phone, number);
        int alike = 0;
        for (int index = 0; index < COUNT(characters); index++)
            alike +=
                midp_font_char_width(font, characters[index]) == midp_font_char_width(font, 'W');
        ck_assert_int_eq(alike == COUNT(characters),
                         faces[number / 24] == MIDP_FONT_FACE_MONOSPACE);
    }
}

TEST(widths_add_up_in_every_font)
{
    Sheet whole = sheet_open(NULL, 100, 20), parts = sheet_like(whole);
    for (int number = 0; number < FONT_COUNT; number++) {
        const MidpFont *font = font_number(whole.phone, number);
        int32_t first, second, both;
        ASSERT_OK(midp_font_string_width(font, "fAЖ", &first));
        ASSERT_OK(midp_font_string_width(font, "V j", &second));
        ASSERT_OK(midp_font_string_width(font, "fAЖV j", &both));
        ck_assert_int_eq(first + second, both);
        sheet_wipe(whole);
        sheet_wipe(parts);
        midp_graphics_set_font(whole.g, font);
        midp_graphics_set_font(parts.g, font);
        ASSERT_OK(midp_graphics_draw_string(whole.g, "fAЖV j", 1, 1, 0));
        ASSERT_OK(midp_graphics_draw_string(parts.g, "fAЖ", 1, 1, 0));
        ASSERT_OK(midp_graphics_draw_string(parts.g, "V j", 1 + first, 1, 0));
        ck_assert(sheets_match(whole, parts));
    }
}

TEST(a_width_that_was_kept_is_the_glyphs_advance)
{
    MidpPhone *phone = rig_open((Scenario){0})->phone;
    for (int number = 0; number < 2 * FONT_COUNT; number++) {
        const MidpFont *font = font_number(phone, number % FONT_COUNT);
        for (uint16_t character = 0; character < 256; character++) {
            MidpText text = midp_text_from_units(&character, 1);
            MidpGlyph glyph;
            midp_font_take_glyph(font, &text, &glyph);
            if (midp_font_char_width(font, character) != glyph.advance)
                ck_abort_msg("character %d of font %d", character, number);
        }
    }
}
