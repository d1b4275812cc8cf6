/* The instructions that the interpreter runs.
 *
 * Java's instructions work on a stack, and half of them only move values on and off it. These name
 * the slots of the frame directly, so `a = b + c` is one instruction in place of four:
 *
 *     iload_1  iload_2  iadd  istore_0        ADD a=0 b=1 c=2
 *
 * A frame is the locals, one slot for the lock of a synchronized method, and Java's stack.
 * A call's arguments are the first locals of the next frame, so they are never copied. */
#ifndef MIDP_VM_MACHINE_INSTRUCTION_H
#define MIDP_VM_MACHINE_INSTRUCTION_H

#include "vm/machine/coverage.h"

/* Each operation, and what it does. a, b and c stand for the slots that the instruction's members
 * of those names number. The enum below and the interpreter's jump table come from this list. */
/* clang-format off */
#define VM_OPERATIONS(X) \
    X(LINK, "Looks up the constant that the bytecode names, and becomes the real operation.") \
    X(NOTHING, "Does nothing. It replaces a call of an empty constructor of the library.") \
    X(MOVE, "Copies b to a.") \
    X(MOVE_LONG, "Copies the long b to a.") \
    X(SET, "Sets a to `value`.") \
    X(SET_LONG, "Sets the long a to `long_value`.") \
    \
    /* Arithmetic wraps round as Java's does, and a zero divisor throws. The compiler picks these \
     * by their distance from ADD, so each group keeps Java's order. */ \
    X(ADD, "Sets a to b + c.") \
    X(SUBTRACT, "Sets a to b - c.") \
    X(MULTIPLY, "Sets a to b * c.") \
    X(DIVIDE, "Sets a to b / c.") \
    X(REMAINDER, "Sets a to b % c.") \
    X(NEGATE, "Sets a to -b.") \
    X(SHIFT_LEFT, "Sets a to b << c.") \
    X(SHIFT_RIGHT, "Sets a to b >> c.") \
    X(SHIFT_UNSIGNED, "Sets a to b >>> c.") \
    X(AND, "Sets a to b & c.") \
    X(OR, "Sets a to b | c.") \
    X(XOR, "Sets a to b ^ c.") \
    X(ADD_VALUE, "Sets a to b + `value`.") \
    X(SUBTRACT_VALUE, "Sets a to b - `value`.") \
    X(MULTIPLY_VALUE, "Sets a to b * `value`.") \
    X(DIVIDE_VALUE, "Sets a to b / `value`.") \
    X(REMAINDER_VALUE, "Sets a to b % `value`.") \
    X(SHIFT_LEFT_VALUE, "Sets a to b << `value`.") \
    X(SHIFT_RIGHT_VALUE, "Sets a to b >> `value`.") \
    X(SHIFT_UNSIGNED_VALUE, "Sets a to b >>> `value`.") \
    X(AND_VALUE, "Sets a to b & `value`.") \
    X(OR_VALUE, "Sets a to b | `value`.") \
    X(XOR_VALUE, "Sets a to b ^ `value`.") \
    X(ADD_LONG, "Sets the long a to the long b + the long c.") \
    X(SUBTRACT_LONG, "Sets the long a to the long b - the long c.") \
    X(MULTIPLY_LONG, "Sets the long a to the long b * the long c.") \
    X(DIVIDE_LONG, "Sets the long a to the long b / the long c.") \
    X(REMAINDER_LONG, "Sets the long a to the long b % the long c.") \
    X(NEGATE_LONG, "Sets the long a to minus the long b.") \
    X(SHIFT_LEFT_LONG, "Sets the long a to the long b << the int c.") \
    X(SHIFT_RIGHT_LONG, "Sets the long a to the long b >> the int c.") \
    X(SHIFT_UNSIGNED_LONG, "Sets the long a to the long b >>> the int c.") \
    X(AND_LONG, "Sets the long a to the long b & the long c.") \
    X(OR_LONG, "Sets the long a to the long b | the long c.") \
    X(XOR_LONG, "Sets the long a to the long b ^ the long c.") \
    X(COMPARE_LONG, "Sets a to -1, 0 or 1, as the long b is below, equal to or above the long c.") \
    X(TO_LONG, "Widens the int b into the long a.") \
    X(TO_BYTE, "Sets a to (byte) b.") \
    X(TO_CHAR, "Sets a to (char) b.") \
    X(TO_SHORT, "Sets a to (short) b.") \
    \
    /* To jump is to move on by `jump` instructions. The conditions keep Java's order too. */ \
    X(IF_EQUAL, "Jumps if b == c.") \
    X(IF_UNEQUAL, "Jumps if b != c.") \
    X(IF_LESS, "Jumps if b < c.") \
    X(IF_AT_LEAST, "Jumps if b >= c.") \
    X(IF_GREATER, "Jumps if b > c.") \
    X(IF_AT_MOST, "Jumps if b <= c.") \
    X(IF_EQUAL_VALUE, "Jumps if b == `value`.") \
    X(IF_UNEQUAL_VALUE, "Jumps if b != `value`.") \
    X(IF_LESS_VALUE, "Jumps if b < `value`.") \
    X(IF_AT_LEAST_VALUE, "Jumps if b >= `value`.") \
    X(IF_GREATER_VALUE, "Jumps if b > `value`.") \
    X(IF_AT_MOST_VALUE, "Jumps if b <= `value`.") \
    X(GO_TO, "Jumps.") \
    X(SUBROUTINE, "Sets a to the next instruction's number, and jumps (Java's jsr).") \
    X(END_SUBROUTINE, "Goes to the instruction whose number is in b (Java's ret).") \
    X(SWITCH, "Jumps as the CASE that matches b says, or else by its own `jump`.") \
    X(CASE, "Holds one case's `value` and `jump`. SWITCH's `value` counts those after it.") \
    \
    /* Each of these throws if the array b is null, or if the index c is outside it. */ \
    X(LOAD_BYTE, "Sets a to the byte or boolean b[c].") \
    X(LOAD_CHAR, "Sets a to the char b[c].") \
    X(LOAD_SHORT, "Sets a to the short b[c].") \
    X(LOAD_SLOT, "Sets a to the int or reference b[c].") \
    X(LOAD_LONG, "Sets a to the long b[c].") \
    X(LENGTH, "Sets a to the length of b. It has no index.") \
    X(STORE_BYTE, "Sets the byte or boolean b[c] to a.") \
    X(STORE_SHORT, "Sets the short or char b[c] to a.") \
    X(STORE_SLOT, "Sets the int b[c] to a.") \
    X(STORE_LONG, "Sets the long b[c] to a.") \
    X(STORE_OBJECT, "Sets the reference b[c] to a, or throws if a is of the wrong class.") \
    \
    /* In the order of Java's opcodes, which the linker relies on. A null object b throws. */ \
    X(GET_STATIC, "Sets a to the static field that `field` points to.") \
    X(PUT_STATIC, "Sets the static field that `field` points to, to a.") \
    X(GET_FIELD, "Sets a to the field at offset `value` in the object b.") \
    X(PUT_FIELD, "Sets the field at offset `value` in the object b to a.") \
    X(GET_STATIC_LONG, "Sets a to the static long that `field` points to.") \
    X(PUT_STATIC_LONG, "Sets the static long that `field` points to, to a.") \
    X(GET_FIELD_LONG, "Sets a to the long at offset `value` in the object b.") \
    X(PUT_FIELD_LONG, "Sets the long at offset `value` in the object b to a.") \
    \
    /* A call's arguments begin at b, the receiver first. Its result, of c slots, goes to a. */ \
    X(CALL_STATIC, "Calls `method`.") \
    X(CALL_DIRECT, "Calls `method`, or throws if the receiver is null.") \
    X(CALL_VIRTUAL, "Calls entry `value` of the receiver's table of methods.") \
    X(CALL_INTERFACE, "Calls the receiver's method for `interface_call`.") \
    X(RETURN, "Returns nothing.") \
    X(RETURN_SLOT, "Returns the int or reference a.") \
    X(RETURN_LONG, "Returns the long a.") \
    X(THROW, "Throws the exception a.") \
    \
    /* Objects and their monitors. */ \
    X(NEW, "Sets a to a new instance of `class`, before its constructor has run.") \
    X(NEW_ARRAY, "Sets a to a new array of length b, whose own class is `class`.") \
    X(NEW_DIMENSIONS, "Sets a to a new array of `class`, with c lengths that begin at b.") \
    X(CAST, "Copies b to a, or throws if it is neither null nor an instance of `class`.") \
    X(INSTANCE_OF, "Sets a to whether b is an instance of `class`.") \
    X(LOCK, "Enters the monitor of the object a, which may block.") \
    X(UNLOCK, "Leaves the monitor of the object a.") \
    X(LOCK_METHOD, "Begins a synchronized method: locks `this`, or the class.") \
    X(UNLOCK_METHOD, "Unlocks what LOCK_METHOD locked, before a return.") \
    X(BREAK, "Calls the function of `breakpoint`.") \
    \
    /* Only a machine that counts coverage has the rest. Counters are numbered from `value`. */ \
    X(COUNT, "Hits the counter at the start of a method.") \
    X(COUNT_CALL, "Counts a call.") \
    X(COUNT_SWITCH, "Hits the counter for the next instruction's case that matches b.") \
    X(COUNT_DECISIVE, "Before a COUNT_IF: hits a counter if that is at its boundary, and decides.") \
    \
    /* Each does the work of the IF after it. `a` has a bit for each VmRange that jumps. */ \
    X(COUNT_IF, "Hits the counter for the range of b - c.") \
    X(COUNT_IF_VALUE, "The same, with the next instruction's `value` for c.") \
    X(COUNT_IF_OBJECT, "The same for the references b and c, which differ by 0 or 1.") \
    X(COUNT_IF_NULL, "The same, with null for c.")
/* clang-format on */

#define VM_OPERATION_NUMBER(name, meaning) VM_##name,
typedef enum { VM_OPERATIONS(VM_OPERATION_NUMBER) } VmOperation;
#undef VM_OPERATION_NUMBER

/* An inline cache: a call through an interface remembers the last class and its method. */
typedef struct {
    const VmClass *named, *seen;
    const VmMember *member;
    VmMethod *found;
} VmInterfaceCall;

struct VmInstruction {
    uint16_t operation, a, b, c;
    union {
        struct {
            int32_t value;
            int32_t jump; /* in instructions, from this one */
        };
        int64_t long_value;
        VmSlot *field; /* a static one */
        VmClass *class;
        VmMethod *method;
        VmInterfaceCall *interface_call;
        const struct VmBreakpoint *breakpoint;
    };
};

#endif
