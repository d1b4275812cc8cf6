/* javax.microedition.lcdui.Displayable: anything that can fill the screen and carry commands.
 *
 * Each subclass converts both ways: midp_canvas_as_displayable and midp_displayable_as_canvas. */
#ifndef MIDP_DISPLAYABLE_H
#define MIDP_DISPLAYABLE_H

#include <midp/command.h>

MIDP_BEGIN_DECLARATIONS

typedef enum {
    MIDP_DISPLAYABLE_KIND_CANVAS = 1,
    MIDP_DISPLAYABLE_KIND_ALERT,
    MIDP_DISPLAYABLE_KIND_FORM,
    MIDP_DISPLAYABLE_KIND_LIST,
    MIDP_DISPLAYABLE_KIND_TEXT_BOX,
} MidpDisplayableKind;

/* In place of `instanceof`. */
MidpDisplayableKind midp_displayable_get_kind(const MidpDisplayable *displayable);

/* Adding a command twice, or removing one that is absent, does nothing.
 * NullPointerException for adding NULL; IllegalStateException for adding to an Alert;
 * OutOfMemoryError past 1,024 commands. */
MidpStatus midp_displayable_add_command(MidpDisplayable *displayable, MidpCommand *command);
void midp_displayable_remove_command(MidpDisplayable *displayable, MidpCommand *command);

/* Replaces the one listener; NULL removes it. IllegalStateException for an Alert. */
MidpStatus midp_displayable_set_command_listener(MidpDisplayable *displayable,
                                                 MidpCommandListener listener, void *context);

/* Whether it is current and no menu or incoming call covers it. */
bool midp_displayable_is_shown(const MidpDisplayable *displayable);

MIDP_END_DECLARATIONS

#endif
