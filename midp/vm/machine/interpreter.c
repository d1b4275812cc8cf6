/* The interpreter: one loop, with a few lines for each operation of instruction.h.
 *
 * The verifier has proved the types, so only null, bounds, casts and division are checked here.
 * Each operation ends by jumping straight to the next, which lets the processor learn which tends
 * to follow which. That takes labels as values, an extension that gcc and clang share. */
#include "base/base.h"
#include "vm/machine/internal.h"

#include <string.h>

#pragma GCC diagnostic ignored "-Wpedantic"

static inline int64_t long_at(const void *place)
{
    int64_t value;
    memcpy(&value, place, sizeof value);
    return value;
}

static inline void set_long(void *place, int64_t value)
{
    memcpy(place, &value, sizeof value);
}

/* The case with that value, or else the switch itself, whose jump is the default. */
static const VmInstruction *find_case(const VmInstruction *instruction, int32_t value)
{
    const VmInstruction *cases = instruction + 1;
    int32_t low = 0, high = instruction->value;
    uint32_t guess = high > 0 ? (uint32_t)value - (uint32_t)cases[0].value : 0;
    if (guess < (uint32_t)high && cases[guess].value == value)
        return &cases[guess];
    while (low < high) {
        int32_t middle = (low + high) / 2;
        if (cases[middle].value < value)
            low = middle + 1;
        else
            high = middle;
    }
    return low < instruction->value && cases[low].value == value ? &cases[low] : instruction;
}

/* `class` is NULL if it is missing. */
static inline bool is_instance(const VmObject *object, const VmClass *class)
{
    return object->class == class || (class && vm_class_is_assignable(class, object->class));
}

static MidpStatus throw_wrong_class(VmThread *thread, const char *class_name,
                                    const VmObject *object)
{
    VmName name;
    vm_dotted_name(object->class->name, &name);
    return vm_throw(thread, class_name, "%s", name.text);
}

static inline void count(Vm *vm, int32_t counter, int64_t gap)
{
    VmCoverage *coverage = vm->settings.coverage;
    coverage->hits++;
    vm_counter_hit(&coverage->counters[counter], (uint32_t)gap, vm->phone->now);
}

static inline void count_decisive(VmThread *thread, const VmInstruction *at, const VmSlot *slots)
{
    const VmInstruction *comparison = at + 2;
    int32_t c = at[1].operation == VM_COUNT_IF ? (int32_t)slots[comparison->c] : comparison->value;
    int64_t difference = (int64_t)(int32_t)slots[comparison->b] - c;
    if (-1 <= difference && difference <= 1 && vm_comparison_decides(thread, comparison))
        count(thread->vm, at->value + 1 + (int32_t)difference, 0);
}

#define A slots[at->a]
#define B slots[at->b]
#define C slots[at->c]
#define VALUE ((VmSlot)at->value)
#define OBJECT(reference) ((VmObject *)(heap + (reference)))

/* NOLINTBEGIN(bugprone-macro-parentheses): these are statements */
#define DISPATCH() goto *labels[at->operation]
#define NEXT() goto *labels[(++at)->operation]
/* NOLINTEND(bugprone-macro-parentheses) */

/* Ends an operation that has written outside the stack, which preemption.c needs to know. */
#define WRITTEN()                                                                                  \
    has_acted = true;                                                                              \
    NEXT()

/* For a call that may throw, collect or block. */
#define SLOW_PATH(call)                                                                            \
    do {                                                                                           \
        frame->at = at;                                                                            \
        has_acted = true;                                                                          \
        if ((status = (call)) != MIDP_OK)                                                          \
            goto unwind;                                                                           \
    } while (0)

#define COUNT_STEP()                                                                               \
    do {                                                                                           \
        if (__builtin_expect((uint32_t)--thread->slice % VM_CHECKPOINT_STEPS == 0, 0)) {           \
            frame->at = at;                                                                        \
            vm_checkpoint(thread, has_acted);                                                      \
            has_acted = false;                                                                     \
        }                                                                                          \
    } while (0)

#define JUMP()                                                                                     \
    do {                                                                                           \
        if (at->jump <= 0)                                                                         \
            COUNT_STEP();                                                                          \
        at += at->jump;                                                                            \
        DISPATCH();                                                                                \
    } while (0)

#define REQUIRE(condition, label)                                                                  \
    if (__builtin_expect(!(condition), 0))                                                         \
    goto label

#define INT_OPERATION(name, result)                                                                \
    name : {                                                                                       \
        int32_t b = (int32_t)B, c = (int32_t)C;                                                    \
        A = (VmSlot)(result);                                                                      \
        NEXT();                                                                                    \
    }                                                                                              \
    name##_VALUE:                                                                                  \
    {                                                                                              \
        int32_t b = (int32_t)B, c = at->value;                                                     \
        A = (VmSlot)(result);                                                                      \
        NEXT();                                                                                    \
    }

#define INT_DIVISION(name, function)                                                               \
    name:                                                                                          \
    REQUIRE(C, divided_by_zero);                                                                   \
    A = (VmSlot)function((int32_t)B, (int32_t)C);                                                  \
    NEXT();                                                                                        \
    name##_VALUE : REQUIRE(VALUE, divided_by_zero);                                                \
    A = (VmSlot)function((int32_t)B, at->value);                                                   \
    NEXT();

#define LONG_OPERATION(name, result)                                                               \
    name##_LONG:                                                                                   \
    {                                                                                              \
        int64_t b = long_at(&B);                                                                   \
        set_long(&A, result);                                                                      \
        NEXT();                                                                                    \
    }

#define LONG_C long_at(&C)

#define BRANCH(name, relation)                                                                     \
    name:                                                                                          \
    if ((int32_t)B relation(int32_t) C)                                                            \
        JUMP();                                                                                    \
    NEXT();                                                                                        \
    name##_VALUE : if ((int32_t)B relation at->value) JUMP();                                      \
    NEXT();

#define BRANCH_FOR_RANGE(range, gap)                                                               \
    do {                                                                                           \
        count(thread->vm, at->value + (range), gap);                                               \
        if ((at++)->a & 1 << (range))                                                              \
            JUMP();                                                                                \
        NEXT();                                                                                    \
    } while (0)

/* The range of the difference settles which way the next instruction goes, so that is done here. */
#define COUNT_AND_BRANCH(expression)                                                               \
    do {                                                                                           \
        int64_t difference = (expression);                                                         \
        if (difference == 0)                                                                       \
            BRANCH_FOR_RANGE(VM_EQUAL, 0);                                                         \
        if (difference == 1)                                                                       \
            BRANCH_FOR_RANGE(VM_ONE_ABOVE, 1);                                                     \
        if (difference == -1)                                                                      \
            BRANCH_FOR_RANGE(VM_ONE_BELOW, 1);                                                     \
        if (difference < 0)                                                                        \
            BRANCH_FOR_RANGE(VM_BELOW, -difference);                                               \
        BRANCH_FOR_RANGE(VM_ABOVE, difference);                                                    \
    } while (0)

/* The comparison is unsigned, so it also rejects a negative index. */
#define CHECK_ELEMENT()                                                                            \
    REQUIRE(B, null);                                                                              \
    REQUIRE(C < (VmSlot)OBJECT(B)->length, out_of_bounds)

#define ELEMENT(type) ((type *)(OBJECT(B) + 1))[C]
#define FIELD ((VmSlot *)(heap + B + at->value))

/* The function starts on a cache line. Otherwise a tight loop's speed changes by a fifth with where
 * the linker happens to put it. */
/* clang-format off */
__attribute__((aligned(64)))
/* NOLINTNEXTLINE(readability-function-size) */
MidpStatus vm_interpret(VmThread *thread, VmMethod *method, VmSlot *arguments)
{
#define LABEL(name, meaning) &&name, /* NOLINT(bugprone-macro-parentheses) */
    static const void *const labels[] = {VM_OPERATIONS(LABEL)};
    char *const heap = thread->vm->heap.base;
    const VmFrame *const floor = thread->frame;
    MidpStatus status;
    VmObject *made;
    bool has_acted = true;

    MIDP_TRY(vm_prepare_call(thread, method, arguments));
    VmFrame *frame = ++thread->frame;
    VmSlot *slots = arguments;
    const VmInstruction *at = method->instructions;
    *frame = (VmFrame){method, at, slots};
    COUNT_STEP(); /* a native may call this method in an endless loop */
    DISPATCH();

LINK:
    SLOW_PATH(vm_link(thread, (VmInstruction *)at));
    DISPATCH();
NOTHING:
CASE:
    NEXT();

    /* ---- Values ---- */

MOVE:      A = B;                        NEXT();
MOVE_LONG: set_long(&A, long_at(&B));    NEXT();
SET:       A = VALUE;                    NEXT();
SET_LONG:  set_long(&A, at->long_value); NEXT();
NEGATE:    A = 0 - B;                    NEXT();
TO_LONG:   set_long(&A, (int32_t)B);     NEXT();
TO_BYTE:   A = (VmSlot)(int8_t)B;        NEXT();
TO_CHAR:   A = (uint16_t)B;              NEXT();
TO_SHORT:  A = (VmSlot)(int16_t)B;       NEXT();

    INT_OPERATION(ADD, midp_int_add(b, c))
    INT_OPERATION(SUBTRACT, midp_int_subtract(b, c))
    INT_OPERATION(MULTIPLY, midp_int_multiply(b, c))
    INT_OPERATION(SHIFT_LEFT, midp_int_shift_left(b, c))
    INT_OPERATION(SHIFT_RIGHT, midp_int_shift_right(b, c))
    INT_OPERATION(SHIFT_UNSIGNED, midp_int_shift_right_unsigned(b, c))
    INT_OPERATION(AND, b & c)
    INT_OPERATION(OR, b | c)
    INT_OPERATION(XOR, b ^ c)
    INT_DIVISION(DIVIDE, midp_int_divide_unchecked)
    INT_DIVISION(REMAINDER, midp_int_remainder_unchecked)

    LONG_OPERATION(ADD, midp_long_add(b, LONG_C))
    LONG_OPERATION(SUBTRACT, midp_long_subtract(b, LONG_C))
    LONG_OPERATION(MULTIPLY, midp_long_multiply(b, LONG_C))
    LONG_OPERATION(NEGATE, midp_long_negate(b))
    LONG_OPERATION(SHIFT_LEFT, midp_long_shift_left(b, (int32_t)C))
    LONG_OPERATION(SHIFT_RIGHT, midp_long_shift_right(b, (int32_t)C))
    LONG_OPERATION(SHIFT_UNSIGNED, midp_long_shift_right_unsigned(b, (int32_t)C))
    LONG_OPERATION(AND, b & LONG_C)
    LONG_OPERATION(OR, b | LONG_C)
    LONG_OPERATION(XOR, b ^ LONG_C)
DIVIDE_LONG:
    REQUIRE(long_at(&C), divided_by_zero);
    set_long(&A, midp_long_divide_unchecked(long_at(&B), long_at(&C)));
    NEXT();
REMAINDER_LONG:
    REQUIRE(long_at(&C), divided_by_zero);
    set_long(&A, midp_long_remainder_unchecked(long_at(&B), long_at(&C)));
    NEXT();
COMPARE_LONG:
    A = (VmSlot)((long_at(&B) > long_at(&C)) - (long_at(&B) < long_at(&C)));
    NEXT();

    /* ---- Branches ---- */

    BRANCH(IF_EQUAL, ==)
    BRANCH(IF_UNEQUAL, !=)
    BRANCH(IF_LESS, <)
    BRANCH(IF_AT_LEAST, >=)
    BRANCH(IF_GREATER, >)
    BRANCH(IF_AT_MOST, <=)
GO_TO:
    JUMP();
SWITCH:
    at = find_case(at, (int32_t)B);
    JUMP();
SUBROUTINE:
    A = (VmSlot)(at + 1 - frame->method->instructions);
    JUMP();
END_SUBROUTINE:
    COUNT_STEP();
    at = frame->method->instructions + B;
    DISPATCH();

    /* ---- Arrays and fields ---- */

LOAD_BYTE:   CHECK_ELEMENT(); A = (VmSlot)ELEMENT(int8_t);     NEXT();
LOAD_CHAR:   CHECK_ELEMENT(); A = ELEMENT(uint16_t);           NEXT();
LOAD_SHORT:  CHECK_ELEMENT(); A = (VmSlot)ELEMENT(int16_t);    NEXT();
LOAD_SLOT:   CHECK_ELEMENT(); A = ELEMENT(VmSlot);             NEXT();
LOAD_LONG:   CHECK_ELEMENT(); set_long(&A, ELEMENT(int64_t));  NEXT();
STORE_BYTE:  CHECK_ELEMENT(); ELEMENT(uint8_t) = (uint8_t)A;   WRITTEN();
STORE_SHORT: CHECK_ELEMENT(); ELEMENT(uint16_t) = (uint16_t)A; WRITTEN();
STORE_SLOT:  CHECK_ELEMENT(); ELEMENT(VmSlot) = A;             WRITTEN();
STORE_LONG:  CHECK_ELEMENT(); ELEMENT(int64_t) = long_at(&A);  WRITTEN();
STORE_OBJECT:
    CHECK_ELEMENT();
    if (A && !is_instance(OBJECT(A), OBJECT(B)->class->element))
        SLOW_PATH(throw_wrong_class(thread, "java/lang/ArrayStoreException", OBJECT(A)));
    ELEMENT(VmSlot) = A;
    WRITTEN();
LENGTH:          REQUIRE(B, null); A = (VmSlot)OBJECT(B)->length; NEXT();
GET_FIELD:       REQUIRE(B, null); A = *FIELD;                    NEXT();
PUT_FIELD:       REQUIRE(B, null); *FIELD = A;                    WRITTEN();
GET_FIELD_LONG:  REQUIRE(B, null); set_long(&A, long_at(FIELD));  NEXT();
PUT_FIELD_LONG:  REQUIRE(B, null); set_long(FIELD, long_at(&A));  WRITTEN();
GET_STATIC:      A = *at->field;                   NEXT();
PUT_STATIC:      *at->field = A;                   WRITTEN();
GET_STATIC_LONG: set_long(&A, long_at(at->field)); NEXT();
PUT_STATIC_LONG: set_long(at->field, long_at(&A)); WRITTEN();

    /* ---- Objects ---- */

NEW:
    frame->at = at;
    made = vm_allocate(thread, at->class, at->class->size);
    status = MIDP_OUT_OF_MEMORY_ERROR;
    REQUIRE(made, unwind);
    A = (VmSlot)((char *)made - heap);
    WRITTEN();
NEW_ARRAY:
    SLOW_PATH(vm_allocate_array(thread, at->class, (int32_t)B, &made));
    A = (VmSlot)((char *)made - heap);
    NEXT();
NEW_DIMENSIONS:
    SLOW_PATH(vm_allocate_dimensions(thread, at->class, &B, at->c, &made));
    A = (VmSlot)((char *)made - heap);
    NEXT();
CAST:
    if (B && !is_instance(OBJECT(B), at->class))
        SLOW_PATH(throw_wrong_class(thread, "java/lang/ClassCastException", OBJECT(B)));
    A = B;
    NEXT();
INSTANCE_OF:   A = B && is_instance(OBJECT(B), at->class);             NEXT();
LOCK:          REQUIRE(A, null); SLOW_PATH(vm_lock(thread, OBJECT(A)));   NEXT();
UNLOCK:        REQUIRE(A, null); SLOW_PATH(vm_unlock(thread, OBJECT(A))); NEXT();
LOCK_METHOD:   SLOW_PATH(vm_lock_method(thread));                         NEXT();
UNLOCK_METHOD: SLOW_PATH(vm_unlock_method(thread));                       NEXT();

    /* ---- Calls ---- */

CALL_INTERFACE:
    REQUIRE(B, null);
    if (OBJECT(B)->class != at->interface_call->seen)
        SLOW_PATH(vm_link_interface_call(thread, at->interface_call, OBJECT(B)->class));
    method = at->interface_call->found;
    goto call;
CALL_DIRECT:
    REQUIRE(B, null);
CALL_STATIC:
    method = at->method;
    goto call;
CALL_VIRTUAL:
    REQUIRE(B, null);
    method = OBJECT(B)->class->table[at->value];
call:
    COUNT_STEP();
    arguments = &B;
    if (__builtin_expect(!method->instructions || frame == thread->frames + VM_MAX_FRAMES ||
                         method->frame_size > thread->slots + VM_STACK_SLOTS - arguments, 0)) {
        if (!method->member->code)
            goto call_native;
        SLOW_PATH(vm_prepare_call(thread, method, arguments));
    }
    frame->at = at;
    thread->frame = ++frame;
    frame->method = method;
    frame->slots = slots = arguments;
    at = method->instructions;
    DISPATCH();
call_native:
    SLOW_PATH(vm_invoke_native(thread, method, arguments));
    if (at->c == 2)
        set_long(&A, long_at(&B));
    else if (at->c == 1)
        A = B;
    NEXT();

#define RETURN_WITH(keep, give)                                                                    \
    thread->frame = --frame;                                                                       \
    if (frame == floor) {                                                                          \
        keep;                                                                                      \
        return MIDP_OK;                                                                            \
    }                                                                                              \
    at = frame->at;                                                                                \
    slots = frame->slots;                                                                          \
    give;                                                                                          \
    NEXT()

RETURN:      { RETURN_WITH((void)0, (void)0); }
RETURN_SLOT: { VmSlot result = A; RETURN_WITH(slots[0] = result, A = result); }
RETURN_LONG: { int64_t result = long_at(&A); RETURN_WITH(set_long(slots, result), set_long(&A, result)); }

    /* ---- Breakpoints and coverage ---- */

BREAK:      at->breakpoint->reached(at->breakpoint, thread); NEXT();
COUNT:      count(thread->vm, at->value, 0);        NEXT();
COUNT_CALL: thread->vm->settings.coverage->calls++; NEXT();
COUNT_DECISIVE:
    count_decisive(thread, at, slots);
    NEXT();
COUNT_SWITCH:
    count(thread->vm, at->value + (int32_t)(find_case(at + 1, (int32_t)B) - (at + 1)), 0);
    NEXT();
COUNT_IF:        COUNT_AND_BRANCH((int64_t)(int32_t)B - (int32_t)C);
COUNT_IF_VALUE:  COUNT_AND_BRANCH((int64_t)(int32_t)B - at[1].value);
COUNT_IF_OBJECT: COUNT_AND_BRANCH(B != C);
COUNT_IF_NULL:   COUNT_AND_BRANCH(B != 0);

    /* ---- Exceptions ---- */

THROW:
    REQUIRE(A, null);
    SLOW_PATH(vm_throw_object(thread, (VmThrowable *)OBJECT(A)));
null:
    SLOW_PATH(vm_throw(thread, "java/lang/NullPointerException", "%s", ""));
out_of_bounds:
    SLOW_PATH(midp_check_array_index(thread->vm->phone, (int32_t)C, OBJECT(B)->length));
divided_by_zero:
    SLOW_PATH(vm_throw(thread, "java/lang/ArithmeticException", "/ by zero"));
unwind:
    MIDP_TRY(vm_unwind(thread, status, floor));
    has_acted = true;
    frame = thread->frame;
    slots = frame->slots;
    at = frame->at;
    COUNT_STEP(); /* the handler may lie before what threw, and so form a loop */
    DISPATCH();
}
/* clang-format on */

const VmEngine vm_interpreter = {.open = vm_cache_attach,
                                 .close = vm_cache_detach,
                                 .verify = vm_cache_verify,
                                 .interpret = vm_interpret};
