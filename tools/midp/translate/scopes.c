/* Declares each variable as late and as deep as it can be: in the innermost braces that hold all
 * its uses, and where it is first assigned if that is a statement of those braces. */
#include "code.h"

/* A list of statements. */
typedef struct Scope {
    struct Scope *outer;
    Statement *owner; /* the statement of `outer` that it is part of */
    int32_t depth;
} Scope;

typedef struct {
    Program *program;
    Scope *scope;
    Statement *statement;
} Position;

static void note_use(void *context, Expression *expression)
{
    Position here = *(const Position *)context;
    Variable *variable = expression->variable;
    if (!variable)
        return;
    if (!variable->scope) {
        variable->scope = here.scope;
        variable->first = here.statement;
    }
    while (variable->scope != here.scope) {
        if (variable->scope->depth >= here.scope->depth) {
            variable->first = variable->scope->owner;
            variable->scope = variable->scope->outer;
        } else {
            here.statement = here.scope->owner;
            here.scope = here.scope->outer;
        }
    }
    variable->last = here.statement;
}

static void note_list(Program *program, const Statements *list, Scope *outer, Statement *owner)
{
    Scope *scope = allocate(program, 1, sizeof *scope);
    *scope = (Scope){outer, owner, outer ? outer->depth + 1 : 0};
    FOR_EACH (Statement, statement, *list) {
        visit_statement(statement, note_use, &(Position){program, scope, statement});
        /* The cases of a switch, and the catches of a TRY, have no braces around them all. */
        bool has_parts = statement->kind == STATEMENT_SWITCH || statement->kind == STATEMENT_TRY;
        const Statements *parts =
            statement->kind == STATEMENT_TRY ? &statement->otherwise : &statement->body;
        if (statement->kind != STATEMENT_SWITCH && statement->body.count > 0)
            note_list(program, &statement->body, scope, statement);
        if (!has_parts && statement->otherwise.count > 0)
            note_list(program, &statement->otherwise, scope, statement);
        for (int32_t index = 0; has_parts && index < parts->count; index++)
            note_list(program, &parts->at[index]->body, scope, statement);
    }
}

static bool can_declare(const Statement *statement, const Variable *variable)
{
    const Expression *first = statement->kind == STATEMENT_EXPRESSION ? statement->value
                              : variable->last == statement           ? statement->first
                                                                      : NULL;
    return first && assigned_variable(first) == variable && !mentions(operand(first, 1), variable);
}

void declare_variables(Method *method)
{
    Program *program = method->program;
    note_list(program, &method->body, NULL, NULL);
    FOR_EACH (Variable, variable, method->variables) {
        if (variable->is_parameter || !variable->scope)
            continue;
        /* A goto that leads backwards into the middle of a loop could enter any scope anew. */
        Statement *first = method->is_irreducible ? method->body.at[0] : variable->first;
        if (!method->is_irreducible && can_declare(first, variable))
            first->declares = variable;
        else
            APPEND(program, first->declared_before, variable);
    }
}
