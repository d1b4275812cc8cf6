/* What each key of the keyboard and each button of a controller does, and what they are called. */
#ifndef MIDP_HOST_WINDOW_BINDINGS_H
#define MIDP_HOST_WINDOW_BINDINGS_H

#include "host/play/actions.h"

#include <SDL_events.h>
#include <SDL_gamecontroller.h>
#include <SDL_keycode.h>

/* ---- Host keys ---- */

/* After SDL's own buttons come the axes, each as two buttons: one for either end. */
#define MIDP_AXIS_BUTTON(axis, is_positive) (SDL_CONTROLLER_BUTTON_MAX + 2 * (axis) + (is_positive))
enum { MIDP_BUTTON_COUNT = MIDP_AXIS_BUTTON(SDL_CONTROLLER_AXIS_MAX, 0) };

/* Whether that end of the event's axis counts as a button that is down. */
bool midp_axis_is_pushed(const SDL_ControllerAxisEvent *event, bool is_positive, bool was_pushed);

/* A key of the computer's keyboard, or a button of a game controller. */
typedef struct {
    bool is_button;
    int32_t number; /* a button, or else an SDL_Keycode. A character is its own keycode. */
} MidpHostKey;

bool midp_host_keys_are_equal(MidpHostKey one, MidpHostKey other);

MidpHostKeyName midp_host_key_name(MidpHostKey key);

/* Sets `key->number` from a name in any letter case, among keys or buttons as `key->is_button`
 * says. Returns false if there is no such name. */
bool midp_host_key_find(const char *name, MidpHostKey *key);

/* Whether the key edits a text field that has the focus, and so is no shortcut then. */
bool midp_host_key_edits_text(MidpHostKey key);

/* What the help and the menu call a key of the phone. */
const char *midp_phone_key_title(MidpKey key);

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
MidpHostKeyName midp_bindings_target_hint(const MidpBindings *bindings, MidpTarget target);

#endif
