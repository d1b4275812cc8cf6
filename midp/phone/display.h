/* Which screen is shown, and the painting of it. events.c decides when each of these happens. */
#ifndef MIDP_PHONE_DISPLAY_H
#define MIDP_PHONE_DISPLAY_H

#include "graphics/graphics.h"
#include "phone/displayable.h"

#include <midp/display.h>

struct MidpDisplay {
    MidpObject object;

    /* Each of these is retained. */
    MidpDisplayable *requested; /* by set_current, and not yet acted on */
    MidpDisplayable *current;
    MidpDisplayable *after_alert;
    MidpDisplayable *menu;  /* over the current one */
    MidpDisplayable *shown; /* the one that gets the events */
    MidpCommand *chosen;    /* from the menu, and not yet delivered */
    MidpCommand *select_command;
    bool is_covered; /* by an incoming call */

    MidpArea dirty;
    bool bars_are_stale;
    int64_t paint_due; /* MIDP_NEVER if nothing needs painting */
    MidpThread *painter;
    bool is_painting;
    int64_t paint_began, paints_begun;

    /* Canvases paint on one surface apart from the screen, which is then copied to the screen. So
     * nobody sees half a frame, and a game that draws only what changed finds its pixels again. */
    MidpGraphics canvas_graphics; /* with room for a Canvas that covers the screen */
    MidpSurface screen;
    int64_t frames;
    uint64_t hash;
};

MidpStatus midp_display_set_up(MidpPhone *phone);
void midp_display_free(MidpDisplay *display);
void midp_display_visit(const MidpDisplay *display, const MidpVisitor *visitor);

/* Forgets the current screen, which was the phone's own. */
void midp_display_start_afresh(MidpDisplay *display);

/* Requests, which later events carry out. */
void midp_display_set_covered(MidpDisplay *display, bool covered);
void midp_display_open_menu(MidpDisplay *display, MidpDisplayable *menu);
void midp_display_close_menu(MidpDisplay *display, MidpCommand *chosen);
void midp_display_commands_changed(MidpDisplayable *displayable);
/* `area` is in the screen's coordinates. Does nothing unless the displayable is shown. */
void midp_display_repaint(MidpDisplayable *displayable, MidpArea area);

/* Whether a change of screen, or a command from the menu, is waiting; and one step of that. */
bool midp_display_has_change(const MidpDisplay *display);
void midp_display_change(MidpDisplay *display);

/* Paints one frame. The caller holds the lock of the events. */
MidpStatus midp_display_paint(MidpDisplay *display);

#endif
