/* Joins blocks into larger ones. A compiler turns &&, || and ?: into branches, and this turns them
 * back. Each join lets inlining.c do more, which allows more joins, until nothing changes. */
#include "code.h"

enum { DEEPEST_CONDITION = 100 };

/* ---- Edges ---- */

static void set_successor(Block *block, int32_t index, Block *successor)
{
    block->successors.at[index]->edge_count--;
    block->successors.at[index] = successor;
    successor->edge_count++;
}

/* For a block that has been taken into another. */
static void remove_block(Block *block)
{
    FOR_EACH (Block, successor, block->successors)
        successor->edge_count--;
    block->successors.count = block->statements.count = 0;
    block->exit = EXIT_MISSING;
}

static void end_with_goto(Block *block, Block *target)
{
    set_successor(block, 0, target);
    while (block->successors.count > 1)
        block->successors.at[--block->successors.count]->edge_count--;
    block->exit = EXIT_GOTO;
    block->value = NULL;
}

/* Whether `next` is reached only from `block`, and has the same handlers. */
static bool follows_only(const Block *block, const Block *next)
{
    return next != block && next->edge_count == 1 && next->try_block == block->try_block;
}

static bool is_empty_goto(const Block *block)
{
    return block->exit == EXIT_GOTO && block->statements.count == 0 && !block->caught;
}

/* ---- Jumps ---- */

/* An empty block that jumps to another is skipped only after that one. So a ring of them stays. */
static bool skip_empty_blocks(Block *block)
{
    bool has_changed = false;
    for (int32_t index = 0; index < block->successors.count; index++) {
        Block *next = block->successors.at[index];
        if (is_empty_goto(next) && !is_empty_goto(next->successors.at[0])) {
            set_successor(block, index, next->successors.at[0]);
            if (next->edge_count == 0)
                remove_block(next);
            has_changed = true;
        }
    }
    return has_changed;
}

/* A compiler leaves the last instruction of `return f();` out of the range of its `try`. */
static void take_returns_into_try(const Block *block)
{
    FOR_EACH (Block, next, block->successors)
        if (block->exit != EXIT_TRY && next->edge_count == 1 && next->exit == EXIT_RETURN &&
            next->statements.count == 0 && (!next->value || is_leaf(next->value)) && !next->caught)
            next->try_block = block->try_block;
}

static bool join_sequence(Program *program, Block *block)
{
    Block *next = block->exit == EXIT_GOTO ? block->successors.at[0] : NULL;
    if (!next || !follows_only(block, next) || next->exit == EXIT_TRY)
        return false;
    FOR_EACH (Expression, statement, next->statements)
        APPEND(program, block->statements, statement);
    block->exit = next->exit;
    block->value = next->value;
    block->successors = next->successors;
    block->cases = next->cases;
    block->lack = next->lack;
    block->end = (int32_t)midp_max(block->end, next->end);
    next->successors = (Blocks){NULL, 0, 0};
    remove_block(next);
    return true;
}

static bool drop_idle_test(Program *program, Block *block)
{
    if (block->exit != EXIT_IF || block->successors.at[0] != block->successors.at[1])
        return false;
    APPEND(program, block->statements, block->value);
    end_with_goto(block, block->successors.at[0]);
    return true;
}

/* A scrap of a range may have had nothing but a jump in it. */
static bool drop_empty_try(Block *block)
{
    if (block->exit != EXIT_TRY || is_in_try(block->successors.at[0], block))
        return false;
    end_with_goto(block, block->successors.at[0]);
    return true;
}

/* ---- Conditions ---- */

static void turn_round(Block *block)
{
    Block *first = block->successors.at[0];
    block->successors.at[0] = block->successors.at[1];
    block->successors.at[1] = first;
    negate(block->value);
}

static bool is_bare_test(const Block *block, const Block *next)
{
    return follows_only(block, next) && next->exit == EXIT_IF && next->statements.count == 0 &&
           block->value->depth < DEEPEST_CONDITION && next->value->depth < DEEPEST_CONDITION;
}

/* `block` goes on to `next` if its condition holds, and both have one place to go if not. Every ||
 * is such an && with its outcomes turned round. */
static bool join_and(Program *program, Block *block, int32_t side)
{
    Block *next = block->successors.at[side], *shared = block->successors.at[!side];
    if (!is_bare_test(block, next) ||
        (next->successors.at[0] != shared && next->successors.at[1] != shared))
        return false;
    if (side == 1)
        turn_round(block);
    if (next->successors.at[1] != shared)
        turn_round(next);
    block->value = new_expression(program, AND, block->value->type, block->value, next->value);
    block->end = (int32_t)midp_max(block->end, next->end);
    set_successor(block, 0, next->successors.at[0]);
    remove_block(next);
    return true;
}

/* The first arm is the one that comes first in the bytecode, as it did in the source. */
static Expression *new_choice(Program *program, const Block *block, Expression *a, Expression *b)
{
    bool is_reversed = block->successors.at[0]->start > block->successors.at[1]->start;
    Expression *choice =
        new_expression(program, CHOICE, NULL, is_reversed ? negate(block->value) : block->value,
                       is_reversed ? b : a);
    add_operand(program, choice, is_reversed ? a : b);
    return choice;
}

/* if (a ? b : c) */
static bool join_chosen_test(Program *program, Block *block)
{
    Block *yes = block->successors.at[0], *no = block->successors.at[1];
    if (!is_bare_test(block, yes) || !is_bare_test(block, no))
        return false;
    if (yes->successors.at[0] == no->successors.at[1] &&
        yes->successors.at[1] == no->successors.at[0])
        turn_round(no);
    if (yes->successors.at[0] != no->successors.at[0] ||
        yes->successors.at[1] != no->successors.at[1])
        return false;
    block->value = new_choice(program, block, yes->value, no->value);
    block->value->type = yes->value->type;
    set_successor(block, 0, yes->successors.at[0]);
    set_successor(block, 1, yes->successors.at[1]);
    remove_block(yes);
    remove_block(no);
    return true;
}

/* The temporary that the arm's only statement sets, or NULL. */
static Variable *set_by_arm(const Block *block, const Block *arm)
{
    bool is_arm = follows_only(block, arm) && arm->exit == EXIT_GOTO &&
                  arm->statements.count == 1 && arm->statements.at[0]->depth < DEEPEST_CONDITION;
    Variable *variable = is_arm ? assigned_variable(arm->statements.at[0]) : NULL;
    return variable && variable->is_temporary ? variable : NULL;
}

/* x = a ? b : c */
static bool join_chosen_value(Program *program, Block *block)
{
    Block *yes = block->successors.at[0], *no = block->successors.at[1];
    Variable *variable = set_by_arm(block, yes);
    if (!variable || variable != set_by_arm(block, no) ||
        yes->successors.at[0] != no->successors.at[0])
        return false;
    Expression *choice = new_choice(program, block, operand(yes->statements.at[0], 1),
                                    operand(no->statements.at[0], 1));
    APPEND(program, block->statements, new_assignment(program, variable, choice));
    end_with_goto(block, yes->successors.at[0]);
    remove_block(yes);
    remove_block(no);
    return true;
}

static bool join(Program *program, Block *block)
{
    spend(program, 4 + block->successors.count);
    take_returns_into_try(block);
    return skip_empty_blocks(block) || join_sequence(program, block) ||
           drop_idle_test(program, block) || drop_empty_try(block) ||
           (block->exit == EXIT_IF &&
            (join_and(program, block, 0) || join_and(program, block, 1) ||
             join_chosen_value(program, block) || join_chosen_test(program, block)));
}

void join_conditions(Method *method)
{
    for (bool has_changed = true; has_changed;) {
        has_changed = inline_temporaries(method);
        for (int32_t index = method->blocks.count - 1; index >= 0; index--)
            while (join(method->program, method->blocks.at[index]))
                has_changed = true;
        order_blocks(method, method->blocks.at[0]);
    }
}
