/* The glyphs for what the Latin and Cyrillic sets lack: Chinese, Japanese, Korean, Greek,
 * Vietnamese and symbols. docs/text.md has their credit.
 *
 * They are kept compressed, in pages of 256 characters. A phone unpacks a page when it first
 * measures or draws one of them, and keeps it until it is closed. */
#ifndef MIDP_GRAPHICS_WORLD_FONT_H
#define MIDP_GRAPHICS_WORLD_FONT_H

#include "graphics/font.h"

/* False if the character has no glyph, or the phone's model has no world font. Also false if there
 * is no memory for the page, which is reported as the MIDlet's failure. */
bool midp_world_font_make_glyph(const MidpFont *font, uint16_t character, MidpGlyph *glyph);

/* Gives the host a notice, for the first such character only. */
void midp_world_font_tell_of_missing(const MidpFont *font, uint16_t character);

#endif
