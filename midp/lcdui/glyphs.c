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

#define DATA(array) array, sizeof(array) / sizeof(uint16_t)

static const MidpGlyphSet sets[] = {
    {19, 9, 18, 14, DATA(fixed_9x18)}, {16, 9, 15, 12, DATA(fixed_9x15)},
    {15, 7, 14, 12, DATA(fixed_7x14)}, {13, 6, 13, 11, DATA(fixed_6x13)},
    {12, 6, 12, 10, DATA(fixed_6x12)}, {10, 6, 10, 8, DATA(fixed_6x10)},
    {9, 6, 9, 7, DATA(fixed_6x9)},     {0, 5, 7, 6, DATA(fixed_5x7)},
};

const MidpGlyphSet *midp_glyph_set_for(int32_t line_height)
{
    const MidpGlyphSet *set = sets;
    while (set->line_height > line_height && set->line_height > 0)
        set++;
    return set;
}

static const uint16_t *find_rows(const MidpGlyphSet *set, uint16_t character)
{
    int32_t stride = set->height + 1;
    /* The box for missing characters comes first, and then all of ASCII. */
    if (character <= '~')
        return set->data + (character < ' ' ? 1 : character - ' ' + 1) * stride + 1;
    for (int32_t low = 0, high = set->data_length / stride; low < high;) {
        int32_t middle = (low + high) / 2;
        const uint16_t *entry = set->data + middle * stride;
        if (entry[0] == character)
            return entry + 1;
        if (entry[0] < character)
            low = middle + 1;
        else
            high = middle;
    }
    return set->data + 1;
}

static int32_t slant(const MidpGlyphSet *set, int32_t style, int32_t row)
{
    int32_t steps = set->height < 10 ? 2 : 3;
    return style & MIDP_FONT_STYLE_ITALIC ? (set->height - 1 - row) * steps / set->height : 0;
}

/* Fills in the rows, and returns the columns that have any ink. */
static uint32_t apply_style(const MidpGlyphSet *set, uint16_t character, int32_t style,
                            MidpGlyph *glyph)
{
    const uint16_t *plain = find_rows(set, character);
    uint32_t columns = 0;
    for (int32_t row = 0; row < set->height; row++) {
        uint32_t bits = (uint32_t)plain[row] << slant(set, style, row);
        /* Bold thickens each stroke to the right, unless that would close a gap, as in an m. */
        glyph->rows[row] = style & MIDP_FONT_STYLE_BOLD ? bits | (bits << 1 & ~(bits >> 1)) : bits;
        columns |= glyph->rows[row];
    }
    return columns;
}

/* Makes a monospace glyph proportional: the columns with ink, and one more as the gap. */
static void trim(const MidpGlyphSet *set, uint32_t columns, MidpGlyph *glyph)
{
    if (!columns) {
        glyph->advance = (set->width + 1) / 2;
        return;
    }
    int32_t left = __builtin_ctz(columns), end = 32 - __builtin_clz(columns);
    for (int32_t row = 0; row < set->height; row++)
        glyph->rows[row] >>= left;
    glyph->advance = end - left + 1;
}

MidpGlyph midp_glyph_make(const MidpGlyphSet *set, uint16_t character, int32_t style,
                          bool is_monospace)
{
    MidpGlyph glyph = {.advance =
                           set->width + (style & MIDP_FONT_STYLE_BOLD) + slant(set, style, 0)};
    uint32_t columns = apply_style(set, character, style, &glyph);
    /* Digits stay equally wide, so that a score does not shiver as it counts. */
    if (!is_monospace && (character < '0' || character > '9'))
        trim(set, columns, &glyph);
    if (style & MIDP_FONT_STYLE_UNDERLINED)
        glyph.rows[set->ascent + (set->height - set->ascent > 1)] |= (1U << glyph.advance) - 1;
    return glyph;
}
