/* Making statements, and asking where control goes after them. */
#include "code.h"

Statement *new_statement(Program *program, StatementKind kind, Expression *value)
{
    Statement *statement = allocate(program, 1, sizeof *statement);
    statement->kind = kind;
    statement->value = value;
    return statement;
}

/* Whether a `break` in the list leaves the loop or the switch that the list belongs to. */
static bool has_break(const Statements *list)
{
    FOR_EACH (Statement, statement, *list) {
        StatementKind kind = statement->kind;
        bool takes_breaks =
            kind == STATEMENT_LOOP || kind == STATEMENT_DO || kind == STATEMENT_SWITCH;
        if (kind == STATEMENT_BREAK ||
            (!takes_breaks && (has_break(&statement->body) || has_break(&statement->otherwise))))
            return true;
    }
    return false;
}

static bool has_default(const Statement *choice)
{
    FOR_EACH (Statement, one, choice->body)
        if (one->is_default)
            return true;
    return false;
}

static bool any_can_complete(const Statements *list)
{
    FOR_EACH (Statement, statement, *list)
        if (can_complete(&statement->body))
            return true;
    return false;
}

bool can_complete(const Statements *list)
{
    const Statement *last = list->count > 0 ? list->at[list->count - 1] : NULL;
    switch (last ? last->kind : STATEMENT_EXPRESSION) {
    case STATEMENT_IF:
        return can_complete(&last->body) || can_complete(&last->otherwise);
    case STATEMENT_LOOP:
        return last->value || has_break(&last->body);
    case STATEMENT_SWITCH:
        return !has_default(last) || has_break(&last->body) || can_complete(&last->body);
    case STATEMENT_CASE:
        return can_complete(&last->body);
    case STATEMENT_TRY:
        return can_complete(&last->body) || any_can_complete(&last->otherwise);
    default:
        return !last || !is_jump(last);
    }
}

void visit_statement(const Statement *statement, Visitor visit, void *context)
{
    if (statement->first)
        visit_expression(statement->first, visit, context);
    if (statement->value)
        visit_expression(statement->value, visit, context);
    FOR_EACH (Expression, step, statement->steps)
        visit_expression(step, visit, context);
}
