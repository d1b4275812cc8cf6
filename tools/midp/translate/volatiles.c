/* After a long jump, C promises the value of a local variable that has changed since the setjmp
 * only if it is volatile. So a variable must be, if a TRY sets it and a handler may go on to read
 * it. */
#include "code.h"

typedef enum { UNTOUCHED, READ, OVERWRITTEN } FirstUse;

static FirstUse first_use_in(const Block *block, const Variable *variable)
{
    FOR_EACH (Expression, statement, block->statements) {
        if (assigned_variable(statement) == variable && !mentions(operand(statement, 1), variable))
            return OVERWRITTEN;
        if (mentions(statement, variable))
            return READ;
    }
    return block->value && mentions(block->value, variable) ? READ : UNTOUCHED;
}

static bool is_live_at_handlers(Program *program, const Block *try_block, const Variable *variable)
{
    Blocks found = {NULL, 0, 0};
    void *mark = allocate(program, 1, 1);
    for (int32_t index = 1; index < try_block->successors.count; index++)
        APPEND(program, found, try_block->successors.at[index]);
    FOR_EACH (Block, block, found) {
        spend(program, 8 + 8 * (int64_t)block->statements.count);
        FirstUse first_use = first_use_in(block, variable);
        if (first_use == READ)
            return true;
        for (int32_t index = 0; first_use == UNTOUCHED && index < block->successors.count;
             index++) {
            Block *next = block->successors.at[index];
            if (next->note != mark)
                APPEND(program, found, next);
            next->note = mark;
        }
    }
    return false;
}

typedef struct {
    Program *program;
    const Block *block;
} Finder;

static void check_assignment(void *context, Expression *expression)
{
    const Finder *finder = context;
    Variable *variable = is_write(expression) ? operand(expression, 0)->variable : NULL;
    for (const Block *around = finder->block->try_block;
         variable && around && !variable->is_volatile; around = around->try_block)
        variable->is_volatile = is_live_at_handlers(finder->program, around, variable);
}

void find_volatile_variables(Method *method)
{
    FOR_EACH (Block, block, method->blocks)
        if (block->try_block)
            visit_block(block, check_assignment, &(Finder){method->program, block});
}
