/* The inside of a Font. */
#ifndef MIDP_GRAPHICS_FONT_H
#define MIDP_GRAPHICS_FONT_H

#include "base/object.h"
#include "base/text.h"
#include "graphics/glyphs.h"

#include <midp/font.h>

enum { MIDP_FONT_COUNT = 3 * 8 * 3 }; /* faces, styles, sizes */

struct MidpFont {
    MidpObject object;
    int32_t face, style, size;
    int32_t height;
    const MidpGlyphSet *glyphs;
    MidpGlyphStyle glyph_style;
    struct MidpWorldFont *world_font; /* NULL until it is needed; a phone's fonts share one */
};

void midp_fonts_set_up(MidpPhone *phone);

/* The system face, for arguments that are known to be legal. */
const MidpFont *midp_font_system(const MidpPhone *phone, int32_t style, int32_t size);

/* Takes a character from the text, and the combining marks that make one letter with it. The
 * advance is that of the first character alone, so that widths add up. */
void midp_font_take_glyph(const MidpFont *font, MidpText *text, MidpGlyph *glyph);

int32_t midp_font_text_width(const MidpFont *font, MidpText text);

#endif
