/* Making blocks, and listing them in order. */
#include "code.h"

Block *new_block(Program *program, const Block *beside)
{
    Block *block = allocate(program, 1, sizeof *block);
    block->number = -1;
    if (beside) {
        block->start = block->end = beside->start;
        block->try_block = beside->try_block;
    }
    return block;
}

void redirect(Block *block, const Block *from, Block *to)
{
    for (int32_t index = 0; index < block->successors.count; index++)
        if (block->successors.at[index] == from)
            block->successors.at[index] = to;
}

bool is_in_try(const Block *block, const Block *try_block)
{
    const Block *around = block->try_block;
    while (around && around != try_block)
        around = around->try_block;
    return around == try_block;
}

/* ---- Reverse postorder ---- */

enum { UNSEEN = -1, OPEN = -2, CLOSED = -3 };

/* The last in the bytecode is searched first, so that it comes last once the order is reversed. */
static void push_successors(Program *program, Blocks *stack, const Block *block)
{
    int32_t first = stack->count;
    FOR_EACH (Block, successor, block->successors)
        if (successor->number == UNSEEN)
            APPEND(program, *stack, successor);
    for (int32_t index = 0; index < block->catches.count; index++)
        if (block->catches.at[index].handler->number == UNSEEN)
            APPEND(program, *stack, block->catches.at[index].handler);
    /* An insertion sort, which unlike qsort gives the same order of equals everywhere. */
    for (int32_t sorted = first + 1; sorted < stack->count; sorted++) {
        Block **at = &stack->at[sorted], *moved = *at;
        for (; at > &stack->at[first] && at[-1]->start > moved->start; at--)
            at[0] = at[-1];
        spend(program, &stack->at[sorted] - at);
        *at = moved;
    }
}

static void list_predecessors(Program *program, const Blocks *blocks)
{
    FOR_EACH (Block, block, *blocks) {
        FOR_EACH (Block, successor, block->successors) {
            Blocks *known = &successor->predecessors;
            successor->edge_count++;
            if (known->count == 0 || known->at[known->count - 1] != block)
                APPEND(program, *known, block);
        }
    }
}

void order_blocks(Method *method, Block *entry)
{
    Program *program = method->program;
    Blocks stack = {NULL, 0, 0}, *blocks = &method->blocks;
    spend(program, 4 * (int64_t)blocks->count);
    FOR_EACH (Block, block, *blocks)
        block->number = UNSEEN;
    blocks->count = 0;
    APPEND(program, stack, entry);
    while (stack.count > 0) {
        Block *block = stack.at[stack.count - 1];
        if (block->number == UNSEEN) {
            block->number = OPEN;
            push_successors(program, &stack, block);
            continue;
        }
        stack.count--;
        if (block->number == OPEN)
            APPEND(program, *blocks, block);
        block->number = CLOSED;
    }
    for (int32_t low = 0, high = blocks->count - 1; low <= high; low++, high--) {
        Block *last = blocks->at[low];
        blocks->at[low] = blocks->at[high];
        blocks->at[high] = last;
    }
    for (int32_t index = 0; index < blocks->count; index++) {
        Block *block = blocks->at[index];
        block->number = index;
        block->edge_count = block->predecessors.count = 0;
    }
    list_predecessors(program, blocks);
}
