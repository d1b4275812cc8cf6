/* For coverage: whether a comparison in a chain of && or || decides the whole condition.
 *
 *     if (left < other_right && other_left < right && top < other_bottom && other_top < bottom)
 *
 * The first `<` may meet equal operands all the time, and yet `<=` would do just the same unless
 * the other three hold. Java skips those once the first is false, so this file works them out, on
 * the side. It follows only what such conditions are made of, and changes nothing. */
#include "vm/machine/internal.h"

#include <string.h>

enum { MOST_STEPS = 64, MOST_TEMPORARIES = 16 };

/* The frame as the rest of the condition would see it, with a copy of Java's stack to write to. */
typedef struct {
    const VmHeap *heap;
    const VmSlot *slots;
    int32_t stack_base, size;
    VmSlot stack[MOST_TEMPORARIES];
} Scratch;

/* An instruction that has no use for a slot may name any. */
static int32_t read_slot(const Scratch *scratch, int32_t slot)
{
    if (slot >= scratch->size)
        return 0;
    return (int32_t)(slot < scratch->stack_base ? scratch->slots[slot]
                                                : scratch->stack[slot - scratch->stack_base]);
}

static bool read_element(const Scratch *scratch, const VmInstruction *at, int32_t *result)
{
    const VmObject *array = vm_heap_object(scratch->heap, (VmReference)read_slot(scratch, at->b));
    int32_t index = read_slot(scratch, at->c);
    if (index < 0 || index >= vm_length(array))
        return false;
    if (at->operation == VM_LOAD_BYTE)
        *result = (int32_t)((const int8_t *)vm_elements(array))[index];
    else if (at->operation == VM_LOAD_SHORT)
        *result = ((const int16_t *)vm_elements(array))[index];
    else
        *result = ((const int32_t *)vm_elements(array))[index];
    return true;
}

static bool read_field(const Scratch *scratch, const VmInstruction *at, int32_t *result)
{
    const char *object = vm_heap_object(scratch->heap, (VmReference)read_slot(scratch, at->b));
    if (object)
        memcpy(result, object + at->value, sizeof *result);
    return object;
}

/* Returns false for an instruction that would throw, or that does more than a condition should. */
static bool evaluate(const Scratch *scratch, const VmInstruction *at, int32_t *result)
{
    bool has_value = VM_ADD_VALUE <= at->operation && at->operation <= VM_XOR_VALUE;
    int32_t b = read_slot(scratch, at->b), c = has_value ? at->value : read_slot(scratch, at->c);
    /* clang-format off */
    switch (at->operation) {
    case VM_MOVE:                                    *result = b;                          return true;
    case VM_SET:                                     *result = at->value;                  return true;
    case VM_NEGATE:                                  *result = midp_int_negate(b);         return true;
    case VM_ADD:         case VM_ADD_VALUE:          *result = midp_int_add(b, c);         return true;
    case VM_SUBTRACT:    case VM_SUBTRACT_VALUE:     *result = midp_int_subtract(b, c);    return true;
    case VM_MULTIPLY:    case VM_MULTIPLY_VALUE:     *result = midp_int_multiply(b, c);    return true;
    case VM_SHIFT_LEFT:  case VM_SHIFT_LEFT_VALUE:   *result = midp_int_shift_left(b, c);  return true;
    case VM_SHIFT_RIGHT: case VM_SHIFT_RIGHT_VALUE:  *result = midp_int_shift_right(b, c); return true;
    case VM_AND:         case VM_AND_VALUE:          *result = b & c;                      return true;
    case VM_GET_STATIC:                              *result = (int32_t)*at->field;        return true;
    /* clang-format on */
    case VM_DIVIDE:
    case VM_DIVIDE_VALUE:
        *result = c ? midp_int_divide_unchecked(b, c) : 0;
        return c != 0;
    case VM_GET_FIELD:
        return read_field(scratch, at, result);
    case VM_LOAD_BYTE:
    case VM_LOAD_SHORT:
    case VM_LOAD_SLOT:
        return read_element(scratch, at, result);
    default:
        return false;
    }
}

static bool jumps(const Scratch *scratch, const VmInstruction *at)
{
    bool has_value = at->operation >= VM_IF_EQUAL_VALUE;
    int32_t b = read_slot(scratch, at->b), c = has_value ? at->value : read_slot(scratch, at->c);
    const bool relations[] = {b == c, b != c, b<c, b >= c, b> c, b <= c};
    return relations[at->operation - (has_value ? VM_IF_EQUAL_VALUE : VM_IF_EQUAL)];
}

/* Returns the next instruction, or NULL where the condition ends. */
static const VmInstruction *step(Scratch *scratch, const VmInstruction *at)
{
    if (VM_IF_EQUAL <= at->operation && at->operation <= VM_IF_AT_MOST_VALUE)
        return at + (jumps(scratch, at) ? at->jump : 1);
    if (at->operation >= VM_COUNT)
        return at + 1;
    int32_t result;
    if (at->a < scratch->stack_base || !evaluate(scratch, at, &result))
        return NULL;
    scratch->stack[at->a - scratch->stack_base] = (VmSlot)result;
    return at + 1;
}

bool vm_comparison_decides(const VmThread *thread, const VmInstruction *comparison)
{
    const VmFrame *frame = thread->frame;
    Scratch scratch = {&thread->vm->heap, frame->slots, frame->method->member->code->max_locals + 1,
                       .size = frame->method->frame_size};
    int32_t temporaries = scratch.size - scratch.stack_base;
    if (temporaries > MOST_TEMPORARIES)
        return true;
    memcpy(scratch.stack, frame->slots + scratch.stack_base, (size_t)temporaries * sizeof(VmSlot));

    /* If going on leads to where jumping would, the comparison makes no difference. What has not
     * been linked has never run, so nothing is known of it yet. */
    const VmInstruction *target = comparison + comparison->jump, *at = comparison + 1;
    for (int32_t steps = 0; at && steps < MOST_STEPS; steps++, at = step(&scratch, at))
        if (at == target || at->operation == VM_LINK)
            return false;
    return true;
}
