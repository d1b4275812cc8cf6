/* Puts temporaries back into the expressions that use them, and finds the idioms that a compiler
 * writes with `dup`.
 *
 *     t1 = a.x;  t2 = f();  t3 = t1 + t2;  b = t3;      becomes      b = a.x + f();
 *
 * A value moves into the next statement only if it is the first thing of any effect that is
 * evaluated there. So the order of evaluation never changes. */
#include "code.h"

/* A longer chain stays in several statements. It also bounds the recursion over expressions. */
enum { DEEPEST_EXPRESSION = 100 };

typedef struct {
    Method *method;
    Program *program;
    Expressions done; /* the block's statements so far */
    bool has_changed;
} Inliner;

/* ---- Finding where a temporary is used ---- */

typedef enum { NOT_YET, FOUND, BLOCKED } Search;

typedef struct {
    const Variable *temporary;
    const Expression *value;
    Expression **place;
    int32_t depth;
} Use;

static Search search(Expression **place, Use *use, int32_t depth);

static Search search_operands(Expression *expression, int32_t count, Use *use, int32_t depth)
{
    Search result = NOT_YET;
    for (int32_t index = 0; result == NOT_YET && index < count; index++)
        result = search(&expression->operands.at[index], use, depth + 1);
    if (result == FOUND)
        expression->depth = (int32_t)midp_max(expression->depth, use->depth - depth);
    return result;
}

/* A plain assignment evaluates its target's operands, but does not read the target. */
static Search search_assignment(Expression *assignment, Use *use, int32_t depth)
{
    Expression *target = operand(assignment, 0);
    Search result = search_operands(target, target->operands.count, use, depth + 1);
    if (result == NOT_YET && assignment->operation != NO_OPERATOR &&
        (!target->variable || assigns(use->value, target->variable)))
        return BLOCKED;
    if (result == NOT_YET && assignment->kind == ASSIGN)
        result = search(&assignment->operands.at[1], use, depth + 1);
    if (result == FOUND)
        assignment->depth = (int32_t)midp_max(assignment->depth, use->depth - depth);
    return result == FOUND ? FOUND : BLOCKED;
}

static Search search(Expression **place, Use *use, int32_t depth)
{
    Expression *expression = *place;
    ExpressionKind kind = expression->kind;
    if (expression->variable == use->temporary) {
        use->place = place;
        use->depth = depth + use->value->depth;
        return use->depth < DEEPEST_EXPRESSION ? FOUND : BLOCKED;
    }
    if (is_leaf(expression))
        return expression->variable && !expression->variable->is_temporary &&
                       assigns(use->value, expression->variable)
                   ? BLOCKED
                   : NOT_YET;
    if (is_write(expression))
        return search_assignment(expression, use, depth);
    bool is_conditional = kind == AND || kind == OR || kind == CHOICE;
    Search result =
        search_operands(expression, is_conditional ? 1 : expression->operands.count, use, depth);
    bool is_harmless = NEGATE <= kind && kind <= RELATION && !expression->checks;
    return result == NOT_YET && !is_harmless ? BLOCKED : result;
}

/* ---- Rules. Each tries to fold the previous statement, `temporary = value`, into the next. ----
 */

typedef struct {
    Variable *temporary;
    Expression *definition, *value;
    Expression **next;
} Pair;

static bool inline_value(const Pair *pair)
{
    Use use = {.temporary = pair->temporary, .value = pair->value};
    if (pair->temporary->reads != 1 || pair->value->kind == ALLOCATE ||
        search(pair->next, &use, 0) != FOUND)
        return false;
    *use.place = pair->value;
    pair->temporary->reads = pair->temporary->writes = 0;
    return true;
}

/* The two become the one statement `temporary = value`. */
static bool redefine(const Pair *pair, Expression *value)
{
    pair->definition->operands.at[1] = value;
    pair->definition->depth = value->depth + 1;
    pair->temporary->reads--;
    *pair->next = pair->definition;
    return true;
}

/* t = ALLOCATE; t.<init>(arguments) */
static bool join_constructor(const Pair *pair)
{
    Expression *call = *pair->next;
    if (pair->value->kind != ALLOCATE || call->kind != CALL || !call->method->is_constructor ||
        operand(call, 0)->variable != pair->temporary)
        return false;
    call->kind = NEW;
    call->type = pair->value->type;
    call->checks = CHECK_CLASS;
    call->operands.at++;
    call->operands.capacity = --call->operands.count;
    return redefine(pair, call);
}

static Expression *zero_of(Program *program, const Type *type)
{
    return is_reference(type) ? new_null(program) : new_constant(program, kind_of_type(type), 0);
}

/* t = new int[3]; t[0] = a; t[1] = b. Some compilers skip the zeros. `number` is the next index. */
static bool fill_array(const Inliner *inliner, const Pair *pair)
{
    Expression *array = pair->value, *store = *pair->next;
    bool is_new = array->kind == NEW_ARRAY && array->operands.count == 1 &&
                  operand(array, 0)->kind == CONSTANT;
    if ((!is_new && array->kind != ARRAY_OF) || store->kind != ASSIGN ||
        store->operation != NO_OPERATOR || operand(store, 0)->kind != ELEMENT)
        return false;
    const Expression *element = operand(store, 0), *index = operand(element, 1);
    int64_t length = is_new ? operand(array, 0)->number : array->operands.count;
    if (operand(element, 0)->variable != pair->temporary || index->kind != CONSTANT ||
        index->number < array->number || index->number >= length ||
        length > inliner->method->member->code->length + 64 ||
        mentions(operand(store, 1), pair->temporary) || store->depth >= DEEPEST_EXPRESSION)
        return false;
    if (is_new) {
        *array = (Expression){.kind = ARRAY_OF, .operation = NO_OPERATOR, .type = array->type};
        while (array->operands.count < length)
            add_operand(inliner->program, array, zero_of(inliner->program, array->type->element));
    }
    array->operands.at[index->number] = operand(store, 1);
    array->number = index->number + 1;
    array->depth = (int32_t)midp_max(array->depth, store->depth);
    return redefine(pair, array);
}

static void forget_read(void *context, Expression *expression)
{
    (void)context;
    if (expression->variable)
        expression->variable->reads--;
}

/* The sum in `target = sum` or `target = (byte) sum`, if storing it narrows it just as well. */
static Expression *stored_sum(const Expression *assignment)
{
    const Expression *target = operand(assignment, 0);
    Expression *sum = operand(assignment, 1);
    if (sum->kind == CONVERT && sum->type == target->type && strchr("BCS", sum->type->letter) &&
        target->kind != VARIABLE)
        sum = operand(sum, 0);
    return sum->kind == ARITHMETIC ? sum : NULL;
}

/* How far the assignment steps its target from `old`: 1, -1, or else 0. */
static int32_t step_of(const Expression *assignment, const Variable *old)
{
    bool is_compound = assignment->operation != NO_OPERATOR;
    const Expression *sum = is_compound ? assignment : stored_sum(assignment);
    if (!sum || (is_compound ? !operand(sum, 0)->variable : operand(sum, 0)->variable != old) ||
        !is_number(operand(sum, 1), 1))
        return 0;
    return sum->operation == ADD ? 1 : sum->operation == SUBTRACT ? -1 : 0;
}

/* t = x; x = t + 1 */
static bool join_post_step(const Inliner *inliner, const Pair *pair)
{
    Expression *next = *pair->next;
    int32_t step = next->kind == ASSIGN ? step_of(next, pair->temporary) : 0;
    if (step == 0 || !is_same(operand(next, 0), pair->value) || !is_repeatable(pair->value) ||
        pair->temporary->reads < (next->operation == NO_OPERATOR ? 2 : 1))
        return false;
    Expression *post_step = new_expression(inliner->program, POST_STEP, NULL, pair->value, NULL);
    post_step->number = step;
    post_step->operation = ADD;
    FOR_EACH (Expression, part, operand(next, 0)->operands)
        visit_expression(part, forget_read, NULL);
    pair->temporary->reads += next->operation != NO_OPERATOR;
    return redefine(pair, post_step);
}

static bool has_only_leaves(const Expression *target, const Pair *pair)
{
    FOR_EACH (Expression, part, target->operands)
        if (!is_leaf(part) || part->variable == pair->temporary ||
            (part->variable && assigns(pair->value, part->variable)))
            return false;
    return true;
}

/* Compilers warn of `x |= x`, and of a constant that is too wide for a narrow target. */
static bool looks_mistaken(const Expression *target, const Expression *sum)
{
    const Expression *value = operand(sum, 1);
    if (value->kind != CONSTANT)
        return is_bitwise(sum->operation) && is_same(target, value);
    if (!target->type || !strchr("BCS", target->type->letter))
        return false;
    char letter = target->type->letter;
    if (sum->operation == SHIFT_LEFT || sum->operation == SHIFT_RIGHT)
        return (value->number & 31) >= (letter == 'B' ? 8 : 16);
    int64_t kept = narrowed(value->number, letter == 'B' ? 'B' : 'S');
    return kept != value->number && kept == (sum->operation == BIT_OR ? -1 : 0);
}

/* x = x + y. C has no operator that checks a divisor, limits a shift, or shifts zeros in. */
static bool make_compound(Expression *assignment)
{
    bool is_plain = assignment->kind == ASSIGN && assignment->operation == NO_OPERATOR;
    const Expression *sum = is_plain ? stored_sum(assignment) : NULL;
    Expression *target = sum ? operand(assignment, 0) : NULL;
    if (!sum || sum->checks || sum->operation == SHIFT_UNSIGNED || !is_repeatable(target) ||
        !is_same(target, operand(sum, 0)) || looks_mistaken(target, sum))
        return false;
    FOR_EACH (Expression, part, target->operands)
        visit_expression(part, forget_read, NULL);
    assignment->operation = sum->operation;
    assignment->operands.at[1] = operand(sum, 1);
    return true;
}

/* t = value; x = t, where t is used once more: an assignment inside an expression. */
static bool join_assignment(const Pair *pair)
{
    Expression *next = *pair->next;
    const Variable *target = assigned_variable(next);
    if (next->kind != ASSIGN || next->operation != NO_OPERATOR || pair->temporary->reads != 2 ||
        operand(next, 1)->variable != pair->temporary || pair->value->kind == ALLOCATE ||
        !has_only_leaves(operand(next, 0), pair) || pair->definition->depth >= DEEPEST_EXPRESSION ||
        (target && (target->is_temporary || target->reads == 0)))
        return false;
    next->operands.at[1] = pair->value;
    next->depth = pair->definition->depth;
    make_compound(next);
    return redefine(pair, next);
}

/* ---- A block ---- */

/* What is left of a statement whose value is not wanted; NULL if nothing is. */
static Expression *without_result(Expression *statement)
{
    const Variable *target = statement->kind == ASSIGN ? operand(statement, 0)->variable : NULL;
    if (target && target->reads == 0)
        return without_result(operand(statement, 1));
    if (target && assigned_variable(statement) && operand(statement, 1)->variable == target)
        return NULL;
    bool is_empty_constructor = statement->kind == CALL && is_on_self(statement) &&
                                is_named(statement->method, "java/lang/Object", "<init>");
    /* Thread.currentThread().sleep(50) calls a static method, and drops the thread. */
    bool is_idle_call = statement->kind == CALL && statement->operands.count == 0 &&
                        statement->method->behaviour == PURE;
    /* The phone lacks its constructor. */
    bool is_never_made = statement->kind == ALLOCATE && statement->type->class->is_library;
    if (is_local(statement) || statement->kind == CAUGHT || is_empty_constructor || is_idle_call ||
        is_never_made) {
        visit_expression(statement, forget_read, NULL);
        return NULL;
    }
    return statement;
}

/* Making an object of the library's has no effect, so that can wait for its constructor. */
static void bring_allocation_near(Inliner *inliner, const Expression *call)
{
    Expressions *done = &inliner->done;
    const Variable *object =
        call->kind == CALL && call->method->is_constructor ? operand(call, 0)->variable : NULL;
    int32_t index = done->count - 1;
    if (!object || !object->is_temporary || !call->method->owner->is_library)
        return;
    for (; index >= 0 && !mentions(done->at[index], object); index--)
        spend(inliner->program, 4);
    if (index < 0 || assigned_variable(done->at[index]) != object ||
        operand(done->at[index], 1)->kind != ALLOCATE)
        return;
    Expression *allocation = done->at[index];
    for (; index + 1 < done->count; index++)
        done->at[index] = done->at[index + 1];
    done->at[index] = allocation;
}

static bool fold_previous(Inliner *inliner, Expression **next, bool is_statement)
{
    Expressions *done = &inliner->done;
    Expression *previous = done->count > 0 ? done->at[done->count - 1] : NULL;
    Variable *temporary = previous ? assigned_variable(previous) : NULL;
    if (!temporary || !temporary->is_temporary || temporary->writes != 1)
        return false;
    Pair pair = {temporary, previous, operand(previous, 1), next};
    spend(inliner->program, 8 + (*next)->operands.count);
    if (!inline_value(&pair) &&
        !(is_statement && (join_constructor(&pair) || fill_array(inliner, &pair) ||
                           join_post_step(inliner, &pair) || join_assignment(&pair))))
        return false;
    done->count--;
    return inliner->has_changed = true;
}

static void add_statement(Inliner *inliner, Expression *statement)
{
    do {
        while (fold_previous(inliner, &statement, true) || make_compound(statement))
            inliner->has_changed = true;
        bring_allocation_near(inliner, statement);
    } while (fold_previous(inliner, &statement, true));
    Expression *rest = without_result(statement);
    inliner->has_changed |= rest != statement;
    if (rest)
        inliner->done.at[inliner->done.count++] = rest;
}

bool inline_temporaries(Method *method)
{
    Inliner inliner = {.method = method, .program = method->program};
    count_uses(method);
    FOR_EACH (Block, block, method->blocks) {
        /* The list only shrinks, so it is rewritten in place. */
        inliner.done = block->statements;
        inliner.done.count = 0;
        FOR_EACH (Expression, statement, block->statements)
            add_statement(&inliner, statement);
        while (block->value && fold_previous(&inliner, &block->value, false))
            continue;
        block->statements = inliner.done;
    }
    return inliner.has_changed;
}
