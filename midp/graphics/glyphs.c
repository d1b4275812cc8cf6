/* The Latin and Cyrillic bitmaps, and how one is made bold, italic, underlined or proportional. */
#include "graphics/glyphs.h"

#include <midp/font.h>

static const uint16_t fixed_5x7[] = {
#include "graphics/glyphs/5x7.inc"
};
static const uint16_t fixed_6x9[] = {
#include "graphics/glyphs/6x9.inc"
};
static const uint16_t fixed_6x10[] = {
#include "graphics/glyphs/6x10.inc"
};
static const uint16_t fixed_6x12[] = {
#include "graphics/glyphs/6x12.inc"
};
static const uint16_t fixed_6x13[] = {
#include "graphics/glyphs/6x13.inc"
};
static const uint16_t fixed_7x14[] = {
#include "graphics/glyphs/7x14.inc"
};
static const uint16_t fixed_9x15[] = {
#include "graphics/glyphs/9x15.inc"
};
static const uint16_t fixed_9x18[] = {
#include "graphics/glyphs/9x18.inc"
};
static const uint16_t fixed_10x20[] = {
#include "graphics/glyphs/10x20.inc"
};
static const uint16_t fixed_12x24[] = {
#include "graphics/glyphs/12x24.inc"
};
static const uint16_t wide_5x7[] = {
#include "graphics/glyphs/5x7_wide.inc"
};
static const uint16_t wide_6x9[] = {
#include "graphics/glyphs/6x9_wide.inc"
};

#define DATA(array) array, sizeof(array) / sizeof(uint16_t)

enum { LARGE_SET_COUNT = 2 };

static const MidpGlyphSet sets[] = {
    {24, 12, 24, 22, {DATA(fixed_12x24)}, .cjk = {11, 2, 2}},
    {20, 10, 20, 16, {DATA(fixed_10x20)}, .cjk = {16, 1, 2}},
    {19, 9, 18, 14, {DATA(fixed_9x18)}, .cjk = {16, 1, 1}},
    {16, 9, 15, 12, {DATA(fixed_9x15)}, .cjk = {16, 1, 0}},
    {15, 7, 14, 12, {DATA(fixed_7x14)}, .cjk = {11, 1, 2}},
    {13, 6, 13, 11, {DATA(fixed_6x13)}, .cjk = {11, 1, 1}},
    {12, 6, 12, 10, {DATA(fixed_6x12)}, .cjk = {11, 1, 0}},
    {10, 6, 10, 8, {DATA(fixed_6x10)}, .cjk = {9, 1, 0}},
    {9, 6, 9, 7, {DATA(fixed_6x9)}, .cjk = {9, 1, 0}, {DATA(wide_6x9)}},
    {0, 5, 7, 6, {DATA(fixed_5x7)}, .cjk = {7, 1, 0}, {DATA(wide_5x7)}},
};

const MidpGlyphSet *midp_glyph_set_for(int32_t line_height, bool has_large_sets)
{
    const MidpGlyphSet *set = has_large_sets ? sets : sets + LARGE_SET_COUNT;
    while (set->line_height > line_height && set->line_height > 0)
        set++;
    return set;
}

/* ---- Styles ---- */

/* The letters with three strokes side by side, which a monospace font squeezes. */
static bool is_wide_letter(uint16_t character)
{
    static const uint16_t others[] = u"ŴŵΜΦΨφψωЖМФШЩЫЮжмфшщыю";
    if (character < others[0])
        return (character | ' ') == 'm' || (character | ' ') == 'w';
    for (const uint16_t *other = others; *other; other++)
        if (*other == character)
            return true;
    return false;
}

static uint32_t without_first_stroke(uint32_t bits)
{
    return bits & (bits + (bits & -bits));
}

/* The first row that crosses three strokes and no more, or 0. */
static uint32_t row_of_three_strokes(const MidpGlyph *glyph)
{
    for (int32_t row = 0; row < glyph->height; row++) {
        uint32_t from_third = without_first_stroke(without_first_stroke(glyph->rows[row]));
        if (from_third && !without_first_stroke(from_third))
            return glyph->rows[row];
    }
    return 0;
}

/* Repeats the column after the first stroke, and the column before the third. */
static void widen(MidpGlyph *glyph)
{
    uint32_t first = row_of_three_strokes(glyph), second = without_first_stroke(first);
    if (!first)
        return;
    uint32_t left = (4U << (31 - __builtin_clz(first ^ second))) - 1;
    uint32_t right = ~0U << (__builtin_ctz(without_first_stroke(second)) - 1);
    uint32_t middle = (~left >> 1) & ~(right << 1);
    for (int32_t row = 0; row < glyph->height; row++) {
        uint32_t bits = glyph->rows[row];
        glyph->rows[row] = (bits & left) | (bits & middle) << 1 | (bits & right) << 2;
    }
    glyph->inked_columns |= glyph->inked_columns << 2;
    glyph->width += 2;
}

static void slant(MidpGlyph *glyph, int32_t steps)
{
    uint32_t columns = 0;
    for (int32_t row = 0; row < glyph->height; row++) {
        glyph->rows[row] <<= (glyph->height - 1 - row) * steps / glyph->height;
        columns |= glyph->rows[row];
    }
    glyph->inked_columns = columns;
    glyph->width += steps - 1;
}

/* Thickens each stroke to the right, unless that would close a gap. */
static void embolden(MidpGlyph *glyph)
{
    for (uint32_t *row = glyph->rows, *end = row + glyph->height; row < end; row++)
        *row |= *row << 1 & ~(*row >> 1);
    glyph->inked_columns |= glyph->inked_columns << 1;
    glyph->width++;
}

/* Makes a monospace glyph proportional: the columns with ink, and one more as the gap. */
static void trim(const MidpGlyphSet *set, MidpGlyph *glyph)
{
    if (!glyph->inked_columns) {
        glyph->width = (set->width + 1) / 2;
        return;
    }
    glyph->left = -__builtin_ctz(glyph->inked_columns);
    glyph->width = 32 - __builtin_clz(glyph->inked_columns) + 1;
}

void midp_glyph_apply_style(const MidpGlyphSet *set, MidpGlyphStyle style, uint16_t character,
                            MidpGlyph *glyph)
{
    bool is_bold = style.font_style & MIDP_FONT_STYLE_BOLD;
    bool is_tiny = set->height < 10; /* in these sets, m is already wider than n */
    if (style.has_wide_letters && (is_bold || !is_tiny) && is_wide_letter(character))
        widen(glyph);
    if (style.font_style & MIDP_FONT_STYLE_ITALIC)
        slant(glyph, is_tiny ? 2 : 3);
    if (is_bold)
        embolden(glyph);
    glyph->left = 0;
    /* Digits stay equally wide, so that a score does not shiver as it counts. */
    if (!style.is_monospace && (character < '0' || character > '9'))
        trim(set, glyph);
    glyph->advance = glyph->left + glyph->width;
    if (style.font_style & MIDP_FONT_STYLE_UNDERLINED) {
        int32_t row = set->ascent + (set->height - set->ascent > 1);
        glyph->rows[row] |= ((1U << glyph->advance) - 1) << -glyph->left;
    }
}

/* ---- Finding a letter ---- */

static const uint16_t *search(MidpGlyphTable table, int32_t stride, uint16_t character)
{
    for (int32_t low = 0, high = table.length / stride; low < high;) {
        int32_t middle = (low + high) / 2;
        const uint16_t *entry = table.data + middle * stride;
        if (entry[0] == character)
            return entry;
        if (entry[0] < character)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

static const uint16_t *find_entry(const MidpGlyphSet *set, MidpGlyphStyle style, uint16_t character)
{
    int32_t stride = set->height + 1;
    if (style.has_wide_letters && set->wide_letters.data && is_wide_letter(character)) {
        const uint16_t *entry = search(set->wide_letters, stride, character);
        if (entry)
            return entry;
    }
    /* The box for missing characters comes first, and then all of ASCII. */
    if (character <= '~')
        return set->letters.data + (character < ' ' ? 1 : character - ' ' + 1) * stride;
    return search(set->letters, stride, character);
}

void midp_glyph_make_from_rows(const MidpGlyphSet *set, MidpGlyphStyle style, uint16_t character,
                               const uint16_t *rows, MidpGlyph *glyph)
{
    uint32_t columns = 0;
    int32_t height = set->height;
    for (int32_t row = 0; row < height; row++)
        columns |= glyph->rows[row] = rows[row];
    glyph->inked_columns = columns;
    glyph->width = set->width;
    glyph->height = height;
    midp_glyph_apply_style(set, style, character, glyph);
}

bool midp_glyph_make(const MidpGlyphSet *set, MidpGlyphStyle style, uint16_t character,
                     MidpGlyph *glyph)
{
    const uint16_t *entry = find_entry(set, style, character);
    if (entry)
        midp_glyph_make_from_rows(set, style, character, entry + 1, glyph);
    return entry != NULL;
}

void midp_glyph_make_box(const MidpGlyphSet *set, MidpGlyphStyle style, MidpGlyph *glyph)
{
    midp_glyph_make_from_rows(set, style, 0, set->letters.data + 1, glyph);
}
