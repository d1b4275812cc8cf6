/* Reads bytecode into a formula, by running it on formulas in place of numbers.
 *
 * It follows both ways of each `if`, and reads a method that is called as if it stood there. It
 * gives up at anything that changes the game, or that a formula cannot say: a store to a field, a
 * call of the library, a loop whose count is not fixed. So what it can read is pure. */
#ifndef MIDP_VM_COLLISIONS_READER_H
#define MIDP_VM_COLLISIONS_READER_H

#include "vm/collisions/formula.h"

/* Each table has methods for its keys. */
typedef struct {
    VmFormulaPool *pool;
    MidpTable overridden; /* so a call of one may run other code */
    MidpTable known_tests;
} VmReader;

/* What a verified method returns. NULL if it cannot be read. */
VmFormula *vm_read_method(VmReader *reader, const VmMethod *method);

typedef struct {
    VmFormula *place;                 /* that the code leads to, as a different number for each */
    const VmFormula *last_comparison; /* that of the `if` at its end; NULL if that makes none */
} VmCondition;

/* Reads from offset `start`, where the stack must be empty, up to `end`. The place is NULL if the
 * code cannot be read, calls a known test, or has an `if` that has no say in where it leads. */
VmCondition vm_read_condition(VmReader *reader, const VmMethod *method, int32_t start, int32_t end);

/* Whether the instruction can ever be read. A call that passes may still fail to be. */
bool vm_can_read(VmOpcode opcode);

/* The member that a constant of that method's class names. NULL if it is missing. */
const VmField *vm_field_named_by(VmFormulaPool *pool, const VmMethod *user,
                                 const VmConstant *constant);
const VmMethod *vm_method_named_by(VmFormulaPool *pool, const VmMethod *user,
                                   const VmConstant *constant);

/* Whether it is a virtual method that takes nothing, and returns a number. */
bool vm_is_getter(const VmMethod *method);

#endif
