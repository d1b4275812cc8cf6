/* What each key of the keyboard and each button of a controller does. */
#ifndef MIDP_HOST_WINDOW_BINDINGS_H
#define MIDP_HOST_WINDOW_BINDINGS_H

#include "host/window/host_keys.h"
#include "host/window/meanings.h"

enum { MIDP_MAX_BINDINGS = 384 };

typedef struct {
    MidpHostKey host_key;
    MidpMeaning meaning;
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
const MidpMeaning *midp_bindings_find(const MidpBindings *bindings, MidpHostKey key);

/* The key to name in a hint: if possible one of the keyboard that also works while typing.
 *
 *     printf("%s goes on", midp_bindings_hint(bindings, MIDP_ACTION_PAUSE).text); */
MidpHostKeyName midp_bindings_hint(const MidpBindings *bindings, MidpAction action);
MidpHostKeyName midp_bindings_phone_hint(const MidpBindings *bindings, MidpKey key);

#endif
