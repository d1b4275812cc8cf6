/* Turns the operand stack into variables.
 *
 * Each instruction that computes something becomes a statement, which assigns to a new temporary.
 * The stack then holds only constants and variables, so it can be shuffled and copied freely, and
 * every effect stays in the bytecode's order. inlining.c rebuilds the expressions afterwards. */
#include "code.h"

#include <stdlib.h>

typedef struct {
    Expressions entry, exit;
    bool is_done;
} Stacks;

typedef struct {
    Method *method;
    Program *program;
    Block *block;
    Expressions stack;
    VmBytecode bytecode;
} Builder;

/* ---- The stack. A long is one entry here, though it takes two of the bytecode's slots. ---- */

static void push(Builder *builder, Expression *leaf)
{
    APPEND(builder->program, builder->stack, leaf);
}

/* Each use gets a copy, since later steps change expressions in place. */
static Expression *pop(Builder *builder)
{
    if (builder->stack.count == 0)
        fail_in(builder->method, "its stack is not as the verifier found it");
    return copy_expression(builder->program, builder->stack.at[--builder->stack.count]);
}

static void add_statement(Builder *builder, Expression *statement)
{
    APPEND(builder->program, builder->block->statements, statement);
}

static Expression *keep(Builder *builder, Expression *value)
{
    Variable *temporary = new_temporary(builder->method, kind_of(value));
    add_statement(builder, new_assignment(builder->program, temporary, value));
    return new_read(builder->program, temporary);
}

static void compute(Builder *builder, Expression *value)
{
    if (value->type && value->type->letter == 'V')
        add_statement(builder, value);
    else
        push(builder, keep(builder, value));
}

/* An expression whose operands are the top `count` entries. */
static Expression *take(Builder *builder, ExpressionKind kind, Type *type, int32_t count)
{
    Expression *expression = new_expression(builder->program, kind, type, NULL, NULL);
    for (int32_t index = 0; index < count; index++)
        add_operand(builder->program, expression, pop(builder));
    for (Expression **low = expression->operands.at; count > 1; low++, count -= 2) {
        Expression *last = low[0];
        low[0] = low[count - 1];
        low[count - 1] = last;
    }
    return expression;
}

static Expression *checked(Expression *expression, unsigned checks)
{
    expression->checks = checks;
    return expression;
}

/* How many entries the top `slots` slots are. */
static int32_t entries_in(const Builder *builder, int32_t slots)
{
    int32_t count = 0;
    while (slots > 0 && count < builder->stack.count)
        slots -= kind_of(builder->stack.at[builder->stack.count - ++count]) == 'J' ? 2 : 1;
    return count;
}

static void duplicate(Builder *builder, VmDuplication slots)
{
    int32_t count = entries_in(builder, slots.count), reach = entries_in(builder, slots.reach);
    int32_t top = builder->stack.count;
    for (int32_t index = top - count; index < top; index++)
        push(builder, builder->stack.at[index]);
    Expression **below = builder->stack.at + top - reach;
    memmove((void *)(below + count), (void *)below, (size_t)(reach - count) * sizeof(Expression *));
    memcpy((void *)below, (void *)(below + reach), (size_t)count * sizeof(Expression *));
}

static void shuffle(Builder *builder, VmOpcode opcode)
{
    if (opcode == JAVA_POP || opcode == JAVA_POP2) {
        builder->stack.count -= entries_in(builder, opcode == JAVA_POP ? 1 : 2);
    } else if (opcode == JAVA_SWAP) {
        duplicate(builder, vm_duplication(JAVA_DUP_X1));
        builder->stack.count--;
    } else {
        duplicate(builder, vm_duplication(opcode));
    }
}

/* ---- Variables ---- */

static Variable *named_variable(const Builder *builder)
{
    return builder->block->variables[builder->bytecode.offset - builder->block->start];
}

/* The stack may still have the old value to come, as it does in `a[i++]`. */
static void assign(Builder *builder, Expression *assignment)
{
    const Variable *variable = operand(assignment, 0)->variable;
    Expression *old = NULL;
    for (int32_t index = 0; index < builder->stack.count; index++) {
        Expression **entry = &builder->stack.at[index];
        if ((*entry)->variable == variable)
            *entry = old = old ? old : keep(builder, copy_expression(builder->program, *entry));
    }
    spend(builder->program, builder->stack.count);
    add_statement(builder, assignment);
}

static void increment(Builder *builder)
{
    int32_t amount = builder->bytecode.value;
    Expression *step = new_assignment(builder->program, named_variable(builder),
                                      new_constant(builder->program, 'I', abs(amount)));
    step->operation = amount < 0 ? SUBTRACT : ADD;
    assign(builder, step);
}

/* ---- Constants and arithmetic ---- */

static void push_constant(Builder *builder, const Link *link)
{
    Program *program = builder->program;
    const VmConstant *constant = link->constant;
    Expression *value;
    if (constant->kind == VM_CONSTANT_CLASS) {
        value = new_expression(program, CLASS_OBJECT, type_of(program, "Ljava/lang/Class;"), NULL,
                               NULL);
        value->named = type_of_class(program, link->class);
        compute(builder, value);
    } else {
        push(builder, new_literal(program, constant));
    }
}

static void calculate(Builder *builder, VmOpcode opcode)
{
    static const Operator by_fours[] = {ADD, SUBTRACT, MULTIPLY, DIVIDE, REMAINDER};
    bool is_long = (opcode - JAVA_IADD) % 2 == 1;
    Type *type = primitive(builder->program, is_long ? 'J' : 'I');
    if (opcode == JAVA_INEG || opcode == JAVA_LNEG) {
        compute(builder, take(builder, NEGATE, type, 1));
        return;
    }
    Expression *sum = take(builder, ARITHMETIC, type, 2);
    sum->operation = opcode < JAVA_INEG ? by_fours[(opcode - JAVA_IADD) / 4]
                                        : (Operator)(SHIFT_LEFT + (opcode - JAVA_ISHL) / 2);
    const Expression *divisor = operand(sum, 1);
    bool is_safe = divisor->kind == CONSTANT && divisor->number != 0 && divisor->number != -1;
    if ((sum->operation == DIVIDE || sum->operation == REMAINDER) && !is_safe)
        sum->checks = CHECK_VALUE;
    compute(builder, sum);
}

static void convert(Builder *builder, VmOpcode opcode)
{
    char letter = (char)(opcode == JAVA_I2L   ? 'J'
                         : opcode == JAVA_L2I ? 'I'
                                              : "BCS"[opcode - JAVA_I2B]);
    compute(builder, take(builder, CONVERT, primitive(builder->program, letter), 1));
}

/* ---- Fields, arrays and calls ---- */

/* `order` counts from iaload or iastore. An array of booleans is found out later, by its type. */
static Expression *take_element(Builder *builder, int32_t order)
{
    char letter = "IJFDABCS"[order];
    Type *type = letter == 'A' ? NULL : primitive(builder->program, letter);
    return checked(take(builder, ELEMENT, type, 2), CHECK_NULL | CHECK_VALUE);
}

static void store(Builder *builder, Expression *target, Expression *value)
{
    add_statement(builder, new_expression(builder->program, ASSIGN, NULL, target, value));
}

static void access_library_field(Builder *builder, const VmField *field, bool is_put)
{
    Method *accessor = accessor_of(builder->program, field, is_put ? FIELD_SETTER : FIELD_GETTER);
    Expression *call = take(builder, CALL, accessor->result, accessor->parameter_types.count);
    call->method = accessor;
    compute(builder, call);
}

static void access_field(Builder *builder, VmOpcode opcode, const VmField *loaded)
{
    bool is_put = opcode == JAVA_PUTSTATIC || opcode == JAVA_PUTFIELD;
    if (loaded->owner->is_library) {
        access_library_field(builder, loaded, is_put);
        return;
    }
    Field *field = field_of(builder->program, loaded);
    Expression *value = is_put ? pop(builder) : NULL;
    Expression *place = field->is_static
                            ? checked(take(builder, STATIC_FIELD, field->type, 0), CHECK_CLASS)
                            : checked(take(builder, FIELD, field->type, 1), CHECK_NULL);
    place->field = field;
    field->is_used = true;
    if (is_put)
        store(builder, place, value);
    else
        compute(builder, place);
}

static void call(Builder *builder, VmOpcode opcode, const Link *link)
{
    const Method *named = method_of(builder->program, link->method);
    Expression *expression = take(builder, CALL, named->result, named->parameter_types.count);
    resolve_call(builder->method, expression, opcode, link);
    compute(builder, checked(expression, named->is_static ? CHECK_CLASS : CHECK_NULL));
}

static void make_array(Builder *builder, VmOpcode opcode, const Link *link)
{
    Program *program = builder->program;
    int32_t value = builder->bytecode.value;
    Type *type = opcode == JAVA_NEWARRAY ? type_of(program, vm_primitive_array_name(value))
                                         : type_of_class(program, link->class);
    Expression *array =
        take(builder, NEW_ARRAY, opcode == JAVA_ANEWARRAY ? array_of(program, type) : type,
             opcode == JAVA_MULTIANEWARRAY ? value : 1);
    compute(builder, checked(array, CHECK_VALUE));
}

/* A missing class has the type of null, which is its only value. */
static void test_class(Builder *builder, VmOpcode opcode, const Link *link)
{
    Program *program = builder->program;
    Type *type = link->class ? type_of_class(program, link->class) : primitive(program, 'N');
    Expression *test = opcode == JAVA_CHECKCAST
                           ? checked(take(builder, CAST, type, 1), CHECK_VALUE)
                           : take(builder, INSTANCE_OF, primitive(program, 'Z'), 1);
    test->named = type;
    compute(builder, test);
}

/* ---- Instructions ---- */

static void end_with_condition(Builder *builder, VmOpcode opcode)
{
    Program *program = builder->program;
    if (opcode <= JAVA_IFLE)
        push(builder, new_constant(program, 'I', 0));
    if (opcode >= JAVA_IFNULL)
        push(builder, new_null(program));
    builder->block->value = take(builder, RELATION, primitive(program, 'Z'), 2);
    builder->block->value->operation = (Operator)vm_opcode_relation(opcode);
}

static void translate_object_instruction(Builder *builder, VmOpcode opcode)
{
    Program *program = builder->program;
    Link link = link_instruction(builder->method, &builder->bytecode);
    if (opcode <= JAVA_LDC2_W)
        push_constant(builder, &link);
    else if (opcode <= JAVA_PUTFIELD)
        access_field(builder, opcode, link.field);
    else if (opcode <= JAVA_INVOKEINTERFACE)
        call(builder, opcode, &link);
    else if (opcode == JAVA_NEW)
        compute(builder, checked(take(builder, ALLOCATE, type_of_class(program, link.class), 0),
                                 CHECK_CLASS));
    else if (opcode == JAVA_ARRAYLENGTH)
        compute(builder, checked(take(builder, LENGTH, primitive(program, 'I'), 1), CHECK_NULL));
    else if (opcode == JAVA_CHECKCAST || opcode == JAVA_INSTANCEOF)
        test_class(builder, opcode, &link);
    else if (opcode == JAVA_MONITORENTER || opcode == JAVA_MONITOREXIT)
        compute(builder, take(builder, opcode == JAVA_MONITORENTER ? LOCK : UNLOCK,
                              primitive(program, 'V'), 1));
    else
        make_array(builder, opcode, &link);
}

static void translate_slot_instruction(Builder *builder, VmOpcode opcode)
{
    Program *program = builder->program;
    if (opcode <= JAVA_ALOAD) {
        push(builder, new_read(program, named_variable(builder)));
    } else if (opcode <= JAVA_SALOAD) {
        compute(builder, take_element(builder, (int32_t)opcode - JAVA_IALOAD));
    } else if (opcode <= JAVA_ASTORE) {
        assign(builder, new_assignment(program, named_variable(builder), pop(builder)));
    } else {
        Expression *value = pop(builder);
        store(builder, take_element(builder, (int32_t)opcode - JAVA_IASTORE), value);
    }
}

/* A subroutine's return address is only ever stored, so null stands for it. */
static void translate_instruction(Builder *builder, VmOpcode opcode)
{
    Program *program = builder->program;
    if (opcode == JAVA_NOP || opcode == JAVA_GOTO || opcode == JAVA_RET || opcode == JAVA_RETURN)
        return;
    if (opcode == JAVA_ACONST_NULL || opcode == JAVA_JSR)
        push(builder, new_null(program));
    else if (opcode == JAVA_LCONST_0 || opcode == JAVA_LCONST_1)
        push(builder, new_constant(program, 'J', opcode == JAVA_LCONST_1));
    else if (opcode == JAVA_SIPUSH)
        push(builder, new_constant(program, 'I', builder->bytecode.value));
    else if (JAVA_ILOAD <= opcode && opcode <= JAVA_SASTORE)
        translate_slot_instruction(builder, opcode);
    else if (JAVA_POP <= opcode && opcode <= JAVA_SWAP)
        shuffle(builder, opcode);
    else if (JAVA_IADD <= opcode && opcode <= JAVA_LXOR)
        calculate(builder, opcode);
    else if (opcode == JAVA_IINC)
        increment(builder);
    else if (JAVA_I2L <= opcode && opcode <= JAVA_I2S)
        convert(builder, opcode);
    else if (opcode == JAVA_LCMP)
        compute(builder, take(builder, COMPARE_LONG, primitive(program, 'I'), 2));
    else if (builder->bytecode.target >= 0 && vm_opcode_goes_on(opcode))
        end_with_condition(builder, opcode);
    else if (!vm_opcode_goes_on(opcode))
        builder->block->value = pop(builder);
    else
        translate_object_instruction(builder, opcode);
}

/* ---- From block to block ---- */

static Stacks *stacks_of(const Block *block)
{
    return block->note;
}

/* Whether every predecessor leaves that same constant or variable at that depth. */
static bool all_agree(const Block *block, int32_t index, const Expression *leaf)
{
    FOR_EACH (Block, predecessor, block->predecessors) {
        const Stacks *stacks = stacks_of(predecessor);
        if (!stacks->is_done || index >= stacks->exit.count ||
            !is_same(stacks->exit.at[index], leaf) ||
            kind_of(stacks->exit.at[index]) != kind_of(leaf))
            return false;
    }
    return true;
}

/* Where they disagree, the entry is a new variable, which each of them will assign. */
static void begin_stack(Builder *builder)
{
    Program *program = builder->program;
    Block *block = builder->block;
    builder->stack = (Expressions){NULL, 0, 0};
    if (block->caught) {
        compute(builder, new_expression(program, CAUGHT, &block->caught->type, NULL, NULL));
        return;
    }
    const Expressions *first =
        block->number > 0 ? &stacks_of(block->predecessors.at[0])->exit : NULL;
    for (int32_t index = 0; first && index < first->count; index++) {
        Expression *leaf = first->at[index];
        spend(program, block->predecessors.count);
        if (!all_agree(block, index, leaf))
            leaf = new_read(program, new_temporary(builder->method, kind_of(leaf)));
        push(builder, leaf);
        APPEND(program, stacks_of(block)->entry, leaf);
    }
}

/* In a loop, the old values may be the very variables that are assigned, so all are read first. */
static void pass_stack(Builder *builder, Block *from, Block *to)
{
    Program *program = builder->program;
    const Expressions *given = &stacks_of(from)->exit, *wanted = &stacks_of(to)->entry;
    Expressions assignments = {NULL, 0, 0};
    if (given->count != wanted->count)
        fail_in(builder->method, "its stack is not as the verifier found it");
    builder->block = from->exit == EXIT_GOTO ? from : new_block(program, from);
    for (int32_t index = 0; index < wanted->count; index++) {
        Expression *value = copy_expression(program, given->at[index]);
        if (is_same(value, wanted->at[index]))
            continue;
        if (kind_of(value) != kind_of(wanted->at[index]))
            fail_in(builder->method, "its stack mixes types, as no Java compiler's does");
        value = to->number <= from->number ? keep(builder, value) : value;
        APPEND(program, assignments, new_assignment(program, wanted->at[index]->variable, value));
    }
    FOR_EACH (Expression, assignment, assignments)
        add_statement(builder, assignment);
    if (builder->block != from && assignments.count > 0) {
        builder->block->try_block = from->exit == EXIT_TRY ? from : from->try_block;
        APPEND(program, builder->block->successors, to);
        redirect(from, to, builder->block);
    }
}

void remove_stack(Method *method)
{
    Builder builder = {.method = method, .program = method->program};
    FOR_EACH (Block, block, method->blocks)
        block->note = allocate(method->program, 1, sizeof(Stacks));
    FOR_EACH (Block, block, method->blocks) {
        builder.block = block;
        begin_stack(&builder);
        for (int32_t offset = block->start; offset < block->end; offset = builder.bytecode.next) {
            vm_bytecode_read(method->member->code, offset, &builder.bytecode);
            translate_instruction(&builder, builder.bytecode.opcode);
        }
        stacks_of(block)->exit = builder.stack;
        stacks_of(block)->is_done = true;
    }
    FOR_EACH (Block, block, method->blocks)
        for (int32_t index = 0; !block->caught && index < block->predecessors.count; index++)
            pass_stack(&builder, block->predecessors.at[index], block);
    order_blocks(method, method->blocks.at[0]);
}
