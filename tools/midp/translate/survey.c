/* Gathers plain facts about the whole game, which later steps need: who calls whom, which arrays
 * are of subclasses, and whether the game could tell one exception from another. */
#include "../common/counterparts.h"
#include "code.h"

typedef struct {
    Program *program;
    Method *method;
    bool reads_labels, compares_objects;
    int32_t unsafe_vector_uses; /* uses of Vector.elementData, less those that a copy will serve */
} Survey;

/* ---- Calls ---- */

static void note_target(Method *caller, Method *target)
{
    APPEND(caller->program, caller->callees, target);
    target->is_called_by_other_class |= target->owner != caller->owner;
    target->is_called |= target != caller;
    target->is_called_early |= target->owner == caller->owner && target->loaded > caller->loaded;
}

/* A dispatcher has a branch for every class, even those that this call cannot meet. */
static void need_dispatcher(Program *program, Method *method)
{
    if (method->needs_dispatcher)
        return;
    method->needs_dispatcher = true;
    FOR_EACH (Class, class, program->classes)
        if (is_concrete(class) && is_subclass(class, method->owner))
            implementation_in(class, method);
}

static void note_call(Survey *survey, const Expression *call)
{
    Method *method = call->method;
    FOR_EACH (Method, target, call->targets)
        note_target(survey->method, target);
    survey->method->starts_thread |=
        method->owner->is_library &&
        member_is_among("Thread Timer Display", "start schedule scheduleAtFixedRate callSerially",
                        method->owner->loaded->name, method->member);
    method->is_used_with_new |= call->kind == NEW;
    if (call->is_virtual && !method->owner->is_library)
        need_dispatcher(survey->program, method);
    survey->reads_labels |= method->result == survey->program->string_type &&
                            strstr(method->owner->loaded->name, "/lcdui/");
}

void find_callees(Method *start)
{
    Program *program = start->program;
    FOR_EACH (Method, method, program->found)
        method->reached_from = NULL;
    program->found.count = 0;
    APPEND(program, program->found, start);
    FOR_EACH (Method, method, program->found) {
        spend(program, method->callees.count);
        FOR_EACH (Method, callee, method->callees) {
            if (callee->reached_from != start)
                APPEND(program, program->found, callee);
            callee->reached_from = start;
        }
    }
}

/* ---- Arrays ---- */

static void note_array(Survey *survey, Type *type)
{
    for (; type->element && is_reference(type->element); type = type->element) {
        if (!type->is_made)
            APPEND(survey->program, survey->program->object_arrays, type);
        type->is_made = true;
    }
}

static void note_store(const Survey *survey, Field *field, const Expression *value)
{
    bool is_fresh =
        (value->kind == NEW_ARRAY || value->kind == ARRAY_OF) && value->type == field->type;
    field->is_stored = true;
    field->is_stored_later |= survey->method->member->name[0] != '<';
    field->has_subtype_array |= !is_fresh && value->kind != NULL_POINTER;
}

static bool is_vector_data(const Expression *expression, MethodKind kind)
{
    return expression->kind == CALL && expression->method->kind == kind &&
           is_named(expression->method, "java/util/Vector", "elementData");
}

/* The game gets a copy of that array, so it may only read it, or replace it with a new one. */
static void note_vector_data(Survey *survey, const Expression *expression)
{
    ExpressionKind kind = expression->kind;
    survey->unsafe_vector_uses += is_vector_data(expression, FIELD_GETTER);
    if (kind == ELEMENT || kind == LENGTH)
        survey->unsafe_vector_uses -= is_vector_data(operand(expression, 0), FIELD_GETTER);
    if (kind == ASSIGN && operand(expression, 0)->kind == ELEMENT)
        survey->unsafe_vector_uses +=
            is_vector_data(operand(operand(expression, 0), 0), FIELD_GETTER);
    if (is_vector_data(expression, FIELD_SETTER)) {
        ExpressionKind given = operand(expression, 1)->kind;
        survey->unsafe_vector_uses +=
            given != NEW_ARRAY && given != ARRAY_OF && given != NULL_POINTER;
    }
}

static bool may_be_string(const Program *program, const Type *type)
{
    return type == program->string_type || type == program->object_type;
}

static void note(void *context, Expression *expression)
{
    Survey *survey = context;
    Program *program = survey->program;
    ExpressionKind kind = expression->kind;
    if (kind == CALL || kind == NEW)
        note_call(survey, expression);
    if (kind == NEW_ARRAY || kind == ARRAY_OF ||
        (kind == CALL && expression->method->owner->is_library))
        note_array(survey, expression->type);
    if (kind == ASSIGN && operand(expression, 0)->field)
        note_store(survey, operand(expression, 0)->field, operand(expression, 1));
    if (kind == ELEMENT && operand(expression, 1)->variable)
        operand(expression, 1)->variable->is_index = true;
    if (kind == RELATION)
        survey->compares_objects |= may_be_string(program, operand(expression, 0)->type) &&
                                    may_be_string(program, operand(expression, 1)->type);
    if (kind == ALLOCATE && expression->type->class->is_library)
        fail_in(survey->method, "it keeps an object before its constructor has run");
    note_vector_data(survey, expression);
}

/* ---- Exceptions ---- */

static bool only_prints(const Expression *statement)
{
    return statement->kind == CALL &&
           (is_named(statement->method, "java/lang/Throwable", "printStackTrace") ||
            strcmp(statement->method->owner->loaded->name, "java/io/PrintStream") == 0);
}

static bool uses_exception(const Expression *expression, const Variable *exception)
{
    FOR_EACH (Expression, part, expression->operands)
        if (uses_exception(part, exception))
            return true;
    return exception ? expression->variable == exception : expression->kind == CAUGHT;
}

/* With a NULL variable, it looks for CAUGHT itself. */
static bool examines(const Method *method, const Variable *exception)
{
    spend(method->program, method->member->code->length);
    FOR_EACH (Block, block, method->blocks) {
        FOR_EACH (Expression, statement, block->statements) {
            const Variable *target = assigned_variable(statement);
            if (target && operand(statement, 1)->kind == CAUGHT) {
                if (!exception && examines(method, target))
                    return true;
            } else if (!only_prints(statement) && uses_exception(statement, exception)) {
                return true;
            }
        }
        if (block->value && block->exit != EXIT_THROW && uses_exception(block->value, exception))
            return true;
    }
    return false;
}

static bool tells_exceptions_apart(const Method *method, const Class *runtime_exception)
{
    bool catches_checks = false;
    FOR_EACH (Block, block, method->blocks) {
        const Class *caught = block->caught;
        if (caught && caught != runtime_exception && is_subclass(caught, runtime_exception))
            return true;
        catches_checks |= caught && is_subclass(runtime_exception, caught);
    }
    return catches_checks && examines(method, NULL);
}

/* When two checks in one expression both fail, Java throws for the first. Keeping that order in C
 * takes a variable for each, so it is kept only below a catch that could notice. */
static void find_where_check_order_matters(Program *program)
{
    const Class *runtime_exception = class_named(program, "java/lang/RuntimeException");
    Methods found = {NULL, 0, 0};
    FOR_EACH (Method, method, program->methods)
        if ((method->tells_exceptions_apart = tells_exceptions_apart(method, runtime_exception)))
            APPEND(program, found, method);
    FOR_EACH (Method, method, found) {
        FOR_EACH (Method, callee, method->callees) {
            if (!callee->tells_exceptions_apart)
                APPEND(program, found, callee);
            callee->tells_exceptions_apart = true;
        }
    }
}

void survey_program(Program *program)
{
    Survey survey = {.program = program};
    FOR_EACH (Method, method, program->methods) {
        survey.method = method;
        visit_method(method, note, &survey);
        if (survey.unsafe_vector_uses > 0)
            fail_in(method, "it shares or changes a Vector's elementData, which a port cannot do");
    }
    program->compares_labels = survey.reads_labels && survey.compares_objects;
    program->overrides_next = game_overrides(program, "java/util/Random", "next") ||
                              game_overrides(program, "java/util/Random", "setSeed");
    find_where_check_order_matters(program);
}
