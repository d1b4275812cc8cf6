/* What each key of the keyboard and each button of a controller does, and what they are called. */
#ifndef MIDP_HOST_WINDOW_BINDINGS_H
#define MIDP_HOST_WINDOW_BINDINGS_H

#include <SDL_gamecontroller.h>
#include <SDL_keycode.h>
#include <midp/device.h>

/* ---- Host keys ---- */

/* After SDL's own buttons come the axes, each as two buttons: one for either end. */
#define MIDP_AXIS_BUTTON(axis, is_positive) (SDL_CONTROLLER_BUTTON_MAX + 2 * (axis) + (is_positive))
enum { MIDP_BUTTON_COUNT = MIDP_AXIS_BUTTON(SDL_CONTROLLER_AXIS_MAX, 0) };

/* A key of the computer's keyboard, or a button of a game controller. */
typedef struct {
    bool is_button;
    int32_t number; /* a button, or else an SDL_Keycode. A character is its own keycode. */
} MidpHostKey;

typedef struct {
    char text[32];
} MidpHostKeyName;

MidpHostKeyName midp_host_key_name(MidpHostKey key);

/* Sets `key->number` from a name in any letter case, among keys or buttons as `key->is_button`
 * says. Returns false if there is no such name. */
bool midp_host_key_find(const char *name, MidpHostKey *key);

/* Whether the key edits a text field that has the focus, and so is no shortcut then. */
bool midp_host_key_edits_text(MidpHostKey key);

/* ---- Targets ---- */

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

/* ---- Bindings ---- */

enum { MIDP_MAX_BINDINGS = 384 };

typedef struct {
    MidpHostKey host_key;
    MidpTarget target;
} MidpBinding;

/* No host key has two rows. The user's rows come first, the latest at the top. */
typedef struct {
    MidpBinding rows[MIDP_MAX_BINDINGS];
    size_t count;
} MidpBindings;

void midp_bindings_set_defaults(MidpBindings *bindings);

/* Replaces what the key did before. Returns false if the table is full. */
bool midp_bindings_set(MidpBindings *bindings, MidpBinding binding);

/* NULL if the key has no row, which is not the same as a row that says MIDP_ACTION_NONE. */
const MidpTarget *midp_bindings_find(const MidpBindings *bindings, MidpHostKey key);

/* The key to name in a hint: if possible one of the keyboard that also works while typing.
 *
 *     printf("%s pauses", midp_bindings_hint(bindings, MIDP_ACTION_PAUSE).text); */
MidpHostKeyName midp_bindings_hint(const MidpBindings *bindings, MidpAction action);
MidpHostKeyName midp_bindings_phone_hint(const MidpBindings *bindings, MidpKey key);

#endif
