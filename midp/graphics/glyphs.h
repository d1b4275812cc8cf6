/* The letters as bitmaps, and the styles that are made from a bitmap. */
#ifndef MIDP_GRAPHICS_GLYPHS_H
#define MIDP_GRAPHICS_GLYPHS_H

#include <midp/types.h>

/* ---- Latin and Cyrillic: glyphs.c ---- */

enum { MIDP_GLYPH_MAX_HEIGHT = 24 };

/* For each character in order: its code, then its rows. */
typedef struct {
    const uint16_t *data;
    int32_t length;
} MidpGlyphTable;

typedef struct {
    int32_t line_height; /* the smallest line height that uses this set */
    int32_t width, height, ascent;
    MidpGlyphTable letters;
    struct {
        int32_t height, scale, top;
    } cjk; /* the world font's full-width glyphs that go with these, and their place in the line */
    MidpGlyphTable wide_letters; /* m, w and the like for a proportional font; may be empty */
} MidpGlyphSet;

typedef struct {
    int32_t font_style;
    bool is_monospace, has_wide_letters;
} MidpGlyphStyle;

typedef struct {
    uint32_t rows[MIDP_GLYPH_MAX_HEIGHT]; /* from the line's top; bit 0 is the leftmost pixel */
    uint32_t inked_columns;
    int32_t left, width, height; /* of what is drawn; `left` is from the pen */
    int32_t advance;             /* how far the pen moves on */
} MidpGlyph;

/* The largest set for lines of this height. Only `has_large_sets` allows those over 18 pixels. */
const MidpGlyphSet *midp_glyph_set_for(int32_t line_height, bool has_large_sets);

/* False if the set lacks the character. */
bool midp_glyph_make(const MidpGlyphSet *set, MidpGlyphStyle style, uint16_t character,
                     MidpGlyph *glyph);
void midp_glyph_make_box(const MidpGlyphSet *set, MidpGlyphStyle style, MidpGlyph *glyph);

/* From a bitmap of the set's size. */
void midp_glyph_make_from_rows(const MidpGlyphSet *set, MidpGlyphStyle style, uint16_t character,
                               const uint16_t *rows, MidpGlyph *glyph);

/* Styles a plain glyph in place. The caller has filled in its rows, width and height, and also
 * `inked_columns` unless the style is monospace. */
void midp_glyph_apply_style(const MidpGlyphSet *set, MidpGlyphStyle style, uint16_t character,
                            MidpGlyph *glyph);

/* ---- Other scripts: world_font.c ---- */

/* Chinese, Japanese, Korean, Greek, Vietnamese and symbols; docs/devices.md has their credit. They
 * are kept compressed, in pages of 256 characters. A phone unpacks a page when it first measures or
 * draws one of its characters, and keeps it until the phone is closed. */

/* False if the character has no glyph, or the phone's model has no world font. Also false if there
 * is no memory for the page, which is reported as the MIDlet's failure. */
bool midp_world_font_make_glyph(const MidpFont *font, uint16_t character, MidpGlyph *glyph);

/* Tells the host that the character has no glyph. Only a phone's first such character is told. */
void midp_world_font_tell_of_missing(const MidpFont *font, uint16_t character);

#endif
