/* How the phone's own parts of the screen look. */
#ifndef MIDP_PHONE_THEME_H
#define MIDP_PHONE_THEME_H

#include "graphics/graphics.h"
#include "phone/displayable.h"

typedef struct {
    int32_t paper, ink;
    int32_t bar, bar_ink;     /* the title and the soft keys' labels */
    int32_t focus, focus_ink; /* the chosen row */
    int32_t accent, faint;    /* lines and marks, which stand out or stand back */
} MidpTheme;

const MidpTheme *midp_theme(const MidpPhone *phone);

/* The area of a screen that the phone draws itself: all but a line for the soft keys' labels. */
MidpArea midp_theme_screen_area(const MidpPhone *phone);

void midp_theme_fill(MidpGraphics *g, MidpArea area, int32_t color);

/* One line in the middle of the area's height, cut short with dots if it is too wide. `anchor` is
 * LEFT, HCENTER or RIGHT. NULL draws nothing. */
void midp_theme_draw_label(MidpGraphics *g, const char *label, MidpArea area, int32_t anchor);

/* Clips to the bar and fills it, and sets its ink and font. `edge` is the row that borders on the
 * displayable, which is ruled where there is no colour to part them. */
void midp_theme_start_bar(MidpGraphics *g, MidpArea bar, int32_t edge);

/* Fills the screen above the displayable's area with the MIDlet's name, and below it with the soft
 * keys' labels. */
void midp_theme_draw_bars(const MidpDisplayable *displayable);

/* What the screen shows while a call has come in. */
void midp_theme_draw_call(MidpPhone *phone);

#endif
