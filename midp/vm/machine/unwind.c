/* What the interpreter does seldom: first calls, locks, and finding a handler. */
#include "phone/state.h"
#include "vm/machine/instruction.h"
#include "vm/machine/machine.h"

#include <midp/monitor.h>
#include <string.h>

MidpStatus vm_prepare_call(VmThread *thread, VmMethod *method, const VmSlot *arguments)
{
    /* A superclass's initialiser can get at an instance before its class has been verified. */
    if (!method->points)
        MIDP_TRY(vm_initialise(thread, method->owner));
    if (!method->instructions) {
        if (!method->points || !vm_translate(method))
            return midp_fail_memory(thread->vm->phone);
        vm_trace_first_call(method);
    }
    if (thread->frame == thread->frames + VM_MAX_FRAMES ||
        method->frame_size > thread->slots + VM_STACK_SLOTS - arguments)
        return vm_throw_stack_overflow(thread);
    return MIDP_OK;
}

/* ---- Locks ---- */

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

/* ---- Exceptions ---- */

static const VmInstruction *find_handler(const VmFrame *frame, const VmClass *thrown)
{
    const VmMethod *method = frame->method;
    const VmCode *code = method->member->code;
    int32_t offset = vm_frame_place(frame).offset;
    for (int32_t index = 0; index < code->catch_count; index++) {
        const VmCatch *catch = &code->catches[index];
        if (offset < catch->start || offset >= catch->end)
            continue;
        if (!catch->class_name ||
            vm_class_extends(thrown, vm_class_find(thrown->vm, catch->class_name)))
            return method->instructions + method->handlers[index];
    }
    return NULL;
}

/* The collector cannot tell a dead slot from a live one. After an OutOfMemoryError, one that was
 * left as it is could keep alive the very hoard that the game lets go of. */
static void clear_slots_from(const VmFrame *frame, int32_t first)
{
    memset(frame->slots + first, 0, (size_t)(frame->method->frame_size - first) * sizeof(VmSlot));
}

MidpStatus vm_unwind(VmThread *thread, MidpStatus status, const VmFrame *floor)
{
    status = vm_throw_object(thread, vm_take_exception(thread, status));
    VmThrowable *exception = thread->exception;
    vm_spend(thread, VM_STEPS_PER_THROW);
    for (; thread->frame > floor; thread->frame--) {
        VmFrame *frame = thread->frame;
        const VmInstruction *handler = find_handler(frame, exception->object.class);
        if (handler) {
            int32_t stack_base = frame->method->member->code->max_locals + 1;
            clear_slots_from(frame, stack_base);
            frame->slots[stack_base] = vm_reference(thread, exception);
            frame->at = handler;
            thread->vm->last_caught = exception;
            thread->exception = NULL;
            return MIDP_OK;
        }
        if (frame->method->member->access & VM_SYNCHRONIZED)
            vm_unlock_method(thread);
        clear_slots_from(frame, 0);
    }
    return status;
}
