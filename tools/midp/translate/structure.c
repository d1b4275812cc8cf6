/* Writes the graph as nested statements, with each block where placement.c has put it. */
#include "placement.h"

/* It bounds the recursion over statements. A chain of `else if` counts as nesting here. */
enum { DEEPEST_NESTING = 1000 };

/* A loop or a switch. */
typedef struct Breakable {
    Block *break_to, *continue_to; /* the second is NULL for a switch */
    const struct Breakable *outer;
} Breakable;

/* A TRY whose braces are open. Its handlers are off already if this is one of them. */
typedef struct OpenTry {
    const Block *block;
    bool is_in_catch;
    const struct OpenTry *outer;
} OpenTry;

typedef struct {
    Method *method;
    Statements *list;
    Block *next; /* where control goes from the end of what is being written; may be NULL */
    const Breakable *breakable;
    const OpenTry *open_try;
    int32_t depth;
} Context;

static void write_from(Context context, Block *block);

static Statement *add(Context context, StatementKind kind, Expression *value)
{
    Statement *statement = new_statement(context.method->program, kind, value);
    APPEND(context.method->program, *context.list, statement);
    return statement;
}

static Context inside(Context context, Statements *list)
{
    if (++context.depth > DEEPEST_NESTING)
        fail_in(context.method, "its statements are nested too deeply");
    context.list = list;
    return context;
}

static Context going_to(Context context, Block *next)
{
    context.next = next;
    return context;
}

/* ---- Edges ---- */

static bool is_continue(const Breakable *breakable, const Block *target)
{
    while (breakable && !breakable->continue_to)
        breakable = breakable->outer;
    return breakable && breakable->continue_to == target;
}

/* Whether Java would write the jump as a labelled break or continue out of an inner loop. */
static bool leaves_loops(const Breakable *breakable, const Block *target)
{
    bool has_left_one = false;
    for (; breakable; breakable = breakable->outer) {
        if (has_left_one && breakable->continue_to &&
            (target == breakable->break_to || target == breakable->continue_to))
            return true;
        has_left_one |= breakable->continue_to != NULL;
    }
    return false;
}

static void jump(Context context, Block *target)
{
    if (target == context.next)
        return;
    if (context.breakable && target == context.breakable->break_to) {
        add(context, STATEMENT_BREAK, NULL);
    } else if (is_continue(context.breakable, target)) {
        add(context, STATEMENT_CONTINUE, NULL);
    } else if (is_bare_return(target)) {
        add(context, STATEMENT_RETURN, target->value);
    } else {
        Statement *statement = add(context, STATEMENT_GOTO, NULL);
        statement->block = target;
        target->has_label = context.method->has_goto = true;
        context.method->has_other_goto |= !leaves_loops(context.breakable, target);
    }
}

static bool is_in_place(const Block *from, const Block *to)
{
    return placement_of(to)->slot == IN_PLACE && placement_of(to)->home == from;
}

static void branch(Context context, const Block *from, Block *to)
{
    if (is_in_place(from, to))
        write_from(context, to);
    else
        jump(context, to);
}

/* ---- The ways in which a block ends ---- */

/* The arm that came first in the bytecode comes first. */
static void write_if(Context context, const Block *block)
{
    Block *const *next = block->successors.at;
    bool is_reversed = is_in_place(block, next[0]) && is_in_place(block, next[1])
                           ? next[0]->start > next[1]->start
                           : is_in_place(block, next[0]);
    Statement *choice =
        add(context, STATEMENT_IF, is_reversed ? negate(block->value) : block->value);
    branch(inside(context, &choice->body), block, next[is_reversed]);
    branch(inside(context, &choice->otherwise), block, next[!is_reversed]);
}

static Statement *add_case(Context context, const Block *choice, const Block *target)
{
    Program *program = context.method->program;
    Statement *one = add(context, STATEMENT_CASE, NULL);
    one->is_default = target == choice->successors.at[0];
    spend(program, choice->cases.count);
    for (int32_t index = 0; !one->is_default && index < choice->cases.count; index++) {
        if (choice->successors.at[index + 1] != target)
            continue;
        Expression *value = new_constant(program, 'I', choice->cases.at[index]);
        value->constants = choice->case_constants;
        APPEND(program, one->values, value);
    }
    return one;
}

static bool is_fallen_into(const Block *block, const Block *choice)
{
    FOR_EACH (Block, predecessor, block->predecessors)
        if (predecessor != choice && !is_in_loop(predecessor, block))
            return true;
    return false;
}

static bool is_first_mention(const Block *choice, int32_t index)
{
    for (int32_t earlier = 0; earlier < index; earlier++)
        if (choice->successors.at[earlier] == choice->successors.at[index])
            return false;
    return true;
}

static void write_switch(Context context, const Block *block)
{
    const Blocks *cases = &placement_of(block)->cases;
    Breakable breakable = {context.next, NULL, context.breakable};
    Context body = inside(context, &add(context, STATEMENT_SWITCH, block->value)->body);
    body.breakable = &breakable;
    for (int32_t index = 0; index < cases->count; index++) {
        Block *following = index + 1 < cases->count ? cases->at[index + 1] : NULL;
        bool falls = following && is_fallen_into(following, block);
        Context one = inside(body, &add_case(body, block, cases->at[index])->body);
        write_from(going_to(one, falls ? following : context.next), cases->at[index]);
        if (!falls && can_complete(one.list))
            add(one, STATEMENT_BREAK, NULL);
    }
    /* The cases that only jump. With no default, those that would only break are left out. */
    for (int32_t index = block->successors.count - 1; index >= 0; index--) {
        Block *target = block->successors.at[index];
        bool is_placed =
            placement_of(target)->slot == IN_SWITCH && placement_of(target)->home == block;
        spend(context.method->program, index);
        if (!is_placed && is_first_mention(block, index) &&
            (target != context.next || block->successors.at[0] != target))
            jump(going_to(inside(body, &add_case(body, block, target)->body), NULL), target);
    }
}

static void write_try(Context context, Block *block)
{
    Statement *statement = add(context, STATEMENT_TRY, NULL);
    OpenTry open = {block, false, context.open_try};
    context.open_try = &open;
    branch(inside(context, &statement->body), block, block->successors.at[0]);
    open.is_in_catch = true;
    for (int32_t index = 1; index < block->successors.count; index++) {
        Statement *catch = add(inside(context, &statement->otherwise), STATEMENT_CATCH, NULL);
        catch->block = block->successors.at[index];
        branch(inside(context, &catch->body), block, catch->block);
    }
}

/* Returns a block that simply comes next, for the caller to go on with; or NULL. */
static Block *write_code(Context context, Block *block)
{
    FOR_EACH (Expression, statement, block->statements)
        add(context, STATEMENT_EXPRESSION, statement);
    switch (block->exit) {
    case EXIT_GOTO:
        if (is_in_place(block, block->successors.at[0]))
            return block->successors.at[0];
        jump(context, block->successors.at[0]);
        break;
    case EXIT_IF:
        write_if(context, block);
        break;
    case EXIT_SWITCH:
        write_switch(context, block);
        break;
    case EXIT_TRY:
        write_try(context, block);
        break;
    case EXIT_MISSING:
        add(context, STATEMENT_MISSING, NULL)->block = block;
        break;
    default:
        add(context, block->exit == EXIT_THROW ? STATEMENT_THROW : STATEMENT_RETURN, block->value);
    }
    return NULL;
}

/* ---- Sequences and loops ---- */

static Context before(Context context, const Blocks *followers)
{
    return followers->count > 0 ? going_to(context, followers->at[0]) : context;
}

/* Writes `first`, which may be NULL, and the followers. It leaves the last of all these to its
 * caller, so that a long method does not make for deep recursion. */
static Block *write_followers(Context context, Block *first, const Blocks *followers)
{
    FOR_EACH (Block, follower, *followers) {
        write_from(going_to(inside(context, context.list), follower), first);
        first = follower;
    }
    return first;
}

/* The condition on which the block stays in the loop, and the successor that it then goes to. */
static Expression *staying_condition(const Block *block, const Block *exit, Block **inner)
{
    bool is_reversed = block->successors.at[0] == exit;
    *inner = block->successors.at[is_reversed];
    return is_reversed ? negate(block->value) : block->value;
}

static void write_loop(Context context, Block *header)
{
    const Placement *placement = placement_of(header);
    Block *end = placement->end, *first = NULL;
    Breakable breakable = {placement->exit, end ? end : header, context.breakable};
    bool tests_last = end && end->exit == EXIT_IF;
    Statement *loop = add(context, tests_last ? STATEMENT_DO : STATEMENT_LOOP, NULL);
    Context body = going_to(inside(context, &loop->body), breakable.continue_to);
    body.breakable = &breakable;
    if (header->polls)
        add(body, STATEMENT_POLL, NULL)->block = header;
    if (placement->tests_first) {
        loop->value = staying_condition(header, placement->exit, &first);
        branch(before(body, &placement->followers), header, first);
        first = NULL;
    } else {
        first = write_code(before(body, &placement->followers), header);
    }
    write_from(body, write_followers(body, first, &placement->followers));
    if (end) {
        add(body, STATEMENT_LABEL, NULL)->block = end;
        loop->steps = end->statements;
    }
    if (tests_last)
        loop->value = staying_condition(end, placement->exit, &first);
    if (placement->exit && can_complete(context.list))
        jump(context, placement->exit);
}

/* The innermost TRY counts in any case, since the macro begins there. */
static void leave_try(Context context, const Block *outermost)
{
    int32_t count = 1;
    for (const OpenTry *open = context.open_try; open && open->block != outermost;
         open = open->outer)
        count += open->outer && !open->outer->is_in_catch;
    add(context, STATEMENT_LEAVE_TRY, new_constant(context.method->program, 'I', count));
}

static void write_from(Context context, Block *block)
{
    while (block) {
        const Placement *placement = placement_of(block);
        if (placement->leaves_try)
            leave_try(context, placement->leaves_try);
        add(context, STATEMENT_LABEL, NULL)->block = block;
        if (block->loop == block) {
            write_loop(before(context, &placement->after_loop), block);
            block = write_followers(context, NULL, &placement->after_loop);
        } else {
            Block *next = write_code(before(context, &placement->followers), block);
            block = write_followers(context, next, &placement->followers);
        }
    }
}

void build_statements(Method *method)
{
    place_blocks(method);
    write_from((Context){.method = method, .list = &method->body}, method->blocks.at[0]);
    method->program->figures.methods_with_gotos += method->has_other_goto;
    method->program->figures.methods_leaving_loops += method->has_goto && !method->has_other_goto;
}
