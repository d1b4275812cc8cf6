/* What each key of the computer's keyboard does. The help is drawn from the same table. */
#ifndef MIDP_HOST_WINDOW_BINDINGS_H
#define MIDP_HOST_WINDOW_BINDINGS_H

#include <SDL_keycode.h>
#include <midp/device.h>

typedef enum {
    MIDP_ACTION_NONE,
    MIDP_ACTION_PHONE_KEY,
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
    MIDP_ACTION_CALL,
    MIDP_ACTION_MUTE,
    MIDP_ACTION_SCREENSHOT,
    MIDP_ACTION_HELP,
    MIDP_ACTION_DISMISS,
} MidpAction;

enum { MIDP_BINDING_MAX_HOST_KEYS = 3 };

typedef struct {
    MidpAction action;
    MidpKey key; /* for MIDP_ACTION_PHONE_KEY */
    SDL_Keycode host_keys[MIDP_BINDING_MAX_HOST_KEYS];
    /* A line of the help. It is NULL where the line above covers this row too. */
    const char *help_keys, *help_meaning;
    const char *help_keys_while_typing; /* NULL if all of the keys then type */
} MidpBinding;

/* The rows of the table; NULL past the end. */
const MidpBinding *midp_binding_at(size_t index);

/* NULL if the key does nothing. A character is its own keycode. */
const MidpBinding *midp_binding_find(SDL_Keycode host_key);

#endif
