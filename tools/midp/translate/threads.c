/* Finds what would hang or crash in C though it does not in Java.
 *
 * The interpreter preempts a loop that waits for another thread, but nothing preempts C. So a loop
 * gets a POLL if there is a way round it that neither rests nor comes nearer to its end. And a
 * method that may call itself checks its stack. */
#include "../common/counterparts.h"
#include "code.h"

/* ---- Resting ---- */

static bool is_conditional(const Expression *expression)
{
    return expression->kind == AND || expression->kind == OR || expression->kind == CHOICE;
}

/* Whether the test holds for some part of the expression that is always evaluated. */
static bool always(const Expression *expression, bool (*test)(const Expression *, const void *),
                   const void *context)
{
    int32_t count = is_conditional(expression) ? 1 : expression->operands.count;
    for (int32_t index = 0; index < count; index++)
        if (always(operand(expression, index), test, context))
            return true;
    return test(expression, context);
}

static bool block_always(const Block *block, bool (*test)(const Expression *, const void *),
                         const void *context)
{
    FOR_EACH (Expression, statement, block->statements)
        if (always(statement, test, context))
            return true;
    return block->value && always(block->value, test, context);
}

static bool rests(const Expression *call, const void *context)
{
    (void)context;
    if (call->kind != CALL || call->is_virtual)
        return false;
    return call->method->owner->is_library ? call->method->behaviour == ALWAYS_BLOCKS
                                           : call->method->always_blocks;
}

/* A catch is reached without a rest, unless its `try` begins with one. */
static bool can_skip_rest(const Block *from, const Block *to)
{
    const Block *body = to->caught ? from->successors.at[0] : NULL;
    for (int32_t index = 0; body && index < body->statements.count; index++) {
        const Expression *statement = body->statements.at[index];
        if (statement->kind != STATIC_FIELD && !(statement->kind == FIELD && is_on_self(statement)))
            return !rests(statement, NULL);
    }
    return true;
}

/* The blocks that can be reached from `start` while the test holds in none. A header limits the
 * search to its loop, and is itself listed again if there is a way round. */
static Blocks search(Method *method, Block *start, const Block *header,
                     bool (*test)(const Expression *, const void *), const void *context)
{
    Program *program = method->program;
    Blocks found = {NULL, 0, 0}, passed = {NULL, 0, 0};
    void *mark = allocate(program, 1, 1);
    APPEND(program, found, start);
    FOR_EACH (Block, block, found) {
        spend(program, 16 + 4 * (int64_t)block->statements.count);
        if (block_always(block, test, context))
            continue;
        APPEND(program, passed, block);
        FOR_EACH (Block, next, block->successors) {
            if (next->note != mark && (!header || is_in_loop(next, header)) &&
                can_skip_rest(block, next))
                APPEND(program, found, next);
            next->note = mark;
        }
    }
    return passed;
}

static bool always_rests(Method *method)
{
    Blocks passed = search(method, method->blocks.at[0], NULL, rests, NULL);
    FOR_EACH (Block, block, passed)
        if (block->exit == EXIT_RETURN)
            return false;
    return true;
}

/* ---- Progress ---- */

typedef struct {
    const Program *program;
    Places tested; /* what the conditions that leave the loop read */
} Exits;

/* Whether the size of a step may be 0 until another thread changes it. */
static bool may_wait_for(const Expression *amount)
{
    FOR_EACH (Expression, part, amount->operands)
        if (may_wait_for(part))
            return true;
    return amount->field ? amount->field->is_stored_later
                         : amount->kind == ELEMENT ||
                               (amount->kind == CALL && amount->method->behaviour == LOOKS);
}

/* Reading a stream or a random number gets somewhere. So does stepping an index, stepping what an
 * exit tests, or setting it to what no other thread has a say in. */
static bool advances(const Expression *expression, const void *context)
{
    const Exits *exits = context;
    const Method *callee = expression->kind == CALL ? expression->method : NULL;
    if (callee && callee->owner->is_library && callee->behaviour != LOOKS &&
        member_is_among("InputStream DataInputStream ByteArrayInputStream Reader InputStreamReader "
                        "Random Enumeration RecordEnumeration Vector Stack Form List ChoiceGroup "
                        "StringBuffer RecordStore",
                        "read readByte readUnsignedByte readShort readInt readUTF readChar nextInt "
                        "nextElement nextRecord nextRecordId addElement removeElementAt pop delete "
                        "append insert addRecord",
                        callee->owner->loaded->name, callee->member))
        return true;
    if (expression->kind != ASSIGN && expression->kind != POST_STEP)
        return rests(expression, NULL);
    const Variable *variable = operand(expression, 0)->variable;
    bool is_step = expression->operation != NO_OPERATOR && expression->operation != BIT_OR;
    if (is_step && expression->kind == ASSIGN && may_wait_for(operand(expression, 1)))
        return false;
    if (variable && variable->is_index && is_step)
        return true;
    Places target = {{0}};
    add_place(&target, operand(expression, 0));
    if (!overlap(&target, &exits->tested) || is_step)
        return overlap(&target, &exits->tested);
    Effects value = effects_of(exits->program, operand(expression, 1));
    return overlap(&value.reads, &target) || has_any(&value.writes) ||
           (variable && !has_heap(&value.reads));
}

static bool may_wait(Method *method, Block *header)
{
    Effects tests = {.throws = 0}, body = {.throws = 0};
    spend(method->program, method->blocks.count);
    FOR_EACH (Block, block, method->blocks) {
        if (!is_in_loop(block, header))
            continue;
        spend(method->program, 4 * (int64_t)block->statements.count);
        add_block_effects(method->program, block, &body);
        FOR_EACH (Block, next, block->successors)
            if (block->value && !is_in_loop(next, header))
                add_effects(method->program, block->value, &tests);
    }
    Exits exits = {method->program, tests.reads};
    /* Nothing is progress if only another thread can change what the exits test. */
    bool is_helpless = has_heap(&tests.reads) && !overlap(&tests.reads, &body.writes);
    Blocks passed = search(method, header, header, is_helpless ? rests : advances, &exits);
    for (int32_t index = 1; index < passed.count; index++)
        if (passed.at[index] == header)
            return true;
    return false;
}

void find_waiting_loops(Program *program)
{
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        FOR_EACH (Method, method, program->methods) {
            if (!method->always_blocks && has_heap(&method->effects.writes) && always_rests(method))
                has_changed = method->always_blocks = true;
        }
    }
    /* A loop cannot count on the overrides that the library might call. They are summed up again
     * after this step. */
    program->callback_effects = (Effects){.throws = 0};
    FOR_EACH (Method, method, program->methods)
        FOR_EACH (Block, block, method->blocks)
            block->polls = block->loop == block && may_wait(method, block);
}

/* ---- Recursion ---- */

void find_recursion(Program *program)
{
    FOR_EACH (Method, method, program->methods)
        method->reached_from = NULL;
    FOR_EACH (Method, method, program->methods) {
        find_callees(method);
        method->is_recursive = method->reached_from == method;
    }
}
