/* Synchronized blocks and methods, on the core's monitors. */
#include "vm/machine/instruction.h"
#include "vm/machine/machine.h"

#include <midp/monitor.h>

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
