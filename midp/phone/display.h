/* What is on the screen: the Display, the screens that it can show, their soft keys, and the look
 * of the phone's own parts. The event thread decides when each change and each paint happens. */
#ifndef MIDP_PHONE_DISPLAY_H
#define MIDP_PHONE_DISPLAY_H

#include "graphics/graphics.h"
#include "phone/events.h"

#include <midp/display.h>
#include <midp/displayable.h>

/* ---- The part that every screen begins with: displayable.c ---- */

typedef enum { MIDP_KEY_PRESSED, MIDP_KEY_REPEATED, MIDP_KEY_RELEASED } MidpKeyEvent;

/* The names of Canvas's methods, for the trace and for reports. */
const char *midp_key_event_name(MidpKeyEvent event);
const char *midp_pointer_event_name(MidpInputKind event);

/* Only `paint` is required. */
typedef struct {
    MidpDisplayableKind kind;
    /* Brings that area of the display's screen up to date. */
    MidpStatus (*paint)(MidpDisplayable *displayable, MidpArea dirty);
    MidpStatus (*set_shown)(MidpDisplayable *displayable, bool shown);
    MidpStatus (*key)(MidpDisplayable *displayable, MidpKeyEvent event, MidpKey key);
    bool takes_codes; /* `key` also gets the numbers past MIDP_KEY_COUNT (events.h) */
    /* x and y count from the corner of the displayable's area. */
    MidpStatus (*pointer)(MidpDisplayable *displayable, MidpInputKind event, int32_t x, int32_t y);
    void (*type)(MidpDisplayable *displayable, uint16_t character);
    /* If this returns a label and no command is on the left soft key, that key acts as FIRE. */
    const char *(*fire_label)(const MidpDisplayable *displayable);
    /* For what moves by itself while it is shown: when the next move is due, and the move. */
    int64_t (*next_tick)(const MidpDisplayable *displayable);
    void (*tick)(MidpDisplayable *displayable);
} MidpDisplayableMethods;

struct MidpDisplayable {
    MidpObject object;
    const MidpDisplayableMethods *methods;
    MidpArea area; /* its part of the screen, between the title and the soft keys' labels */

    MidpCommand **commands; /* the most important first */
    size_t command_count, command_capacity;
    MidpCommandListener listener;
    void *listener_context;

    bool takes_repeats, takes_no_commands;
    /* A displayable gets a release only if it got the press. */
    bool got_press[MIDP_KEY_AND_CODE_COUNT], got_pointer_press;
};

/* For each kind's MidpClass. */
void midp_displayable_visit(const void *object, const MidpVisitor *visitor);
void midp_displayable_free(void *object);

/* Gives a new Canvas the whole screen. That leaves no room for commands, so it refuses them. */
void midp_displayable_cover_screen(MidpDisplayable *displayable);

/* These deliver an event, and report a failure. A NULL displayable gets nothing. */
void midp_displayable_set_shown(MidpDisplayable *displayable, bool shown);
void midp_displayable_command(MidpDisplayable *displayable, MidpCommand *command);
/* As midp_displayable_command, but the command need not have been added to the displayable. */
void midp_displayable_tell_listener(MidpDisplayable *displayable, MidpCommand *command);
void midp_displayable_type(MidpDisplayable *displayable, uint16_t character);
void midp_displayable_pointer(MidpDisplayable *displayable, MidpInputKind event, int32_t x,
                              int32_t y);
/* Returns whether the displayable took the event. */
bool midp_displayable_key(MidpDisplayable *displayable, MidpKeyEvent event, MidpKey key);

/* ---- Which screen is shown, and the painting of it: display.c ---- */

struct MidpDisplay {
    MidpObject object;

    /* Each of these is retained. */
    MidpDisplayable *requested; /* by set_current, and not yet acted on */
    MidpDisplayable *current;
    MidpDisplayable *after_alert;
    MidpDisplayable *menu;  /* the Options menu, which covers `current` */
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

/* Forgets the current screen, after the phone has shown one of its own before the MIDlet began. */
void midp_display_clear_current(MidpDisplay *display);

/* Requests, which later events carry out. */
void midp_display_set_covered(MidpDisplay *display, bool covered);
void midp_display_open_menu(MidpDisplay *display, MidpDisplayable *menu);
void midp_display_close_menu(MidpDisplay *display, MidpCommand *chosen);
void midp_display_commands_changed(MidpDisplayable *displayable);
/* `area` is in the screen's coordinates. Does nothing unless the displayable is shown. */
void midp_display_repaint(MidpDisplayable *displayable, MidpArea area);

/* Whether a change of screen or a command from the menu is waiting. midp_display_change carries out
 * the next of these. */
bool midp_display_has_change(const MidpDisplay *display);
void midp_display_change(MidpDisplay *display);

/* Copies what Canvases have painted to the screen. `area` is the place of the whole Canvas. */
void midp_display_show_canvas(MidpDisplay *display, MidpArea area);

/* Paints one frame. The caller holds the lock of the events. */
MidpStatus midp_display_paint(MidpDisplay *display);

/* ---- Which command goes on which soft key: command.c ---- */

typedef struct {
    const char *label;    /* NULL if the key is unused */
    MidpCommand *command; /* NULL, with a label, if the key opens the menu or is FIRE */
    bool is_fire;
} MidpSoftKey;

/* Any key but the two soft keys is unused. */
MidpSoftKey midp_soft_key(const MidpDisplayable *displayable, MidpKey key);

/* Opens the menu of the commands that do not fit on the soft keys. It is a screen of the phone's
 * own, which hides the current one without replacing it. */
void midp_menu_open(MidpDisplayable *owner);

/* ---- How the phone's own parts of the screen look: theme.c ---- */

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
 * displayable, and gets a line if the bar has the same colour as the background. */
void midp_theme_start_bar(MidpGraphics *g, MidpArea bar, int32_t edge);

/* Fills the screen above the displayable's area with the MIDlet's name, and below it with the soft
 * keys' labels. */
void midp_theme_draw_bars(const MidpDisplayable *displayable);

/* What the screen shows while a call has come in. */
void midp_theme_draw_incoming_call(MidpPhone *phone);

#endif
