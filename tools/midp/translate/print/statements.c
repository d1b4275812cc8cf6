/* A function's body, laid out as this project lays out its own. */
#include "print.h"

/* clang takes braces to a depth of 256, and a TRY is two. */
enum { DEEPEST_INDENT = 100 };

static void print_list(Printer *printer, const Statements *list);

/* ---- Declarations ---- */

const char *declare_variable(Printer *printer, const Variable *variable)
{
    if (!variable->is_volatile)
        return declaration(printer, variable->type, variable->name);
    const char *type = c_type(printer, variable->type);
    return format_text(printer->program,
                       is_reference(variable->type) ? "%svolatile %s" : "volatile %s %s", type,
                       variable->name);
}

/* Java has proved that a variable is set before it is read. C cannot follow that through a jump. */
static void print_declarations(Printer *printer, const Statement *statement)
{
    bool has_jumps = printer->method->has_try || printer->method->has_goto;
    FOR_EACH (Variable, variable, statement->declared_before)
        print_line(printer, "%s%s;", declare_variable(printer, variable),
                   !has_jumps                      ? ""
                   : is_reference(variable->type)  ? " = NULL"
                   : variable->type->letter == 'Z' ? " = false"
                                                   : " = 0");
}

static const char *print_first(Printer *printer, const Statement *statement,
                               const Expression *first)
{
    const Variable *variable = statement->declares;
    if (!variable)
        return print_effect(printer, first);
    return format_text(printer->program, "%s =" LAST_RESORT OPEN "%s" CLOSE,
                       declare_variable(printer, variable),
                       print_as(printer, operand(first, 1), variable->type));
}

/* ---- Bodies ---- */

static bool is_simple(const Statements *list)
{
    const Statement *only = list->count == 1 ? list->at[0] : NULL;
    return only && !only->declares && only->declared_before.count == 0 &&
           (only->kind == STATEMENT_EXPRESSION || only->kind == STATEMENT_POLL || is_jump(only));
}

static void print_inside(Printer *printer, const Statements *list)
{
    if (++printer->indent > DEEPEST_INDENT)
        fail_in(printer->method, "its statements are nested too deeply");
    print_list(printer, list);
    printer->indent--;
}

static const char *print_test(Printer *printer, const Expression *condition)
{
    return format_text(printer->program, "(" OPEN "%s" CLOSE ")",
                       print_expression(printer, condition).text);
}

/* The `if` that is all of an `else`, and so goes on the same line; or NULL. */
static const Statement *chained_if(const Statement *choice)
{
    const Statement *only = choice->otherwise.count == 1 ? choice->otherwise.at[0] : NULL;
    return only && only->kind == STATEMENT_IF && only->declared_before.count == 0 ? only : NULL;
}

static void print_if(Printer *printer, const Statement *choice)
{
    bool has_braces = false;
    const Statement *last = choice;
    for (const Statement *link = choice; link; link = chained_if(last = link))
        has_braces |= !is_simple(&link->body);
    has_braces |= last->otherwise.count > 0 && !is_simple(&last->otherwise);
    const char *open = has_braces ? " {" : "", *between = has_braces ? "} else" : "else";
    for (const Statement *link = choice; link; link = chained_if(link)) {
        print_line(printer, "%s%sif %s%s", link == choice ? "" : between, link == choice ? "" : " ",
                   print_test(printer, link->value), open);
        print_inside(printer, &link->body);
    }
    if (last->otherwise.count > 0) {
        print_line(printer, "%s%s", between, open);
        print_inside(printer, &last->otherwise);
    }
    if (has_braces)
        print_line(printer, "}");
}

static const char *loop_head(Printer *printer, const Statement *loop)
{
    if (loop->steps.count == 0)
        return loop->value
                   ? format_text(printer->program, "while %s", print_test(printer, loop->value))
                   : "for (;;)";
    Text steps = {NULL, 0, 0};
    const char *first = loop->first ? print_first(printer, loop, loop->first) : "";
    FOR_EACH (Expression, step, loop->steps)
        add_item(printer->program, &steps, print_effect(printer, step));
    return format_text(printer->program,
                       "for (" OPEN OPEN "%s" CLOSE ";%s" OPEN "%s" CLOSE ";" BREAK "%s" CLOSE ")",
                       first, loop->value ? BREAK : "",
                       loop->value ? print_expression(printer, loop->value).text : "",
                       text_of(&steps));
}

static void print_loop(Printer *printer, const Statement *loop)
{
    if (loop->kind == STATEMENT_DO) {
        print_line(printer, "do {");
        print_inside(printer, &loop->body);
        print_line(printer, "} while %s;", print_test(printer, loop->value));
        return;
    }
    print_line(printer, "%s%s", loop_head(printer, loop), is_simple(&loop->body) ? "" : " {");
    print_inside(printer, &loop->body);
    if (!is_simple(&loop->body))
        print_line(printer, "}");
}

/* ---- switch and TRY ---- */

static bool declares_any(const Statements *list)
{
    FOR_EACH (Statement, statement, *list)
        if ((statement->declares && statement->kind != STATEMENT_LOOP) ||
            statement->declared_before.count > 0)
            return true;
    return false;
}

static void print_case(Printer *printer, const Statement *one, const Type *type, bool is_last)
{
    const char *open = declares_any(&one->body) ? " {" : "";
    for (int32_t index = 0; index < one->values.count; index++) {
        Expression *value = one->values.at[index];
        if (type->letter == 'C' && value->number == (uint16_t)value->number)
            value->type = (Type *)type;
        print_line(printer, "case %s:%s", print_at(printer, value, CHOICE_LEVEL),
                   index + 1 == one->values.count ? open : "");
    }
    if (one->is_default)
        print_line(printer, "default:%s", open);
    print_inside(printer, &one->body);
    if (open[0])
        print_line(printer, "}");
    if (can_complete(&one->body))
        print_line(printer, is_last ? "    break;" : "    /* fall through */");
}

/* A compiler warns of a case that a narrow type could never match, and of a switch on a bool. */
static bool needs_widening(const Statement *choice)
{
    char letter = choice->value->type->letter;
    FOR_EACH (Statement, one, choice->body)
        FOR_EACH (Expression, value, one->values)
            if (narrowed(value->number, letter) != value->number)
                return true;
    return letter == 'Z' || choice->value->kind == CONSTANT;
}

static void print_switch(Printer *printer, const Statement *choice)
{
    print_line(printer, needs_widening(choice) ? "switch (midp_to_int%s) {" : "switch %s {",
               print_test(printer, choice->value));
    for (int32_t index = 0; index < choice->body.count; index++)
        print_case(printer, choice->body.at[index], choice->value->type,
                   index + 1 == choice->body.count);
    print_line(printer, "}");
}

static void print_try(Printer *printer, const Statement *statement)
{
    printer->uses_app = true;
    print_line(printer, "TRY {");
    print_inside(printer, &statement->body);
    FOR_EACH (Statement, catch, statement->otherwise) {
        print_line(printer, "} CATCH (%s) {", type_word(printer, &catch->block->caught->type));
        print_inside(printer, &catch->body);
    }
    print_line(printer, "} END_TRY");
}

/* ---- Any statement ---- */

static void print_jump(Printer *printer, const Statement *statement)
{
    Program *program = printer->program;
    const Expression *value = statement->value;
    if (statement->kind == STATEMENT_GOTO)
        print_line(printer, "goto %s;", statement->block->label);
    else if (statement->kind == STATEMENT_RETURN && value)
        print_line(printer, "return " OPEN "%s" CLOSE ";",
                   print_as(printer, value, printer->method->result));
    else if (statement->kind == STATEMENT_THROW)
        print_line(
            printer, "%s;",
            code_with_app(printer, "THROW(%s)", print_at(printer, value, ASSIGN_LEVEL)).text);
    else if (statement->kind == STATEMENT_MISSING)
        print_line(printer, "%s;",
                   code_with_app(printer, "java_missing(" OPEN "app, %s," BREAK "%s" CLOSE ")",
                                 string_literal(program, statement->block->lack.error_name),
                                 string_literal(program, statement->block->lack.message))
                       .text);
    else
        print_line(printer, statement->kind == STATEMENT_RETURN  ? "return;"
                            : statement->kind == STATEMENT_BREAK ? "break;"
                                                                 : "continue;");
}

/* A few steps more or less only change how soon a thread that does nothing is preempted. */
static void print_poll(Printer *printer, const Block *header)
{
    printer->uses_app = true;
    if (header->round_steps < 50)
        print_line(printer, "POLL();");
    else
        print_line(printer, "POLL_STEPS(%d);", (int)header->round_steps);
}

/* A label must be followed by a statement, which a declaration is not. */
static void print_label(Printer *printer, const Statement *label, const Statement *next)
{
    bool is_bare = !next || (next->declares && next->kind != STATEMENT_LOOP) ||
                   next->declared_before.count > 0;
    printer->indent--;
    print_line(printer, "%s:%s", label->block->label, is_bare ? ";" : "");
    printer->indent++;
}

static void print_list(Printer *printer, const Statements *list)
{
    for (int32_t index = 0; index < list->count; index++) {
        const Statement *statement = list->at[index];
        StatementKind kind = statement->kind;
        print_declarations(printer, statement);
        if (kind == STATEMENT_EXPRESSION)
            print_line(printer, "%s;", print_first(printer, statement, statement->value));
        else if (kind == STATEMENT_IF)
            print_if(printer, statement);
        else if (kind == STATEMENT_LOOP || kind == STATEMENT_DO)
            print_loop(printer, statement);
        else if (kind == STATEMENT_SWITCH)
            print_switch(printer, statement);
        else if (kind == STATEMENT_TRY)
            print_try(printer, statement);
        else if (kind == STATEMENT_LEAVE_TRY)
            print_line(printer, "LEAVE_TRY(%d);", (int)statement->value->number);
        else if (kind == STATEMENT_POLL)
            print_poll(printer, statement->block);
        else if (kind == STATEMENT_LABEL)
            print_label(printer, statement, index + 1 < list->count ? list->at[index + 1] : NULL);
        else
            print_jump(printer, statement);
    }
}

/* ---- The start of a function ---- */

static void count_read(void *context, Expression *expression)
{
    (void)context;
    if (expression->variable)
        expression->variable->reads++;
    if (assigned_variable(expression))
        assigned_variable(expression)->reads--;
}

static void count_reads(const Statements *list)
{
    FOR_EACH (Statement, statement, *list) {
        visit_statement(statement, count_read, NULL);
        count_reads(&statement->body);
        count_reads(&statement->otherwise);
    }
}

static void print_duties(Printer *printer, const Method *method)
{
    const Class *class = method->owner;
    if (method->initialises_class)
        print_line(printer, "%s;",
                   code_with_app(printer, "INITIALISE(%s)", class->lazy->name).text);
    if (method->is_recursive)
        print_line(printer, "%s;", code_with_app(printer, "CHECK_STACK()").text);
    if (method->member->access & VM_SYNCHRONIZED && method != class->initialiser)
        print_line(printer, "%s;",
                   (method->is_static
                        ? code_with_app(printer, "SYNCHRONIZED(CLASS(%s))", class->name)
                        : code_with_app(printer, "SYNCHRONIZED(self)"))
                       .text);
}

/* Only after the rest is printed is it known whether the first line is needed. */
void print_body(Printer *printer, const Method *method)
{
    Printer inner = {.program = printer->program, .indent = 1, .method = method};
    print_duties(&inner, method);
    print_list(&inner, &method->body);
    printer->uses_app = inner.uses_app;
    print_line(printer, "{");
    if (inner.uses_app && !method->is_static)
        print_line(printer, "    App *app = java_app(self);");
    FOR_EACH (Variable, variable, method->variables)
        variable->reads = variable->is_self && inner.uses_app;
    count_reads(&method->body);
    FOR_EACH (Variable, variable, method->variables)
        if (variable->is_parameter && variable->reads == 0)
            print_line(printer, "    (void)%s;", variable->name);
    add_text(printer->program, &printer->text, text_of(&inner.text));
    print_line(printer, "}");
}
