/* Lays a screen's items out like words on a page, and draws them as it goes.
 *
 * Measuring is drawing with an empty clip, so the two cannot disagree. */
#ifndef MIDP_SCREENS_FLOW_H
#define MIDP_SCREENS_FLOW_H

#include "graphics/font.h"
#include "phone/theme.h"

typedef struct {
    MidpGraphics g;
    const MidpTheme *theme;
    MidpScreen *screen;
    int32_t padding;     /* the unit of spacing, which is less on a small screen */
    int32_t left, right; /* the margins */
    int32_t x, y;        /* where the next thing goes */
    int32_t line_height; /* of the tallest thing on this line so far */
} MidpFlow;

/* A copy that draws nothing. */
MidpFlow midp_flow_trial(const MidpFlow *flow);

/* Ends the line, unless it is empty; and then leaves a gap. */
void midp_flow_end_line(MidpFlow *flow);
void midp_flow_skip(MidpFlow *flow, int32_t height);

/* These continue the line, and wrap. NULL is nothing. */
void midp_flow_text(MidpFlow *flow, const char *string);
void midp_flow_label(MidpFlow *flow, const char *label);
void midp_flow_image(MidpFlow *flow, const MidpImage *image);

/* Draws a field's frame from the present line down, and returns the area inside its padding. */
MidpArea midp_flow_frame(MidpFlow *flow, int32_t inner_height, bool has_focus);
/* The width of that area. */
int32_t midp_flow_frame_room(const MidpFlow *flow);

/* Takes from the text as many words as fit in `room`, with the spaces or line break that end them.
 * If the first word does not fit, takes a part of it if `must_take`, and otherwise nothing. In
 * Chinese and Japanese, a word is a character with the punctuation around it. */
MidpText midp_wrap_line(const MidpFont *font, MidpText *text, int32_t room, bool must_take);

/* As the Font's and the Graphics' own, but a tab is a space, and a line break is nothing. */
int32_t midp_line_unit_width(const MidpFont *font, uint16_t unit);
int32_t midp_line_draw(MidpGraphics *g, MidpText line, int32_t x, int32_t y);

#endif
