/* The Strings that a game gave to a screen, an item, a Ticker, a Command or a RecordStore.
 *
 * The core keeps its own copy of a text. A phone's getter gave back the very String, and games
 * compare it with ==, so the Java face keeps that too. */
#ifndef MIDP_VM_LIBRARY_MIDP_STRINGS_H
#define MIDP_VM_LIBRARY_MIDP_STRINGS_H

#include "vm/library/midp/binding.h"

typedef struct {
    VmPeer peer;
    VmReference label; /* or the title, or the name */
    VmReference text;  /* the content, or an ImageItem's alternative text */
} VmLabelled;

#define LABELLED_MEMBERS                                                                           \
    VM_HIDDEN_REFERENCE(VmLabelled, label), VM_HIDDEN_REFERENCE(VmLabelled, text)
#define LABELLED ((VmLabelled *)call->self)

/* False under timing model 1, whose getters make a copy. */
bool vm_keeps_strings(const VmCall *call);

/* Stores the String at `place`, unless `status` is a failure. Returns the status. */
MidpStatus vm_keep_string(const VmCall *call, VmReference *place, const void *string,
                          MidpStatus status);

/* vm_peer_attach for `self`, which then keeps the two Strings. Either may be NULL. */
MidpStatus vm_attach_labelled(const VmCall *call, void *core, const void *label, const void *text);

/* Returns `kept` if it has the core's text. If it is NULL, or the text was edited, a new String. */
MidpStatus vm_return_kept_string(VmCall *call, void *kept, const char *utf8);

/* A setter whose call is given its String as `text`, and a getter. `field` is of VmLabelled. */
#define SETS_STRING(name, field, status)                                                           \
    TRIES_TEXT(name, 0, vm_keep_string(call, &LABELLED->field, OBJECT(0), status))
#define GETS_STRING(name, field, utf8)                                                             \
    TRIES(name, vm_return_kept_string(call, vm_load(call->thread, LABELLED->field), utf8))

#endif
