/* Finds what an instruction names, by the rules of vm/machine/linker.c, and what a call may run. */
#include "code.h"

#include "vm/library/library.h"

#define INCOMPATIBLE "java/lang/IncompatibleClassChangeError"

/* ---- What is missing ---- */

static Link lacking(Program *program, const char *error_name, const char *message)
{
    return (Link){.lack = {error_name, format_text(program, "%s", message)}};
}

static Link lacking_floats(Program *program)
{
    return lacking(program, "java/lang/LinkageError",
                   "float and double belong to CLDC 1.1; this phone has CLDC 1.0");
}

static Link lacking_class(Program *program, const char *name)
{
    VmProblem problem;
    const char *error_name = vm_loader_explain(&program->loader, name, &problem);
    return lacking(program, error_name, problem.text);
}

static Link lacking_member(Program *program, const Link *link, const char *error_name)
{
    VmProblem problem;
    vm_explain_missing_member(link->class, link->constant->name, link->constant->descriptor,
                              &problem);
    return lacking(program, error_name, problem.text);
}

/* The first missing class among those in the descriptor. */
static Link lacking_type(Program *program, const char *types)
{
    for (const char *type = types + (*types == '('); *type && *type != ')';
         type = vm_type_end(type)) {
        VmName name;
        vm_type_class_name(type, &name);
        if (vm_type_is_reference(type) && !vm_loader_find(&program->loader, name.text))
            return lacking_class(program, name.text);
    }
    return lacking(program, VM_CLASS_NOT_FOUND, "a class is missing");
}

static Link misuse(Program *program, const Link *link, const char *error_name, const char *reason)
{
    VmName name;
    const char *member = link->constant->name;
    vm_dotted_name(link->constant->text, &name);
    return (Link){
        .lack = {error_name, format_text(program, "%s%s%s %s", name.text, member ? "." : "",
                                         member ? member : "", reason)}};
}

/* ---- Members and classes ---- */

static Link check_access(const Method *user, Link link, const VmMember *member,
                         const VmClass *owner, bool wants_static)
{
    if (member->access & VM_PRIVATE && owner != user->owner->loaded)
        return misuse(user->program, &link, "java/lang/IllegalAccessError", "is private");
    if (wants_static != ((member->access & VM_STATIC) != 0))
        return misuse(user->program, &link, INCOMPATIBLE,
                      wants_static ? "is not static" : "is static");
    return link;
}

static Link link_field(const Method *user, Link link, VmOpcode opcode)
{
    link.field = vm_class_find_field(link.class, link.constant->name, link.constant->descriptor);
    if (!link.field)
        return lacking_member(user->program, &link, "java/lang/NoSuchFieldError");
    if ((opcode == JAVA_PUTSTATIC || opcode == JAVA_PUTFIELD) &&
        link.field->member->access & VM_FINAL && link.field->owner != user->owner->loaded)
        return misuse(user->program, &link, "java/lang/IllegalAccessError", "is final");
    return check_access(user, link, link.field->member, link.field->owner, opcode < JAVA_GETFIELD);
}

static Link link_call(const Method *user, Link link, VmOpcode opcode)
{
    if ((opcode == JAVA_INVOKEINTERFACE) != ((link.class->access & VM_INTERFACE) != 0))
        return misuse(user->program, &link, INCOMPATIBLE,
                      "is called as if its class were of another kind");
    link.method = vm_class_find_method(link.class, link.constant->name, link.constant->descriptor);
    if (!link.method)
        return lacking_member(user->program, &link, "java/lang/NoSuchMethodError");
    /* super.method() runs the nearest superclass's version, whichever class javac named. */
    const VmClass *self = user->owner->loaded;
    if (opcode == JAVA_INVOKESPECIAL && link.class != self && link.method->table_index >= 0)
        link.method = self->super->table[link.method->table_index];
    const VmMember *member = link.method->member;
    if (opcode != JAVA_INVOKEVIRTUAL && opcode != JAVA_INVOKEINTERFACE && !member->code &&
        !member->native)
        return misuse(user->program, &link, "java/lang/AbstractMethodError", "has no code");
    return check_access(user, link, member, link.method->owner, opcode == JAVA_INVOKESTATIC);
}

static bool has_floats(const char *array_name)
{
    const char *innermost = array_name + strspn(array_name, "[");
    return innermost > array_name && (*innermost == 'F' || *innermost == 'D');
}

static Link link_named(Method *method, const VmBytecode *bytecode, const VmConstant *constant)
{
    Program *program = method->program;
    VmOpcode opcode = bytecode->opcode;
    Link link = {.constant = constant, .class = vm_loader_find(&program->loader, constant->text)};
    if (has_floats(constant->text))
        return lacking_floats(program);
    /* No object is an instance of a missing class, and null may be cast to anything. */
    if (!link.class && (opcode == JAVA_CHECKCAST || opcode == JAVA_INSTANCEOF))
        return link;
    if (!link.class)
        return lacking_class(program, constant->text);
    if (method->loaded->points[bytecode->offset].needs_missing_class)
        return lacking_type(program, constant->descriptor ? constant->descriptor : "");
    if (JAVA_GETSTATIC <= opcode && opcode <= JAVA_PUTFIELD)
        return link_field(method, link, opcode);
    if (vm_opcode_is_call(opcode))
        return link_call(method, link, opcode);
    if (opcode == JAVA_NEW && link.class->access & (VM_ABSTRACT | VM_INTERFACE))
        return misuse(program, &link, "java/lang/InstantiationError", "is abstract");
    return link;
}

static bool names_constant(VmOpcode opcode)
{
    return opcode == JAVA_LDC || opcode == JAVA_LDC2_W ||
           (JAVA_GETSTATIC <= opcode && opcode <= JAVA_NEW) || opcode == JAVA_ANEWARRAY ||
           opcode == JAVA_CHECKCAST || opcode == JAVA_INSTANCEOF || opcode == JAVA_MULTIANEWARRAY;
}

Link link_instruction(Method *method, const VmBytecode *bytecode)
{
    Program *program = method->program;
    VmOpcode opcode = bytecode->opcode;
    if (vm_opcode_uses_floats(opcode) ||
        (opcode == JAVA_NEWARRAY && has_floats(vm_primitive_array_name(bytecode->value))))
        return lacking_floats(program);
    if (opcode == JAVA_ARETURN && method->loaded->points[bytecode->offset].needs_missing_class)
        return lacking_type(program, vm_result_type(method->member->descriptor));
    if (!names_constant(opcode))
        return (Link){.class = NULL};
    const VmConstant *constant = &method->owner->loaded->declaration->constants[bytecode->index];
    if (constant->kind == VM_CONSTANT_FLOAT || constant->kind == VM_CONSTANT_DOUBLE)
        return lacking_floats(program);
    bool is_literal = opcode <= JAVA_LDC2_W && constant->kind != VM_CONSTANT_CLASS;
    return is_literal ? (Link){.constant = constant} : link_named(method, bytecode, constant);
}

/* ---- The targets of a call ---- */

static void add_target(Program *program, Expression *call, Method *target)
{
    FOR_EACH (Method, known, call->targets)
        if (known == target)
            return;
    APPEND(program, call->targets, target);
}

/* Every class that could be the object's is tried, which is called class hierarchy analysis. */
static void find_targets(Program *program, Expression *call, const VmClass *named)
{
    call->has_other_target = named->is_library;
    spend(program, program->classes.count);
    FOR_EACH (Class, class, program->classes) {
        if (!is_concrete(class) || !vm_class_is_assignable(named, class->loaded))
            continue;
        Method *target = implementation_in(class, call->method);
        if (target && !target->owner->is_library)
            add_target(program, call, target);
        else
            call->has_other_target = true;
    }
    if (call->targets.count == 1 && !call->has_other_target)
        call->method = call->targets.at[0];
    else
        call->is_virtual = call->targets.count > 0 || !call->method->owner->is_library;
}

void resolve_call(Method *caller, Expression *call, VmOpcode opcode, const Link *link)
{
    Program *program = caller->program;
    call->method = method_of(program, link->method);
    call->is_exact = opcode == JAVA_INVOKESPECIAL || opcode == JAVA_INVOKESTATIC;
    bool can_be_overridden =
        link->method->table_index >= 0 || link->method->owner->access & VM_INTERFACE;
    if (!call->is_exact && can_be_overridden)
        find_targets(program, call, link->class);
    else if (!call->method->owner->is_library)
        add_target(program, call, call->method);
}
