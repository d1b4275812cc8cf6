#include "vm/verifier/frame.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool vm_frame_require(VmTypeFrame *frame, bool condition, const char *format, ...)
{
    if (condition || frame->has_failed)
        return !frame->has_failed;
    char fault[160];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fault, sizeof fault, format, arguments);
    va_end(arguments);
    frame->has_failed = true;
    return vm_problem(frame->problem, "%.40s, at offset %d (%s): %s", frame->method->member->name,
                      frame->bytecode.offset, vm_opcode_name(frame->bytecode.opcode), fault);
}

static int32_t size_of(VmType type)
{
    return type == VM_TYPE_LONG || type == VM_TYPE_DOUBLE ? 2 : 1;
}

static VmType *top(const VmTypeFrame *frame)
{
    return frame->slots + frame->stack_base + frame->depth;
}

static bool has_room(VmTypeFrame *frame, int32_t count)
{
    return vm_frame_require(frame, frame->depth + count <= frame->code->max_stack,
                            "the stack overflows");
}

static bool holds(VmTypeFrame *frame, int32_t count)
{
    return vm_frame_require(frame, frame->depth >= count, "the stack underflows");
}

void vm_frame_push(VmTypeFrame *frame, VmType type)
{
    if (!has_room(frame, size_of(type)))
        return;
    top(frame)[size_of(type) - 1] = VM_TYPE_SECOND_HALF;
    top(frame)[0] = type;
    frame->depth += size_of(type);
}

VmType vm_frame_peek(const VmTypeFrame *frame)
{
    return frame->depth > 0 ? top(frame)[-1] : VM_TYPE_UNUSABLE;
}

void vm_frame_drop(VmTypeFrame *frame)
{
    frame->depth -= holds(frame, 1);
}

VmType vm_frame_pop(VmTypeFrame *frame, VmType wanted)
{
    if (!holds(frame, size_of(wanted)))
        return VM_TYPE_UNUSABLE;
    frame->depth -= size_of(wanted);
    VmType found = *top(frame);
    if (wanted == VM_TYPE_NULL && vm_type_kind(found) == VM_TYPE_OBJECT)
        frame->points[frame->bytecode.offset].needs_missing_class = true;
    else if (!vm_type_is_assignable(frame->vm, wanted, found))
        vm_frame_require(frame, false, "it needs %.60s, but finds %.60s",
                         vm_type_name(frame->vm, wanted), vm_type_name(frame->vm, found));
    return found;
}

static bool has_local(VmTypeFrame *frame, int32_t index)
{
    return vm_frame_require(frame, index < frame->code->max_locals, "there is no local %d", index);
}

VmType vm_frame_local(VmTypeFrame *frame, int32_t index)
{
    if (!has_local(frame, index))
        return VM_TYPE_UNUSABLE;
    VmType type = frame->slots[index];
    return size_of(type) == 1 || frame->slots[index + 1] == VM_TYPE_SECOND_HALF ? type
                                                                                : VM_TYPE_UNUSABLE;
}

void vm_frame_set_local(VmTypeFrame *frame, int32_t index, VmType type)
{
    if (!has_local(frame, index + size_of(type) - 1))
        return;
    if (index > 0 && size_of(frame->slots[index - 1]) == 2)
        frame->slots[index - 1] = VM_TYPE_UNUSABLE;
    frame->slots[index + size_of(type) - 1] = VM_TYPE_SECOND_HALF;
    frame->slots[index] = type;
    frame->locals_have_changed = true;
}

/* Whether the top `count` slots are whole values. */
static bool can_take(VmTypeFrame *frame, int32_t count)
{
    return holds(frame, count) && vm_frame_require(frame, top(frame)[-count] != VM_TYPE_SECOND_HALF,
                                                   "it splits a long in two");
}

void vm_frame_shuffle(VmTypeFrame *frame)
{
    VmOpcode opcode = frame->bytecode.opcode;
    VmType *end = top(frame);
    if (opcode == JAVA_POP || opcode == JAVA_POP2) {
        int32_t count = opcode == JAVA_POP ? 1 : 2;
        frame->depth -= can_take(frame, count) ? count : 0;
    } else if (opcode == JAVA_SWAP) {
        if (!can_take(frame, 1) || !can_take(frame, 2))
            return;
        VmType upper = end[-1];
        end[-1] = end[-2];
        end[-2] = upper;
    } else {
        VmDuplication how = vm_duplication(opcode);
        if (!can_take(frame, how.count) || !can_take(frame, how.reach) ||
            !has_room(frame, how.count))
            return;
        memmove(end - how.reach + how.count, end - how.reach, (size_t)how.reach * sizeof *end);
        memmove(end - how.reach, end, (size_t)how.count * sizeof *end);
        frame->depth += how.count;
    }
}

void vm_frame_replace_all(VmTypeFrame *frame, VmType old, VmType new)
{
    for (VmType *slot = frame->slots; slot < top(frame); slot++)
        if (*slot == old)
            *slot = new;
    frame->locals_have_changed = true;
}
