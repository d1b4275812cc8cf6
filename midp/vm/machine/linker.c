/* Links instructions to what they name. That happens on first use, so a class or a member that is
 * missing harms only the code that really uses it.
 *
 * A linked instruction never looks at its class's state again. So a link to a class that is still
 * being initialised is provisional: it is undone before another thread runs any bytecode, and if
 * the initialiser fails. */
#include "phone/phone.h"
#include "vm/machine/internal.h"

#include <string.h>

#define INCOMPATIBLE "java/lang/IncompatibleClassChangeError"

/* ---- Linking constants and fields ---- */

typedef struct {
    VmThread *thread;
    const VmMethod *method; /* that the instruction is in */
    VmBytecode bytecode;
    const VmConstant *constant;
    VmInstruction linked; /* a copy, since linking may block and fail */
    bool is_provisional;
} Link;

static MidpStatus set_operation(Link *link, VmOperation operation)
{
    link->linked.operation = (uint16_t)operation;
    return MIDP_OK;
}

static MidpStatus initialise_for_link(Link *link, VmClass *class)
{
    MIDP_TRY(vm_initialise(link->thread, class));
    link->is_provisional = class->state == VM_CLASS_INITIALISING;
    return MIDP_OK;
}

static MidpStatus throw_no_floats(Link *link)
{
    VmProblem problem = {"float and double belong to CLDC 1.1; this phone has CLDC 1.0"};
    return vm_throw_and_warn(link->thread, "java/lang/LinkageError", &problem);
}

static MidpStatus throw_no_member(Link *link, const VmClass *class, const char *error_name)
{
    VmProblem problem;
    class->loader->library->explain_missing_member(class, link->constant->name,
                                                   link->constant->descriptor, &problem);
    return vm_throw_and_warn(link->thread, error_name, &problem);
}

static MidpStatus throw_misuse(Link *link, const char *error_name, const char *reason)
{
    VmName name;
    vm_dotted_name(link->constant->text, &name);
    return vm_throw(link->thread, error_name, "%s%s%s %s", name.text,
                    link->constant->name ? "." : "",
                    link->constant->name ? link->constant->name : "", reason);
}

/* Only `private` is enforced: the library relies on no other kind of access for its safety. */
static MidpStatus check_member(Link *link, const VmMember *member, const VmClass *owner,
                               bool wants_static)
{
    if (member->access & VM_PRIVATE && owner != link->method->owner)
        return throw_misuse(link, "java/lang/IllegalAccessError", "is private");
    if (wants_static != ((member->access & VM_STATIC) != 0))
        return throw_misuse(link, INCOMPATIBLE, wants_static ? "is not static" : "is static");
    return MIDP_OK;
}

static MidpStatus link_constant(Link *link)
{
    void *object;
    if (link->constant->kind == VM_CONSTANT_CLASS) {
        VmClass *class;
        MIDP_TRY(vm_require_class(link->thread, link->constant->text, &class));
        MIDP_TRY(vm_mirror(link->thread, class, &object));
    } else if (link->constant->kind == VM_CONSTANT_STRING) {
        MIDP_TRY(vm_literal(link->thread, link->constant->text, &object));
    } else {
        return throw_no_floats(link);
    }
    link->linked.value = (int32_t)vm_reference(link->thread, object);
    return set_operation(link, VM_SET);
}

static MidpStatus link_field(Link *link, const VmClass *class)
{
    VmOpcode opcode = link->bytecode.opcode;
    VmField *field = vm_class_find_field(class, link->constant->name, link->constant->descriptor);
    if (!field)
        return throw_no_member(link, class, "java/lang/NoSuchFieldError");
    MIDP_TRY(check_member(link, field->member, field->owner, opcode < JAVA_GETFIELD));
    if ((opcode == JAVA_PUTSTATIC || opcode == JAVA_PUTFIELD) && field->member->access & VM_FINAL &&
        field->owner != link->method->owner)
        return throw_misuse(link, "java/lang/IllegalAccessError", "is final");
    if (opcode < JAVA_GETFIELD) {
        MIDP_TRY(initialise_for_link(link, field->owner));
        link->linked.field = field->value;
    } else {
        link->linked.value = (int32_t)field->offset;
    }
    VmOperation first =
        vm_type_slots(field->member->descriptor) == 2 ? VM_GET_STATIC_LONG : VM_GET_STATIC;
    return set_operation(link, (VmOperation)(first + opcode - JAVA_GETSTATIC));
}

/* ---- Linking calls ---- */

MidpStatus vm_link_interface_call(VmThread *thread, VmInterfaceCall *call, const VmClass *class)
{
    if (!vm_class_is_assignable(call->named, class))
        return vm_throw(thread, INCOMPATIBLE, "%s does not implement %s", class->name,
                        call->named->name);
    VmMethod *found = vm_class_virtual_method(class, call->member->name, call->member->descriptor);
    if (!found)
        return vm_throw(thread, "java/lang/AbstractMethodError", "%s has no method %s", class->name,
                        call->member->name);
    call->seen = class;
    call->found = found;
    return MIDP_OK;
}

static MidpStatus link_through_interface(Link *link, const VmClass *class, const VmMethod *method)
{
    Vm *vm = link->thread->vm;
    VmInterfaceCall *call = midp_arena_allocate(&vm->loader.arena, 1, sizeof *call);
    if (!call)
        return midp_fail_memory(vm->phone);
    *call = (VmInterfaceCall){.named = class, .member = method->member};
    link->linked.interface_call = call;
    return set_operation(link, VM_CALL_INTERFACE);
}

/* super.method() runs the nearest superclass's version, whichever class javac named. */
static MidpStatus link_special(Link *link, const VmClass *class, VmMethod *method)
{
    const VmClass *self = link->method->owner;
    if (class != self && method->table_index >= 0)
        method = self->super->table[method->table_index];
    link->linked.method = method;
    bool is_empty = method->member->native == class->loader->library->do_nothing;
    return set_operation(link,
                         is_empty && method->member->name[0] == '<' ? VM_NOTHING : VM_CALL_DIRECT);
}

static MidpStatus link_call(Link *link, const VmClass *class)
{
    VmOpcode opcode = link->bytecode.opcode;
    if ((opcode == JAVA_INVOKEINTERFACE) != ((class->access & VM_INTERFACE) != 0))
        return throw_misuse(link, INCOMPATIBLE, "is called as if its class were of another kind");
    VmMethod *method =
        vm_class_find_method(class, link->constant->name, link->constant->descriptor);
    if (!method)
        return throw_no_member(link, class, "java/lang/NoSuchMethodError");
    MIDP_TRY(check_member(link, method->member, method->owner, opcode == JAVA_INVOKESTATIC));
    link->linked.method = method;
    if (opcode == JAVA_INVOKESTATIC) {
        MIDP_TRY(initialise_for_link(link, method->owner));
        return set_operation(link, VM_CALL_STATIC);
    }
    if (opcode == JAVA_INVOKESPECIAL)
        return link_special(link, class, method);
    if (opcode == JAVA_INVOKEINTERFACE || method->owner->access & VM_INTERFACE)
        return link_through_interface(link, class, method);
    if (method->table_index < 0)
        return set_operation(link, VM_CALL_DIRECT);
    link->linked.value = method->table_index;
    return set_operation(link, VM_CALL_VIRTUAL);
}

/* ---- Linking classes ---- */

static MidpStatus link_class(Link *link, VmClass *class)
{
    link->linked.class = class;
    switch (link->bytecode.opcode) {
    case JAVA_NEW:
        if (class->access & (VM_ABSTRACT | VM_INTERFACE))
            return throw_misuse(link, "java/lang/InstantiationError", "is abstract");
        MIDP_TRY(initialise_for_link(link, class));
        return set_operation(link, VM_NEW);
    case JAVA_ANEWARRAY:
        link->linked.class = vm_class_array_of(class);
        return link->linked.class ? set_operation(link, VM_NEW_ARRAY)
                                  : throw_misuse(link, "java/lang/LinkageError",
                                                 "can have no array");
    case JAVA_MULTIANEWARRAY:
        return set_operation(link, VM_NEW_DIMENSIONS);
    default:
        return set_operation(link,
                             link->bytecode.opcode == JAVA_CHECKCAST ? VM_CAST : VM_INSTANCE_OF);
    }
}

static MidpStatus link_primitive_array(Link *link)
{
    const char *name = vm_primitive_array_name(link->bytecode.value);
    if (name[1] == 'F' || name[1] == 'D')
        return throw_no_floats(link);
    MIDP_TRY(vm_require_class(link->thread, name, &link->linked.class));
    return set_operation(link, VM_NEW_ARRAY);
}

/* Throws for the first missing class among those that the instruction names or has in its
 * descriptor. */
static MidpStatus throw_missing_class(Link *link)
{
    VmClass *class;
    const char *types = link->constant ? link->constant->descriptor
                                       : vm_result_type(link->method->member->descriptor);
    if (link->constant)
        MIDP_TRY(vm_require_class(link->thread, link->constant->text, &class));
    for (const char *type = types + (*types == '('); *type && *type != ')';
         type = vm_type_end(type)) {
        VmName name;
        vm_type_class_name(type, &name);
        if (vm_type_is_reference(type))
            MIDP_TRY(vm_require_class(link->thread, name.text, &class));
    }
    return vm_throw(link->thread, "java/lang/NoClassDefFoundError", "a class is missing");
}

/* ---- Linking an instruction ---- */

static MidpStatus resolve(Link *link)
{
    VmOpcode opcode = link->bytecode.opcode;
    bool is_return = opcode == JAVA_ARETURN;
    if (vm_opcode_uses_floats(opcode))
        return throw_no_floats(link);
    if (opcode == JAVA_NEWARRAY)
        return link_primitive_array(link);
    link->constant =
        is_return ? NULL : &link->method->owner->declaration->constants[link->bytecode.index];
    if (is_return || link->method->points[link->bytecode.offset].needs_missing_class)
        return throw_missing_class(link);
    if (opcode <= JAVA_LDC2_W)
        return link_constant(link);

    /* No object is an instance of a missing class, and null may be cast to anything. */
    VmClass *class = vm_loader_find(&link->thread->vm->loader, link->constant->text);
    if (!class && (opcode == JAVA_CHECKCAST || opcode == JAVA_INSTANCEOF))
        return link_class(link, NULL);
    MIDP_TRY(vm_require_class(link->thread, link->constant->text, &class));
    if (opcode <= JAVA_PUTFIELD)
        return link_field(link, class);
    return opcode <= JAVA_INVOKEINTERFACE ? link_call(link, class) : link_class(link, class);
}

static MidpStatus note_provisional_link(Vm *vm, VmInstruction *instruction)
{
    VmInstruction **links =
        midp_array_make_room(vm->provisional_links, vm->provisional_count,
                             &vm->provisional_capacity, sizeof(VmInstruction *));
    if (!links)
        return midp_fail_memory(vm->phone);
    vm->provisional_links = links;
    links[vm->provisional_count++] = instruction;
    return MIDP_OK;
}

MidpStatus vm_link(VmThread *thread, VmInstruction *instruction)
{
    VmLocation location = vm_frame_location(thread->frame);
    Link link = {.thread = thread, .method = location.method, .linked = *instruction};
    vm_bytecode_read(location.method->member->code, location.offset, &link.bytecode);
    size_t mark = vm_roots_mark(thread);
    MidpStatus status = resolve(&link);
    vm_roots_release(thread, mark);
    if (status == MIDP_OK && link.is_provisional)
        status = note_provisional_link(thread->vm, instruction);
    if (status == MIDP_OK)
        *instruction = link.linked;
    return status;
}

/* ---- A method's first call ---- */

/* The trace lists each method that has run. */
static void trace_first_call(const VmMethod *method)
{
    VmKey key;
    vm_key(method->owner->name, method->member, &key);
    midp_trace_comment(vm_of_class(method->owner)->phone, "ran", key.text);
}

MidpStatus vm_prepare_call(VmThread *thread, VmMethod *method, const VmSlot *arguments)
{
    /* A superclass's initialiser can get at an instance before its class has been verified. */
    if (!method->points)
        MIDP_TRY(vm_initialise(thread, method->owner));
    if (!method->instructions) {
        if (!method->points || !vm_cache_compile(method))
            return midp_fail_memory(thread->vm->phone);
        trace_first_call(method);
    }
    if (thread->frame == thread->frames + VM_MAX_FRAMES ||
        method->frame_size > thread->slots + VM_STACK_SLOTS - arguments)
        return vm_throw_stack_overflow(thread);
    return MIDP_OK;
}
