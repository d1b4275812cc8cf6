/* What a key or a button can be made to do. */
#ifndef MIDP_HOST_WINDOW_MEANINGS_H
#define MIDP_HOST_WINDOW_MEANINGS_H

#include <midp/device.h>

typedef enum {
    MIDP_ACTION_NONE,
    MIDP_ACTION_PHONE_KEY,
    MIDP_ACTION_SEND_KEY,
    MIDP_ACTION_END_KEY,
    MIDP_ACTION_PAUSE,
    MIDP_ACTION_STEP,
    MIDP_ACTION_STEP_BACK,
    MIDP_ACTION_REWIND,
    MIDP_ACTION_FAST,
    MIDP_ACTION_SLOW,
    MIDP_ACTION_STUDY,
    MIDP_ACTION_SAVE,
    MIDP_ACTION_LOAD,
    MIDP_ACTION_SLOT,
    MIDP_ACTION_UNDO,
    MIDP_ACTION_CALL,
    MIDP_ACTION_MUTE,
    MIDP_ACTION_FULL_SCREEN,
    MIDP_ACTION_SCREENSHOT,
    MIDP_ACTION_HELP,
    MIDP_ACTION_DISMISS,
    MIDP_ACTION_COUNT
} MidpAction;

/* MIDP_ACTION_PHONE_KEY has a `code`, or else a `key`. What is not used is 0. */
typedef struct {
    MidpAction action;
    MidpKey key;
    int32_t code;
} MidpMeaning;

bool midp_meanings_are_equal(MidpMeaning one, MidpMeaning other);

/* The send and end keys become the device's codes for them, or nothing if it has no such keys.
 * Any other meaning stays as it is. */
MidpMeaning midp_meaning_on_device(MidpMeaning meaning, const MidpDevice *device);

typedef struct {
    const char *name; /* in the config file; NULL for MIDP_ACTION_PHONE_KEY */
    const char *help;
    uint32_t repeat_interval; /* real milliseconds, while its key is held; 0 for once */
} MidpActionFacts;

const MidpActionFacts *midp_action_facts(MidpAction action);

#endif
