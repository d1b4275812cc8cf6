/* The instructions that the interpreter runs.
 *
 * Java's own work on a stack, and half of them only move values on and off it. These name the slots
 * of the frame directly, so `a = b + c` is one instruction in place of four:
 *
 *     iload_1  iload_2  iadd  istore_0        ADD a=0 b=1 c=2
 *
 * A frame is the locals, one slot for the lock of a synchronized method, and the stack's places.
 * A call's arguments are the first locals of the next frame, so they are never copied. */
#ifndef MIDP_VM_MACHINE_INSTRUCTION_H
#define MIDP_VM_MACHINE_INSTRUCTION_H

#include "vm/machine/state.h"

/* `a` is the slot of the result, or of the value that is stored, returned or thrown. `b` and `c`
 * are the operands, and an operation ending in _VALUE has `value` in place of `c`. Those that come
 * in Java's order are picked by counting. */
/* clang-format off */
#define VM_OPERATIONS(X)                                                                           \
    X(LINK) /* stands for one that names a constant, until it first runs */                        \
    X(NOTHING) X(MOVE) X(MOVE_LONG) X(SET) X(SET_LONG)                                             \
    X(ADD) X(SUBTRACT) X(MULTIPLY) X(DIVIDE) X(REMAINDER) X(NEGATE)                                \
    X(SHIFT_LEFT) X(SHIFT_RIGHT) X(SHIFT_UNSIGNED) X(AND) X(OR) X(XOR)                             \
    X(ADD_VALUE) X(SUBTRACT_VALUE) X(MULTIPLY_VALUE) X(DIVIDE_VALUE) X(REMAINDER_VALUE)            \
    X(SHIFT_LEFT_VALUE) X(SHIFT_RIGHT_VALUE) X(SHIFT_UNSIGNED_VALUE)                               \
    X(AND_VALUE) X(OR_VALUE) X(XOR_VALUE)                                                          \
    X(ADD_LONG) X(SUBTRACT_LONG) X(MULTIPLY_LONG) X(DIVIDE_LONG) X(REMAINDER_LONG) X(NEGATE_LONG)  \
    X(SHIFT_LEFT_LONG) X(SHIFT_RIGHT_LONG) X(SHIFT_UNSIGNED_LONG)                                  \
    X(AND_LONG) X(OR_LONG) X(XOR_LONG) X(COMPARE_LONG)                                             \
    X(TO_LONG) X(TO_BYTE) X(TO_CHAR) X(TO_SHORT)                                                   \
    X(IF_EQUAL) X(IF_UNEQUAL) X(IF_LESS) X(IF_AT_LEAST) X(IF_GREATER) X(IF_AT_MOST)                \
    X(IF_EQUAL_VALUE) X(IF_UNEQUAL_VALUE) X(IF_LESS_VALUE) X(IF_AT_LEAST_VALUE)                    \
    X(IF_GREATER_VALUE) X(IF_AT_MOST_VALUE)                                                        \
    X(GO_TO) X(SUBROUTINE) X(END_SUBROUTINE) X(SWITCH)                                             \
    X(CASE) /* follows a SWITCH, once for each case, and never runs */                             \
    X(LOAD_BYTE) X(LOAD_CHAR) X(LOAD_SHORT) X(LOAD_SLOT) X(LOAD_LONG) X(LENGTH)                    \
    X(STORE_BYTE) X(STORE_SHORT) X(STORE_SLOT) X(STORE_LONG) X(STORE_OBJECT)                       \
    X(GET_STATIC) X(PUT_STATIC) X(GET_FIELD) X(PUT_FIELD)                                          \
    X(GET_STATIC_LONG) X(PUT_STATIC_LONG) X(GET_FIELD_LONG) X(PUT_FIELD_LONG)                      \
    X(CALL_STATIC) X(CALL_DIRECT) X(CALL_VIRTUAL) X(CALL_INTERFACE)                                \
    X(RETURN) X(RETURN_SLOT) X(RETURN_LONG) X(THROW)                                               \
    X(NEW) X(NEW_ARRAY) X(NEW_DIMENSIONS) X(CAST) X(INSTANCE_OF)                                   \
    X(LOCK) X(UNLOCK) X(LOCK_METHOD) X(UNLOCK_METHOD)
/* clang-format on */

#define VM_OPERATION_NUMBER(name) VM_##name,
typedef enum { VM_OPERATIONS(VM_OPERATION_NUMBER) } VmOperation;
#undef VM_OPERATION_NUMBER

/* A call through an interface remembers what it found last time. */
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
    };
};

/* translator.c: gives a verified method its instructions. False if there is no memory. */
bool vm_translate(VmMethod *method);

/* linker.c: replaces the LINK at which the innermost frame stands. */
MidpStatus vm_link(VmThread *thread, VmInstruction *instruction);
void vm_undo_provisional_links(Vm *vm);
MidpStatus vm_link_interface_call(VmThread *thread, VmInterfaceCall *call, const VmClass *class);
/* The slow path of a call: a method's first, or one that may overflow the stack. */
MidpStatus vm_prepare_call(VmThread *thread, VmMethod *method, const VmSlot *arguments);

/* locks.c */
MidpStatus vm_lock(VmThread *thread, VmObject *object);
MidpStatus vm_unlock(VmThread *thread, VmObject *object);
MidpStatus vm_lock_method(VmThread *thread);
MidpStatus vm_unlock_method(VmThread *thread);

/* unwind.c: leaves frames until one catches the failure, or `floor` is the innermost. Returns
 * MIDP_OK if the innermost frame then stands at its handler. */
MidpStatus vm_unwind(VmThread *thread, MidpStatus status, const VmFrame *floor);

/* preemption.c: called whenever the slice is a multiple of VM_CHECKPOINT_STEPS. `has_acted` says
 * whether the thread has changed anything but its own stack since the last time. */
void vm_checkpoint(VmThread *thread, bool has_acted);

/* interpreter.c: runs a method to its end. The result takes the place of the arguments. */
MidpStatus vm_interpret(VmThread *thread, VmMethod *method, VmSlot *arguments);

#endif
