/* The part that every screen begins with, and the methods that each kind supplies. */
#ifndef MIDP_PHONE_DISPLAYABLE_H
#define MIDP_PHONE_DISPLAYABLE_H

#include "base/object.h"
#include "graphics/pixels.h"
#include "phone/input.h"

#include <midp/displayable.h>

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
    bool takes_codes; /* `key` also gets the numbers past MIDP_KEY_COUNT (phone/input.h) */
    /* x and y count from the corner of the displayable's area. */
    MidpStatus (*pointer)(MidpDisplayable *displayable, MidpInputKind event, int32_t x, int32_t y);
    void (*type)(MidpDisplayable *displayable, uint16_t character);
    /* With a label from this, the left soft key is a second FIRE unless a command takes it. */
    const char *(*fire_label)(const MidpDisplayable *displayable);
    /* For what moves by itself while it is shown: when that is next due, and the step itself. */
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
    /* It gets the end of a press only if it got the beginning. */
    bool got_press[MIDP_KEY_AND_CODE_COUNT], got_pointer_press;
};

/* For each kind's MidpClass. */
void midp_displayable_visit(const void *object, const MidpVisitor *visitor);
void midp_displayable_free(void *object);

bool midp_displayable_has_command(const MidpDisplayable *displayable, const MidpCommand *command);

/* Gives a new Canvas the whole screen. That leaves no room for commands, so it refuses them. */
void midp_displayable_cover_screen(MidpDisplayable *displayable);

/* delivery.c: these deliver an event, and report a failure. A NULL displayable gets nothing. */
void midp_displayable_set_shown(MidpDisplayable *displayable, bool shown);
void midp_displayable_command(MidpDisplayable *displayable, MidpCommand *command);
/* The same for a command that has not been added to it. */
void midp_displayable_tell_listener(MidpDisplayable *displayable, MidpCommand *command);
void midp_displayable_type(MidpDisplayable *displayable, uint16_t character);
void midp_displayable_pointer(MidpDisplayable *displayable, MidpInputKind event, int32_t x,
                              int32_t y);
/* Returns whether the displayable took the event. */
bool midp_displayable_key(MidpDisplayable *displayable, MidpKeyEvent event, MidpKey key);

#endif
