/* Font: a phone's table of fonts, and the measuring of text. graphics.c draws it. */
#include "graphics/graphics.h"

enum { ALL_STYLES = MIDP_FONT_STYLE_BOLD | MIDP_FONT_STYLE_ITALIC | MIDP_FONT_STYLE_UNDERLINED };

/* A style is from 0 to 7, a size is 0, 8 or 16, and a face is 0, 32 or 64. So each face has 24
 * fonts. */
static int32_t index_of(int32_t face, int32_t style, int32_t size)
{
    return face / MIDP_FONT_FACE_MONOSPACE * 24 + size + style;
}

static void set_up(MidpPhone *phone, int32_t face, int32_t style, int32_t size, int32_t height)
{
    const MidpGlyphSet *glyphs = midp_glyph_set_for(height, phone->model->has_world_font);
    bool is_monospace = face == MIDP_FONT_FACE_MONOSPACE;
    phone->fonts[index_of(face, style, size)] = (MidpFont){
        .object.phone = phone,
        .face = face,
        .style = style,
        .size = size,
        .height = (int32_t)midp_max(height, glyphs->height),
        .glyphs = glyphs,
        .glyph_style = {style, is_monospace, phone->model->has_wide_letters && !is_monospace},
    };
}

void midp_fonts_set_up(MidpPhone *phone)
{
    static const int32_t sizes[] = {MIDP_FONT_SIZE_SMALL, MIDP_FONT_SIZE_MEDIUM,
                                    MIDP_FONT_SIZE_LARGE};
    for (int32_t face = 0; face <= MIDP_FONT_FACE_PROPORTIONAL; face += MIDP_FONT_FACE_MONOSPACE)
        for (int32_t style = 0; style <= ALL_STYLES; style++)
            for (int rank = 0; rank < 3; rank++)
                set_up(phone, face, style, sizes[rank], phone->device.font_heights[rank]);
}

MidpStatus midp_font_get_font(MidpPhone *phone, int32_t face, int32_t style, int32_t size,
                              const MidpFont **font)
{
    bool is_face = face == MIDP_FONT_FACE_SYSTEM || face == MIDP_FONT_FACE_MONOSPACE ||
                   face == MIDP_FONT_FACE_PROPORTIONAL;
    bool is_size = size == MIDP_FONT_SIZE_SMALL || size == MIDP_FONT_SIZE_MEDIUM ||
                   size == MIDP_FONT_SIZE_LARGE;
    if (!is_face || (style & ~ALL_STYLES) || !is_size)
        return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                         "there is no font of face %d, style %d and size %d", face, style, size);
    *font = &phone->fonts[index_of(face, style, size)];
    return MIDP_OK;
}

const MidpFont *midp_font_system(const MidpPhone *phone, int32_t style, int32_t size)
{
    return &phone->fonts[index_of(MIDP_FONT_FACE_SYSTEM, style, size)];
}

const MidpFont *midp_font_get_default_font(const MidpPhone *phone)
{
    return midp_font_system(phone, MIDP_FONT_STYLE_PLAIN, MIDP_FONT_SIZE_MEDIUM);
}

int32_t midp_font_get_face(const MidpFont *font)
{
    return font->face;
}

int32_t midp_font_get_style(const MidpFont *font)
{
    return font->style;
}

int32_t midp_font_get_size(const MidpFont *font)
{
    return font->size;
}

bool midp_font_is_plain(const MidpFont *font)
{
    return font->style == MIDP_FONT_STYLE_PLAIN;
}

bool midp_font_is_bold(const MidpFont *font)
{
    return font->style & MIDP_FONT_STYLE_BOLD;
}

bool midp_font_is_italic(const MidpFont *font)
{
    return font->style & MIDP_FONT_STYLE_ITALIC;
}

bool midp_font_is_underlined(const MidpFont *font)
{
    return font->style & MIDP_FONT_STYLE_UNDERLINED;
}

int32_t midp_font_get_height(const MidpFont *font)
{
    return font->height;
}

int32_t midp_font_get_baseline_position(const MidpFont *font)
{
    return font->glyphs->ascent;
}

/* Returns false, and makes a box as the glyph, if the font lacks the character. */
static inline bool make_glyph(const MidpFont *font, uint16_t character, MidpGlyph *glyph)
{
    if (midp_glyph_make(font->glyphs, font->glyph_style, character, glyph) ||
        midp_world_font_make_glyph(font, character, glyph))
        return true;
    midp_glyph_make_box(font->glyphs, font->glyph_style, glyph);
    return false;
}

static uint16_t take_marks(MidpText *text, uint16_t letter)
{
    for (MidpText rest = *text; rest.length > 0; *text = rest) {
        uint16_t next = midp_text_next(&rest);
        uint16_t composed = midp_is_combining_mark(next) ? midp_compose(letter, next) : 0;
        if (!composed)
            break;
        letter = composed;
    }
    return letter;
}

void midp_font_take_glyph(const MidpFont *font, MidpText *text, MidpGlyph *glyph)
{
    uint16_t first = midp_text_next(text);
    uint16_t letter = font->object.phone->model->has_world_font ? take_marks(text, first) : first;
    if (!make_glyph(font, letter, glyph))
        midp_world_font_tell_of_missing(font, letter);
    if (letter != first)
        glyph->advance = midp_font_char_width(font, first);
}

/* Measuring a character means making its glyph, so the widths of the common ones are kept. */
int32_t midp_font_char_width(const MidpFont *font, uint16_t character)
{
    bool is_ascii = character <= '~';
    if (is_ascii && font->ascii_widths[character] > 0)
        return font->ascii_widths[character];
    MidpGlyph glyph;
    make_glyph(font, character, &glyph);
    if (is_ascii) {
        MidpFont *fonts = font->object.phone->fonts; /* the same fonts, but not const */
        fonts[font - fonts].ascii_widths[character] = (uint8_t)glyph.advance;
    }
    return glyph.advance;
}

int32_t midp_font_text_width(const MidpFont *font, MidpText text)
{
    int64_t width = 0;
    while (text.length > 0)
        width += midp_font_char_width(font, midp_text_next(&text));
    return (int32_t)midp_min(width, INT32_MAX);
}

MidpStatus midp_font_chars_width(const MidpFont *font, const uint16_t *data, int32_t data_length,
                                 int32_t offset, int32_t length, int32_t *width)
{
    MidpText text;
    MIDP_TRY(midp_text_of_chars(font->object.phone, data, data_length, offset, length, &text));
    *width = midp_font_text_width(font, text);
    return MIDP_OK;
}

MidpStatus midp_font_string_width(const MidpFont *font, const char *string, int32_t *width)
{
    MidpText text;
    MIDP_TRY(midp_text_of_string(font->object.phone, string, &text));
    *width = midp_font_text_width(font, text);
    return MIDP_OK;
}

MidpStatus midp_font_substring_width(const MidpFont *font, const char *string, int32_t offset,
                                     int32_t length, int32_t *width)
{
    MidpText text;
    MIDP_TRY(midp_text_of_substring(font->object.phone, string, offset, length, &text));
    *width = midp_font_text_width(font, text);
    return MIDP_OK;
}
