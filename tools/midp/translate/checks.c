/* Leaves out the checks that cannot fail.
 *
 * Within a method, facts flow forwards along the graph, and hold where paths meet only if they hold
 * on all. Across methods the analysis is optimistic: it assumes that no field, parameter or result
 * is ever null, drops each assumption that some code refutes, and goes round to a fixed point.
 *
 * C may evaluate operands in any order, so what one operand checks never excuses another. */
#include "checks.h"

typedef struct {
    State entry;
    bool is_reached, is_pending;
    Places written; /* of a TRY: all that its body may write */
} Flow;

static void limit_classes(Checker *checker, uint64_t *assumption, uint64_t ready)
{
    checker->has_changed |= (*assumption & ~ready) != 0;
    *assumption &= ready;
}

/* ---- Classes ---- */

/* The class's bit and its ancestors'. Only the first 64 lazy classes have one. */
static uint64_t bits_of(const Class *class)
{
    uint64_t bits = 0;
    for (; class; class = class->super)
        if (class->lazy == class && class->lazy_number < 64)
            bits |= (uint64_t)1 << class->lazy_number;
    return bits;
}

static bool is_ready(const Class *lazy, const State *known)
{
    return lazy->lazy_number < 64 && known->ready >> lazy->lazy_number & 1;
}

static void check_class(Expression *use, const State *known, State *state)
{
    const Class *lazy = use->lazy;
    if (!lazy)
        return;
    use->checks =
        (use->checks & ~(unsigned)CHECK_CLASS) | (is_ready(lazy, known) ? 0 : CHECK_CLASS);
    state->ready |= bits_of(lazy);
}

/* `new` initialises its class before its arguments are evaluated. */
static void run_initialiser_first(const Checker *checker, const Expression *made, State *state)
{
    Effects effects = {.throws = 0};
    if (made->lazy && !is_ready(made->lazy, state))
        add_initialiser_effects(made->lazy, &effects);
    forget(&checker->table, state, &effects.writes);
}

/* ---- Expressions ---- */

static void walk(Checker *checker, Expression *expression, State *state);

/* What holds after the operands, and what each of them could rely on. */
typedef struct {
    State after, known;
    Places written;
} OperandFacts;

/* Whether the operand's text still stands for the value that it had. */
static bool is_unchanged(const Checker *checker, const OperandFacts *operands,
                         const Expression *part)
{
    if (!has_any(&operands->written))
        return true;
    Effects effects = effects_of(checker->program, part);
    return !overlap(&effects.reads, &operands->written);
}

static void walk_operand(Checker *checker, Expression *part, OperandFacts *operands)
{
    State own = operands->known;
    int64_t writes_before = checker->writes_seen;
    walk(checker, part, &own);
    if (checker->writes_seen != writes_before) {
        Effects effects = effects_of(checker->program, part);
        spend(checker->program, 16 * (int64_t)part->depth);
        forget(&checker->table, &operands->known, &effects.writes);
        forget(&checker->table, &operands->after, &effects.writes);
        add_places(&operands->written, &effects.writes);
    }
    unite(&operands->after, &own);
}

static void check_null(Checker *checker, Expression *user, OperandFacts *operands)
{
    const Expression *pointer = operand(user, 0);
    user->checks =
        (user->checks & ~(unsigned)CHECK_NULL) | (pointer->is_never_null ? 0 : CHECK_NULL);
    if (!pointer->is_never_null && is_unchanged(checker, operands, pointer))
        learn(&checker->table, &operands->after, (Fact){NOT_NULL, pointer, NULL, 0});
}

static void check_element(Checker *checker, Expression *element, OperandFacts *operands)
{
    const Expression *array = operand(element, 0), *index = operand(element, 1);
    bool are_unchanged =
        is_unchanged(checker, operands, array) && is_unchanged(checker, operands, index);
    bool is_safe = (are_unchanged || index->kind == CONSTANT) &&
                   is_inside(checker, &operands->known, array, index);
    element->checks = is_safe ? 0 : CHECK_VALUE;
    check_null(checker, element, operands);
    if (is_safe || !are_unchanged || index->kind != VARIABLE)
        return;
    learn(&checker->table, &operands->after, (Fact){NOT_NEGATIVE, index, NULL, 0});
    learn(&checker->table, &operands->after, (Fact){BELOW_LENGTH, index, array, 0});
}

static void check_place(Checker *checker, Expression *place, OperandFacts *operands)
{
    if (place->kind == FIELD || place->kind == LENGTH)
        check_null(checker, place, operands);
    if (place->kind == ELEMENT)
        check_element(checker, place, operands);
    check_class(place, &operands->known, &operands->after);
    watch_self(checker, place, &operands->known);
}

static void pass_arguments(Checker *checker, const Expression *call, const State *known)
{
    int32_t shift = call->kind == NEW;
    FOR_EACH (Method, target, call->targets) {
        for (int32_t index = !shift && !target->is_static; index < call->operands.count; index++)
            keep_assumption_if(checker, &target->variables.at[index + shift]->is_never_null,
                               operand(call, index)->is_never_null);
        limit_classes(checker, &target->ready_on_entry, known->ready);
        target->initialises_class |= call->kind == CALL && call->checks & CHECK_CLASS;
    }
}

static bool result_is_never_null(const Expression *call)
{
    const Method *method = call->method;
    FOR_EACH (Method, target, call->targets)
        if (!target->returns_no_null)
            return false;
    return method->owner->is_library ? method->returns_no_null : !call->has_other_target;
}

static bool is_never_null(const Checker *checker, const Expression *value, const State *known)
{
    ExpressionKind kind = value->kind;
    if (kind == VARIABLE && value->variable->is_self)
        return true;
    if (value->field && value->field->is_always_set && value->field->is_never_cleared &&
        !is_being_initialised(checker, value))
        return true;
    if (kind == VARIABLE || is_field_or_element(value))
        return holds(&checker->table, known, (Fact){NOT_NULL, value, NULL, 0});
    if (kind == CAST || kind == ASSIGN)
        return operand(value, kind == ASSIGN)->is_never_null;
    return kind == CALL ? result_is_never_null(value) : kind != NULL_POINTER;
}

static bool may_be_of_subclass(Program *program, const Expression *array)
{
    if (array->field && !array->field->has_subtype_array)
        return false;
    spend(program, program->object_arrays.count);
    FOR_EACH (Type, made, program->object_arrays)
        if (made != array->type && is_subtype(made, array->type))
            return true;
    return false;
}

static void note_store(Checker *checker, Expression *assignment)
{
    const Expression *target = operand(assignment, 0), *value = operand(assignment, 1);
    Field *field = target->field;
    if (target->kind == ELEMENT && value->kind != NULL_POINTER &&
        (!is_subtype(value->type, target->type) ||
         may_be_of_subclass(checker->program, operand(target, 0))))
        assignment->checks = CHECK_STORE;
    if (!field)
        return;
    keep_assumption_if(checker, &field->is_never_cleared, value->is_never_null);
    if (least_length(value) < field->least_length) {
        field->least_length = (int32_t)least_length(value);
        checker->has_changed = true;
    }
}

static void learn_from_assignment(Checker *checker, Expression *assignment, OperandFacts *operands)
{
    const Expression *target = operand(assignment, 0);
    Effects base = {.throws = 0}, own = {.throws = 0};
    FOR_EACH (Expression, part, target->operands)
        add_effects(checker->program, part, &base);
    add_place(&own.writes, target);
    bool is_same_place =
        !overlap(&base.reads, &own.writes) && !overlap(&base.reads, &operands->written);
    if (is_reference(target->type)) {
        note_store(checker, assignment);
        if (is_same_place && operand(assignment, 1)->is_never_null)
            learn(&checker->table, &operands->after, (Fact){NOT_NULL, target, NULL, 0});
    } else if (target->variable && target->type->letter == 'I' && target->variable->is_index &&
               !has_any(&operands->written) &&
               stays_non_negative(checker, assignment, &operands->known)) {
        learn(&checker->table, &operands->after, (Fact){NOT_NEGATIVE, target, NULL, 0});
    }
}

static void check_operation(Checker *checker, Expression *expression, OperandFacts *operands)
{
    ExpressionKind kind = expression->kind;
    if (kind == CALL && !expression->method->is_static)
        check_null(checker, expression, operands);
    if (kind == CAST && is_subtype(operand(expression, 0)->type, expression->type))
        expression->checks = 0;
    if (kind == NEW_ARRAY && expression->operands.count == 1)
        expression->checks =
            is_not_negative(checker, &operands->known, operand(expression, 0)) ? 0 : CHECK_VALUE;
    check_place(checker, expression, operands);
    if (kind == CALL || kind == NEW)
        pass_arguments(checker, expression, &operands->known);
    for (Class *class = kind == NEW || kind == ALLOCATE ? expression->type->class : NULL; class;
         class = class->super)
        limit_classes(checker, &class->ready_with_instances, operands->known.ready);
}

static void take_effect(Checker *checker, const Expression *expression, OperandFacts *operands)
{
    if (expression->kind < ASSIGN && !(expression->checks & CHECK_CLASS))
        return;
    Effects own = {.throws = 0};
    add_own_effects(checker->program, expression, &own);
    if (checker->initialises_fields && checker->method->is_static && has_heap(&own.reads))
        expose_fields(checker, &operands->known, &own.reads);
    if (has_any(&own.writes)) {
        forget(&checker->table, &operands->after, &own.writes);
        checker->writes_seen++;
    }
}

static void walk_operation(Checker *checker, Expression *expression, State *state)
{
    if (expression->kind == NEW)
        run_initialiser_first(checker, expression, state);
    OperandFacts operands = {.after = *state, .known = *state};
    bool has_target = is_write(expression);
    Expression *target = has_target ? operand(expression, 0) : NULL;
    for (int32_t index = 0; target && index < target->operands.count; index++)
        walk_operand(checker, operand(target, index), &operands);
    for (int32_t index = has_target; index < expression->operands.count; index++)
        walk_operand(checker, operand(expression, index), &operands);
    if (target)
        check_place(checker, target, &operands);
    check_operation(checker, expression, &operands);
    take_effect(checker, expression, &operands);
    if (target)
        learn_from_assignment(checker, expression, &operands);
    /* An initialiser that runs first may change the very field. */
    const State *known = expression->checks & CHECK_CLASS ? &operands.after : &operands.known;
    expression->is_never_null =
        is_reference(expression->type) && is_never_null(checker, expression, known);
    *state = operands.after;
}

/* ---- Conditions ---- */

/* `a operation b` is known to hold. */
static void learn_relation(Checker *checker, State *state, const Expression *a, Operator operation,
                           const Expression *b)
{
    FactTable *table = &checker->table;
    if (operation == UNEQUAL && b->kind == NULL_POINTER)
        learn(table, state, (Fact){NOT_NULL, a, NULL, 0});
    if (operation == UNEQUAL && a->kind == INSTANCE_OF && is_number(b, 0))
        learn(table, state, (Fact){NOT_NULL, operand(a, 0), NULL, 0});
    if (!a->variable || !a->variable->is_index)
        return;
    if (operation == LESS && b->kind == LENGTH)
        learn(table, state, (Fact){BELOW_LENGTH, a, operand(b, 0), 0});
    if ((operation == LESS || operation == AT_MOST) && b->kind == CONSTANT)
        learn(table, state, (Fact){BELOW_NUMBER, a, NULL, b->number + (operation == AT_MOST)});
    if ((operation == AT_LEAST || operation == GREATER) && b->kind == CONSTANT && b->number >= 0)
        learn(table, state, (Fact){NOT_NEGATIVE, a, NULL, 0});
}

/* `yes` is the state before, and becomes the state if the condition holds. */
static void walk_condition(Checker *checker, Expression *condition, State *yes, State *no)
{
    State other;
    if (condition->kind == AND) {
        walk_condition(checker, operand(condition, 0), yes, no);
        walk_condition(checker, operand(condition, 1), yes, &other);
        intersect(no, &other);
    } else if (condition->kind == OR) {
        walk_condition(checker, operand(condition, 0), yes, &other);
        walk_condition(checker, operand(condition, 1), &other, no);
        intersect(yes, &other);
    } else {
        int64_t writes_before = checker->writes_seen;
        walk(checker, condition, yes);
        *no = *yes;
        if (condition->kind != RELATION)
            return;
        const Expression *a = operand(condition, 0), *b = operand(condition, 1);
        bool is_set_here = assigned_variable(a) && b->kind == NULL_POINTER;
        if (checker->writes_seen != writes_before && !is_set_here)
            return;
        learn_relation(checker, yes, is_set_here ? operand(a, 0) : a, condition->operation, b);
        learn_relation(checker, no, is_set_here ? operand(a, 0) : a, condition->operation ^ 1, b);
    }
}

static void walk(Checker *checker, Expression *expression, State *state)
{
    State no;
    spend(checker->program, 4);
    if (expression->kind == AND || expression->kind == OR) {
        walk_condition(checker, expression, state, &no);
        intersect(state, &no);
    } else if (expression->kind == CHOICE) {
        walk_condition(checker, operand(expression, 0), state, &no);
        watch_self(checker, expression, state);
        watch_self(checker, expression, &no);
        walk(checker, operand(expression, 1), state);
        walk(checker, operand(expression, 2), &no);
        intersect(state, &no);
        expression->is_never_null =
            operand(expression, 1)->is_never_null && operand(expression, 2)->is_never_null;
    } else if (expression->kind != CONSTANT) {
        walk_operation(checker, expression, state);
    }
}

/* ---- Blocks and methods ---- */

static void flow_into(const Block *block, const State *state)
{
    Flow *flow = block->note;
    flow->is_pending |= !flow->is_reached || intersect(&flow->entry, state);
    if (!flow->is_reached)
        flow->entry = *state;
    flow->is_reached = true;
}

static void walk_block(Checker *checker, Block *block)
{
    const Flow *flow = block->note;
    State state = flow->entry, other;
    if (block->polls)
        forget(&checker->table, &state, &flow->written);
    FOR_EACH (Expression, statement, block->statements)
        walk(checker, statement, &state);
    if (block->exit == EXIT_IF)
        walk_condition(checker, block->value, &state, &other);
    else if (block->value)
        walk(checker, block->value, &state);
    if (block->exit != EXIT_IF)
        other = state;
    if (block->exit == EXIT_TRY)
        forget(&checker->table, &other, &flow->written);
    for (int32_t index = 0; index < block->successors.count; index++)
        flow_into(block->successors.at[index], index == 0 ? &state : &other);

    if (block->exit == EXIT_THROW && block->value->variable && block->value->variable->is_self)
        let_self_escape(checker, &state);
    if (block->exit == EXIT_RETURN && block->value)
        keep_assumption_if(checker, &checker->method->returns_no_null, block->value->is_never_null);
    if (checker->initialises_fields && (block->exit == EXIT_RETURN || block->polls))
        expose_fields(checker, block->polls ? &flow->entry : &state, NULL);
}

static State state_on_entry(Checker *checker)
{
    const Method *method = checker->method;
    State state = {.ready = method->ready_on_entry | bits_of(method->owner)};
    if (!method->is_static)
        state.ready |= method->owner->ready_with_instances;
    for (int32_t index = !method->is_static; index < method->parameter_types.count; index++)
        if (method->variables.at[index]->is_never_null)
            learn(
                &checker->table, &state,
                (Fact){NOT_NULL, new_read(checker->program, method->variables.at[index]), NULL, 0});
    return state;
}

static void check_method(Checker *checker, Method *method)
{
    checker->method = method;
    checker->table.count = 0;
    checker->initialises_fields = initialises_fields(method);
    FOR_EACH (Block, block, method->blocks)
        ((Flow *)block->note)->is_reached = false;
    State entry = state_on_entry(checker);
    flow_into(method->blocks.at[0], &entry);
    for (bool has_walked = true; has_walked;) {
        has_walked = false;
        FOR_EACH (Block, block, method->blocks) {
            Flow *flow = block->note;
            if (flow->is_pending) {
                flow->is_pending = false;
                walk_block(checker, block);
                has_walked = true;
            }
        }
    }
}

/* ---- The first assumptions ---- */

static void prepare_blocks(Method *method)
{
    Program *program = method->program;
    FOR_EACH (Block, block, method->blocks)
        block->note = allocate(program, 1, sizeof(Flow));
    FOR_EACH (Block, block, method->blocks) {
        Effects effects = {.throws = 0};
        if (block->try_block || block->polls)
            add_block_effects(program, block, &effects);
        if (block->polls)
            add_places(&((Flow *)block->note)->written, &effects.writes);
        for (const Block *around = block->try_block; around; around = around->try_block)
            add_places(&((Flow *)around->note)->written, &effects.writes);
    }
}

/* A method that nothing calls may yet be called by hand, so it assumes nothing of its callers. */
static void assume_of_method(Method *method)
{
    const char *name = method->member->name;
    bool has_known_callers = method->is_called && !method->is_callback;
    bool is_given_objects =
        method->is_callback && (strcmp(name, "paint") == 0 || strcmp(name, "commandAction") == 0);
    for (int32_t index = 0; index < method->parameter_types.count; index++)
        method->variables.at[index]->is_never_null =
            is_reference(method->parameter_types.at[index]) &&
            (has_known_callers || is_given_objects);
    method->ready_on_entry = has_known_callers ? UINT64_MAX : 0;
    method->initialises_class = method->is_static && !method->is_called && method->owner->lazy &&
                                method != method->owner->initialiser;
    method->returns_no_null = is_reference(method->result);
    method->self_never_escapes = true;
    prepare_blocks(method);
}

static void assume_of_class(const Program *program, Class *class)
{
    bool is_made_by_library = program->makes_instances_by_name ||
                              vm_class_extends(program->midlet->loaded, class->loaded);
    class->ready_with_instances = is_made_by_library ? 0 : UINT64_MAX;
    assume_fields_are_set(class);
    FOR_EACH (Field, field, class->fields) {
        field->is_never_cleared = is_reference(field->type);
        field->least_length = field->is_stored && field->type->element ? INT32_MAX : 0;
    }
}

void remove_checks(Program *program)
{
    Checker *checker = allocate(program, 1, sizeof *checker);
    checker->program = checker->table.program = program;
    FOR_EACH (Class, class, program->classes)
        assume_of_class(program, class);
    FOR_EACH (Method, method, program->methods)
        assume_of_method(method);
    do {
        checker->has_changed = false;
        FOR_EACH (Method, method, program->methods)
            check_method(checker, method);
    } while (checker->has_changed);
}
