#include "lcdui/glyphs.h"

#include <midp/font.h>

static const uint16_t fixed_5x7[] = {
#include "lcdui/glyphs/5x7.inc"
};
static const uint16_t fixed_6x9[] = {
#include "lcdui/glyphs/6x9.inc"
};
static const uint16_t fixed_6x10[] = {
#include "lcdui/glyphs/6x10.inc"
};
static const uint16_t fixed_6x12[] = {
#include "lcdui/glyphs/6x12.inc"
};
static const uint16_t fixed_6x13[] = {
#include "lcdui/glyphs/6x13.inc"
};
static const uint16_t fixed_7x14[] = {
#include "lcdui/glyphs/7x14.inc"
};
static const uint16_t fixed_9x15[] = {
#include "lcdui/glyphs/9x15.inc"
};
static const uint16_t fixed_9x18[] = {
#include "lcdui/glyphs/9x18.inc"
};
static const uint16_t fixed_10x20[] = {
#include "lcdui/glyphs/10x20.inc"
};
static const uint16_t fixed_12x24[] = {
#include "lcdui/glyphs/12x24.inc"
};
static const uint16_t wide_5x7[] = {
#include "lcdui/glyphs/5x7_wide.inc"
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
    {9, 6, 9, 7, {DATA(fixed_6x9)}, .cjk = {9, 1, 0}},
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

static uint32_t inked_columns(const MidpGlyph *glyph)
{
    uint32_t columns = 0;
    for (int32_t row = 0; row < glyph->height; row++)
        columns |= glyph->rows[row];
    return columns;
}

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

static uint32_t repeat_column(uint32_t bits, int32_t column)
{
    return (bits & ((1U << (column + 1)) - 1)) | bits >> column << (column + 1);
}

/* Repeats a column in each of the two spaces between the strokes. */
static void widen(MidpGlyph *glyph)
{
    uint32_t columns = inked_columns(glyph);
    int32_t first = __builtin_ctz(columns), last = 31 - __builtin_clz(columns);
    int32_t inset = (last - first + 1) * 3 / 10;
    for (int32_t row = 0; row < glyph->height; row++)
        glyph->rows[row] =
            repeat_column(repeat_column(glyph->rows[row], last - inset), first + inset);
    glyph->width += 2;
}

static void slant(MidpGlyph *glyph, int32_t steps)
{
    for (int32_t row = 0; row < glyph->height; row++)
        glyph->rows[row] <<= (glyph->height - 1 - row) * steps / glyph->height;
    glyph->width += steps - 1;
}

/* Thickens each stroke to the right, unless that would close a gap. */
static void embolden(MidpGlyph *glyph)
{
    for (int32_t row = 0; row < glyph->height; row++)
        glyph->rows[row] |= glyph->rows[row] << 1 & ~(glyph->rows[row] >> 1);
    glyph->width++;
}

/* Makes a monospace glyph proportional: the columns with ink, and one more as the gap. */
static void trim(const MidpGlyphSet *set, MidpGlyph *glyph)
{
    uint32_t columns = inked_columns(glyph);
    if (!columns) {
        glyph->width = (set->width + 1) / 2;
        return;
    }
    int32_t left = __builtin_ctz(columns), end = 32 - __builtin_clz(columns);
    for (int32_t row = 0; row < glyph->height; row++)
        glyph->rows[row] >>= left;
    glyph->width = end - left + 1;
}

void midp_glyph_apply_style(const MidpGlyphSet *set, MidpGlyphStyle style, uint16_t character,
                            MidpGlyph *glyph)
{
    bool is_bold = style.font_style & MIDP_FONT_STYLE_BOLD;
    bool is_tiny = set->height < 10; /* then m is wider than n already */
    if (style.has_wide_letters && (is_bold || !is_tiny) && is_wide_letter(character))
        widen(glyph);
    if (style.font_style & MIDP_FONT_STYLE_ITALIC)
        slant(glyph, is_tiny ? 2 : 3);
    if (is_bold)
        embolden(glyph);
    /* Digits stay equally wide, so that a score does not shiver as it counts. */
    if (!style.is_monospace && (character < '0' || character > '9'))
        trim(set, glyph);
    if (style.font_style & MIDP_FONT_STYLE_UNDERLINED)
        glyph->rows[set->ascent + (set->height - set->ascent > 1)] |= (1U << glyph->width) - 1;
    glyph->left = 0;
    glyph->advance = glyph->width;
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

static void make_from(const MidpGlyphSet *set, MidpGlyphStyle style, const uint16_t *entry,
                      MidpGlyph *glyph)
{
    glyph->width = set->width;
    glyph->height = set->height;
    for (int32_t row = 0; row < glyph->height; row++)
        glyph->rows[row] = entry[1 + row];
    midp_glyph_apply_style(set, style, entry[0], glyph);
}

bool midp_glyph_make(const MidpGlyphSet *set, MidpGlyphStyle style, uint16_t character,
                     MidpGlyph *glyph)
{
    const uint16_t *entry = find_entry(set, style, character);
    if (entry)
        make_from(set, style, entry, glyph);
    return entry != NULL;
}

void midp_glyph_make_box(const MidpGlyphSet *set, MidpGlyphStyle style, MidpGlyph *glyph)
{
    make_from(set, style, set->letters.data, glyph);
}
