/* Finds the fields that are set before anything can read them, and so need no check for null.
 *
 * This is definite assignment, with a little escape analysis: a constructor has to have set the
 * field by the time that it returns or lets `self` escape, and a static initialiser by the time
 * that it calls code which reads the field. */
#include "checks.h"

bool is_being_initialised(const Checker *checker, const Expression *place)
{
    return checker->initialises_fields && place->field->owner == checker->method->owner &&
           (checker->method->is_static ? place->field->is_static : is_on_self(place));
}

void expose_fields(Checker *checker, const State *state, const Places *read)
{
    const Method *method = checker->method;
    Expression self = {.kind = VARIABLE, .operation = NO_OPERATOR}, *operands[] = {&self};
    Expression place = {.kind = STATIC_FIELD, .operation = NO_OPERATOR};
    if (!method->is_static) {
        self.variable = method->variables.at[0];
        place = (Expression){.kind = FIELD, .operation = NO_OPERATOR, .operands = {operands, 1, 1}};
    }
    spend(checker->program, method->owner->fields.count);
    FOR_EACH (Field, field, method->owner->fields) {
        place.field = field;
        if (field->is_always_set && field->is_static == method->is_static &&
            (!read || has_field(read, field)))
            keep_assumption_if(checker, &field->is_always_set,
                               holds(&checker->table, state, (Fact){NOT_NULL, &place, NULL, 0}));
    }
}

/* Whether passing `self` as that operand lets the game's other code get at it. */
static bool lets_self_escape(const Checker *checker, const Expression *user, int32_t index)
{
    if (user->kind == FIELD)
        return false;
    if (user->kind != CALL || user->is_virtual)
        return true;
    const Method *callee = user->method;
    if (callee->owner->is_library)
        return callee->is_constructor ? index > 0 || checker->program->overrides_next
                                      : callee->behaviour != PURE;
    return index > 0 || !callee->is_constructor || !callee->self_never_escapes;
}

void let_self_escape(Checker *checker, const State *known)
{
    keep_assumption_if(checker, &checker->method->self_never_escapes, false);
    if (checker->initialises_fields)
        expose_fields(checker, known, NULL);
}

void watch_self(Checker *checker, const Expression *user, const State *known)
{
    for (int32_t index = 0; checker->method->is_constructor && index < user->operands.count;
         index++) {
        const Variable *variable = operand(user, index)->variable;
        if (variable && variable->is_self && lets_self_escape(checker, user, index))
            let_self_escape(checker, known);
    }
}

/* ---- Who sets the fields ---- */

static void find_delegation(void *delegates, Expression *call)
{
    if (call->kind == CALL && call->method->is_constructor && is_on_self(call))
        *(bool *)delegates |= call->method->owner == operand(call, 0)->type->class;
}

bool initialises_fields(const Method *method)
{
    bool delegates = false;
    if (method->is_constructor)
        visit_method(method, find_delegation, &delegates);
    return method->is_constructor ? !delegates : method == method->owner->initialiser;
}

/* A superclass's initialiser runs first, and may use its subclass. */
static bool is_read_too_early(const Field *field)
{
    for (const Class *class = field->owner->super; class; class = class->super)
        if (class->initialiser && has_field(&class->initialiser->effects.reads, field))
            return true;
    return false;
}

/* An instance that the initialiser makes can be used even if the initialiser then throws. */
static bool may_be_used_after_failure(const Class *class)
{
    find_callees(class->initialiser);
    FOR_EACH (Method, method, class->methods)
        if (method->is_constructor && method->reached_from == class->initialiser)
            return class->initialiser->effects.throws != 0;
    return false;
}

void assume_fields_are_set(const Class *class)
{
    bool sets_statics = class->initialiser && !may_be_used_after_failure(class);
    FOR_EACH (Field, field, class->fields)
        field->is_always_set = is_reference(field->type) && field->is_stored &&
                               (!field->is_static || (sets_statics && !is_read_too_early(field)));
}
