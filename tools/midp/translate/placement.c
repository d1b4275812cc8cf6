/* Chooses the form of each loop, and a place for each block. placement.h explains. */
#include "placement.h"

typedef enum { IN_LOOP, IN_TRY, IN_CASE } ConstructKind;

/* A statement with braces that a block may be inside. */
struct Construct {
    ConstructKind kind;
    Block *block; /* the header, the TRY, or the case's first */
    Construct *outer;
};

static Construct *new_construct(Program *program, ConstructKind kind, Block *block,
                                Construct *outer)
{
    Construct *construct = allocate(program, 1, sizeof *construct);
    *construct = (Construct){kind, block, outer};
    return construct;
}

static bool is_within(const Block *block, const Construct *construct)
{
    const Construct *around = placement_of(block)->inside;
    while (around && around != construct)
        around = around->outer;
    return around != NULL;
}

/* ---- The end of a loop ---- */

/* The successor that leaves the loop, if the block is a test with just one such. */
static Block *tested_exit(const Block *block, const Block *header)
{
    if (block->exit != EXIT_IF)
        return NULL;
    Block *const *next = block->successors.at;
    return is_in_loop(next[0], header) == is_in_loop(next[1], header)
               ? NULL
               : next[is_in_loop(next[0], header)];
}

static bool can_test_first(const Block *header)
{
    return header->statements.count == 0 && tested_exit(header, header);
}

/* NULL if there are several, or it is inside some other construct of the loop's. */
static Block *only_latch(const Block *header)
{
    Block *latch = NULL;
    FOR_EACH (Block, predecessor, header->predecessors) {
        if (!is_in_loop(predecessor, header))
            continue;
        if (latch)
            return NULL;
        latch = predecessor;
    }
    return latch && latch->loop == header && latch->try_block == header->try_block ? latch : NULL;
}

static bool is_step(const Expression *statement)
{
    return statement->kind == ASSIGN && operand(statement, 0)->kind != ELEMENT &&
           is_repeatable(operand(statement, 0)) && is_repeatable(operand(statement, 1)) &&
           statement->depth <= 3;
}

static bool steps_tested_variable(const Expression *statement, const Block *header)
{
    const Variable *variable = is_step(statement) ? operand(statement, 0)->variable : NULL;
    return variable && can_test_first(header) && mentions(header->value, variable) &&
           (statement->operation != NO_OPERATOR || mentions(operand(statement, 1), variable));
}

/* How many of the latch's last statements are the steps of a `for`. Where several paths come to
 * nothing but steps, some may be `continue`. */
static int32_t count_steps(const Block *latch, const Block *header)
{
    const Expressions *statements = &latch->statements;
    bool are_all_steps = latch->predecessors.count > 1 && statements->count <= 3;
    FOR_EACH (Expression, statement, *statements)
        are_all_steps &= is_step(statement);
    for (int32_t count = 1; count <= statements->count && count <= 3; count++) {
        const Expression *statement = statements->at[statements->count - count];
        /* With one step in the head and another at the end of the body, it would look a mistake. */
        bool is_repeated =
            is_step(statement) && count < statements->count &&
            assigns(statements->at[statements->count - count - 1], operand(statement, 0)->variable);
        if (steps_tested_variable(statement, header))
            return are_all_steps ? statements->count : is_repeated ? 0 : count;
        if (!is_step(statement) || statement->operation == NO_OPERATOR)
            break;
    }
    return are_all_steps && latch->predecessors.count > 2 ? statements->count : 0;
}

/* Moves the block's exit, and that many statements before it, to a new block. */
static Block *split(Program *program, Block *block, int32_t count)
{
    if (count == block->statements.count && block->loop != block)
        return block;
    Block *tail = new_block(program, block);
    block->statements.count -= count;
    for (int32_t index = 0; index < count; index++)
        APPEND(program, tail->statements, block->statements.at[block->statements.count + index]);
    tail->exit = block->exit;
    tail->value = block->value;
    tail->successors = block->successors;
    block->exit = EXIT_GOTO;
    block->value = NULL;
    block->successors = (Blocks){NULL, 0, 0};
    APPEND(program, block->successors, tail);
    return tail;
}

/* `while (--i >= 0)` is two statements in bytecode. */
static void take_step_into_test(Block *header)
{
    Expression *step = header->statements.count == 1 ? header->statements.at[0] : NULL;
    if (!step || !is_step(step) || step->operation == NO_OPERATOR || !operand(step, 0)->variable ||
        !tested_exit(header, header) || only_latch(header) == header)
        return;
    Expression *test = header->value;
    while (test->kind == AND || test->kind == OR)
        test = operand(test, 0);
    if (test->kind != RELATION || operand(test, 0)->variable != operand(step, 0)->variable)
        return;
    test->operands.at[0] = step;
    header->statements.count = 0;
}

static Block *make_loop_end(Program *program, Block *header)
{
    Block *latch = only_latch(header);
    take_step_into_test(header);
    if (latch && latch->exit == EXIT_GOTO && latch != header && count_steps(latch, header) > 0)
        return split(program, latch, count_steps(latch, header));
    if (latch && !can_test_first(header) && tested_exit(latch, header))
        return split(program, latch, 0);
    return NULL;
}

/* ---- The exit of a loop ---- */

static int32_t last_offset(const Method *method, const Block *header)
{
    int32_t last = 0;
    spend(method->program, method->blocks.count);
    FOR_EACH (Block, block, method->blocks)
        if (is_in_loop(block, header))
            last = (int32_t)midp_max(last, block->start);
    return last;
}

/* Whether the block is in a TRY, or past the top of a loop, that the header is not in. */
static bool is_nested_deeper(const Block *block, const Block *header)
{
    const Block *loop = block->loop == block ? block->outer_loop : block->loop;
    return (block->try_block && !is_in_try(header, block->try_block)) ||
           (loop && !is_in_loop(header, loop));
}

/* Code that leaves the loop from within its range of the bytecode, as `{ x = 1; break; }` does, was
 * inside it in the source. The exit is the first block that comes after all that, and after
 * any TRY or loop that begins there. */
static Block *first_block_beyond(const Method *method, const Block *header, int32_t last)
{
    Block *best = NULL;
    bool *is_inside = allocate(method->program, (size_t)method->blocks.count, sizeof(bool));
    FOR_EACH (Block, block, method->blocks) {
        if (!is_inside[block->number] && !is_in_loop(block, header))
            continue;
        FOR_EACH (Block, next, block->successors) {
            if (is_in_loop(next, header))
                continue;
            bool is_own = next->number > header->number && dominates(header, next);
            if (next->caught || is_nested_deeper(next, header) || (is_own && next->start <= last))
                is_inside[next->number] = true;
            else if (!best || (is_own && (next->start < best->start || !dominates(header, best))))
                best = next;
        }
    }
    return best;
}

static void choose_exit(const Method *method, Block *header)
{
    Placement *loop = placement_of(header);
    int32_t last = last_offset(method, header);
    Block *tested = can_test_first(header) ? tested_exit(header, header) : NULL;
    if (loop->end && loop->end->exit == EXIT_IF)
        loop->exit = tested_exit(loop->end, header);
    else if (tested && (tested->start > last || tested->predecessors.count > 1 || loop->end))
        loop->exit = tested;
    else
        loop->exit = first_block_beyond(method, header, last);
    loop->exit = loop->exit ? loop->exit : tested;
    if (loop->exit)
        placement_of(loop->exit)->is_loop_exit = true;
    loop->tests_first = tested && tested == loop->exit;
}

/* ---- Cases ---- */

/* Whether some case leaves the switch for a place beyond all that the switch dominates. */
static bool has_escape(const Method *method, const Block *choice, const Block *last)
{
    for (int32_t index = choice->number; index < last->number; index++) {
        const Block *block = method->blocks.at[index];
        spend(method->program, index - choice->number);
        for (int32_t at = 0; at < block->successors.count && dominates(choice, block); at++) {
            const Block *next = block->successors.at[at];
            if (!is_bare_return(next) && (next == choice || !dominates(choice, next)))
                return true;
        }
    }
    return false;
}

/* A case is entered from its switch, and perhaps by falling from the case before. */
static bool is_case(const Method *method, const Block *choice, const Block *block)
{
    const Blocks *cases = &placement_of(choice)->cases;
    const Construct *before =
        cases->count > 0 ? placement_of(cases->at[cases->count - 1])->around : NULL;
    bool is_target = false, is_fallen_into = false;
    FOR_EACH (Block, predecessor, block->predecessors) {
        is_target |= predecessor == choice;
        if (predecessor == choice || is_in_loop(predecessor, block))
            continue;
        if (predecessor->number > block->number || !is_within(predecessor, before))
            return false;
        is_fallen_into = true;
    }
    bool may_be_after = is_fallen_into && block == choice->successors.at[0] &&
                        block == placement_of(choice)->last_dominated;
    return is_target && (!may_be_after || has_escape(method, choice, block));
}

/* ---- Leaving a loop or a TRY ---- */

static int32_t count_ways_in(const Block *block)
{
    int32_t count = 0;
    FOR_EACH (Block, predecessor, block->predecessors)
        count += !is_in_loop(predecessor, block);
    return count;
}

static bool is_entered_from_outside(const Block *block, const Construct *construct)
{
    FOR_EACH (Block, predecessor, block->predecessors)
        if (predecessor->number < block->number && !is_within(predecessor, construct))
            return true;
    return false;
}

/* The outermost construct around its dominator that the block has to come after; or NULL. */
static Construct *construct_left(const Block *block, Construct *innermost)
{
    Construct *left = NULL;
    for (Construct *construct = innermost; construct && !block->caught;
         construct = construct->outer) {
        const Block *head = construct->block;
        if (construct->kind == IN_TRY ? !is_in_try(block, head)
            : construct->kind == IN_LOOP
                ? !is_in_loop(block, head) && (block == placement_of(head)->exit ||
                                               is_entered_from_outside(block, construct))
                : false)
            left = construct;
    }
    return left;
}

/* ---- Returning from inside a TRY ---- */

static void measure_subtrees(const Method *method)
{
    for (int32_t index = method->blocks.count - 1; index > 0; index--) {
        const Block *block = method->blocks.at[index];
        placement_of(block)->size += 1 + block->statements.count;
        placement_of(block->dominator)->size += placement_of(block)->size;
        FOR_EACH (Block, next, block->successors) {
            if (is_bare_return(next))
                continue;
            const Block *common = is_in_loop(block, next) ? next : next->dominator;
            for (const Block *above = block; above != common; above = above->dominator) {
                placement_of(above)->has_way_out = true;
                spend(method->program, 1);
            }
        }
    }
}

static bool is_dead_end(const Block *block)
{
    return !placement_of(block)->has_way_out && count_ways_in(block) == 1 &&
           block->dominator->exit <= EXIT_IF && !block->caught;
}

/* Of all the ways out of a TRY, one comes after it: one that goes on, or else the longest. */
static bool is_early_return(const Method *method, const Block *block, const Block *try_block)
{
    spend(method->program, method->blocks.count);
    FOR_EACH (Block, inside, method->blocks) {
        if (!is_dead_end(block) || !is_in_try(inside, try_block))
            continue;
        FOR_EACH (Block, other, inside->successors) {
            int32_t longer = placement_of(other)->size - placement_of(block)->size;
            if (other != block && !is_in_try(other, try_block) &&
                (!is_dead_end(other) || longer > 0 ||
                 (longer == 0 && other->number > block->number)))
                return true;
        }
    }
    return false;
}

/* ---- Choosing ---- */

static void put(Block *block, Slot slot, Block *home, Construct *around)
{
    Placement *placement = placement_of(block);
    placement->slot = slot;
    placement->home = home;
    placement->around = around;
}

static void place(const Method *method, Block *block)
{
    Program *program = method->program;
    Block *dominator = block->dominator;
    Placement *above = placement_of(dominator);
    Construct *around = above->inside;
    if (dominator->exit == EXIT_TRY && block->try_block == dominator)
        around = new_construct(program, IN_TRY, dominator, around);
    const Construct *left = construct_left(block, around);
    if (block->loop && placement_of(block->loop)->end == block) {
        put(block, LOOP_END, block->loop, placement_of(block->loop)->inside);
    } else if (left && left->kind == IN_TRY && !placement_of(block)->is_loop_exit &&
               is_early_return(method, block, left->block)) {
        put(block, IN_PLACE, dominator, left->outer);
        placement_of(block)->leaves_try = left->block;
    } else if (left) {
        Placement *home = placement_of(left->block);
        put(block, left->kind == IN_LOOP ? AFTER_LOOP : FOLLOWER, left->block, left->outer);
        APPEND(program, *(left->kind == IN_LOOP ? &home->after_loop : &home->followers), block);
    } else if (dominator->exit == EXIT_SWITCH && is_case(method, dominator, block)) {
        put(block, IN_SWITCH, dominator, new_construct(program, IN_CASE, block, around));
        APPEND(program, above->cases, block);
    } else if (count_ways_in(block) == 1 && dominator->exit != EXIT_SWITCH &&
               (dominator->exit != EXIT_TRY || block->caught || block->try_block == dominator)) {
        put(block, IN_PLACE, dominator, around);
    } else {
        put(block, FOLLOWER, dominator, above->inside);
        APPEND(program, above->followers, block);
    }
}

void place_blocks(Method *method)
{
    Program *program = method->program;
    FOR_EACH (Block, block, method->blocks)
        block->note = allocate(program, 1, sizeof(Placement));
    FOR_EACH (Block, block, method->blocks)
        if (block->loop == block)
            placement_of(block)->end = make_loop_end(program, block);
    order_blocks(method, method->blocks.at[0]);
    find_loops(method);
    FOR_EACH (Block, block, method->blocks) {
        block->note = block->note ? block->note : allocate(program, 1, sizeof(Placement));
        if (block->dominator)
            placement_of(block->dominator)->last_dominated = block;
    }
    if (method->has_try)
        measure_subtrees(method);
    FOR_EACH (Block, block, method->blocks) {
        Placement *placement = placement_of(block);
        if (block->dominator)
            place(method, block);
        placement->inside = placement->around;
        if (block->loop == block) {
            placement->inside = new_construct(program, IN_LOOP, block, placement->around);
            choose_exit(method, block);
        }
    }
}
