/* An inner class cannot reach its outer class's private members, so the compiler adds a method such
 * as access$100 for each one that it uses. C needs none. Each call becomes the accessor's body, as
 * the source had it, and the accessor is left out. */
#include "../common/prefix.h"
#include "code.h"

/* The one expression that the method consists of; NULL if there is more to it. */
static Expression *body_of(const Method *method)
{
    const Block *block = method->blocks.at[0];
    if (block->exit != EXIT_RETURN || block->statements.count > 1)
        return NULL;
    if (block->statements.count == 0)
        return block->value;
    Expression *only = block->statements.at[0];
    bool returns_what_it_stores = block->value && only->kind == ASSIGN &&
                                  only->operation == NO_OPERATOR &&
                                  is_same(operand(only, 1), block->value);
    return !block->value || returns_what_it_stores ? only : NULL;
}

/* Whether the operands are just the parameters from `*next` on, in their order. */
static bool takes_parameters(const Expression *user, int32_t first, int32_t *next)
{
    for (int32_t index = first; index < user->operands.count; index++) {
        const Variable *variable = operand(user, index)->variable;
        if (!variable || variable->number != (*next)++)
            return false;
    }
    return true;
}

/* NULL unless the method is an accessor whose body can take the place of a call. */
static Expression *accessor_body(const Method *method)
{
    bool is_accessor = method->is_static && method->member->code &&
                       after(method->member->name, "access$") &&
                       !(method->member->access & VM_SYNCHRONIZED);
    Expression *body = is_accessor ? body_of(method) : NULL;
    if (!body)
        return NULL;
    bool has_target = is_write(body);
    const Expression *member = has_target ? operand(body, 0) : body;
    const Class *owner = member->field          ? member->field->owner
                         : member->kind == CALL ? member->method->owner
                                                : NULL;
    int32_t count = 0;
    return owner == method->owner && takes_parameters(member, 0, &count) &&
                   (!has_target || takes_parameters(body, 1, &count)) &&
                   count == method->parameter_types.count &&
                   (method->result->letter == 'V' || body->type == method->result)
               ? body
               : NULL;
}

static void substitute(Expression *user, const Expression *call)
{
    for (int32_t index = 0; index < user->operands.count; index++) {
        Expression **part = &user->operands.at[index];
        if ((*part)->variable)
            *part = operand(call, (*part)->variable->number);
        else
            substitute(*part, call);
    }
    user->depth = call->depth + 1;
}

static void inline_call(void *context, Expression *call)
{
    Method *caller = context;
    const Expression *body = call->kind == CALL ? accessor_body(call->method) : NULL;
    if (!body)
        return;
    /* The accessor reads the field after its argument is evaluated, and += would read it before. */
    bool is_compound = body->kind == ASSIGN && body->operation != NO_OPERATOR;
    if (after(caller->member->name, "access$") ||
        (is_compound && !is_local(operand(call, call->operands.count - 1)))) {
        call->method->is_called = true;
        return;
    }
    Expression *copy = copy_expression(caller->program, body);
    substitute(copy, call);
    *call = *copy;
}

static void drop_unused(Methods *methods)
{
    int32_t count = 0;
    FOR_EACH (Method, method, *methods)
        if (method->is_called || !accessor_body(method))
            methods->at[count++] = method;
    methods->count = count;
}

void inline_accessors(Program *program)
{
    FOR_EACH (Method, method, program->methods)
        visit_method(method, inline_call, method);
    FOR_EACH (Class, class, program->classes)
        drop_unused(&class->methods);
    drop_unused(&program->methods);
}
