/* The bytecode verifier. It follows every path through a method with types in place of values, and
 * merges the types where paths meet, until they no longer change. vm_verify, at the end, drives it.
 *
 * A class that is missing has no instances, so its type is that of null. That lets code which only
 * mentions such a class pass, and fail when it runs, as on a phone. */
#include "vm/verifier/verifier.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Limits on verifying one method. Real methods need a thousandth of these. */
enum { MAX_MEMORY = 32 << 20, MAX_SUBROUTINE_CALLS = 1024 };

typedef enum {
    TYPE_UNUSABLE, /* never set, or set differently on two paths */
    TYPE_INT,
    TYPE_FLOAT,
    TYPE_LONG,
    TYPE_DOUBLE,
    TYPE_SECOND_SLOT, /* of a long or a double */
    TYPE_RETURN_ADDRESS,
    TYPE_NEW_THIS,   /* in a constructor, before the superclass's has run */
    TYPE_NEW_OBJECT, /* before its constructor has run */
    TYPE_NULL,
    TYPE_OBJECT,
} TypeKind;

/* A TypeKind in the low 4 bits. The rest is a class's number, the offset of a `new` instruction, or
 * the index of a SubroutineCall. */
typedef uint32_t Type;

static Type make_type(TypeKind kind, uint32_t number)
{
    return number << 4 | kind;
}

static TypeKind kind_of(Type type)
{
    return (TypeKind)(type & 15);
}

static uint32_t number_of(Type type)
{
    return type >> 4;
}

/* The types of the locals and the stack at one instruction. */
typedef struct {
    VmLoader *loader;
    const VmMethod *method;
    const VmCode *code;
    VmPoint *points;
    VmBytecode bytecode; /* the one being checked */
    VmProblem *problem;
    bool has_failed; /* checking then runs on harmlessly, and keeps the first fault */

    /* The locals, then one slot for whether a constructor's `this` is constructed, then the stack.
     */
    Type *slots;
    int32_t stack_base, depth;
    bool locals_have_changed;
} Frame;

/* ---- Types ---- */

static Type type_of_class(const VmClass *class)
{
    return class ? make_type(TYPE_OBJECT, class->number) : TYPE_NULL;
}

/* Of a descriptor, or of a letter in an instruction's effect. */
static Type type_of(const Frame *frame, const char *descriptor)
{
    switch (*descriptor) {
    case 'L':
    case '[':
        return type_of_class(vm_loader_find_type(frame->loader, descriptor));
    case 'A':
        return type_of_class(frame->loader->object_class);
    case 'N':
        return TYPE_NULL;
    case 'J':
        return TYPE_LONG;
    case 'F':
        return TYPE_FLOAT;
    case 'D':
        return TYPE_DOUBLE;
    default:
        return TYPE_INT;
    }
}

/* NULL unless the type is an object's. */
static VmClass *class_of(const VmLoader *loader, Type type)
{
    return kind_of(type) == TYPE_OBJECT ? loader->classes[number_of(type)] : NULL;
}

/* Any object passes for an interface. A call through one is checked when it is made. */
static bool is_assignable(const VmLoader *loader, Type to, Type from)
{
    const VmClass *wanted = class_of(loader, to), *given = class_of(loader, from);
    if (!wanted || !given)
        return from == to || (wanted && from == TYPE_NULL);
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

/* The narrowest type that covers both. */
static Type merge_types(VmLoader *loader, Type a, Type b)
{
    if (a == b)
        return a;
    if (kind_of(a) < TYPE_NULL || kind_of(b) < TYPE_NULL)
        return TYPE_UNUSABLE;
    if (a == TYPE_NULL || b == TYPE_NULL)
        return a == TYPE_NULL ? b : a;
    return type_of_class(
        common_class(loader->classes[number_of(a)], loader->classes[number_of(b)]));
}

static const char *name_of(const VmLoader *loader, Type type)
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
    const VmClass *class = class_of(loader, type);
    return class ? class->name : names[kind_of(type)];
}

/* ---- The stack and the locals ---- */

/* Fails unless the condition holds. Returns false if this or any earlier check has failed. */
__attribute__((format(printf, 3, 4))) static bool require(Frame *frame, bool condition,
                                                          const char *format, ...)
{
    if (condition || frame->has_failed)
        return !frame->has_failed;
    char fault[160];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fault, sizeof fault, format, arguments);
    va_end(arguments);
    frame->has_failed = true;
    return vm_problem(frame->problem, "%.40s, at offset %d (%s): %s", frame->method->member->name,
                      frame->bytecode.offset, vm_opcode_name(frame->bytecode.opcode), fault);
}

static int32_t size_of(Type type)
{
    return type == TYPE_LONG || type == TYPE_DOUBLE ? 2 : 1;
}

static Type *top(const Frame *frame)
{
    return frame->slots + frame->stack_base + frame->depth;
}

static bool has_room(Frame *frame, int32_t count)
{
    return require(frame, frame->depth + count <= frame->code->max_stack, "the stack overflows");
}

static bool has_entries(Frame *frame, int32_t count)
{
    return require(frame, frame->depth >= count, "the stack underflows");
}

/* A long or a double is pushed and popped whole. */
static void push(Frame *frame, Type type)
{
    if (!has_room(frame, size_of(type)))
        return;
    top(frame)[size_of(type) - 1] = TYPE_SECOND_SLOT;
    top(frame)[0] = type;
    frame->depth += size_of(type);
}

static Type peek(const Frame *frame)
{
    return frame->depth > 0 ? top(frame)[-1] : TYPE_UNUSABLE;
}

static void drop(Frame *frame)
{
    frame->depth -= has_entries(frame, 1);
}

static Type pop(Frame *frame, Type wanted)
{
    if (!has_entries(frame, size_of(wanted)))
        return TYPE_UNUSABLE;
    frame->depth -= size_of(wanted);
    Type found = *top(frame);
    if (wanted == TYPE_NULL && kind_of(found) == TYPE_OBJECT)
        frame->points[frame->bytecode.offset].needs_missing_class = true;
    else if (!is_assignable(frame->loader, wanted, found))
        require(frame, false, "it needs %.60s, but finds %.60s", name_of(frame->loader, wanted),
                name_of(frame->loader, found));
    return found;
}

static bool has_local(Frame *frame, int32_t index)
{
    return require(frame, index < frame->code->max_locals, "there is no local %d", index);
}

static Type get_local(Frame *frame, int32_t index)
{
    if (!has_local(frame, index))
        return TYPE_UNUSABLE;
    Type type = frame->slots[index];
    return size_of(type) == 1 || frame->slots[index + 1] == TYPE_SECOND_SLOT ? type : TYPE_UNUSABLE;
}

static void set_local(Frame *frame, int32_t index, Type type)
{
    if (!has_local(frame, index + size_of(type) - 1))
        return;
    if (index > 0 && size_of(frame->slots[index - 1]) == 2)
        frame->slots[index - 1] = TYPE_UNUSABLE;
    frame->slots[index + size_of(type) - 1] = TYPE_SECOND_SLOT;
    frame->slots[index] = type;
    frame->locals_have_changed = true;
}

/* Whether the top `count` slots are whole values. */
static bool can_take(Frame *frame, int32_t count)
{
    return has_entries(frame, count) &&
           require(frame, top(frame)[-count] != TYPE_SECOND_SLOT, "it splits a long in two");
}

/* pop, dup, swap and their variants. */
static void shuffle(Frame *frame)
{
    VmOpcode opcode = frame->bytecode.opcode;
    Type *end = top(frame);
    if (opcode == JAVA_POP || opcode == JAVA_POP2) {
        int32_t count = opcode == JAVA_POP ? 1 : 2;
        frame->depth -= can_take(frame, count) ? count : 0;
    } else if (opcode == JAVA_SWAP) {
        if (!can_take(frame, 1) || !can_take(frame, 2))
            return;
        Type upper = end[-1];
        end[-1] = end[-2];
        end[-2] = upper;
    } else {
        VmDuplication how = vm_duplication(opcode);
        if (!can_take(frame, how.count) || !can_take(frame, how.reach) ||
            !has_room(frame, how.count))
            return;
        memmove(end - how.reach + how.count, end - how.reach, (size_t)how.reach * sizeof *end);
        memmove(end - how.reach, end, (size_t)how.count * sizeof *end);
        frame->depth += how.count;
    }
}

static void replace_all(Frame *frame, Type old, Type new)
{
    for (Type *slot = frame->slots; slot < top(frame); slot++)
        if (*slot == old)
            *slot = new;
    frame->locals_have_changed = true;
}

/* ---- Instructions on constants, and those with a fixed effect ---- */

static Type type_named(const Frame *frame, const char *class_name)
{
    return type_of_class(vm_loader_find(frame->loader, class_name));
}

static void apply_effect(Frame *frame, const char *effect)
{
    const char *colon = strchr(effect, ':');
    for (const char *letter = colon; letter > effect;)
        pop(frame, type_of(frame, --letter));
    if (colon[1])
        push(frame, type_of(frame, colon + 1));
}

/* The instruction's constant. Fails with NULL unless its kind is from `first` to `last`. */
static const VmConstant *constant_of(Frame *frame, VmConstantKind first, VmConstantKind last)
{
    const VmDeclaration *class = frame->method->owner->declaration;
    int32_t index = frame->bytecode.index;
    VmConstantKind kind =
        index < class->constant_count ? class->constants[index].kind : VM_CONSTANT_NONE;
    return require(frame, first <= kind && kind <= last, "constant %d is of the wrong kind", index)
               ? &class->constants[index]
               : NULL;
}

static void load_constant(Frame *frame)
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
    require(frame, (vm_type_slots(type) == 2) == (frame->bytecode.opcode == JAVA_LDC2_W),
            "the constant is of the wrong size");
    push(frame, type_of(frame, type));
}

/* ---- Instructions on locals ---- */

/* The types of Java's loads and stores, in order of opcode. Only arrays have the last three. */
static const char letters[] = "IJFDABCS";

static void load(Frame *frame, const char *letter)
{
    Type type = get_local(frame, frame->bytecode.index);
    require(frame, *letter == 'A' ? kind_of(type) >= TYPE_NEW_THIS : type == type_of(frame, letter),
            "local %d holds %.60s", frame->bytecode.index, name_of(frame->loader, type));
    push(frame, type);
}

static void store(Frame *frame, const char *letter)
{
    Type type = peek(frame);
    if (*letter == 'A' && kind_of(type) >= TYPE_RETURN_ADDRESS)
        drop(frame);
    else
        type = pop(frame, type_of(frame, letter));
    set_local(frame, frame->bytecode.index, type);
}

/* ---- Instructions on arrays ---- */

/* Returns the type of the array's elements, which must match `letter` unless that is NULL. */
static Type pop_array(Frame *frame, const char *letter)
{
    Type type = pop(frame, type_of(frame, "A"));
    const VmClass *array = class_of(frame->loader, type);
    if (array) {
        char held = (char)(array->element               ? 'A'
                           : array->element_type == 'Z' ? 'B'
                                                        : array->element_type);
        require(frame, held && (!letter || held == *letter), "%.60s is not the right kind of array",
                array->name);
    }
    if (letter && *letter != 'A')
        return type_of(frame, letter);
    return type_of_class(array ? array->element : NULL);
}

static void load_element(Frame *frame, const char *letter)
{
    pop(frame, TYPE_INT);
    push(frame, pop_array(frame, letter));
}

static void store_element(Frame *frame, const char *letter)
{
    pop(frame, type_of(frame, letter));
    pop(frame, TYPE_INT);
    pop_array(frame, letter);
}

static void new_primitive_array(Frame *frame)
{
    const char *name = vm_primitive_array_name(frame->bytecode.value);
    pop(frame, TYPE_INT);
    if (require(frame, name, "%d is no type of array", frame->bytecode.value))
        push(frame, type_named(frame, name));
}

/* ---- Instructions that name a class ---- */

static void new_object(Frame *frame, const char *name)
{
    /* In a loop, the object from the last iteration must not pass for this one. */
    Type type = make_type(TYPE_NEW_OBJECT, (uint32_t)frame->bytecode.offset);
    require(frame, name[0] != '[', "it cannot make an array");
    replace_all(frame, type, TYPE_UNUSABLE);
    push(frame, type);
}

static void use_class(Frame *frame)
{
    const VmConstant *constant = constant_of(frame, VM_CONSTANT_CLASS, VM_CONSTANT_CLASS);
    if (!constant)
        return;
    VmClass *class = vm_loader_find(frame->loader, constant->text);
    VmOpcode opcode = frame->bytecode.opcode;
    int32_t dimensions = frame->bytecode.value;
    if (opcode == JAVA_NEW) {
        new_object(frame, constant->text);
    } else if (opcode == JAVA_ANEWARRAY) {
        pop(frame, TYPE_INT);
        push(frame, type_of_class(class ? vm_class_array_of(class) : NULL));
    } else if (opcode == JAVA_MULTIANEWARRAY) {
        require(frame, dimensions > 0 && (size_t)dimensions <= strspn(constant->text, "["),
                "the array has no such dimensions");
        while (dimensions-- > 0)
            pop(frame, TYPE_INT);
        push(frame, type_of_class(class));
    } else {
        pop(frame, type_of(frame, "A"));
        push(frame, opcode == JAVA_CHECKCAST ? type_of_class(class) : TYPE_INT);
    }
}

/* ---- Instructions on fields, calls and returns ---- */

static void use_field(Frame *frame)
{
    const VmConstant *field = constant_of(frame, VM_CONSTANT_FIELD, VM_CONSTANT_FIELD);
    if (!field)
        return;
    VmOpcode opcode = frame->bytecode.opcode;
    Type type = type_of(frame, field->descriptor), owner = type_named(frame, field->text);
    if (opcode == JAVA_PUTSTATIC || opcode == JAVA_PUTFIELD)
        pop(frame, type);
    /* An inner class notes its outer object before it calls its superclass's constructor. */
    if (opcode == JAVA_PUTFIELD && peek(frame) == TYPE_NEW_THIS &&
        owner == type_of_class(frame->method->owner))
        drop(frame);
    else if (opcode == JAVA_GETFIELD || opcode == JAVA_PUTFIELD)
        pop(frame, owner);
    if (opcode == JAVA_GETSTATIC || opcode == JAVA_GETFIELD)
        push(frame, type);
}

static void pop_arguments(Frame *frame, const char *descriptor)
{
    const char *types[VM_MAX_ARGUMENT_SLOTS];
    int32_t count = 0;
    for (const char *at = descriptor + 1; *at != ')'; at = vm_type_end(at))
        types[count++] = at;
    while (count > 0)
        pop(frame, type_of(frame, types[--count]));
}

static void construct(Frame *frame, const char *class_name)
{
    const VmClass *self = frame->method->owner;
    Type made = peek(frame);
    bool matches = made == TYPE_NEW_THIS && (strcmp(class_name, self->name) == 0 ||
                                             strcmp(class_name, self->super->name) == 0);
    if (kind_of(made) == TYPE_NEW_OBJECT) {
        VmBytecode new;
        vm_bytecode_read(frame->code, (int32_t)number_of(made), &new);
        matches = strcmp(class_name, self->declaration->constants[new.index].text) == 0;
    }
    if (!require(frame, matches, "the constructor is not one that %.60s may have",
                 name_of(frame->loader, made)))
        return;
    drop(frame);
    replace_all(frame, made,
                made == TYPE_NEW_THIS ? type_of_class(self) : type_named(frame, class_name));
}

static void pop_receiver(Frame *frame, const VmConstant *method)
{
    const VmClass *self = frame->method->owner,
                  *named = vm_loader_find(frame->loader, method->text);
    if (frame->bytecode.opcode == JAVA_INVOKESPECIAL) {
        require(frame, !named || vm_class_extends(self, named), "%.60s is not a superclass",
                method->text);
        pop(frame, type_of_class(self));
    } else {
        pop(frame, named ? type_of_class(named) : type_of(frame, "A"));
    }
}

static void invoke(Frame *frame)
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
    else if (require(frame, method->name[0] != '<', "it cannot call %s", method->name) &&
             opcode != JAVA_INVOKESTATIC)
        pop_receiver(frame, method);
    const char *result = vm_result_type(method->descriptor);
    if (*result != 'V')
        push(frame, type_of(frame, result));
}

static void leave(Frame *frame, char letter)
{
    const VmMember *member = frame->method->member;
    const char *result = vm_result_type(member->descriptor);
    char declared = (char)(vm_type_is_reference(result) ? 'A'
                           : strchr("ZBCS", *result)    ? 'I'
                                                        : *result);
    if (require(frame, letter == declared, "the method returns another type") && letter != 'V')
        pop(frame, type_of(frame, result));
    if (strcmp(member->name, "<init>") == 0)
        require(frame, kind_of(frame->slots[frame->stack_base - 1]) == TYPE_OBJECT,
                "the superclass's constructor has not run");
}

static void apply_other(Frame *frame, VmOpcode opcode)
{
    if (opcode == JAVA_IINC) {
        require(frame, get_local(frame, frame->bytecode.index) == TYPE_INT, "local %d is no int",
                frame->bytecode.index);
    } else if (opcode == JAVA_NEWARRAY) {
        new_primitive_array(frame);
    } else if (opcode == JAVA_ARRAYLENGTH) {
        pop_array(frame, NULL);
        push(frame, TYPE_INT);
    } else if (opcode == JAVA_ATHROW) {
        pop(frame, type_named(frame, "java/lang/Throwable"));
    } else {
        use_class(frame);
    }
}

/* Checks an instruction's operands, and puts its result in the frame. Not for jsr or ret. */
static void apply_instruction(Frame *frame)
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
        shuffle(frame);
    else if (JAVA_IRETURN <= opcode && opcode <= JAVA_RETURN)
        leave(frame, "IJFDAV"[opcode - JAVA_IRETURN]);
    else if (JAVA_GETSTATIC <= opcode && opcode <= JAVA_PUTFIELD)
        use_field(frame);
    else if (JAVA_INVOKEVIRTUAL <= opcode && opcode <= JAVA_INVOKEINTERFACE)
        invoke(frame);
    else
        apply_other(frame, opcode);
}

/* ---- The verifier's state ---- */

/* A subroutine is checked separately for each jsr that calls it, as if it had been copied there. So
 * the locals that it leaves alone come back with the types that they had. Call 0 is the method. */
typedef struct {
    uint32_t caller;
    int32_t subroutine, returns_to;
} SubroutineCall;

/* The types with which a block begins, inside one subroutine call. */
typedef struct Block {
    int32_t offset;
    uint32_t call;
    bool is_waiting;
    struct Block *next_here, *next_waiting;
    Type slots[];
} Block;

typedef struct {
    Frame frame;
    MidpArena arena;
    Block **blocks; /* by offset */
    Block *waiting;
    SubroutineCall *calls;
    uint32_t call_count, call;
} Verifier;

static bool spend(Verifier *verifier, int64_t effort)
{
    VmLoader *loader = verifier->frame.loader;
    loader->verifier_effort += effort;
    return require(&verifier->frame,
                   loader->verifier_effort < VM_MAX_VERIFIER_EFFORT &&
                       !verifier->arena.is_exhausted,
                   "the code is too complex");
}

/* ---- The shape of the code ---- */

static void mark_block(Frame *frame, int32_t offset)
{
    if (require(frame, offset < frame->code->length && frame->points[offset].is_instruction,
                "offset %d is not the start of an instruction", offset))
        frame->points[offset].starts_block = true;
}

static bool find_blocks(Frame *frame)
{
    const VmCode *code = frame->code;
    VmBytecode *bytecode = &frame->bytecode;
    for (int32_t offset = 0; offset < code->length; offset = bytecode->next) {
        if (!require(frame, vm_bytecode_read(code, offset, bytecode),
                     "the instruction is unknown, cut short or aimed outside the code"))
            return false;
        frame->points[offset].is_instruction = true;
    }
    for (int32_t offset = 0; offset < code->length; offset = bytecode->next) {
        vm_bytecode_read(code, offset, bytecode);
        if (bytecode->target >= 0)
            mark_block(frame, bytecode->target);
        if (bytecode->opcode == JAVA_JSR && bytecode->next < code->length)
            mark_block(frame, bytecode->next);
        for (int32_t index = 0; index < bytecode->case_count; index++)
            mark_block(frame, vm_bytecode_case(bytecode, index).target);
    }
    for (const VmCatch *catch = code->catches; catch < code->catches + code->catch_count;
         catch ++) {
        require(frame, catch->start <= catch->end, "a try block ends before it begins");
        mark_block(frame, catch->start);
        mark_block(frame, catch->handler);
        if (catch->end != code->length)
            require(frame, catch->end < code->length && frame->points[catch->end].is_instruction,
                    "a try block ends inside an instruction");
    }
    return !frame->has_failed;
}

/* ---- Merging the types where paths meet ---- */

static bool reach(Frame *frame, int32_t offset)
{
    if (!require(frame, offset < frame->code->length, "it runs off the end of the code"))
        return false;
    VmPoint *point = &frame->points[offset];
    if (!require(frame, !point->is_reached || point->depth == frame->depth,
                 "the stack's depth at offset %d depends on the path", offset))
        return false;
    point->is_reached = true;
    point->depth = (uint16_t)frame->depth;
    return true;
}

static void queue(Verifier *verifier, Block *block)
{
    if (block->is_waiting)
        return;
    block->is_waiting = true;
    block->next_waiting = verifier->waiting;
    verifier->waiting = block;
}

static void add_block(Verifier *verifier, int32_t offset, uint32_t call, size_t count)
{
    Block *block = midp_arena_allocate(&verifier->arena, 1, sizeof *block + count * sizeof(Type));
    if (!spend(verifier, 0))
        return;
    *block = (Block){.offset = offset, .call = call, .next_here = verifier->blocks[offset]};
    memcpy(block->slots, verifier->frame.slots, count * sizeof(Type));
    verifier->blocks[offset] = block;
    queue(verifier, block);
}

static void go_to(Verifier *verifier, int32_t offset, uint32_t call)
{
    Frame *frame = &verifier->frame;
    int32_t count = frame->stack_base + frame->depth;
    if (!reach(frame, offset) || !spend(verifier, count + verifier->call_count))
        return;
    Block *block = verifier->blocks[offset];
    while (block && block->call != call)
        block = block->next_here;
    if (!block)
        add_block(verifier, offset, call, (size_t)count);
    for (int32_t index = 0; block && index < count; index++) {
        Type merged = merge_types(frame->loader, block->slots[index], frame->slots[index]);
        if (merged == block->slots[index])
            continue;
        require(frame, index < frame->stack_base || merged != TYPE_UNUSABLE,
                "the stack's types at offset %d depend on the path", offset);
        block->slots[index] = merged;
        queue(verifier, block);
    }
}

/* A handler begins with these locals, and the exception alone on the stack. */
static void go_to_handlers(Verifier *verifier)
{
    Frame *frame = &verifier->frame;
    const VmCode *code = frame->code;
    Type bottom = frame->slots[frame->stack_base];
    int32_t depth = frame->depth, offset = frame->bytecode.offset;
    for (const VmCatch *catch = code->catches;
         catch < code->catches + code->catch_count && spend(verifier, 1); catch ++) {
        if (offset < catch->start || offset >= catch->end)
            continue;
        VmClass *throwable = frame->loader->throwable_class;
        VmClass *caught =
            catch->class_name ? vm_loader_find(frame->loader, catch->class_name) : throwable;
        require(frame, !caught || vm_class_extends(caught, throwable),
                "it catches what cannot be thrown");
        frame->depth = 0;
        push(frame, type_of_class(caught));
        go_to(verifier, catch->handler, verifier->call);
    }
    frame->slots[frame->stack_base] = bottom;
    frame->depth = depth;
    frame->locals_have_changed = false;
}

/* ---- Subroutines ---- */

static void call_subroutine(Verifier *verifier)
{
    Frame *frame = &verifier->frame;
    SubroutineCall wanted = {verifier->call, frame->bytecode.target, frame->bytecode.next};
    /* A subroutine that is already among the callers was left by a jump or an exception. */
    for (uint32_t call = verifier->call; call > 0; call = verifier->calls[call].caller)
        if (verifier->calls[call].subroutine == wanted.subroutine)
            wanted.caller = verifier->calls[call].caller;

    uint32_t call = 1;
    while (call < verifier->call_count &&
           memcmp(&verifier->calls[call], &wanted, sizeof wanted) != 0)
        call++;
    if (!require(frame, call <= MAX_SUBROUTINE_CALLS, "the method is too complex"))
        return;
    verifier->calls[call] = wanted;
    verifier->call_count += call == verifier->call_count;
    push(frame, make_type(TYPE_RETURN_ADDRESS, call));
    go_to(verifier, wanted.subroutine, call);
}

static void return_from_subroutine(Verifier *verifier)
{
    Frame *frame = &verifier->frame;
    Type address = get_local(frame, frame->bytecode.index);
    if (!require(frame, kind_of(address) == TYPE_RETURN_ADDRESS, "local %d holds no return address",
                 frame->bytecode.index))
        return;
    const SubroutineCall *call = &verifier->calls[number_of(address)];
    go_to(verifier, call->returns_to, call->caller);
}

/* ---- Following the paths ---- */

static void step(Verifier *verifier)
{
    const VmBytecode *bytecode = &verifier->frame.bytecode;
    if (bytecode->opcode == JAVA_JSR) {
        call_subroutine(verifier);
    } else if (bytecode->opcode == JAVA_RET) {
        return_from_subroutine(verifier);
    } else {
        apply_instruction(&verifier->frame);
        if (bytecode->target >= 0)
            go_to(verifier, bytecode->target, verifier->call);
        for (int32_t index = 0; index < bytecode->case_count; index++)
            go_to(verifier, vm_bytecode_case(bytecode, index).target, verifier->call);
    }
}

static void follow(Verifier *verifier, const Block *block)
{
    Frame *frame = &verifier->frame;
    frame->depth = frame->points[block->offset].depth;
    memcpy(frame->slots, block->slots, (size_t)(frame->stack_base + frame->depth) * sizeof(Type));
    frame->locals_have_changed = true;
    verifier->call = block->call;
    for (int32_t offset = block->offset;
         spend(verifier, 16 + (frame->stack_base + frame->depth) / 8);) {
        vm_bytecode_read(frame->code, offset, &frame->bytecode);
        if (frame->locals_have_changed)
            go_to_handlers(verifier);
        step(verifier);
        offset = frame->bytecode.next;
        if (!vm_opcode_goes_on(frame->bytecode.opcode) || !reach(frame, offset))
            return;
        if (frame->points[offset].starts_block) {
            go_to(verifier, offset, verifier->call);
            return;
        }
    }
}

static void take_arguments(Frame *frame)
{
    const VmMember *member = frame->method->member;
    int32_t index = 0;
    if (strcmp(member->name, "<init>") == 0)
        set_local(frame, index++, frame->slots[frame->stack_base - 1] = TYPE_NEW_THIS);
    else if (!(member->access & VM_STATIC))
        set_local(frame, index++, type_of_class(frame->method->owner));
    for (const char *type = member->descriptor + 1; *type != ')'; type = vm_type_end(type)) {
        set_local(frame, index, type_of(frame, type));
        index += vm_type_slots(type);
    }
}

static bool begin(Verifier *verifier)
{
    Frame *frame = &verifier->frame;
    size_t length = (size_t)frame->code->length;
    int32_t size = frame->stack_base + frame->code->max_stack;
    frame->points = midp_arena_allocate(&frame->loader->arena, length, sizeof(VmPoint));
    frame->slots = midp_arena_allocate(&verifier->arena, (size_t)size + 1, sizeof(Type));
    verifier->blocks = midp_arena_allocate(&verifier->arena, length, sizeof(Block *));
    verifier->calls =
        midp_arena_allocate(&verifier->arena, 1 + MAX_SUBROUTINE_CALLS, sizeof(SubroutineCall));
    if (!require(frame, frame->points && verifier->calls, "there is no memory left for classes") ||
        !require(frame, size <= VM_MAX_FRAME_SLOTS, "the method has too many locals") ||
        !find_blocks(frame))
        return false;
    vm_bytecode_read(frame->code, 0, &frame->bytecode);
    take_arguments(frame);
    go_to(verifier, 0, 0);
    return !frame->has_failed;
}

bool vm_verify(VmMethod *method, VmProblem *problem)
{
    const VmCode *code = method->member->code;
    Verifier verifier = {.frame = {.loader = method->owner->loader,
                                   .method = method,
                                   .code = code,
                                   .problem = problem,
                                   .stack_base = code->max_locals + 1},
                         .arena.limit = MAX_MEMORY,
                         .call_count = 1};
    for (bool is_valid = begin(&verifier); is_valid && verifier.waiting;
         is_valid = !verifier.frame.has_failed) {
        Block *block = verifier.waiting;
        verifier.waiting = block->next_waiting;
        block->is_waiting = false;
        follow(&verifier, block);
    }
    midp_arena_free(&verifier.arena);
    if (!verifier.frame.has_failed)
        method->points = verifier.frame.points;
    return !verifier.frame.has_failed;
}
