/* The locks of the library's synchronized methods.
 *
 * No other thread can run in the middle of such a native, unless it calls bytecode or waits for a
 * lock. So a native only notes a lock that is free, and takes it if it comes to either of those.
 * Most never do, and their objects need no monitor. */
#ifndef MIDP_VM_MACHINE_LOCKS_H
#define MIDP_VM_MACHINE_LOCKS_H

#include "vm/machine/instruction.h"
#include "vm/native.h"

/* Takes the locks that the running natives have only noted. It may block and collect. */
MidpStatus vm_take_native_locks(VmThread *thread);

/* For a static method. */
MidpStatus vm_run_with_class_lock(VmCall *call, const VmMethod *method);

/* vm_synchronized for an object that is not null. It is inline because games call Vector and
 * StringBuffer in their innermost loops. An object without an identity has never been locked. */
static inline MidpStatus vm_run_with_lock(VmCall *call, VmObject *object, VmNative body)
{
    VmThread *thread = call->thread;
    VmNativeLock lock = {.object = object, .outer = thread->native_lock};
    thread->native_lock = &lock;
    bool must_wait = object->identity && vm_must_wait_for(thread, object);
    MidpStatus status = must_wait ? vm_take_native_locks(thread) : MIDP_OK;
    if (status == MIDP_OK)
        status = body(call);
    thread->native_lock = lock.outer;
    MidpStatus unlocked = lock.is_taken ? vm_unlock(thread, object) : MIDP_OK;
    return status == MIDP_OK ? unlocked : status;
}

#endif
