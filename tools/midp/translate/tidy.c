/* Rewrites statements into the shapes that a person would choose. No rule changes what they do. */
#include "code.h"

static Statement *last_of(const Statements *list)
{
    return list->count > 0 ? list->at[list->count - 1] : NULL;
}

/* ---- Statements that do nothing, such as the `thread` in thread.sleep(50) ---- */

/* A variable that lost its last reader would be set and never used, which compilers warn of. */
static bool reads_own_variable(const Expression *expression)
{
    FOR_EACH (Expression, part, expression->operands)
        if (reads_own_variable(part))
            return true;
    return expression->variable && !expression->variable->is_parameter;
}

static bool is_idle(const Program *program, const Expression *expression)
{
    Effects effects = effects_of(program, expression);
    return (is_repeatable(expression) || expression->kind == NEW_ARRAY) && !effects.throws &&
           !has_any(&effects.writes) && !reads_own_variable(expression);
}

/* ---- Returns at the end of a function ---- */

static void drop_last_returns(Statements *list)
{
    Statement *last = last_of(list);
    if (last && last->kind == STATEMENT_RETURN && !last->value) {
        list->count--;
    } else if (last && last->kind == STATEMENT_IF) {
        drop_last_returns(&last->body);
        drop_last_returns(&last->otherwise);
    } else if (last && last->kind == STATEMENT_TRY) {
        drop_last_returns(&last->body);
        FOR_EACH (Statement, catch, last->otherwise)
            drop_last_returns(&catch->body);
    }
}

/* ---- if ---- */

static void swap_arms(Statement *choice)
{
    Statements body = choice->body;
    choice->body = choice->otherwise;
    choice->otherwise = body;
    negate(choice->value);
}

static bool is_one_jump(const Statements *list)
{
    return list->count == 1 && is_jump(list->at[0]);
}

/* An arm that jumps away becomes a guard, and the other arm comes after it. */
static void add_if(Program *program, Statements *list, Statement *choice)
{
    if (choice->body.count == 0 && choice->otherwise.count == 0) {
        if (!is_idle(program, choice->value))
            APPEND(program, *list, new_statement(program, STATEMENT_EXPRESSION, choice->value));
        return;
    }
    bool is_chain = choice->otherwise.count == 1 && choice->otherwise.at[0]->kind == STATEMENT_IF;
    if (choice->body.count == 0 ||
        (can_complete(&choice->body) && !is_chain && !can_complete(&choice->otherwise) &&
         (is_one_jump(&choice->otherwise) || choice->otherwise.count < choice->body.count)))
        swap_arms(choice);
    APPEND(program, *list, choice);
    if (can_complete(&choice->body))
        return;
    FOR_EACH (Statement, statement, choice->otherwise)
        APPEND(program, *list, statement);
    choice->otherwise.count = 0;
}

/* ---- for ---- */

static bool is_stepped(const Statement *loop, const Variable *variable)
{
    FOR_EACH (Expression, step, loop->steps)
        if (operand(step, 0)->variable == variable)
            return true;
    return false;
}

/* A counter that starts at a constant may move past what sets other variables. */
static void take_first(Statements *list, Statement *loop)
{
    for (int32_t index = list->count - 1; index >= 0 && index + 4 > list->count && !loop->first;
         index--) {
        Expression *value =
            list->at[index]->kind == STATEMENT_EXPRESSION ? list->at[index]->value : NULL;
        Variable *variable = value ? assigned_variable(value) : NULL;
        bool is_constant = variable && is_written_out(operand(value, 1));
        if (!variable)
            return;
        if (!is_stepped(loop, variable))
            continue;
        for (int32_t later = index + 1; later < list->count; later++)
            if (!is_constant || variable->is_volatile || mentions(list->at[later]->value, variable))
                return;
        variable->is_counter = true;
        loop->first = value;
        for (list->count--; index < list->count; index++)
            list->at[index] = list->at[index + 1];
    }
}

/* ---- TRY ---- */

static bool has_kind(const Statements *list, StatementKind kind)
{
    FOR_EACH (Statement, statement, *list)
        if (statement->kind == kind || has_kind(&statement->body, kind) ||
            has_kind(&statement->otherwise, kind))
            return true;
    return false;
}

static void find_caught(void *is_found, Expression *expression)
{
    *(bool *)is_found |= expression->kind == CAUGHT;
}

static bool takes_exception(const Statement *first)
{
    bool is_found = false;
    visit_statement(first, find_caught, &is_found);
    return is_found;
}

/* After `try { for (;;) read(); } catch (EOFException e) {}`, the catch is the only way on. What
 * follows is then no part of it. */
static void add_try(Program *program, Statements *list, Statement *statement)
{
    const Statement *last = last_of(&statement->body);
    APPEND(program, *list, statement);
    if (!last || last->kind != STATEMENT_LOOP || can_complete(&statement->body) ||
        statement->otherwise.count != 1)
        return;
    Statements *handler = &statement->otherwise.at[0]->body;
    if (handler->count == 0 || has_kind(handler, STATEMENT_LEAVE_TRY) ||
        takes_exception(handler->at[0]))
        return;
    FOR_EACH (Statement, rest, *handler)
        APPEND(program, *list, rest);
    handler->count = 0;
}

/* ---- return ---- */

static bool returns_truth(const Statement *statement)
{
    return statement && statement->kind == STATEMENT_RETURN && statement->value &&
           statement->value->kind == CONSTANT && statement->value->type->letter == 'Z';
}

/* `if (a) return true; return false;` is `return a;`. */
static void return_condition(Statements *list)
{
    Statement *last = last_of(list), *choice = list->count >= 2 ? list->at[list->count - 2] : NULL;
    if (!returns_truth(last) || !choice || choice->kind != STATEMENT_IF ||
        choice->otherwise.count > 0 || choice->body.count != 1 ||
        !returns_truth(choice->body.at[0]) ||
        choice->body.at[0]->value->number == last->value->number)
        return;
    *choice = (Statement){.kind = STATEMENT_RETURN,
                          .value = last->value->number ? negate(choice->value) : choice->value};
    list->count--;
}

/* ---- Lists ---- */

static void drop_unused_labels(Statements *list)
{
    int32_t count = 0;
    FOR_EACH (Statement, statement, *list) {
        drop_unused_labels(&statement->body);
        drop_unused_labels(&statement->otherwise);
        if (statement->kind != STATEMENT_LABEL || statement->block->has_label)
            list->at[count++] = statement;
    }
    list->count = count;
}

static void tidy(Program *program, Statements *list)
{
    Statements tidied = {NULL, 0, 0};
    FOR_EACH (Statement, statement, *list) {
        /* A return whose every use became a copy has nothing leading to it any more. */
        bool is_unreached = statement->kind == STATEMENT_RETURN && !can_complete(&tidied);
        tidy(program, &statement->body);
        tidy(program, &statement->otherwise);
        if (statement->kind == STATEMENT_LOOP)
            take_first(&tidied, statement);
        if (statement->kind == STATEMENT_IF)
            add_if(program, &tidied, statement);
        else if (statement->kind == STATEMENT_TRY)
            add_try(program, &tidied, statement);
        else if (!is_unreached &&
                 !(statement->kind == STATEMENT_EXPRESSION && is_idle(program, statement->value)))
            APPEND(program, tidied, statement);
    }
    return_condition(&tidied);
    *list = tidied;
}

void tidy_statements(Method *method)
{
    drop_unused_labels(&method->body);
    tidy(method->program, &method->body);
    drop_last_returns(&method->body);
    tidy(method->program, &method->body);
}
