/* Reads one instruction of a method's code, and hides the many ways of spelling it. */
#ifndef MIDP_VM_CLASSFILE_BYTECODE_H
#define MIDP_VM_CLASSFILE_BYTECODE_H

#include "vm/classfile/declaration.h"
#include "vm/classfile/opcodes.h"

typedef struct {
    /* Never a short or a wide form. Every small int is a SIPUSH, and LDC_W is LDC. */
    VmOpcode opcode;
    int32_t offset, next;
    int32_t index;  /* of a local or a constant */
    int32_t value;  /* a number to push or to add, a type of array, or a count of dimensions */
    int32_t target; /* of a branch, or a switch's default; else -1 */
    int32_t case_count;
    const uint8_t *cases;
} VmBytecode;

typedef struct {
    int32_t value, target;
} VmCase;

/* Returns false unless a whole, known instruction lies there, with its targets inside the code. */
bool vm_bytecode_read(const VmCode *code, int32_t offset, VmBytecode *bytecode);

/* In rising order. */
VmCase vm_bytecode_case(const VmBytecode *bytecode, int32_t index);

/* Whether the next instruction can be the one that follows it. Not so after a jsr, until the ret.
 */
bool vm_opcode_goes_on(VmOpcode opcode);
bool vm_opcode_uses_floats(VmOpcode opcode);
const char *vm_opcode_effect(VmOpcode opcode);
const char *vm_opcode_name(VmOpcode opcode);

/* A dup copies the top `count` slots to below the top `reach`. */
typedef struct {
    int32_t count, reach;
} VmDuplication;

static inline VmDuplication vm_duplication(VmOpcode opcode)
{
    int32_t number = (int32_t)opcode - JAVA_DUP, count = 1 + number / 3;
    return (VmDuplication){count, count + number % 3};
}

/* The class of what a newarray with that value makes; NULL if it names no type. */
const char *vm_primitive_array_name(int32_t value);

#endif
