/* Unwinds Java's stack after an exception, to the nearest handler that catches it. */
#include "phone/phone.h"
#include "vm/machine/internal.h"

#include <string.h>

static void count_catch(const Vm *vm, const VmCode *code, int32_t index)
{
    const VmCoverage *coverage = vm->settings.coverage;
    const VmCoveredMethod *method = coverage ? vm_coverage_method(coverage, code) : NULL;
    if (method)
        vm_counter_hit(&coverage->counters[method->first_counter + 1 + index], 0, vm->phone->now);
}

static const VmInstruction *find_handler(const VmFrame *frame, const VmClass *thrown)
{
    const VmMethod *method = frame->method;
    const VmCode *code = method->member->code;
    int32_t offset = vm_frame_location(frame).offset;
    for (int32_t index = 0; index < code->catch_count; index++) {
        const VmCatch *catch = &code->catches[index];
        if (offset < catch->start || offset >= catch->end)
            continue;
        if (!catch->class_name ||
            vm_class_extends(thrown, vm_loader_find(thrown->loader, catch->class_name))) {
            count_catch(vm_of_class(thrown), code, index);
            return method->instructions + method->handlers[index];
        }
    }
    return NULL;
}

/* The collector cannot tell a dead slot from a live one. After an OutOfMemoryError, a stale slot
 * could keep alive the very objects that the game drops to free memory. */
static void clear_slots_from(const VmFrame *frame, int32_t first)
{
    memset(frame->slots + first, 0, (size_t)(frame->method->frame_size - first) * sizeof(VmSlot));
}

MidpStatus vm_unwind(VmThread *thread, MidpStatus status, const VmFrame *floor)
{
    status = vm_throw_object(thread, vm_take_exception(thread, status));
    VmThrowable *exception = thread->exception;
    const VmFrame *thrower = thread->frame;
    vm_spend(thread, VM_STEPS_PER_THROW);
    for (; thread->frame > floor; thread->frame--) {
        VmFrame *frame = thread->frame;
        const VmInstruction *handler = find_handler(frame, exception->object.class);
        if (handler) {
            if (midp_is_tracing(thread->vm->phone))
                vm_trace_catch(thread, thrower, handler);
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
