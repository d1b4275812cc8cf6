/* Finds what would hang or crash in C though it does not in Java.
 *
 * The interpreter preempts a loop that waits for another thread, but nothing preempts C. So a loop
 * gets a POLL if there is a way round it that neither blocks nor comes nearer to its end. And a
 * method that may call itself checks its stack. */
#include "../common/counterparts.h"
#include "code.h"

#include <stdlib.h>

/* ---- Blocking, which lets other threads run ---- */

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

static bool surely_blocks(const Expression *call, const void *context)
{
    (void)context;
    if (call->kind != CALL || call->is_virtual)
        return false;
    return call->method->owner->is_library ? call->method->behaviour == ALWAYS_BLOCKS
                                           : call->method->always_blocks;
}

/* A catch is reached without blocking, unless its `try` begins with a call that blocks. */
static bool can_avoid_blocking(const Block *from, const Block *to)
{
    const Block *body = to->caught ? from->successors.at[0] : NULL;
    for (int32_t index = 0; body && index < body->statements.count; index++) {
        const Expression *statement = body->statements.at[index];
        if (statement->kind != STATIC_FIELD && !(statement->kind == FIELD && is_on_self(statement)))
            return !surely_blocks(statement, NULL);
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
                can_avoid_blocking(block, next))
                APPEND(program, found, next);
            next->note = mark;
        }
    }
    return passed;
}

static bool blocks_on_every_path(Method *method)
{
    Blocks passed = search(method, method->blocks.at[0], NULL, surely_blocks, NULL);
    FOR_EACH (Block, block, passed)
        if (block->exit == EXIT_RETURN)
            return false;
    return true;
}

/* ---- Progress ---- */

typedef struct {
    Program *program;
    Places tested;          /* what the conditions that leave the loop read */
    Expressions asked;      /* the objects whose methods they call */
    Places raised, lowered; /* what the loop steps up, and down */
} Exits;

/* Whether the size of a step may be 0 until another thread changes it. */
static bool may_wait_for(const Expression *amount)
{
    FOR_EACH (Expression, part, amount->operands)
        if (may_wait_for(part))
            return true;
    return amount->field ? amount->field->is_stored_later
                         : amount->kind == ELEMENT ||
                               (amount->kind == CALL && amount->method->behaviour == READS_STATE);
}

static bool is_library_call(const Expression *call, const char *classes, const char *members)
{
    const Method *callee = call->kind == CALL ? call->method : NULL;
    return callee && callee->owner->is_library &&
           member_is_among(classes, members, callee->owner->loaded->name, callee->member);
}

/* These throw at the end of what they read, so no loop can go on making them. */
static bool uses_up_input(const Expression *call)
{
    return is_library_call(call, "DataInputStream Enumeration RecordEnumeration",
                           "readByte readUnsignedByte readShort readInt readUTF readChar "
                           "nextElement nextRecord nextRecordId");
}

/* These are progress only if an exit asks the same object. */
static bool advances_object(const Expression *call, const Exits *exits)
{
    if (!is_library_call(
            call,
            "InputStream DataInputStream ByteArrayInputStream Reader InputStreamReader "
            "Random Vector Stack Form List ChoiceGroup StringBuffer RecordStore",
            "read nextInt addElement removeElementAt pop delete append insert addRecord"))
        return false;
    FOR_EACH (Expression, object, exits->asked)
        if (object == operand(call, 0) || is_same(object, operand(call, 0)))
            return true;
    return false;
}

/* An assignment is progress if it steps an index, steps what an exit tests, or sets that to a value
 * which no other thread can change. */
static bool advances(const Expression *expression, const void *context)
{
    const Exits *exits = context;
    if (uses_up_input(expression) || advances_object(expression, exits))
        return true;
    if (!is_write(expression))
        return surely_blocks(expression, NULL);
    const Variable *variable = operand(expression, 0)->variable;
    bool is_step = expression->operation != NO_OPERATOR && expression->operation != BIT_OR;
    if (is_step && expression->kind == ASSIGN && may_wait_for(operand(expression, 1)))
        return false;
    Places target = {{0}};
    add_place(&target, operand(expression, 0));
    if (variable && overlap(&target, &exits->raised) && overlap(&target, &exits->lowered))
        return false;
    if (variable && variable->is_index && is_step)
        return true;
    if (!overlap(&target, &exits->tested) || is_step)
        return overlap(&target, &exits->tested);
    Effects value = effects_of(exits->program, operand(expression, 1));
    /* i = (i + 1) % 2 may go round for ever, if it only picks what the exit looks at. */
    if (overlap(&value.reads, &target) && !has_any(&value.writes))
        return is_reference(expression->type) || !has_heap(&exits->tested);
    return has_any(&value.writes) || (variable && !has_heap(&value.reads));
}

static void note_step(void *context, Expression *step)
{
    Exits *exits = context;
    if (step->kind == POST_STEP)
        add_place(step->number > 0 ? &exits->raised : &exits->lowered, operand(step, 0));
    else if (step->kind == ASSIGN && (step->operation == ADD || step->operation == SUBTRACT))
        add_place(step->operation == ADD ? &exits->raised : &exits->lowered, operand(step, 0));
}

static void note_asked(void *context, Expression *call)
{
    Exits *exits = context;
    if (call->kind == CALL && !call->method->is_static)
        APPEND(exits->program, exits->asked, operand(call, 0));
}

/* Counting to so high a limit is itself a way of waiting. */
enum { LONG_COUNT = 100000 };

static void add_tests(const Program *program, const Expression *condition, Effects *tests)
{
    if (condition->kind == AND || condition->kind == OR) {
        add_tests(program, operand(condition, 0), tests);
        add_tests(program, operand(condition, 1), tests);
    } else if (condition->kind != RELATION || operand(condition, 1)->kind != CONSTANT ||
               operand(condition, 1)->number < LONG_COUNT) {
        add_effects(program, condition, tests);
    }
}

static bool may_wait(Method *method, Block *header)
{
    Exits exits = {.program = method->program};
    Effects tests = {.throws = 0}, body = {.throws = 0};
    spend(method->program, method->blocks.count);
    FOR_EACH (Block, block, method->blocks) {
        if (!is_in_loop(block, header))
            continue;
        spend(method->program, 4 * (int64_t)block->statements.count);
        add_block_effects(method->program, block, &body);
        visit_block(block, note_step, &exits);
        FOR_EACH (Block, next, block->successors) {
            if (!block->value || is_in_loop(next, header))
                continue;
            add_tests(method->program, block->value, &tests);
            visit_expression(block->value, note_asked, &exits);
        }
    }
    exits.tested = tests.reads;
    /* Nothing is progress if only another thread can change what the exits test. */
    bool needs_other_thread = has_heap(&tests.reads) && !overlap(&tests.reads, &body.writes);
    Blocks passed =
        search(method, header, header, needs_other_thread ? surely_blocks : advances, &exits);
    for (int32_t index = 1; index < passed.count; index++)
        if (passed.at[index] == header)
            return true;
    return false;
}

/* ---- How long a round is, in the interpreter's steps: calls, and rounds of inner loops ---- */

enum { LONGEST_ROUND = 1000000 };

/* The rounds of `for (i = 0; i < 1000; i++)`; 0 for any other loop. */
static int64_t counted_rounds(const Block *header)
{
    const Expression *test = header->exit == EXIT_IF ? header->value : NULL;
    const Block *before = header->dominator;
    if (!test || test->kind != RELATION || !operand(test, 0)->variable ||
        operand(test, 1)->kind != CONSTANT || before->statements.count == 0)
        return 0;
    const Expression *first = before->statements.at[before->statements.count - 1];
    bool is_counted = assigned_variable(first) == operand(test, 0)->variable &&
                      operand(first, 1)->kind == CONSTANT;
    return is_counted ? llabs((int32_t)operand(test, 1)->number -
                              (int64_t)(int32_t)operand(first, 1)->number)
                      : 0;
}

static void count_call(void *steps, Expression *call)
{
    if (call->kind == CALL)
        *(int64_t *)steps += 1 + call->method->steps;
}

/* The blocks that dominate `last` lie on every way to it. The count goes back as far as `first`. */
static int32_t steps_up_to(Program *program, const Block *last, const Block *first)
{
    int64_t steps = 0;
    for (const Block *block = last; block; block = block == first ? NULL : block->dominator) {
        spend(program, 8);
        visit_block(block, count_call, &steps);
        if (block->loop == block && block != first && !block->polls)
            steps += counted_rounds(block);
    }
    return (int32_t)midp_min(steps, LONGEST_ROUND);
}

/* The least of any way through a method; or round a loop, if there is a header. */
static int32_t least_steps(const Method *method, const Block *header)
{
    int32_t least = INT32_MAX;
    FOR_EACH (Block, block, *(header ? &header->predecessors : &method->blocks))
        if (header ? is_in_loop(block, header) : block->exit == EXIT_RETURN)
            least = (int32_t)midp_min(least, steps_up_to(method->program, block, header));
    return least == INT32_MAX ? 0 : least;
}

static void weigh_rounds(Program *program)
{
    for (int32_t depth = 0; depth < 2; depth++)
        FOR_EACH (Method, method, program->methods)
            method->steps = least_steps(method, NULL);
    FOR_EACH (Method, method, program->methods)
        FOR_EACH (Block, block, method->blocks)
            block->round_steps = block->polls ? 1 + least_steps(method, block) : 0;
}

void find_waiting_loops(Program *program)
{
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        FOR_EACH (Method, method, program->methods) {
            if (!method->always_blocks && has_heap(&method->effects.writes) &&
                blocks_on_every_path(method))
                has_changed = method->always_blocks = true;
        }
    }
    /* A loop cannot count on the overrides that the library might call. They are summed up again
     * after this step. */
    program->callback_effects = (Effects){.throws = 0};
    FOR_EACH (Method, method, program->methods)
        FOR_EACH (Block, block, method->blocks)
            block->polls = block->loop == block && may_wait(method, block);
    weigh_rounds(program);
}

/* ---- Recursion ---- */

void find_recursion(Program *program)
{
    FOR_EACH (Method, method, program->methods) {
        find_callees(method);
        method->is_recursive = method->reached_from == method;
    }
}
