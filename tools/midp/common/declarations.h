/* What a class declares and what its code uses, without loading it. */
#ifndef TOOLS_MIDP_COMMON_DECLARATIONS_H
#define TOOLS_MIDP_COMMON_DECLARATIONS_H

#include "vm/classfile/classfile.h"

/* NULL if the class itself has no such member. */
const VmMember *declared_member(const VmDeclaration *class, const char *name,
                                const char *descriptor);

/* What one instruction needs of the phone. */
typedef struct {
    bool has_floats;          /* or doubles */
    const VmConstant *member; /* NULL if it names none */
    VmName class_name;        /* of an array, that of its elements; empty if it names none */
} Use;

void find_use(const VmDeclaration *class, const VmBytecode *bytecode, Use *use);

#endif
