#include "declarations.h"

#include "vm/classfile/classfile.h"

#include <stdio.h>
#include <string.h>

const VmMember *declared_member(const VmDeclaration *class, const char *name,
                                const char *descriptor)
{
    for (const VmMember *member = class->members; member && member->name; member++)
        if (vm_member_is(member, name, descriptor))
            return member;
    return NULL;
}

static void use_class(const char *name, Use *use)
{
    const char *element = name + strspn(name, "[");
    if (element == name)
        snprintf(use->class_name.text, sizeof use->class_name.text, "%s", name);
    else if (*element == 'L')
        vm_type_class_name(element, &use->class_name);
    else
        use->has_floats = *element == 'F' || *element == 'D';
}

static void use_constant(const VmConstant *constant, Use *use)
{
    VmConstantKind kind = constant->kind;
    use->has_floats = kind == VM_CONSTANT_FLOAT || kind == VM_CONSTANT_DOUBLE;
    if (kind >= VM_CONSTANT_FIELD && kind <= VM_CONSTANT_INTERFACE_METHOD)
        use->member = constant;
    if (use->member || kind == VM_CONSTANT_CLASS)
        use_class(constant->text, use);
}

static bool names_a_constant(VmOpcode opcode)
{
    return (opcode >= JAVA_LDC && opcode <= JAVA_LDC2_W) ||
           (opcode >= JAVA_GETSTATIC && opcode <= JAVA_NEW) || opcode == JAVA_ANEWARRAY ||
           opcode == JAVA_CHECKCAST || opcode == JAVA_INSTANCEOF || opcode == JAVA_MULTIANEWARRAY;
}

void find_use(const VmDeclaration *class, const VmBytecode *bytecode, Use *use)
{
    use->has_floats = vm_opcode_uses_floats(bytecode->opcode);
    use->member = NULL;
    use->class_name.text[0] = '\0';
    if (names_a_constant(bytecode->opcode) && bytecode->index < class->constant_count)
        use_constant(&class->constants[bytecode->index], use);
    else if (bytecode->opcode == JAVA_NEWARRAY && vm_primitive_array_name(bytecode->value))
        use_class(vm_primitive_array_name(bytecode->value), use);
}
