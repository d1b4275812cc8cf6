/* Finds a method's dominators and loops.
 *
 * A block dominates another if every path to that one goes through it. An edge to a block that
 * dominates its source is a back edge: its target is a loop's header, and its source a latch. The
 * loop is all that can reach a latch without passing the header. */
#include "code.h"

bool dominates(const Block *dominator, const Block *block)
{
    while (block->number > dominator->number)
        block = block->dominator;
    return block == dominator;
}

bool is_in_loop(const Block *block, const Block *header)
{
    const Block *loop = block->loop;
    while (loop && loop != header)
        loop = loop->outer_loop;
    return loop != NULL;
}

/* ---- Dominators, by the method of Cooper, Harvey and Kennedy ---- */

static Block *common_dominator(Program *program, Block *a, Block *b)
{
    int64_t steps = 0;
    for (; a && b && a != b; steps++) {
        if (a->number > b->number)
            a = a->dominator;
        else
            b = b->dominator;
    }
    spend(program, steps + 1);
    return a;
}

static void find_dominators(Method *method)
{
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        FOR_EACH (Block, block, method->blocks) {
            Block *dominator = NULL;
            FOR_EACH (Block, predecessor, block->predecessors)
                if (predecessor->dominator || predecessor->number == 0)
                    dominator = dominator
                                    ? common_dominator(method->program, dominator, predecessor)
                                    : predecessor;
            has_changed |= dominator != block->dominator;
            block->dominator = dominator;
        }
    }
}

/* ---- Loops ---- */

enum { DEEPEST_LOOP = 64 };

static Block *outermost_loop(const Method *method, Block *block)
{
    Block *loop = block->loop;
    for (int32_t depth = 0; loop && loop->outer_loop; depth++) {
        if (depth == DEEPEST_LOOP)
            fail_in(method, "its loops are nested more than 64 deep");
        loop = loop->outer_loop;
    }
    return loop;
}

/* Inner loops have been found already, and are taken in whole. */
static void gather_loop(Method *method, Block *header, Blocks *found)
{
    header->loop = header;
    FOR_EACH (Block, block, *found) {
        Block *inner = outermost_loop(method, block);
        if (inner == header)
            continue;
        if (inner)
            inner->outer_loop = header;
        else
            block->loop = header;
        FOR_EACH (Block, predecessor, (inner ? inner : block)->predecessors)
            APPEND(method->program, *found, predecessor);
    }
}

void find_loops(Method *method)
{
    Blocks latches = {NULL, 0, 0};
    FOR_EACH (Block, block, method->blocks)
        block->dominator = block->loop = block->outer_loop = NULL;
    find_dominators(method);
    for (int32_t index = method->blocks.count - 1; index >= 0; index--) {
        Block *header = method->blocks.at[index];
        latches.count = 0;
        FOR_EACH (Block, predecessor, header->predecessors) {
            if (predecessor->number < header->number)
                continue;
            spend(method->program, predecessor->number - header->number);
            if (dominates(header, predecessor))
                APPEND(method->program, latches, predecessor);
            else
                method->is_irreducible = true;
        }
        if (latches.count > 0)
            gather_loop(method, header, &latches);
    }
}
