/* Making expressions, and asking simple questions of them. */
#include "code.h"

/* ---- Making ---- */

Variable *new_variable(Method *method, char kind)
{
    Variable *variable = allocate(method->program, 1, sizeof *variable);
    variable->number = method->variables.count;
    variable->kind = kind;
    APPEND(method->program, method->variables, variable);
    return variable;
}

Variable *new_temporary(Method *method, char kind)
{
    Variable *variable = new_variable(method, kind);
    variable->is_temporary = true;
    return variable;
}

char kind_of_type(const Type *type)
{
    return (char)(is_reference(type) ? 'A' : type->letter == 'J' ? 'J' : 'I');
}

char kind_of(const Expression *expression)
{
    if (expression->kind == VARIABLE)
        return expression->variable->kind;
    if (expression->type)
        return kind_of_type(expression->type);
    /* Before types are inferred. An element's type is known unless it is an object. */
    if (expression->kind == ELEMENT)
        return 'A';
    return kind_of(operand(expression, expression->kind == CHOICE));
}

void add_operand(Program *program, Expression *expression, Expression *added)
{
    APPEND(program, expression->operands, added);
    if (added->depth >= expression->depth)
        expression->depth = added->depth + 1;
}

Expression *new_expression(Program *program, ExpressionKind kind, Type *type, Expression *first,
                           Expression *second)
{
    Expression *expression = allocate(program, 1, sizeof *expression);
    expression->kind = kind;
    expression->type = type;
    expression->operation = NO_OPERATOR;
    if (first)
        add_operand(program, expression, first);
    if (second)
        add_operand(program, expression, second);
    return expression;
}

Expression *new_constant(Program *program, char letter, int64_t number)
{
    Expression *constant =
        new_expression(program, CONSTANT, primitive(program, letter), NULL, NULL);
    constant->number = number;
    return constant;
}

Expression *new_null(Program *program)
{
    return new_expression(program, NULL_POINTER, primitive(program, 'N'), NULL, NULL);
}

Expression *new_literal(Program *program, const VmConstant *constant)
{
    bool is_wide = constant->kind == VM_CONSTANT_LONG || constant->kind == VM_CONSTANT_DOUBLE;
    if (constant->kind != VM_CONSTANT_STRING)
        return is_wide ? new_constant(program, 'J', constant->number)
                       : new_constant(program, 'I', (int32_t)constant->number);
    Expression *literal = new_expression(program, TEXT, program->string_type, NULL, NULL);
    literal->text = constant->text;
    return literal;
}

Expression *new_read(Program *program, Variable *variable)
{
    Expression *read = new_expression(program, VARIABLE, variable->type, NULL, NULL);
    read->variable = variable;
    return read;
}

Expression *new_assignment(Program *program, Variable *variable, Expression *value)
{
    return new_expression(program, ASSIGN, variable->type, new_read(program, variable), value);
}

Expression *copy_expression(Program *program, const Expression *expression)
{
    Expression *copy = allocate(program, 1, sizeof *copy);
    *copy = *expression;
    copy->operands = (Expressions){NULL, 0, 0};
    FOR_EACH (Expression, part, expression->operands)
        add_operand(program, copy, copy_expression(program, part));
    return copy;
}

Expression *negate(Expression *condition)
{
    if (condition->kind == RELATION) {
        condition->operation ^= 1;
        return condition;
    }
    if (condition->kind != CHOICE)
        condition->kind = condition->kind == AND ? OR : AND;
    negate(operand(condition, condition->operands.count - 2));
    negate(operand(condition, condition->operands.count - 1));
    return condition;
}

/* ---- Questions ---- */

Variable *assigned_variable(const Expression *expression)
{
    return expression->kind == ASSIGN && expression->operation == NO_OPERATOR
               ? operand(expression, 0)->variable
               : NULL;
}

bool is_leaf(const Expression *expression)
{
    return is_written_out(expression) || expression->kind == VARIABLE;
}

static bool holds_for_operands(const Expression *expression, bool (*test)(const Expression *))
{
    FOR_EACH (Expression, part, expression->operands)
        if (!test(part))
            return false;
    return true;
}

bool is_repeatable(const Expression *expression)
{
    ExpressionKind kind = expression->kind;
    return (kind < SEQUENCE || kind == CAST || kind == INSTANCE_OF) &&
           holds_for_operands(expression, is_repeatable);
}

bool is_local(const Expression *expression)
{
    return is_leaf(expression) || (is_computation(expression) && !expression->checks &&
                                   holds_for_operands(expression, is_local));
}

bool is_same(const Expression *a, const Expression *b)
{
    bool has_named_type = a->kind == CAST || a->kind == CONVERT;
    if (a->kind != b->kind || a->operation != b->operation || a->number != b->number ||
        a->variable != b->variable || a->field != b->field || a->text != b->text ||
        a->named != b->named || a->method != b->method || a->operands.count != b->operands.count ||
        (has_named_type && a->type != b->type))
        return false;
    for (int32_t index = 0; index < a->operands.count; index++)
        if (!is_same(operand(a, index), operand(b, index)))
            return false;
    return true;
}

bool mentions(const Expression *expression, const Variable *variable)
{
    FOR_EACH (Expression, part, expression->operands)
        if (mentions(part, variable))
            return true;
    return expression->variable == variable;
}

bool assigns(const Expression *expression, const Variable *variable)
{
    FOR_EACH (Expression, part, expression->operands)
        if (assigns(part, variable))
            return true;
    return is_write(expression) && operand(expression, 0)->variable == variable;
}

/* ---- Visiting ---- */

void visit_expression(Expression *expression, Visitor visit, void *context)
{
    FOR_EACH (Expression, part, expression->operands)
        visit_expression(part, visit, context);
    visit(context, expression);
}

void visit_block(const Block *block, Visitor visit, void *context)
{
    FOR_EACH (Expression, statement, block->statements)
        visit_expression(statement, visit, context);
    if (block->value)
        visit_expression(block->value, visit, context);
}

void visit_method(const Method *method, Visitor visit, void *context)
{
    spend(method->program, method->member->code->length);
    FOR_EACH (Block, block, method->blocks)
        visit_block(block, visit, context);
}

static void count_use(void *context, Expression *expression)
{
    (void)context;
    if (expression->kind == VARIABLE)
        expression->variable->reads++;
    Variable *target = is_write(expression) ? operand(expression, 0)->variable : NULL;
    if (target) {
        target->writes++;
        target->reads -= assigned_variable(expression) != NULL;
    }
}

void count_uses(Method *method)
{
    FOR_EACH (Variable, variable, method->variables) {
        variable->reads = 0;
        variable->writes = variable->is_parameter;
    }
    visit_method(method, count_use, NULL);
    /* A variable that is only ever stepped is of no use. */
    FOR_EACH (Block, block, method->blocks)
        FOR_EACH (Expression, statement, block->statements)
            if (statement->kind == ASSIGN && statement->operation != NO_OPERATOR &&
                operand(statement, 0)->variable)
                operand(statement, 0)->variable->reads--;
}
