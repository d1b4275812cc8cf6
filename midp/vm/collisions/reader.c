#include "vm/collisions/reader.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_SLOTS = 96, /* a method's locals and stack together */
    MOST_STEPS = 10000,
    MOST_OPEN_BRANCHES = 48,
    MOST_NESTED_CALLS = 6,
    MOST_VISITS = 64,
    MOST_QUESTIONS = 64,
};

/* A long fills two slots with one formula. A local that is NULL has its first value still. */
typedef struct {
    const VmMethod *method;
    int32_t nesting; /* 0 in the method that was asked for */
    int32_t top;
    VmFormula *slots[MOST_SLOTS];
} Frame;

/* What came of an `if`. Many paths meet at each `if` of a long condition, with equal frames. */
typedef struct {
    int32_t offset;
    Frame frame;
    VmFormula *result;
} Visit;

typedef struct {
    VmReader *reader;
    VmFormulaPool *pool;
    bool is_condition;
    int32_t start, end;
    int32_t steps, open_branches, visit_count;

    /* The comparisons that a condition's own `if`s have made. */
    const VmFormula *questions[MOST_QUESTIONS], *last_question;
    int32_t question_count;

    Visit visits[MOST_VISITS];
} Reading;

static VmFormula *read_from(Reading *reading, Frame frame, int32_t offset);

static VmFormula *give_up(Reading *reading)
{
    reading->pool->has_failed = true;
    return reading->pool->formulas;
}

static void push(Frame *frame, VmFormula *formula, int32_t size)
{
    while (size-- > 0)
        frame->slots[frame->top++] = formula;
}

static VmFormula *pop(Frame *frame, int32_t size)
{
    frame->top -= size;
    return frame->slots[frame->top];
}

static VmFormula *make(Reading *reading, VmOpcode opcode, VmFormula *a, VmFormula *b)
{
    return vm_formula_make(reading->pool, (VmFormula){opcode, .operands = {a, b}});
}

static bool is_between(VmOpcode opcode, VmOpcode first, VmOpcode last)
{
    return first <= opcode && opcode <= last;
}

static bool is_if(VmOpcode opcode)
{
    return is_between(opcode, JAVA_IFEQ, JAVA_IF_ACMPNE) || opcode == JAVA_IFNULL ||
           opcode == JAVA_IFNONNULL;
}

bool vm_can_read(VmOpcode opcode)
{
    return !vm_opcode_uses_floats(opcode) &&
           (opcode <= JAVA_ASTORE || is_between(opcode, JAVA_POP, JAVA_GOTO) || is_if(opcode) ||
            is_between(opcode, JAVA_IRETURN, JAVA_GETSTATIC) || opcode == JAVA_GETFIELD ||
            vm_opcode_is_call(opcode) || opcode == JAVA_ARRAYLENGTH || opcode == JAVA_CHECKCAST ||
            opcode == JAVA_INSTANCEOF);
}

/* ---- Values ---- */

static const VmConstant *constant_of(const Frame *frame, const VmBytecode *bytecode)
{
    return &frame->method->owner->declaration->constants[bytecode->index];
}

/* A member is sought in each of the class's ancestors, and the work is paid for here. */
static const VmClass *class_named_by(VmFormulaPool *pool, const VmMethod *user,
                                     const VmConstant *member)
{
    const VmClass *class = vm_loader_find(user->owner->loader, member->text);
    size_t length = strlen(member->text) + strlen(member->name) + strlen(member->descriptor);
    int64_t ancestors = class ? class->depth + class->interface_count : 0;
    return vm_pool_spend(pool, (1 + ancestors) * (4 + (int64_t)length / 32)) ? class : NULL;
}

const VmField *vm_field_named_by(VmFormulaPool *pool, const VmMethod *user,
                                 const VmConstant *constant)
{
    const VmClass *class = class_named_by(pool, user, constant);
    return class ? vm_class_find_field(class, constant->name, constant->descriptor) : NULL;
}

const VmMethod *vm_method_named_by(VmFormulaPool *pool, const VmMethod *user,
                                   const VmConstant *constant)
{
    const VmClass *class = class_named_by(pool, user, constant);
    return class ? vm_class_find_method(class, constant->name, constant->descriptor) : NULL;
}

static void read_constant(Reading *reading, Frame *frame, const VmBytecode *bytecode)
{
    VmOpcode opcode = bytecode->opcode;
    int64_t number = opcode == JAVA_LCONST_1 ? 1 : bytecode->value;
    if (opcode >= JAVA_LDC) {
        const VmConstant *constant = constant_of(frame, bytecode);
        if (constant->kind != VM_CONSTANT_INT && constant->kind != VM_CONSTANT_LONG)
            give_up(reading);
        number = opcode == JAVA_LDC ? midp_to_int(constant->number) : constant->number;
    }
    bool is_long = opcode == JAVA_LCONST_0 || opcode == JAVA_LCONST_1 || opcode == JAVA_LDC2_W;
    push(frame, vm_formula_number(reading->pool, number), 1 + is_long);
}

static VmFormula *local(Reading *reading, const Frame *frame, VmOpcode load, int32_t slot)
{
    return frame->slots[slot] ? frame->slots[slot]
                              : vm_formula_make(reading->pool, (VmFormula){load, .number = slot});
}

static void read_local(Reading *reading, Frame *frame, const VmBytecode *bytecode)
{
    VmOpcode opcode = bytecode->opcode;
    VmFormula **slot = &frame->slots[bytecode->index];
    if (opcode == JAVA_IINC)
        *slot = make(reading, JAVA_IADD, local(reading, frame, JAVA_ILOAD, bytecode->index),
                     vm_formula_number(reading->pool, bytecode->value));
    else if (opcode >= JAVA_ISTORE)
        *slot = pop(frame, vm_type_slots(&"IJFDA"[opcode - JAVA_ISTORE]));
    else
        push(frame, local(reading, frame, opcode, bytecode->index),
             vm_type_slots(&"IJFDA"[opcode - JAVA_ILOAD]));
}

static void read_element(Reading *reading, Frame *frame, VmOpcode opcode)
{
    VmFormula *index = pop(frame, 1), *array = pop(frame, 1);
    push(frame, make(reading, opcode, array, index),
         vm_type_slots(&"IJFDABCS"[opcode - JAVA_IALOAD]));
}

static void read_field(Reading *reading, Frame *frame, const VmBytecode *bytecode)
{
    const VmConstant *constant = constant_of(frame, bytecode);
    const VmField *field = vm_field_named_by(reading->pool, frame->method, constant);
    bool is_static = bytecode->opcode == JAVA_GETSTATIC;
    if (!field || field->owner->is_library || is_static != !!(field->member->access & VM_STATIC)) {
        give_up(reading);
        return;
    }
    VmFormula wanted = {bytecode->opcode, .member = field,
                        .operands = {is_static ? NULL : pop(frame, 1)}};
    push(frame, vm_formula_make(reading->pool, wanted), vm_type_slots(constant->descriptor));
}

static void read_instance_of(Reading *reading, Frame *frame, const VmBytecode *bytecode)
{
    const VmClass *class =
        vm_loader_find(frame->method->owner->loader, constant_of(frame, bytecode)->text);
    VmFormula wanted = {JAVA_INSTANCEOF, .member = class, .operands = {pop(frame, 1)}};
    push(frame, wanted.member ? vm_formula_make(reading->pool, wanted) : give_up(reading), 1);
}

static void read_arithmetic(Reading *reading, Frame *frame, VmOpcode opcode)
{
    const char *effect = vm_opcode_effect(opcode);
    bool is_binary = effect[1] != ':';
    VmFormula *b = is_binary ? pop(frame, vm_type_slots(&effect[1])) : NULL;
    VmFormula *a = pop(frame, vm_type_slots(&effect[0]));
    push(frame, opcode == JAVA_I2L ? a : make(reading, opcode, a, b),
         vm_type_slots(&effect[is_binary ? 3 : 2]));
}

/* pop, dup and swap. A swap is a dup_x1 and a pop. */
static void shuffle(Frame *frame, VmOpcode opcode)
{
    if (opcode > JAVA_POP2) {
        VmDuplication how = vm_duplication(opcode == JAVA_SWAP ? JAVA_DUP_X1 : opcode);
        VmFormula **first = &frame->slots[frame->top - how.reach];
        memmove(first + how.count, first, (size_t)how.reach * sizeof(VmFormula *));
        memcpy(first, first + how.reach, (size_t)how.count * sizeof(VmFormula *));
        frame->top += how.count;
    }
    frame->top -= opcode == JAVA_POP2 ? 2 : opcode == JAVA_POP || opcode == JAVA_SWAP;
}

/* ---- Calls ---- */

bool vm_is_getter(const VmMethod *method)
{
    const char *descriptor = method->member->descriptor;
    return !(method->member->access & VM_STATIC) && descriptor[1] == ')' &&
           strchr("IBSZ", descriptor[2]);
}

static bool is_in_class(const VmMethod *method, const char *class_name)
{
    return strcmp(method->owner->name, class_name) == 0;
}

/* Math has only abs, min and max. */
static VmFormula *read_math(Reading *reading, const VmMethod *method, VmFormula **arguments)
{
    const char *name = method->member->name;
    bool is_long = method->member->descriptor[1] == 'J';
    VmFormula *a = arguments[0];
    if (strcmp(name, "abs") == 0) {
        VmFormula *zero = vm_formula_number(reading->pool, 0);
        VmFormula *is_negative = make(reading, JAVA_IF_ICMPLT, a, zero);
        return vm_formula_if(reading->pool, is_negative,
                             make(reading, is_long ? JAVA_LNEG : JAVA_INEG, a, NULL), a);
    }
    VmFormula *b = arguments[1 + is_long], *is_less = make(reading, JAVA_IF_ICMPLT, a, b);
    return strcmp(name, "min") == 0 ? vm_formula_if(reading->pool, is_less, a, b)
                                    : vm_formula_if(reading->pool, is_less, b, a);
}

static bool fits_in_frame(const VmMethod *method)
{
    const VmCode *code = method->member->code;
    return code && method->points && code->max_locals + code->max_stack < MOST_SLOTS;
}

static VmFormula *read_callee(Reading *reading, const Frame *caller, const VmMethod *method,
                              int32_t slot_count)
{
    if (!fits_in_frame(method) || caller->nesting == MOST_NESTED_CALLS ||
        (reading->is_condition && midp_table_get(&reading->reader->known_tests, method)))
        return give_up(reading);
    Frame frame = {method, caller->nesting + 1, method->member->code->max_locals, {NULL}};
    memcpy(frame.slots, &caller->slots[caller->top], (size_t)slot_count * sizeof(VmFormula *));
    return read_from(reading, frame, 0);
}

/* The arguments lie just above the frame's top. */
static VmFormula *result_of_call(Reading *reading, Frame *frame, VmOpcode opcode,
                                 const VmMethod *method, int32_t slot_count)
{
    VmFormula **arguments = &frame->slots[frame->top];
    bool is_virtual = opcode == JAVA_INVOKEVIRTUAL || opcode == JAVA_INVOKEINTERFACE;
    bool depends_on_class = is_virtual && (method->member->access & VM_ABSTRACT ||
                                           midp_table_get(&reading->reader->overridden, method));
    if (is_in_class(method, "java/lang/Math"))
        return read_math(reading, method, arguments);
    if (!method->owner->is_library && !depends_on_class)
        return read_callee(reading, frame, method, slot_count);
    bool is_of_image = is_in_class(method, "javax/microedition/lcdui/Image") &&
                       method->member->descriptor[2] == 'I';
    if (!vm_is_getter(method) || (method->owner->is_library && !is_of_image))
        return give_up(reading);
    return vm_formula_make(reading->pool, (VmFormula){JAVA_INVOKEVIRTUAL, .member = method,
                                                      .operands = {arguments[0]}});
}

static void read_call(Reading *reading, Frame *frame, const VmBytecode *bytecode)
{
    const VmConstant *constant = constant_of(frame, bytecode);
    const VmMethod *method = vm_method_named_by(reading->pool, frame->method, constant);
    bool is_static = bytecode->opcode == JAVA_INVOKESTATIC;
    int32_t size = vm_type_slots(vm_result_type(constant->descriptor));
    if (!method || size == 0 || is_static != !!(method->member->access & VM_STATIC)) {
        give_up(reading);
        return;
    }
    int32_t slot_count = vm_argument_slots(constant->descriptor) + !is_static;
    frame->top -= slot_count;
    push(frame, result_of_call(reading, frame, bytecode->opcode, method, slot_count), size);
}

/* ---- Branches ---- */

static VmFormula *recall(const Reading *reading, const Frame *frame, int32_t offset)
{
    for (int32_t index = 0; index < reading->visit_count; index++) {
        const Visit *visit = &reading->visits[index];
        if (visit->offset == offset && visit->frame.method == frame->method &&
            visit->frame.nesting == frame->nesting && visit->frame.top == frame->top &&
            memcmp(visit->frame.slots, frame->slots, (size_t)frame->top * sizeof(VmFormula *)) == 0)
            return visit->result;
    }
    return NULL;
}

static VmFormula *read_branch(Reading *reading, const Frame *frame, int32_t offset)
{
    VmFormula *result = recall(reading, frame, offset);
    if (result)
        return result;
    result = reading->open_branches++ < MOST_OPEN_BRANCHES ? read_from(reading, *frame, offset)
                                                           : give_up(reading);
    reading->open_branches--;
    if (reading->visit_count < MOST_VISITS)
        reading->visits[reading->visit_count++] = (Visit){offset, *frame, result};
    return result;
}

/* Pops the operands of an `if`, and gives its comparison as == or <. `ways` gets the offsets to go
 * on from if that holds, and if not. */
static VmFormula *read_comparison(Reading *reading, Frame *frame, const VmBytecode *bytecode,
                                  int32_t ways[2])
{
    enum { EQUAL, UNEQUAL, LESS, AT_LEAST, GREATER, AT_MOST };
    int32_t relation = vm_opcode_relation(bytecode->opcode);
    bool has_two = vm_opcode_effect(bytecode->opcode)[1] != ':';
    VmFormula *b = has_two ? pop(frame, 1) : vm_formula_number(reading->pool, 0);
    VmFormula *a = pop(frame, 1);
    bool is_negated = relation == UNEQUAL || relation == AT_LEAST || relation == AT_MOST;
    ways[is_negated] = bytecode->target;
    ways[!is_negated] = bytecode->next;
    if (relation < LESS)
        return make(reading, JAVA_IF_ICMPEQ, a, b);
    return relation < GREATER ? make(reading, JAVA_IF_ICMPLT, a, b)
                              : make(reading, JAVA_IF_ICMPLT, b, a);
}

/* ---- Where a condition leads ---- */

/* Every `return false` of a method is one place, and so is every plain `return`. */
static VmFormula *place_of_return(Reading *reading, int64_t value)
{
    return vm_formula_number(reading->pool, midp_long_add(value, INT64_C(1) << 40));
}

static VmFormula *place_at(Reading *reading, const VmCode *code, int32_t offset)
{
    enum { MOST_JUMPS = 8 };
    VmBytecode first, second;
    vm_bytecode_read(code, offset, &first);
    for (int32_t jumps = 0; first.opcode == JAVA_GOTO && jumps < MOST_JUMPS; jumps++)
        vm_bytecode_read(code, first.target, &first);
    bool returns_number = first.opcode == JAVA_SIPUSH &&
                          vm_bytecode_read(code, first.next, &second) &&
                          second.opcode == JAVA_IRETURN;
    if (first.opcode == JAVA_RETURN || returns_number)
        return place_of_return(reading, first.value);
    return vm_formula_number(reading->pool, first.offset);
}

static void note_question(Reading *reading, const VmFormula *comparison, int32_t next_offset)
{
    if (next_offset == reading->end)
        reading->last_question = comparison;
    for (int32_t index = 0; index < reading->question_count; index++)
        if (reading->questions[index] == comparison)
            return;
    if (reading->question_count == MOST_QUESTIONS)
        give_up(reading);
    else
        reading->questions[reading->question_count++] = comparison;
}

/* An `if` that only sets a flag for later code is another test, and no part of this one. */
static bool heeds_every_question(const Reading *reading, VmFormula *place)
{
    VmFormula *heeded[MOST_QUESTIONS];
    int32_t count = vm_formula_comparisons(reading->pool, place, heeded, MOST_QUESTIONS), found = 0;
    for (int32_t question = 0; question < reading->question_count; question++)
        for (int32_t index = 0; index < count; index++)
            found += heeded[index] == reading->questions[question];
    return found == reading->question_count;
}

static VmFormula *read_return(Reading *reading, Frame *frame, VmOpcode opcode)
{
    VmFormula *value = opcode == JAVA_RETURN ? vm_formula_number(reading->pool, 0) : pop(frame, 1);
    if (frame->nesting > 0 || !reading->is_condition)
        return value;
    return vm_formula_is_number(value) ? place_of_return(reading, value->number) : give_up(reading);
}

/* ---- A whole path ---- */

/* For an instruction that goes on to the next. A cast changes no value. */
static void read_step(Reading *reading, Frame *frame, const VmBytecode *bytecode)
{
    VmOpcode opcode = bytecode->opcode;
    if (is_between(opcode, JAVA_ACONST_NULL, JAVA_LDC2_W))
        read_constant(reading, frame, bytecode);
    else if (is_between(opcode, JAVA_IALOAD, JAVA_SALOAD))
        read_element(reading, frame, opcode);
    else if (is_between(opcode, JAVA_ILOAD, JAVA_ASTORE) || opcode == JAVA_IINC)
        read_local(reading, frame, bytecode);
    else if (is_between(opcode, JAVA_POP, JAVA_SWAP))
        shuffle(frame, opcode);
    else if (is_between(opcode, JAVA_IADD, JAVA_LCMP))
        read_arithmetic(reading, frame, opcode);
    else if (opcode == JAVA_GETSTATIC || opcode == JAVA_GETFIELD)
        read_field(reading, frame, bytecode);
    else if (vm_opcode_is_call(opcode))
        read_call(reading, frame, bytecode);
    else if (opcode == JAVA_ARRAYLENGTH)
        push(frame, make(reading, opcode, pop(frame, 1), NULL), 1);
    else if (opcode == JAVA_INSTANCEOF)
        read_instance_of(reading, frame, bytecode);
}

static VmFormula *read_from(Reading *reading, Frame frame, int32_t offset)
{
    const VmCode *code = frame.method->member->code;
    while (vm_pool_spend(reading->pool, 4) && reading->steps++ < MOST_STEPS) {
        VmBytecode bytecode;
        if (frame.nesting == 0 && (offset < reading->start || offset >= reading->end))
            return place_at(reading, code, offset);
        vm_bytecode_read(code, offset, &bytecode);
        if (!vm_can_read(bytecode.opcode) || frame.method->points[offset].needs_missing_class)
            break;
        if (is_between(bytecode.opcode, JAVA_IRETURN, JAVA_RETURN))
            return read_return(reading, &frame, bytecode.opcode);
        offset = bytecode.opcode == JAVA_GOTO ? bytecode.target : bytecode.next;
        if (!is_if(bytecode.opcode)) {
            read_step(reading, &frame, &bytecode);
            continue;
        }
        int32_t ways[2];
        VmFormula *truth = read_comparison(reading, &frame, &bytecode, ways);
        if (vm_formula_is_choice(truth)) {
            if (reading->is_condition && frame.nesting == 0)
                note_question(reading, truth->operands[0], bytecode.next);
            VmFormula *yes = read_branch(reading, &frame, ways[0]);
            return vm_formula_if(reading->pool, truth, yes, read_branch(reading, &frame, ways[1]));
        }
        offset = ways[!truth->number];
    }
    return give_up(reading);
}

static VmCondition read_range(VmReader *reader, const VmMethod *method, bool is_condition,
                              int32_t start, int32_t end)
{
    /* The visits are large, and are not read before they are written. */
    Reading *reading = fits_in_frame(method) ? malloc(sizeof *reading) : NULL;
    if (!reading)
        return (VmCondition){NULL, NULL};
    memset(reading, 0, offsetof(Reading, visits));
    reading->reader = reader;
    reading->pool = reader->pool;
    reading->is_condition = is_condition;
    reading->start = start;
    reading->end = end;
    Frame frame = {method, 0, method->member->code->max_locals, {NULL}};
    VmFormula *formula = read_from(reading, frame, start);
    bool is_read = !reader->pool->has_failed && heeds_every_question(reading, formula);
    VmCondition result = {is_read ? formula : NULL, reading->last_question};
    free(reading);
    return result;
}

VmFormula *vm_read_method(VmReader *reader, const VmMethod *method)
{
    return read_range(reader, method, false, 0, INT32_MAX).place;
}

VmCondition vm_read_condition(VmReader *reader, const VmMethod *method, int32_t start, int32_t end)
{
    return read_range(reader, method, true, start, end);
}
