/* Synchronized blocks and methods, on the core's monitors. */
#include "vm/machine/locks.h"

#include "phone/monitor.h"
#include "phone/state.h"
#include "vm/machine/instruction.h"
#include "vm/machine/machine.h"

MidpStatus vm_lock(VmThread *thread, VmObject *object)
{
    MidpMonitor *monitor;
    MIDP_TRY(vm_monitor(thread, object, &monitor));
    midp_monitor_enter(monitor);
    vm_note_blocking(thread);
    return MIDP_OK;
}

MidpStatus vm_unlock(VmThread *thread, VmObject *object)
{
    MidpMonitor *monitor;
    MIDP_TRY(vm_monitor(thread, object, &monitor));
    return midp_monitor_exit(monitor);
}

/* What a synchronized method has locked; null before and after. */
static VmSlot *lock_slot(const VmFrame *frame)
{
    return &frame->slots[frame->method->member->code->max_locals];
}

MidpStatus vm_lock_method(VmThread *thread)
{
    const VmFrame *frame = thread->frame;
    VmObject *object = vm_heap_object(
        &thread->vm->heap, frame->method->member->access & VM_STATIC ? 0 : frame->slots[0]);
    *lock_slot(frame) = 0;
    if (!object) {
        size_t mark = vm_roots_mark(thread);
        MidpStatus status = vm_mirror(thread, frame->method->owner, &object);
        vm_roots_release(thread, mark);
        MIDP_TRY(status);
    }
    MIDP_TRY(vm_lock(thread, object));
    *lock_slot(frame) = vm_reference(thread, object);
    return MIDP_OK;
}

MidpStatus vm_unlock_method(VmThread *thread)
{
    VmObject *object = vm_heap_object(&thread->vm->heap, *lock_slot(thread->frame));
    *lock_slot(thread->frame) = 0;
    return object ? vm_unlock(thread, object) : MIDP_OK;
}

/* ---- The library's synchronized methods ---- */

static bool takes_locks(const VmThread *thread)
{
    return thread->vm->phone->model->library_takes_locks;
}

bool vm_must_wait_for(const VmThread *thread, const void *pointer)
{
    const VmObject *object = pointer;
    if (!object->identity || !takes_locks(thread))
        return false;
    const MidpMonitor *monitor = thread->vm->identities[object->identity - 1].monitor;
    return monitor && midp_monitor_is_contended(monitor);
}

/* From the outermost inwards, since only the innermost may have to be waited for. */
static MidpStatus take(VmThread *thread, VmNativeLock *lock)
{
    if (!lock || lock->is_taken)
        return MIDP_OK;
    MIDP_TRY(take(thread, lock->outer));
    MIDP_TRY(vm_lock(thread, lock->object));
    lock->is_taken = true;
    return MIDP_OK;
}

MidpStatus vm_take_native_locks(VmThread *thread)
{
    return takes_locks(thread) ? take(thread, thread->native_lock) : MIDP_OK;
}

MidpStatus vm_synchronized(VmCall *call, void *object, VmNative body)
{
    if (!takes_locks(call->thread))
        return body(call);
    return object ? vm_run_with_lock(call, object, body) : vm_require(call->thread, object);
}

MidpStatus vm_run_with_class_lock(VmCall *call, const VmMethod *method)
{
    void *mirror = NULL;
    if (takes_locks(call->thread))
        MIDP_TRY(vm_mirror(call->thread, method->owner, &mirror));
    return vm_synchronized(call, mirror, method->member->native);
}
