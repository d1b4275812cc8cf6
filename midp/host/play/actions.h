/* What the player can ask for with a key, a button or a click, in any front end. */
#ifndef MIDP_HOST_PLAY_ACTIONS_H
#define MIDP_HOST_PLAY_ACTIONS_H

#include <midp/device.h>

typedef enum {
    MIDP_ACTION_NONE,
    MIDP_ACTION_PHONE_KEY,
    MIDP_ACTION_SEND_KEY,
    MIDP_ACTION_END_KEY,
    MIDP_ACTION_PAUSE,
    MIDP_ACTION_MENU,
    MIDP_ACTION_STEP,
    MIDP_ACTION_STEP_BACK,
    MIDP_ACTION_REWIND,
    MIDP_ACTION_FAST,
    MIDP_ACTION_SLOW,
    MIDP_ACTION_STUDY,
    MIDP_ACTION_OVERLAY,
    MIDP_ACTION_NEXT_HIT,
    MIDP_ACTION_NEXT_WRONG,
    MIDP_ACTION_SAVE,
    MIDP_ACTION_LOAD,
    MIDP_ACTION_SLOT,
    MIDP_ACTION_UNDO,
    MIDP_ACTION_CALL,
    MIDP_ACTION_MUTE,
    MIDP_ACTION_FULL_SCREEN,
    MIDP_ACTION_GIF,
    MIDP_ACTION_SCREENSHOT,
    MIDP_ACTION_HELP,
    MIDP_ACTION_DISMISS,
    MIDP_ACTION_COUNT
} MidpAction;

/* What a host key is bound to. MIDP_ACTION_PHONE_KEY has a `code`, or else a `key`. Fields that
 * are not used are 0. */
typedef struct {
    MidpAction action;
    MidpKey key;
    int32_t code;
} MidpTarget;

bool midp_targets_are_equal(MidpTarget one, MidpTarget other);

/* The send and end keys become the device's codes for them, or nothing if it has no such keys.
 * Any other target stays as it is. */
MidpTarget midp_target_on_device(MidpTarget target, const MidpDevice *device);

typedef struct {
    const char *name; /* in the config file; NULL for MIDP_ACTION_PHONE_KEY */
    const char *help;
    uint32_t repeat_interval; /* real milliseconds, while its key is held; 0 for once */
} MidpActionInfo;

const MidpActionInfo *midp_action_info(MidpAction action);

/* What a message calls a key of the keyboard or a button of a controller. */
typedef struct {
    char text[32];
} MidpHostKeyName;

#endif
