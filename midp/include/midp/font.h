/* javax.microedition.lcdui.Font: the device's bitmap fonts.
 *
 * They cover Latin, Greek, Cyrillic, Vietnamese, Chinese, Japanese, Korean and common symbols.
 * ASCII's control characters are drawn as spaces. Any other character is drawn as a box, and the
 * host gets a notice of the first. A width includes the gap on the right, and widths add up; a
 * combining accent has none. The system face is the proportional one. Chinese, Japanese and Korean
 * are full-width in every face. */
#ifndef MIDP_FONT_H
#define MIDP_FONT_H

#include <midp/status.h>

MIDP_BEGIN_DECLARATIONS

enum {
    MIDP_FONT_FACE_SYSTEM = 0,
    MIDP_FONT_FACE_MONOSPACE = 32,
    MIDP_FONT_FACE_PROPORTIONAL = 64,
};

/* Styles combine with `|`. */
enum {
    MIDP_FONT_STYLE_PLAIN = 0,
    MIDP_FONT_STYLE_BOLD = 1,
    MIDP_FONT_STYLE_ITALIC = 2,
    MIDP_FONT_STYLE_UNDERLINED = 4,
};

enum { MIDP_FONT_SIZE_SMALL = 8, MIDP_FONT_SIZE_MEDIUM = 0, MIDP_FONT_SIZE_LARGE = 16 };

/* IllegalArgumentException for anything but the constants above. */
MidpStatus midp_font_get_font(MidpPhone *phone, int32_t face, int32_t style, int32_t size,
                              const MidpFont **font);

/* System, plain, medium. */
const MidpFont *midp_font_get_default_font(const MidpPhone *phone);

int32_t midp_font_get_face(const MidpFont *font);
int32_t midp_font_get_style(const MidpFont *font);
int32_t midp_font_get_size(const MidpFont *font);
bool midp_font_is_plain(const MidpFont *font);
bool midp_font_is_bold(const MidpFont *font);
bool midp_font_is_italic(const MidpFont *font);
bool midp_font_is_underlined(const MidpFont *font);

/* The distance from one line to the next, and from the top of a line to its baseline. */
int32_t midp_font_get_height(const MidpFont *font);
int32_t midp_font_get_baseline_position(const MidpFont *font);

/* These fail as the drawing calls of the same names do. */
int32_t midp_font_char_width(const MidpFont *font, uint16_t character);
MidpStatus midp_font_chars_width(const MidpFont *font, const uint16_t *data, int32_t data_length,
                                 int32_t offset, int32_t length, int32_t *width);
MidpStatus midp_font_string_width(const MidpFont *font, const char *string, int32_t *width);
MidpStatus midp_font_substring_width(const MidpFont *font, const char *string, int32_t offset,
                                     int32_t length, int32_t *width);

MIDP_END_DECLARATIONS

#endif
