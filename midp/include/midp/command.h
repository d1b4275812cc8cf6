/* javax.microedition.lcdui.Command: an action that the phone puts on a soft key or in a menu.
 *
 * The most important BACK, CANCEL, STOP or EXIT command takes the right soft key. One other
 * command takes the left; when there are more than the keys can hold, the left key opens a menu of
 * them. The type only decides the place: an EXIT command exits nothing by itself. */
#ifndef MIDP_COMMAND_H
#define MIDP_COMMAND_H

#include <midp/status.h>

MIDP_BEGIN_DECLARATIONS

enum {
    MIDP_COMMAND_SCREEN = 1,
    MIDP_COMMAND_BACK = 2,
    MIDP_COMMAND_CANCEL = 3,
    MIDP_COMMAND_OK = 4,
    MIDP_COMMAND_HELP = 5,
    MIDP_COMMAND_STOP = 6,
    MIDP_COMMAND_EXIT = 7,
    MIDP_COMMAND_ITEM = 8,
};

/* CommandListener's one method, commandAction. */
typedef MidpStatus (*MidpCommandListener)(void *context, MidpCommand *command,
                                          MidpDisplayable *displayable);

/* The label is copied. A lower priority is more important. NullPointerException for a NULL label,
 * IllegalArgumentException for an unknown type. */
MidpStatus midp_command_new(MidpPhone *phone, const char *label, int32_t command_type,
                            int32_t priority, MidpCommand **command);

const char *midp_command_get_label(const MidpCommand *command);
int32_t midp_command_get_command_type(const MidpCommand *command);
int32_t midp_command_get_priority(const MidpCommand *command);

MIDP_END_DECLARATIONS

#endif
