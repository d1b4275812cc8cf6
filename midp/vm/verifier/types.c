#include "vm/verifier/types.h"

#include "vm/machine/state.h"

VmType vm_type_of_class(const VmClass *class)
{
    return class ? vm_type(VM_TYPE_OBJECT, class->number) : VM_TYPE_NULL;
}

VmType vm_type_of(Vm *vm, const char *descriptor)
{
    switch (*descriptor) {
    case 'L':
    case '[':
        return vm_type_of_class(vm_class_of_type(vm, descriptor));
    case 'A':
        return vm_type_of_class(vm->object_class);
    case 'N':
        return VM_TYPE_NULL;
    case 'J':
        return VM_TYPE_LONG;
    case 'F':
        return VM_TYPE_FLOAT;
    case 'D':
        return VM_TYPE_DOUBLE;
    default:
        return VM_TYPE_INT;
    }
}

VmClass *vm_type_class(const Vm *vm, VmType type)
{
    return vm_type_kind(type) == VM_TYPE_OBJECT ? vm->classes[vm_type_number(type)] : NULL;
}

/* Any object passes for an interface. A call through one is checked when it is made. */
bool vm_type_is_assignable(const Vm *vm, VmType to, VmType from)
{
    const VmClass *wanted = vm_type_class(vm, to), *given = vm_type_class(vm, from);
    if (!wanted || !given)
        return from == to || (wanted && from == VM_TYPE_NULL);
    while (wanted->element && given->element) {
        wanted = wanted->element;
        given = given->element;
    }
    return wanted->access & VM_INTERFACE || vm_class_extends(given, wanted);
}

static VmClass *common_class(VmClass *a, const VmClass *b)
{
    if (a == b)
        return a;
    if (a->element && b->element) {
        VmClass *array = vm_class_array_of(common_class(a->element, b->element));
        return array ? array : a->super;
    }
    while (a->super && !vm_class_extends(b, a))
        a = a->super;
    return a;
}

VmType vm_type_merge(Vm *vm, VmType a, VmType b)
{
    if (a == b)
        return a;
    if (vm_type_kind(a) < VM_TYPE_NULL || vm_type_kind(b) < VM_TYPE_NULL)
        return VM_TYPE_UNUSABLE;
    if (a == VM_TYPE_NULL || b == VM_TYPE_NULL)
        return a == VM_TYPE_NULL ? b : a;
    return vm_type_of_class(
        common_class(vm->classes[vm_type_number(a)], vm->classes[vm_type_number(b)]));
}

const char *vm_type_name(const Vm *vm, VmType type)
{
    static const char *const names[] = {"nothing usable",
                                        "an int",
                                        "a float",
                                        "a long",
                                        "a double",
                                        "half of a long",
                                        "a return address",
                                        "an unconstructed this",
                                        "an unconstructed object",
                                        "null"};
    const VmClass *class = vm_type_class(vm, type);
    return class ? class->name : names[vm_type_kind(type)];
}
