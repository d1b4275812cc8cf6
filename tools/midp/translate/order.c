/* Keeps Java's order of evaluation.
 *
 * Java evaluates operands from left to right, and C in any order. That matters only where two of
 * them conflict: one writes what the other reads or writes, or one throws before or after the other
 * has done something. The earlier one then goes into a variable first. Where no statement can come
 * first, as on the right of &&, the comma operator does the job. */
#include "library.h"

typedef struct {
    Method *method;
    Program *program;
    Places volatiles; /* a write to one of these is seen after a throw */
} Orderer;

/* What is evaluated before the expression that is being looked at. */
typedef struct {
    Expressions list;
    bool are_statements;
} Hoisted;

static void order(Orderer *orderer, Expression **place, Hoisted *hoisted);

/* ---- Conflicts ---- */

static bool is_seen_after_throw(const Orderer *orderer, const Effects *effects)
{
    return has_heap(&effects->writes) || overlap(&effects->writes, &orderer->volatiles);
}

static bool throw_differently(const Orderer *orderer, unsigned a, unsigned b)
{
    if (!a || !b)
        return false;
    return (a | b) & THROWS_ANYTHING ||
           (orderer->method->tells_exceptions_apart && (a | b) != THROWS_NULL);
}

static bool conflict(const Orderer *orderer, const Effects *a, const Effects *b)
{
    return overlap(&a->writes, &b->reads) || overlap(&a->writes, &b->writes) ||
           overlap(&a->reads, &b->writes) || (a->throws && is_seen_after_throw(orderer, b)) ||
           (b->throws && is_seen_after_throw(orderer, a)) ||
           throw_differently(orderer, a->throws, b->throws);
}

/* ---- Hoisting ---- */

static void hoist(Orderer *orderer, Expression **place, Hoisted *hoisted)
{
    Expression *value = *place;
    Variable *temporary = new_temporary(orderer->method, kind_of(value));
    temporary->type = value->type;
    APPEND(orderer->program, hoisted->list, new_assignment(orderer->program, temporary, value));
    *place = new_read(orderer->program, temporary);
    (*place)->is_never_null = value->is_never_null;
}

/* Orders an expression that is evaluated on its own, and keeps what it hoists inside it. */
static void order_apart(Orderer *orderer, Expression **place)
{
    Hoisted hoisted = {.are_statements = false};
    order(orderer, place, &hoisted);
    if (hoisted.list.count == 0)
        return;
    Expression *sequence = new_expression(orderer->program, SEQUENCE, (*place)->type, NULL, NULL);
    FOR_EACH (Expression, earlier, hoisted.list)
        add_operand(orderer->program, sequence, earlier);
    add_operand(orderer->program, sequence, *place);
    sequence->is_never_null = (*place)->is_never_null;
    *place = sequence;
}

/* `if ((x = f()) > 0)` reads better as two statements. */
static void take_out_assignment(Orderer *orderer, Expression **place, Hoisted *hoisted)
{
    Expression *assignment = *place;
    if (!hoisted->are_statements || assignment->kind != ASSIGN)
        return;
    const Expression *target = operand(assignment, 0);
    if (target->kind == ELEMENT || !is_repeatable(target) ||
        (target->kind == FIELD && !is_on_self(target)) ||
        (is_reference(target->type) && target->type != operand(assignment, 1)->type))
        return;
    APPEND(orderer->program, hoisted->list, assignment);
    *place = copy_expression(orderer->program, target);
    (*place)->checks = 0;
    (*place)->is_never_null = assignment->is_never_null;
}

/* ---- Operands ---- */

typedef struct {
    Expression **place;
    Effects effects;
    Hoisted inner;
    bool must_be_first;
} Operand;

typedef struct {
    Operand *at;
    int32_t count;
    bool are_ordered; /* by a macro, which evaluates them one after another */
    /* The checks that Java makes after all the operands, but that C's text has around the first
     * `checked_count` of them. */
    Effects late;
    int32_t checked_count;
} Operands;

static void add_operands(Orderer *orderer, Operands *operands, Expression *owner, int32_t first)
{
    for (int32_t index = first; index < owner->operands.count; index++) {
        if (is_written_out(owner->operands.at[index]))
            continue;
        Operand *added = &operands->at[operands->count++];
        added->place = &owner->operands.at[index];
        added->effects = effects_of(orderer->program, *added->place);
        spend(orderer->program, 16 + 4 * (int64_t)(*added->place)->depth);
    }
}

static void order_operands(Orderer *orderer, Operands *operands, Hoisted *hoisted, bool is_chain)
{
    Effects later = {.throws = 0};
    bool later_are_hoisted = false;
    for (int32_t index = operands->count - 1; index >= 0; index--) {
        Operand *one = &operands->at[index];
        one->inner.are_statements = hoisted->are_statements;
        order(orderer, one->place, &one->inner);
        if (!is_chain)
            take_out_assignment(orderer, one->place, &one->inner);
        /* What has been hoisted out of it already comes before all the later ones. */
        Effects rest =
            one->inner.list.count > 0 ? effects_of(orderer->program, *one->place) : one->effects;
        one->must_be_first |=
            ((!operands->are_ordered || later_are_hoisted) && conflict(orderer, &rest, &later)) ||
            (index >= operands->checked_count && conflict(orderer, &rest, &operands->late));
        later_are_hoisted |= one->must_be_first || one->inner.list.count > 0;
        add_all_effects(&later, &one->effects);
    }
    for (Operand *one = operands->at; one < operands->at + operands->count; one++) {
        FOR_EACH (Expression, earlier, one->inner.list)
            APPEND(orderer->program, hoisted->list, earlier);
        if (one->must_be_first)
            hoist(orderer, one->place, hoisted);
    }
}

static Operands new_operands(Orderer *orderer, const Expression *expression)
{
    size_t count = 2;
    FOR_EACH (Expression, part, expression->operands)
        count += !is_written_out(part);
    return (Operands){.at = allocate(orderer->program, count, sizeof(Operand))};
}

/* ---- Assignments ---- */

/* x += f(), where f may change x, is  old = x; x = old + f(). */
static void expand_compound(Orderer *orderer, Expression *assignment, Hoisted *hoisted)
{
    Program *program = orderer->program;
    Expression *target = operand(assignment, 0);
    Effects value = effects_of(program, operand(assignment, 1));
    for (int32_t index = 0; index < target->operands.count; index++) {
        Expression **part = &target->operands.at[index];
        Effects own = effects_of(program, *part);
        order(orderer, part, hoisted);
        if (!is_leaf(*part) || conflict(orderer, &own, &value))
            hoist(orderer, part, hoisted);
    }
    Expression *old = copy_expression(program, target);
    hoist(orderer, &old, hoisted);
    target->checks = 0;
    bool is_narrow = kind_of(target) == 'I' &&
                     (target->type->letter != 'Z' || !is_bitwise(assignment->operation));
    Expression *sum =
        new_expression(program, ARITHMETIC, is_narrow ? primitive(program, 'I') : target->type, old,
                       operand(assignment, 1));
    sum->operation = assignment->operation;
    assignment->operation = NO_OPERATOR;
    assignment->operands.at[1] = sum;
}

/* C leaves it undefined if one expression stores to a place twice, as `i = i++` does. */
static bool stores_to(const Expression *expression, const Places *places)
{
    Places own = {{0}};
    FOR_EACH (Expression, part, expression->operands)
        if (stores_to(part, places))
            return true;
    if (is_write(expression))
        add_place(&own, operand(expression, 0));
    return overlap(&own, places);
}

/* PUT evaluates the array, the index and the value in Java's order, and only then checks. */
static bool needs_put(const Orderer *orderer, const Expression *assignment,
                      const Operands *operands)
{
    const Expression *target = operand(assignment, 0);
    if (target->kind != ELEMENT || !target->checks || operands->count == operands->checked_count)
        return false;
    Effects earlier = operands->late;
    for (int32_t index = 0; index < operands->checked_count; index++)
        add_all_effects(&earlier, &operands->at[index].effects);
    return conflict(orderer, &earlier, &operands->at[operands->count - 1].effects);
}

static void order_assignment(Orderer *orderer, Expression *assignment, Hoisted *hoisted)
{
    Program *program = orderer->program;
    Expression *target = operand(assignment, 0);
    Effects loaded = effects_of(program, target),
            value = effects_of(program, operand(assignment, 1));
    if (assignment->operation != NO_OPERATOR && conflict(orderer, &loaded, &value))
        expand_compound(orderer, assignment, hoisted);

    Operands operands = new_operands(orderer, assignment);
    add_operands(orderer, &operands, target, 0);
    operands.checked_count = operands.count;
    add_operands(orderer, &operands, assignment, 1);
    bool is_call = assignment->checks & CHECK_STORE;
    if (assignment->operation == NO_OPERATOR && !is_call) {
        add_check_effects(target, &operands.late);
        assignment->is_ordered = needs_put(orderer, assignment, &operands);
    }
    if (assignment->is_ordered)
        operands.checked_count = operands.count;
    operands.are_ordered = assignment->is_ordered;

    Places stored = {{0}};
    add_place(&stored, target);
    if (!assignment->is_ordered && !is_call && stores_to(operand(assignment, 1), &stored))
        operands.at[operands.count - 1].must_be_first = true;
    order_operands(orderer, &operands, hoisted, operand(assignment, 1)->kind == ASSIGN);
}

/* ---- Any expression ---- */

/* Java initialises the class before it evaluates a constructor's arguments. */
static void initialise_first(Orderer *orderer, const Expression *making, Hoisted *hoisted)
{
    Expression *first =
        new_expression(orderer->program, INITIALISE, primitive(orderer->program, 'V'), NULL, NULL);
    first->lazy = making->lazy;
    first->checks = CHECK_CLASS;
    Effects initialiser = effects_of(orderer->program, first), arguments = {.throws = 0};
    FOR_EACH (Expression, argument, making->operands)
        add_effects(orderer->program, argument, &arguments);
    if (making->kind == ALLOCATE || conflict(orderer, &initialiser, &arguments))
        APPEND(orderer->program, hoisted->list, first);
}

/* A wrapper checks its object itself, after the arguments. REF does so before or among them. */
static bool has_late_check(const Expression *call)
{
    const DirectCall *direct = call->method->owner->is_library ? direct_call(call) : NULL;
    return call->kind == CALL && call->checks & CHECK_NULL &&
           (direct || !call->method->owner->is_library);
}

/* MAKE and GET are long, and are easier to read on a line of their own than as an argument. */
static bool needs_own_line(const Expression *argument)
{
    bool is_call = argument->kind == CALL || argument->kind == NEW;
    const DirectCall *direct =
        is_call && argument->method->owner->is_library ? direct_call(argument) : NULL;
    return direct && direct->form >= STORES_RESULT;
}

static void order(Orderer *orderer, Expression **place, Hoisted *hoisted)
{
    Expression *expression = *place;
    ExpressionKind kind = expression->kind;
    if ((kind == NEW || kind == ALLOCATE) && expression->checks & CHECK_CLASS)
        initialise_first(orderer, expression, hoisted);
    if (kind == AND || kind == OR || kind == CHOICE || kind == POST_STEP) {
        order(orderer, &expression->operands.at[0], hoisted);
        for (int32_t index = 1; index < expression->operands.count; index++)
            order_apart(orderer, &expression->operands.at[index]);
    } else if (kind == ASSIGN) {
        order_assignment(orderer, expression, hoisted);
    } else if (expression->operands.count > 0) {
        Operands operands = new_operands(orderer, expression);
        add_operands(orderer, &operands, expression, 0);
        operands.are_ordered = kind == ELEMENT && expression->checks;
        for (int32_t index = 0; hoisted->are_statements && index < operands.count; index++)
            operands.at[index].must_be_first =
                (kind == CALL || kind == NEW) && needs_own_line(*operands.at[index].place);
        if (kind == CALL && has_late_check(expression)) {
            operands.late.throws = THROWS_NULL;
            operands.checked_count = !is_written_out(operand(expression, 0));
        }
        order_operands(orderer, &operands, hoisted, false);
    }
}

/* ---- Statements ---- */

static void order_list(Orderer *orderer, Statements *list)
{
    Program *program = orderer->program;
    Statements ordered = {NULL, 0, 0};
    FOR_EACH (Statement, statement, *list) {
        Hoisted hoisted = {.are_statements = true};
        bool is_repeated = statement->kind == STATEMENT_LOOP || statement->kind == STATEMENT_DO;
        if (statement->first)
            order(orderer, &statement->first, &hoisted);
        if (statement->value && is_repeated)
            order_apart(orderer, &statement->value);
        else if (statement->value)
            order(orderer, &statement->value, &hoisted);
        for (int32_t index = 0; index < statement->steps.count; index++)
            order_apart(orderer, &statement->steps.at[index]);
        order_list(orderer, &statement->body);
        order_list(orderer, &statement->otherwise);
        FOR_EACH (Expression, earlier, hoisted.list)
            APPEND(program, ordered, new_statement(program, STATEMENT_EXPRESSION, earlier));
        APPEND(program, ordered, statement);
    }
    *list = ordered;
}

void keep_order(Method *method)
{
    Orderer orderer = {.method = method, .program = method->program};
    FOR_EACH (Variable, variable, method->variables)
        if (variable->is_volatile)
            add_place(&orderer.volatiles, new_read(method->program, variable));
    order_list(&orderer, &method->body);
}
