/* A game that makes itself up from the dice as it runs. It does only what verified code could do.
 */
#ifndef TESTS_FUZZ_VM_IMPROVISER_H
#define TESTS_FUZZ_VM_IMPROVISER_H

#include "fuzz/vm/catalog.h"
#include "fuzz/vm/dice.h"
#include "vm/machine/machine.h"

enum { REMEMBERED = 32 };

/* The context in the machine's settings. */
typedef struct {
    Dice dice;
    VmObject *memory; /* an Object[REMEMBERED] of the latest objects that it met */
    size_t met;
    int depth;
} Improviser;

static inline Improviser *improviser_of(const VmThread *thread)
{
    return thread->vm->settings.context;
}

static inline Dice *dice_of(const VmThread *thread)
{
    return &improviser_of(thread)->dice;
}

/* ---- improviser.c ---- */

/* For the MIDlet's startApp. */
MidpStatus improviser_start(VmCall *call);

/* Calls a method or a constructor, or uses a field. Returns the object that this gave, if any. */
VmObject *improviser_use(VmThread *thread, Entry entry);

/* ---- values.c ---- */

/* Ignores NULL. */
void remember(VmThread *thread, VmObject *object);
/* One of the remembered instances of the class; NULL if there is none. */
VmObject *recall(VmThread *thread, const VmClass *class);

/* One that is remembered, or else made for the purpose; NULL if that fails. */
VmObject *some_instance(VmThread *thread, VmClass *class);
VmValue some_value(VmThread *thread, const char *type);
void store_some_value(VmThread *thread, const char *type, void *place);

#endif
