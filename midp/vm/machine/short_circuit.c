/* For coverage: whether a comparison in a chain of && or || decides the whole condition.
 *
 *     if (left < other_right && other_left < right && top < other_bottom && other_top < bottom)
 *
 * The first `<` may meet equal operands all the time, and yet `<=` would do just the same unless
 * the other three hold. Java skips those once the first is false, so this file works them out, on
 * the side. It changes nothing, and follows only what such conditions are made of: arithmetic on
 * ints, fields, arrays, getters and Math.abs. At anything else, the comparison counts as deciding.
 */
#include "vm/machine/internal.h"

#include <midp/math.h>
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

static bool read_element(const VmObject *array, VmOperation load, int32_t index, int32_t *result)
{
    if (index < 0 || index >= array->length)
        return false;
    const void *elements = vm_elements(array);
    *result = load == VM_LOAD_BYTE    ? ((const int8_t *)elements)[index]
              : load == VM_LOAD_CHAR  ? ((const uint16_t *)elements)[index]
              : load == VM_LOAD_SHORT ? ((const int16_t *)elements)[index]
                                      : ((const int32_t *)elements)[index];
    return true;
}

static bool read_field(const VmObject *object, int32_t offset, int32_t *result)
{
    memcpy(result, (const char *)object + offset, sizeof *result);
    return true;
}

/* A getter is `return this.field;`. */
static bool call_getter(const VmMethod *method, const VmObject *object, int32_t *result)
{
    const VmInstruction *at = method->instructions;
    return at && at[0].operation == VM_COUNT && at[1].operation == VM_GET_FIELD && at[1].b == 0 &&
           at[2].operation == VM_RETURN_SLOT && at[2].a == at[1].a &&
           read_field(object, at[1].value, result);
}

static bool is_abs(const VmMethod *method)
{
    return strcmp(method->owner->name, "java/lang/Math") == 0 &&
           vm_member_is(method->member, "abs", "(I)I");
}

/* For the instructions whose b is an object or an array. */
static bool look_into(const Scratch *scratch, const VmInstruction *at, int32_t *result)
{
    const VmObject *object = vm_heap_object(scratch->heap, (VmReference)read_slot(scratch, at->b));
    if (!object)
        return false;
    switch (at->operation) {
    case VM_GET_FIELD:
        return read_field(object, at->value, result);
    case VM_CALL_DIRECT:
        return call_getter(at->method, object, result);
    case VM_CALL_VIRTUAL:
        return call_getter(object->class->table[at->value], object, result);
    case VM_LENGTH:
        *result = object->length;
        return true;
    default:
        return read_element(object, at->operation, read_slot(scratch, at->c), result);
    }
}

#define ARITHMETIC(name, expression)                                                               \
    case VM_##name:                                                                                \
    case VM_##name##_VALUE:                                                                        \
        *result = (expression);

/* Returns false for an instruction that would throw, or that does more than a condition should. */
static bool evaluate(const Scratch *scratch, const VmInstruction *at, int32_t *result)
{
    bool has_value = VM_ADD_VALUE <= at->operation && at->operation <= VM_XOR_VALUE;
    int32_t b = read_slot(scratch, at->b), c = has_value ? at->value : read_slot(scratch, at->c);
    /* clang-format off */
    switch (at->operation) {
    case VM_MOVE:       *result = b;                   return true;
    case VM_SET:        *result = at->value;           return true;
    case VM_NEGATE:     *result = midp_int_negate(b);  return true;
    case VM_GET_STATIC: *result = (int32_t)*at->field; return true;
    case VM_CALL_STATIC: *result = midp_math_abs(b);   return is_abs(at->method);

    ARITHMETIC(ADD, midp_int_add(b, c))                 return true;
    ARITHMETIC(SUBTRACT, midp_int_subtract(b, c))       return true;
    ARITHMETIC(MULTIPLY, midp_int_multiply(b, c))       return true;
    ARITHMETIC(SHIFT_LEFT, midp_int_shift_left(b, c))   return true;
    ARITHMETIC(SHIFT_RIGHT, midp_int_shift_right(b, c)) return true;
    ARITHMETIC(SHIFT_UNSIGNED, midp_int_shift_right_unsigned(b, c)) return true;
    ARITHMETIC(AND, b & c)                              return true;
    ARITHMETIC(OR, b | c)                               return true;
    ARITHMETIC(XOR, b ^ c)                              return true;
    ARITHMETIC(DIVIDE, c ? midp_int_divide_unchecked(b, c) : 0)       return c != 0;
    ARITHMETIC(REMAINDER, c ? midp_int_remainder_unchecked(b, c) : 0) return c != 0;

    case VM_GET_FIELD: case VM_CALL_DIRECT: case VM_CALL_VIRTUAL: case VM_LENGTH:
    case VM_LOAD_BYTE: case VM_LOAD_CHAR: case VM_LOAD_SHORT: case VM_LOAD_SLOT:
        return look_into(scratch, at, result);
    default:
        return false;
    }
    /* clang-format on */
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
