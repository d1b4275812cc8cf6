/* What each instruction needs on the stack, and what it leaves there. */
#include "vm/classfile/descriptor.h"
#include "vm/machine/state.h"
#include "vm/verifier/frame.h"

#include <string.h>

static VmType type_of(const VmTypeFrame *frame, const char *descriptor)
{
    return vm_type_of(frame->vm, descriptor);
}

static VmType type_named(const VmTypeFrame *frame, const char *class_name)
{
    return vm_type_of_class(vm_class_find(frame->vm, class_name));
}

static void apply_effect(VmTypeFrame *frame, const char *effect)
{
    const char *colon = strchr(effect, ':');
    for (const char *letter = colon; letter > effect;)
        vm_frame_pop(frame, type_of(frame, --letter));
    if (colon[1])
        vm_frame_push(frame, type_of(frame, colon + 1));
}

/* NULL, after failing, unless it is of a kind from `first` to `last`. */
static const VmConstant *constant_of(VmTypeFrame *frame, VmConstantKind first, VmConstantKind last)
{
    const VmDeclaration *class = frame->method->owner->declaration;
    int32_t index = frame->bytecode.index;
    VmConstantKind kind =
        index < class->constant_count ? class->constants[index].kind : VM_CONSTANT_NONE;
    return vm_frame_require(frame, first <= kind && kind <= last,
                            "constant %d is of the wrong kind", index)
               ? &class->constants[index]
               : NULL;
}

static void load_constant(VmTypeFrame *frame)
{
    static const char *const types[] = {[VM_CONSTANT_INT] = "I",
                                        [VM_CONSTANT_FLOAT] = "F",
                                        [VM_CONSTANT_LONG] = "J",
                                        [VM_CONSTANT_DOUBLE] = "D",
                                        [VM_CONSTANT_CLASS] = "Ljava/lang/Class;",
                                        [VM_CONSTANT_STRING] = "Ljava/lang/String;"};
    const VmConstant *constant = constant_of(frame, VM_CONSTANT_INT, VM_CONSTANT_STRING);
    if (!constant)
        return;
    const char *type = types[constant->kind];
    vm_frame_require(frame, (vm_type_slots(type) == 2) == (frame->bytecode.opcode == JAVA_LDC2_W),
                     "the constant is of the wrong size");
    vm_frame_push(frame, type_of(frame, type));
}

/* ---- Locals ---- */

/* Loads, stores and returns come in this order, and those of arrays go on to the small types. */
static const char letters[] = "IJFDABCS";

static void load(VmTypeFrame *frame, const char *letter)
{
    VmType type = vm_frame_local(frame, frame->bytecode.index);
    vm_frame_require(frame,
                     *letter == 'A' ? vm_type_kind(type) >= VM_TYPE_NEW_THIS
                                    : type == type_of(frame, letter),
                     "local %d holds %.60s", frame->bytecode.index, vm_type_name(frame->vm, type));
    vm_frame_push(frame, type);
}

static void store(VmTypeFrame *frame, const char *letter)
{
    VmType type = vm_frame_peek(frame);
    if (*letter == 'A' && vm_type_kind(type) >= VM_TYPE_RETURN_ADDRESS)
        vm_frame_drop(frame);
    else
        type = vm_frame_pop(frame, type_of(frame, letter));
    vm_frame_set_local(frame, frame->bytecode.index, type);
}

/* ---- Arrays ---- */

/* Returns the type of its elements. `letter` says what they should be, and NULL takes any. */
static VmType pop_array(VmTypeFrame *frame, const char *letter)
{
    VmType type = vm_frame_pop(frame, type_of(frame, "A"));
    const VmClass *array = vm_type_class(frame->vm, type);
    if (array) {
        char held = (char)(array->element               ? 'A'
                           : array->element_type == 'Z' ? 'B'
                                                        : array->element_type);
        vm_frame_require(frame, held && (!letter || held == *letter),
                         "%.60s is not the right kind of array", array->name);
    }
    if (letter && *letter != 'A')
        return type_of(frame, letter);
    return vm_type_of_class(array ? array->element : NULL);
}

static void load_element(VmTypeFrame *frame, const char *letter)
{
    vm_frame_pop(frame, VM_TYPE_INT);
    vm_frame_push(frame, pop_array(frame, letter));
}

static void store_element(VmTypeFrame *frame, const char *letter)
{
    vm_frame_pop(frame, type_of(frame, letter));
    vm_frame_pop(frame, VM_TYPE_INT);
    pop_array(frame, letter);
}

static void new_primitive_array(VmTypeFrame *frame)
{
    const char *name = vm_primitive_array_name(frame->bytecode.value);
    vm_frame_pop(frame, VM_TYPE_INT);
    if (vm_frame_require(frame, name, "%d is no type of array", frame->bytecode.value))
        vm_frame_push(frame, type_named(frame, name));
}

/* ---- Instructions that name a class ---- */

static void new_object(VmTypeFrame *frame, const char *name)
{
    /* In a loop, the object from the last round must not pass for this one. */
    VmType type = vm_type(VM_TYPE_NEW_OBJECT, (uint32_t)frame->bytecode.offset);
    vm_frame_require(frame, name[0] != '[', "it cannot make an array");
    vm_frame_replace_all(frame, type, VM_TYPE_UNUSABLE);
    vm_frame_push(frame, type);
}

static void use_class(VmTypeFrame *frame)
{
    const VmConstant *constant = constant_of(frame, VM_CONSTANT_CLASS, VM_CONSTANT_CLASS);
    if (!constant)
        return;
    VmClass *class = vm_class_find(frame->vm, constant->text);
    VmOpcode opcode = frame->bytecode.opcode;
    int32_t dimensions = frame->bytecode.value;
    if (opcode == JAVA_NEW) {
        new_object(frame, constant->text);
    } else if (opcode == JAVA_ANEWARRAY) {
        vm_frame_pop(frame, VM_TYPE_INT);
        vm_frame_push(frame, vm_type_of_class(class ? vm_class_array_of(class) : NULL));
    } else if (opcode == JAVA_MULTIANEWARRAY) {
        vm_frame_require(frame, dimensions > 0 && (size_t)dimensions <= strspn(constant->text, "["),
                         "the array has no such dimensions");
        while (dimensions-- > 0)
            vm_frame_pop(frame, VM_TYPE_INT);
        vm_frame_push(frame, vm_type_of_class(class));
    } else {
        vm_frame_pop(frame, type_of(frame, "A"));
        vm_frame_push(frame, opcode == JAVA_CHECKCAST ? vm_type_of_class(class) : VM_TYPE_INT);
    }
}

/* ---- Fields and calls ---- */

static void use_field(VmTypeFrame *frame)
{
    const VmConstant *field = constant_of(frame, VM_CONSTANT_FIELD, VM_CONSTANT_FIELD);
    if (!field)
        return;
    VmOpcode opcode = frame->bytecode.opcode;
    VmType type = type_of(frame, field->descriptor), owner = type_named(frame, field->text);
    if (opcode == JAVA_PUTSTATIC || opcode == JAVA_PUTFIELD)
        vm_frame_pop(frame, type);
    /* An inner class notes its outer object before it calls its superclass's constructor. */
    if (opcode == JAVA_PUTFIELD && vm_frame_peek(frame) == VM_TYPE_NEW_THIS &&
        owner == vm_type_of_class(frame->method->owner))
        vm_frame_drop(frame);
    else if (opcode == JAVA_GETFIELD || opcode == JAVA_PUTFIELD)
        vm_frame_pop(frame, owner);
    if (opcode == JAVA_GETSTATIC || opcode == JAVA_GETFIELD)
        vm_frame_push(frame, type);
}

static void pop_arguments(VmTypeFrame *frame, const char *descriptor)
{
    const char *types[VM_MAX_ARGUMENT_SLOTS];
    int32_t count = 0;
    for (const char *at = descriptor + 1; *at != ')'; at = vm_type_end(at))
        types[count++] = at;
    while (count > 0)
        vm_frame_pop(frame, type_of(frame, types[--count]));
}

static void construct(VmTypeFrame *frame, const char *class_name)
{
    const VmClass *self = frame->method->owner;
    VmType made = vm_frame_peek(frame);
    bool matches = made == VM_TYPE_NEW_THIS && (strcmp(class_name, self->name) == 0 ||
                                                strcmp(class_name, self->super->name) == 0);
    if (vm_type_kind(made) == VM_TYPE_NEW_OBJECT) {
        VmBytecode new;
        vm_bytecode_read(frame->code, (int32_t)vm_type_number(made), &new);
        matches = strcmp(class_name, self->declaration->constants[new.index].text) == 0;
    }
    if (!vm_frame_require(frame, matches, "the constructor is not one that %.60s may have",
                          vm_type_name(frame->vm, made)))
        return;
    vm_frame_drop(frame);
    vm_frame_replace_all(frame, made,
                         made == VM_TYPE_NEW_THIS ? vm_type_of_class(self)
                                                  : type_named(frame, class_name));
}

static void pop_receiver(VmTypeFrame *frame, const VmConstant *method)
{
    const VmClass *self = frame->method->owner, *named = vm_class_find(frame->vm, method->text);
    if (frame->bytecode.opcode == JAVA_INVOKESPECIAL) {
        vm_frame_require(frame, !named || vm_class_extends(self, named),
                         "%.60s is not a superclass", method->text);
        vm_frame_pop(frame, vm_type_of_class(self));
    } else {
        vm_frame_pop(frame, named ? vm_type_of_class(named) : type_of(frame, "A"));
    }
}

static void call(VmTypeFrame *frame)
{
    VmOpcode opcode = frame->bytecode.opcode;
    VmConstantKind kind =
        opcode == JAVA_INVOKEINTERFACE ? VM_CONSTANT_INTERFACE_METHOD : VM_CONSTANT_METHOD;
    const VmConstant *method = constant_of(frame, kind, kind);
    if (!method)
        return;
    pop_arguments(frame, method->descriptor);
    if (opcode == JAVA_INVOKESPECIAL && strcmp(method->name, "<init>") == 0)
        construct(frame, method->text);
    else if (vm_frame_require(frame, method->name[0] != '<', "it cannot call %s", method->name) &&
             opcode != JAVA_INVOKESTATIC)
        pop_receiver(frame, method);
    const char *result = vm_result_type(method->descriptor);
    if (*result != 'V')
        vm_frame_push(frame, type_of(frame, result));
}

static void leave(VmTypeFrame *frame, char letter)
{
    const VmMember *member = frame->method->member;
    const char *result = vm_result_type(member->descriptor);
    char declared = (char)(vm_type_is_reference(result) ? 'A'
                           : strchr("ZBCS", *result)    ? 'I'
                                                        : *result);
    if (vm_frame_require(frame, letter == declared, "the method returns another type") &&
        letter != 'V')
        vm_frame_pop(frame, type_of(frame, result));
    if (strcmp(member->name, "<init>") == 0)
        vm_frame_require(frame, vm_type_kind(frame->slots[frame->stack_base - 1]) == VM_TYPE_OBJECT,
                         "the superclass's constructor has not run");
}

static void apply_other(VmTypeFrame *frame, VmOpcode opcode)
{
    if (opcode == JAVA_IINC) {
        vm_frame_require(frame, vm_frame_local(frame, frame->bytecode.index) == VM_TYPE_INT,
                         "local %d is no int", frame->bytecode.index);
    } else if (opcode == JAVA_NEWARRAY) {
        new_primitive_array(frame);
    } else if (opcode == JAVA_ARRAYLENGTH) {
        pop_array(frame, NULL);
        vm_frame_push(frame, VM_TYPE_INT);
    } else if (opcode == JAVA_ATHROW) {
        vm_frame_pop(frame, type_named(frame, "java/lang/Throwable"));
    } else {
        use_class(frame);
    }
}

void vm_frame_apply(VmTypeFrame *frame)
{
    VmOpcode opcode = frame->bytecode.opcode;
    if (vm_opcode_effect(opcode)[0])
        apply_effect(frame, vm_opcode_effect(opcode));
    else if (opcode <= JAVA_LDC2_W)
        load_constant(frame);
    else if (opcode <= JAVA_ALOAD)
        load(frame, &letters[opcode - JAVA_ILOAD]);
    else if (opcode <= JAVA_SALOAD)
        load_element(frame, &letters[opcode - JAVA_IALOAD]);
    else if (opcode <= JAVA_ASTORE)
        store(frame, &letters[opcode - JAVA_ISTORE]);
    else if (opcode <= JAVA_SASTORE)
        store_element(frame, &letters[opcode - JAVA_IASTORE]);
    else if (opcode <= JAVA_SWAP)
        vm_frame_shuffle(frame);
    else if (JAVA_IRETURN <= opcode && opcode <= JAVA_RETURN)
        leave(frame, "IJFDAV"[opcode - JAVA_IRETURN]);
    else if (JAVA_GETSTATIC <= opcode && opcode <= JAVA_PUTFIELD)
        use_field(frame);
    else if (JAVA_INVOKEVIRTUAL <= opcode && opcode <= JAVA_INVOKEINTERFACE)
        call(frame);
    else
        apply_other(frame, opcode);
}
