/* Infers the type of each variable and expression.
 *
 * Bytecode knows only ints, longs and references. A variable gets the narrowest type that holds all
 * that is assigned to it. A constant then gets the type that its place asks for, so that 1 becomes
 * `true`, and 65 becomes 'A'. */
#include "code.h"

typedef struct {
    Method *method;
    Program *program;
    bool *is_number; /* by variable: it is used as more than a truth value */
    bool has_changed;
} Inferrer;

/* ---- Joining types ---- */

static Type *join_references(Program *program, Type *a, Type *b)
{
    if (is_subtype(a, b) || is_subtype(b, a))
        return is_subtype(a, b) ? b : a;
    if (a->element && b->element && is_reference(a->element) && is_reference(b->element))
        return array_of(program, join_references(program, a->element, b->element));
    Class *ancestor = a->class;
    while (ancestor && !is_subtype(b, &ancestor->type))
        ancestor = ancestor->super;
    return ancestor ? &ancestor->type : program->object_type;
}

/* NULL stands for a type that is not known yet. */
static Type *join(Program *program, Type *a, Type *b)
{
    if (!a || !b || a == b)
        return a ? a : b;
    return is_reference(a) ? join_references(program, a, b) : primitive(program, 'I');
}

int64_t narrowed(int64_t number, char letter)
{
    switch (letter) {
    case 'Z':
        return number != 0;
    case 'B':
        return (int8_t)number;
    case 'C':
        return (uint16_t)number;
    case 'S':
        return (int16_t)number;
    default:
        return letter == 'J' ? number : (int32_t)number;
    }
}

/* An int that is a constant, or a choice among constants. It suits any type that it fits. */
static bool is_literal(const Expression *value)
{
    return value->kind == CHOICE ? is_literal(operand(value, 1)) && is_literal(operand(value, 2))
                                 : value->kind == CONSTANT && value->type->letter != 'J';
}

static bool literal_fits(const Expression *value, char letter)
{
    return value->kind == CHOICE
               ? literal_fits(operand(value, 1), letter) && literal_fits(operand(value, 2), letter)
               : narrowed(value->number, letter) == value->number;
}

static Type *join_value(Program *program, Type *type, const Expression *value)
{
    if (!is_literal(value))
        return join(program, type, value->type);
    return !type || literal_fits(value, type->letter) ? type : primitive(program, 'I');
}

static Type *join_values(Program *program, const Expression *a, const Expression *b)
{
    return is_literal(a) ? join_value(program, is_literal(b) ? a->type : b->type, a)
                         : join_value(program, a->type, b);
}

/* ---- From the operands upwards ---- */

static Type *element_type(const Inferrer *inferrer, const Expression *element)
{
    const Type *array = operand(element, 0)->type;
    if (array && array->element)
        return array->element;
    bool is_of_objects = !element->type || is_reference(element->type);
    return !is_of_objects ? element->type : array ? primitive(inferrer->program, 'N') : NULL;
}

static Type *arithmetic_type(Program *program, const Expression *sum)
{
    if (kind_of(operand(sum, 0)) == 'J')
        return primitive(program, 'J');
    if (!is_bitwise(sum->operation))
        return primitive(program, 'I');
    Type *both = join_values(program, operand(sum, 0), operand(sum, 1));
    return !both || both->letter == 'Z' ? both : primitive(program, 'I');
}

static void widen(Inferrer *inferrer, Variable *variable, Type *type)
{
    inferrer->has_changed |= type != variable->type;
    variable->type = type;
}

static void infer_assignment(Inferrer *inferrer, Expression *assignment)
{
    Program *program = inferrer->program;
    Variable *variable = operand(assignment, 0)->variable;
    if (variable && assignment->operation == NO_OPERATOR)
        widen(inferrer, variable, join_value(program, variable->type, operand(assignment, 1)));
    else if (variable && assignment->kind == POST_STEP)
        widen(inferrer, variable, primitive(program, variable->kind));
    else if (variable)
        widen(inferrer, variable,
              join(program, variable->type, arithmetic_type(program, assignment)));
    operand(assignment, 0)->type = variable ? variable->type : operand(assignment, 0)->type;
    assignment->type = operand(assignment, 0)->type;
}

static void infer(void *context, Expression *expression)
{
    Inferrer *inferrer = context;
    Program *program = inferrer->program;
    if (expression->kind == VARIABLE)
        expression->type = expression->variable->type;
    else if (expression->kind == ELEMENT)
        expression->type = element_type(inferrer, expression);
    else if (expression->kind == ARITHMETIC)
        expression->type = arithmetic_type(program, expression);
    else if (expression->kind == CHOICE && is_literal(expression))
        expression->type = primitive(program, 'I');
    else if (expression->kind == CHOICE)
        expression->type = join_values(program, operand(expression, 1), operand(expression, 2));
    else if (is_write(expression))
        infer_assignment(inferrer, expression);
}

static void infer_until_stable(Inferrer *inferrer)
{
    do {
        inferrer->has_changed = false;
        visit_method(inferrer->method, infer, inferrer);
    } while (inferrer->has_changed);
}

/* ---- The type that each operand's place asks for ---- */

Type *wanted_type(const Expression *expression, int32_t index)
{
    switch (expression->kind) {
    case CALL:
    case NEW:
        return expression->method->parameter_types.at[index + (expression->kind == NEW)];
    case ASSIGN:
        return index == 1 &&
                       (expression->operation == NO_OPERATOR || is_bitwise(expression->operation))
                   ? operand(expression, 0)->type
                   : NULL;
    case ARRAY_OF:
        return expression->type->element;
    case CHOICE:
        return index > 0 ? expression->type : NULL;
    case RELATION:
        return operand(expression, !index)->type;
    default:
        return NULL;
    }
}

/* ---- Variables that are only ever set to constants ---- */

static void note_use(Inferrer *inferrer, const Expression *value, bool is_as_truth)
{
    if (value->variable && !is_as_truth)
        inferrer->is_number[value->variable->number] = true;
}

static void find_numbers(void *context, Expression *expression)
{
    bool is_test = expression->kind == RELATION && is_equality(expression->operation) &&
                   is_number(operand(expression, 1), 0);
    bool is_set = assigned_variable(expression) != NULL;
    for (int32_t index = is_set; index < expression->operands.count; index++) {
        const Type *wanted = wanted_type(expression, index);
        note_use(context, operand(expression, index), is_test || (wanted && wanted->letter == 'Z'));
    }
    if (is_set && is_literal(operand(expression, 1)))
        note_use(context, operand(expression, 0), literal_fits(operand(expression, 1), 'Z'));
}

/* One that is only ever 0 or 1, and only tested, is a bool. Inference widens a wrong guess. */
static void guess_types(Inferrer *inferrer)
{
    Method *method = inferrer->method;
    FOR_EACH (Block, block, method->blocks)
        if (block->value)
            note_use(inferrer, block->value,
                     block->exit == EXIT_RETURN && method->result->letter == 'Z');
    visit_method(method, find_numbers, inferrer);
    FOR_EACH (Variable, variable, method->variables) {
        if (variable->type)
            continue;
        bool is_truth = variable->kind == 'I' && !inferrer->is_number[variable->number];
        char letter = (char)(is_truth ? 'Z' : variable->kind == 'A' ? 'N' : variable->kind);
        variable->type = primitive(inferrer->program, letter);
    }
}

/* The class file's word is only a first guess, which inference widens if it is wrong. */
static void take_declared_type(Program *program, Variable *variable)
{
    const char *declared = variable->java_type;
    if (!variable->type && variable->kind == 'I' && declared && declared[0] &&
        strchr("ZBCSI", declared[0]))
        variable->type = primitive(program, declared[0]);
}

/* ---- From the places downwards ---- */

static void settle(Expression *value, Type *wanted)
{
    if (!wanted || !strchr("ZBCS", wanted->letter) || kind_of(value) != 'I')
        return;
    if (value->kind == CONSTANT && literal_fits(value, wanted->letter))
        value->type = wanted;
    if (value->kind != CHOICE || !(is_literal(value) && literal_fits(value, wanted->letter)))
        return;
    value->type = wanted;
    settle(operand(value, 1), wanted);
    settle(operand(value, 2), wanted);
    const Expression *yes = operand(value, 1), *no = operand(value, 2);
    if (wanted->letter == 'Z' && yes->kind == CONSTANT && no->kind == CONSTANT &&
        yes->number != no->number)
        *value = yes->number ? *operand(value, 0) : *negate(operand(value, 0));
}

static int64_t calculate(Operator operation, int64_t a, int64_t b, bool is_long)
{
    int32_t count = (int32_t)b & (is_long ? 63 : 31);
    switch (operation) {
    case ADD:
        return midp_long_add(a, b);
    case SUBTRACT:
        return midp_long_subtract(a, b);
    case MULTIPLY:
        return midp_long_multiply(a, b);
    case DIVIDE:
        return midp_long_divide_unchecked(a, b);
    case REMAINDER:
        return midp_long_remainder_unchecked(a, b);
    case SHIFT_LEFT:
        return midp_long_shift_left(a, count);
    case SHIFT_RIGHT:
        return a >> count;
    case SHIFT_UNSIGNED:
        return midp_long_shift_right_unsigned(is_long ? a : (uint32_t)a, count);
    default:
        return operation == BIT_AND ? a & b : operation == BIT_OR ? a | b : a ^ b;
    }
}

/* A C compiler would warn where these overflow. Optimised bytecode has some. */
static void fold_constants(Expression *expression)
{
    ExpressionKind kind = expression->kind;
    if ((kind != NEGATE && kind != CONVERT && kind != ARITHMETIC) ||
        operand(expression, 0)->kind != CONSTANT)
        return;
    int64_t number = operand(expression, 0)->number;
    if (kind == NEGATE)
        number = midp_long_negate(number);
    if (kind == ARITHMETIC) {
        const Expression *b = operand(expression, 1);
        if (b->kind != CONSTANT || (expression->checks && b->number == 0))
            return;
        number = calculate(expression->operation, number, b->number, kind_of(expression) == 'J');
    }
    *expression = (Expression){.kind = CONSTANT,
                               .operation = NO_OPERATOR,
                               .type = expression->type,
                               .number = narrowed(number, expression->type->letter)};
}

static void finish(void *context, Expression *expression)
{
    const Inferrer *inferrer = context;
    fold_constants(expression);

    bool is_indexed = expression->kind == ELEMENT || expression->kind == LENGTH;
    if (is_indexed && operand(expression, 0)->type->class)
        fail_in(inferrer->method, "it uses an array whose type cannot be worked out");
    for (int32_t index = 0; index < expression->operands.count; index++) {
        Expression *part = operand(expression, index);
        Type *wanted = wanted_type(expression, index);
        /* A store keeps only the low bits, and a compiler may leave that to it. */
        if (part->kind == CONSTANT && wanted && expression->kind != RELATION &&
            expression->kind != CALL && strchr("BCS", wanted->letter) &&
            expression->operation == NO_OPERATOR)
            part->number = narrowed(part->number, wanted->letter);
        settle(part, wanted);
    }
}

/* ---- Parameters that are assigned to ---- */

static void rename_variable(void *context, Expression *expression)
{
    Variable *const *pair = context;
    if (expression->variable == pair[0])
        expression->variable = pair[1];
}

/* A parameter's type is fixed by its callers, and `self` must stay itself. */
static void copy_parameter(Method *method, int32_t index)
{
    Program *program = method->program;
    Variable *parameter = method->variables.at[index],
             *copy = new_variable(method, parameter->kind);
    copy->type = parameter->type;
    parameter->type = method->parameter_types.at[index];
    visit_method(method, rename_variable, (Variable *[]){parameter, copy});
    Block *entry = new_block(program, NULL);
    APPEND(program, entry->statements, new_assignment(program, copy, new_read(program, parameter)));
    APPEND(program, entry->successors, method->blocks.at[0]);
    order_blocks(method, entry);
}

/* ---- A method ---- */

/* `0 > x` becomes `x < 0`, so that later steps find a constant only on the right. */
static void put_constant_last(void *context, Expression *relation)
{
    static const Operator mirrored[] = {EQUAL, UNEQUAL, GREATER, AT_MOST, LESS, AT_LEAST};
    (void)context;
    if (relation->kind != RELATION)
        return;
    if (operand(relation, 0)->kind == COMPARE_LONG && is_number(operand(relation, 1), 0))
        relation->operands = operand(relation, 0)->operands;
    Expression *first = operand(relation, 0), *second = operand(relation, 1);
    if (first->kind > NULL_POINTER || second->kind <= NULL_POINTER)
        return;
    relation->operands.at[0] = second;
    relation->operands.at[1] = first;
    relation->operation = mirrored[relation->operation];
}

void infer_types(Method *method)
{
    Program *program = method->program;
    Inferrer inferrer = {.method = method, .program = program};
    inferrer.is_number = allocate(program, (size_t)method->variables.count, sizeof(bool));
    visit_method(method, put_constant_last, NULL);
    FOR_EACH (Variable, variable, method->variables)
        take_declared_type(program, variable);
    infer_until_stable(&inferrer);
    guess_types(&inferrer);
    infer_until_stable(&inferrer);

    count_uses(method);
    for (int32_t index = 0; index < method->parameter_types.count; index++) {
        const Variable *parameter = method->variables.at[index];
        if (parameter->type != method->parameter_types.at[index] ||
            (parameter->is_self && parameter->writes > 1))
            copy_parameter(method, index);
    }
    visit_method(method, finish, &inferrer);
    FOR_EACH (Block, block, method->blocks)
        if (block->exit == EXIT_RETURN && block->value)
            settle(block->value, method->result);
}
