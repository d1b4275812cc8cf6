/* A white image to draw on, and ways to ask what was drawn. */
#ifndef TESTS_GRAPHICS_SHEET_H
#define TESTS_GRAPHICS_SHEET_H

#include "support/rig.h"

enum { TOP_LEFT = MIDP_GRAPHICS_TOP | MIDP_GRAPHICS_LEFT, WHITE = 0xFFFFFF };

typedef struct {
    MidpPhone *phone;
    MidpImage *image;
    MidpGraphics *g;
    MidpPixels pixels;
} Sheet;

/* On a new phone; `device` may be NULL. */
Sheet sheet_open(const char *device, int32_t width, int32_t height);
Sheet sheet_on(MidpPhone *phone, int32_t width, int32_t height);
/* Another of the same size, on the same phone. */
Sheet sheet_like(Sheet other);

/* Makes it white again, with a black pen, no translation and no clip. */
void sheet_wipe(Sheet sheet);

uint32_t sheet_color(Sheet sheet, int32_t x, int32_t y);
/* False outside the sheet. */
bool sheet_inked(Sheet sheet, int32_t x, int32_t y);
int sheet_ink_count(Sheet sheet);
bool sheets_match(Sheet one, Sheet other);

/* `rows` is like "##. .#.": `#` for ink, and a space between rows. */
bool sheet_shows(Sheet sheet, const char *rows);

#endif
