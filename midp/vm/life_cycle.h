/* A Java MIDlet as one of the phone's, whichever engine runs its code. */
#ifndef MIDP_VM_LIFE_CYCLE_H
#define MIDP_VM_LIFE_CYCLE_H

#include "vm/machine/machine.h"

/* All but `data`, `context_size` and `create`. The context must begin with a Vm. */
MidpMidletDescriptor vm_describe_midlet(const VmSuite *suite);

/* For `create` to call once it has opened the machine. */
MidpStatus vm_construct_midlet(Vm *vm);

#endif
