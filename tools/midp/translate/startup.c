/* Decides when each class's static initialiser runs.
 *
 * Java runs it at the class's first use. But most only fill in tables, and no game could tell when
 * that happens. Those run once, as the game starts, so that no use needs a check. The other classes
 * are lazy. */
#include "code.h"

enum { LARGEST_EARLY_ARRAY = 1 << 16 };

static bool is_small(const Expression *array)
{
    int64_t size = 1;
    FOR_EACH (Expression, length, array->operands) {
        if (length->kind != CONSTANT || length->number < 0)
            return false;
        size = midp_min(size * (length->number + 1), INT32_MAX);
    }
    return size <= LARGEST_EARLY_ARRAY;
}

/* Whether making the value can neither fail, nor be seen, nor depend on the moment. */
static bool is_safe_at_startup(const Expression *value, const Class *class)
{
    FOR_EACH (Expression, part, value->operands)
        if (!is_safe_at_startup(part, class))
            return false;
    switch (value->kind) {
    case STATIC_FIELD:
        return value->field->owner == class;
    case NEW_ARRAY:
        return is_small(value);
    case NEW:
        return value->method->owner->is_library && value->method->behaviour == PURE;
    default:
        return is_leaf(value) || value->kind == ARRAY_OF || value->kind == ASSIGN ||
               value->kind == FORMAT || (is_computation(value) && !value->checks);
    }
}

static bool only_fills_tables(const Method *initialiser)
{
    const Block *block = initialiser->blocks.at[0];
    FOR_EACH (Expression, statement, block->statements)
        if (!is_safe_at_startup(statement, initialiser->owner))
            return false;
    return block->exit == EXIT_RETURN;
}

static Class *class_used(const Expression *expression)
{
    if (expression->kind == STATIC_FIELD)
        return expression->field->owner;
    if (expression->kind == NEW || expression->kind == ALLOCATE)
        return expression->type->class;
    return expression->kind == CALL && expression->method->is_static ? expression->method->owner
                                                                     : NULL;
}

/* A class's own code runs only once it is initialised, and the MIDlet's class comes before all.
 * Neither holds on a thread that the initialiser itself has started. */
static Class *class_to_initialise(const Method *user, const Expression *expression)
{
    const Class *used = class_used(expression);
    Class *lazy = used ? used->lazy : NULL;
    if (lazy && lazy->starts_thread)
        return user == lazy->initialiser ? NULL : lazy;
    return lazy && !vm_class_extends(user->owner->loaded, lazy->loaded) &&
                   !vm_class_extends(user->program->midlet->loaded, lazy->loaded)
               ? lazy
               : NULL;
}

static void drop_needless_check(void *context, Expression *expression)
{
    expression->lazy = class_to_initialise(context, expression);
    if (!expression->lazy)
        expression->checks &= ~(unsigned)CHECK_CLASS;
}

static bool may_start_thread(Method *start)
{
    find_callees(start);
    FOR_EACH (Method, method, start->program->methods)
        if (method->starts_thread && (method == start || method->reached_from == start))
            return true;
    return false;
}

void plan_startup(Program *program)
{
    int32_t lazy_count = 0;
    FOR_EACH (Class, class, program->classes) {
        class->lazy = is_interface(class) ? NULL : class->super->lazy;
        if (class->initialiser && (class->lazy || !only_fills_tables(class->initialiser))) {
            class->lazy = class;
            class->starts_thread = may_start_thread(class->initialiser);
            class->lazy_number = class->starts_thread ? INT32_MAX : lazy_count++;
        }
    }
    FOR_EACH (Method, method, program->methods)
        visit_method(method, drop_needless_check, method);
}
