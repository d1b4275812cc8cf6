/* Carries an exception out through the frames, to its handler. */
#include "phone/state.h"
#include "vm/machine/instruction.h"
#include "vm/machine/machine.h"

#include <string.h>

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
