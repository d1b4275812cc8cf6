/* The types that the verifier gives to locals and to places on the stack.
 *
 * A class that is missing has no instances, so its type is that of null. That lets code which only
 * mentions such a class pass, and fail when it runs, as on a phone. */
#ifndef MIDP_VM_VERIFIER_TYPES_H
#define MIDP_VM_VERIFIER_TYPES_H

#include "vm/classfile/class.h"

typedef enum {
    VM_TYPE_UNUSABLE, /* never set, or set differently on two paths */
    VM_TYPE_INT,
    VM_TYPE_FLOAT,
    VM_TYPE_LONG,
    VM_TYPE_DOUBLE,
    VM_TYPE_SECOND_HALF, /* of a long or a double */
    VM_TYPE_RETURN_ADDRESS,
    VM_TYPE_NEW_THIS,   /* in a constructor, before the superclass's has run */
    VM_TYPE_NEW_OBJECT, /* before its constructor has run */
    VM_TYPE_NULL,
    VM_TYPE_OBJECT,
} VmTypeKind;

/* A kind, and above it a number: the class's, the `new` instruction's offset, or the subroutine
 * call's. */
typedef uint32_t VmType;

static inline VmType vm_type(VmTypeKind kind, uint32_t number)
{
    return number << 4 | kind;
}

static inline VmTypeKind vm_type_kind(VmType type)
{
    return (VmTypeKind)(type & 15);
}

static inline uint32_t vm_type_number(VmType type)
{
    return type >> 4;
}

VmType vm_type_of_class(const VmClass *class);
/* Of a descriptor, or of a letter in an instruction's effect. */
VmType vm_type_of(Vm *vm, const char *descriptor);
/* NULL unless it is an object's. */
VmClass *vm_type_class(const Vm *vm, VmType type);

bool vm_type_is_assignable(const Vm *vm, VmType to, VmType from);
/* The narrowest type that covers both. */
VmType vm_type_merge(Vm *vm, VmType a, VmType b);

const char *vm_type_name(const Vm *vm, VmType type);

#endif
