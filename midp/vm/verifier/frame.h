/* The types at one place in a method, and what an instruction does to them. */
#ifndef MIDP_VM_VERIFIER_FRAME_H
#define MIDP_VM_VERIFIER_FRAME_H

#include "vm/classfile/bytecode.h"
#include "vm/verifier/types.h"

typedef struct {
    Vm *vm;
    const VmMethod *method;
    const VmCode *code;
    VmPoint *points;
    VmBytecode bytecode; /* the one being checked */
    VmProblem *problem;
    bool has_failed; /* after which the functions below change nothing that matters */

    /* The locals, then one slot that follows a constructor's `this`, then the stack. */
    VmType *slots;
    int32_t stack_base, depth;
    bool locals_have_changed;
} VmTypeFrame;

/* ---- frame.c ---- */

/* Fails unless the condition holds. Returns whether all is still well. */
bool vm_frame_require(VmTypeFrame *frame, bool condition, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* A long or a double is pushed and popped whole. */
void vm_frame_push(VmTypeFrame *frame, VmType type);
VmType vm_frame_pop(VmTypeFrame *frame, VmType wanted);
VmType vm_frame_peek(const VmTypeFrame *frame);
void vm_frame_drop(VmTypeFrame *frame);

VmType vm_frame_local(VmTypeFrame *frame, int32_t index);
void vm_frame_set_local(VmTypeFrame *frame, int32_t index, VmType type);

/* pop, dup, swap and their kin. */
void vm_frame_shuffle(VmTypeFrame *frame);
void vm_frame_replace_all(VmTypeFrame *frame, VmType old, VmType new);

/* ---- effects.c ---- */

/* For any instruction but jsr and ret. */
void vm_frame_apply(VmTypeFrame *frame);

#endif
