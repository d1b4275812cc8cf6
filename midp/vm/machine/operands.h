/* The translator's picture of Java's stack.
 *
 * Each place on the stack has a slot of its own, its home. But pushing a local or a number emits
 * nothing: it is only noted where the value is, and the instruction that pops it reads it from
 * there. Values go home when they have to: before the local changes, and where paths meet. */
#ifndef MIDP_VM_MACHINE_OPERANDS_H
#define MIDP_VM_MACHINE_OPERANDS_H

#include "vm/classfile/bytecode.h"
#include "vm/machine/instruction.h"

typedef struct {
    bool is_number;
    int32_t value; /* the number, or the slot */
} VmOperand;

typedef struct {
    VmBytecode bytecode; /* the one being translated */
    VmOperand *stack;
    int32_t depth, stack_base;
    int32_t settled; /* the places below this one are all at home */

    /* While `instructions` is NULL they are only counted. */
    VmInstruction *instructions;
    uint16_t *offsets;
    int32_t count;
    bool last_made_top; /* so the last one may as well put its result somewhere else */
} VmEmitter;

void vm_emit(VmEmitter *emitter, VmInstruction instruction);
/* Emits it with `a` as a new top of the stack, of that many slots. */
void vm_emit_result(VmEmitter *emitter, VmInstruction instruction, int32_t size);

void vm_operands_push(VmEmitter *emitter, VmOperand operand);
/* Returns the slot that the value is in, or the first of its two. */
uint16_t vm_operands_pop(VmEmitter *emitter, int32_t size);
/* If the top is a number, pops it. */
bool vm_operands_pop_number(VmEmitter *emitter, int32_t *number);
/* Sends the top `count` places home, pops them, and returns the first one's slot. */
uint16_t vm_operands_pop_at_home(VmEmitter *emitter, int32_t count);

void vm_operands_go_home(VmEmitter *emitter);
/* Begins again, with that many places, all at home. */
void vm_operands_reset(VmEmitter *emitter, int32_t depth);

/* To be called before an instruction that changes those locals. */
void vm_operands_spare(VmEmitter *emitter, int32_t local, int32_t size);
void vm_operands_store(VmEmitter *emitter, int32_t local, int32_t size);

/* pop, dup, swap and their kin. */
void vm_operands_shuffle(VmEmitter *emitter);

#endif
