/* The letters, as bitmaps, and the styles that are made from them. */
#ifndef MIDP_LCDUI_GLYPHS_H
#define MIDP_LCDUI_GLYPHS_H

#include <stdbool.h>
#include <stdint.h>

enum { MIDP_GLYPH_MAX_HEIGHT = 18 };

typedef struct {
    int32_t line_height; /* the least that it suits */
    int32_t width, height, ascent;
    const uint16_t *data; /* for each character in order: its code, then its rows */
    int32_t data_length;
} MidpGlyphSet;

typedef struct {
    uint32_t rows[MIDP_GLYPH_MAX_HEIGHT]; /* bit 0 is the leftmost pixel */
    int32_t advance;
} MidpGlyph;

/* The largest set for lines of this height. */
const MidpGlyphSet *midp_glyph_set_for(int32_t line_height);

/* `style` is a Font's. */
MidpGlyph midp_glyph_make(const MidpGlyphSet *set, uint16_t character, int32_t style,
                          bool is_monospace);

#endif
