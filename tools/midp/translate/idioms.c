/* What a compiler writes at length, and C says briefly.
 *
 * Java's + on strings compiles to a chain of calls on a new StringBuffer, or in some old compilers
 * to String.concat. Each chain becomes one FORMAT. */
#include "code.h"

#define STRING "java/lang/String"
#define BUFFER "java/lang/StringBuffer"

typedef struct {
    Program *program;
    Expression *format;
} Joiner;

static bool is_call(const Expression *expression, const char *class_name, const char *name)
{
    return (expression->kind == CALL || expression->kind == NEW) &&
           is_named(expression->method, class_name, name);
}

/* The type of the one argument, or NULL if there is not just one. */
static Type *argument_type(const Expression *call)
{
    const Method *method = call->method;
    return method->parameter_types.count == 2 - method->is_static
               ? method->parameter_types.at[!method->is_static]
               : NULL;
}

static bool is_value_of(const Expression *expression)
{
    return is_call(expression, STRING, "valueOf") && argument_type(expression) &&
           !argument_type(expression)->element;
}

/* It cannot be null, so that no NullPointerException is lost with the call that takes it. */
static bool is_text(const Expression *expression)
{
    return expression->kind == TEXT || expression->kind == FORMAT || is_value_of(expression);
}

static bool is_chain(const Expression *buffer)
{
    while (is_call(buffer, BUFFER, "append") && argument_type(buffer) &&
           !argument_type(buffer)->element)
        buffer = operand(buffer, 0);
    return buffer->kind == NEW && is_call(buffer, BUFFER, "<init>") &&
           (buffer->operands.count == 0 || is_text(operand(buffer, 0)));
}

/* ---- Building the format ---- */

static void extend_format(Joiner *joiner, const char *text)
{
    joiner->format->text = format_text(joiner->program, "%s%s", joiner->format->text, text);
}

static void add_literal(Joiner *joiner, const char *text)
{
    char *escaped = allocate(joiner->program, 2 * strlen(text) + 1, 1), *end = escaped;
    for (; *text; *end++ = *text++)
        if (*text == '%')
            *end++ = '%';
    extend_format(joiner, escaped);
}

/* An object's toString runs in its turn, before the later pieces are evaluated. */
static Expression *text_of_object(Program *program, Expression *object)
{
    Expression *call = new_expression(program, CALL, program->string_type, object, NULL);
    call->method = method_of(program, vm_class_own_method(program->loader.string_class, "valueOf",
                                                          "(Ljava/lang/Object;)L" STRING ";"));
    call->is_exact = true;
    return call;
}

static void add_piece(Joiner *joiner, Expression *value, const Type *as)
{
    Program *program = joiner->program;
    char letter = as->letter;
    if (is_value_of(value)) {
        add_piece(joiner, operand(value, 0), argument_type(value));
    } else if (value->kind == TEXT) {
        add_literal(joiner, value->text);
    } else if (value->kind == CONSTANT && letter == 'C' && ' ' <= value->number &&
               value->number <= '~') {
        add_literal(joiner, (char[]){(char)value->number, '\0'});
    } else if (value->kind == FORMAT) {
        extend_format(joiner, value->text);
        FOR_EACH (Expression, part, value->operands)
            add_operand(program, joiner->format, part);
    } else {
        bool is_object = letter == 'L' && value->type != program->string_type;
        extend_format(joiner, letter == 'L'   ? "%s"
                              : letter == 'J' ? "%ld"
                              : letter == 'C' ? "%c"
                              : letter == 'Z' ? "%b"
                                              : "%d");
        add_operand(program, joiner->format, is_object ? text_of_object(program, value) : value);
    }
}

static void add_chain(Joiner *joiner, const Expression *buffer)
{
    if (buffer->kind == CALL)
        add_chain(joiner, operand(buffer, 0));
    if (buffer->operands.count > 0)
        add_piece(joiner, operand(buffer, buffer->operands.count - 1), argument_type(buffer));
}

static void fold_strings(void *context, Expression *expression)
{
    Program *program = context;
    bool ends_chain = (is_call(expression, BUFFER, "toString") || is_value_of(expression)) &&
                      is_chain(operand(expression, 0));
    bool is_concat = is_call(expression, STRING, "concat") && is_text(operand(expression, 0)) &&
                     is_text(operand(expression, 1));
    if (is_value_of(expression) && operand(expression, 0)->kind == FORMAT)
        *expression = *operand(expression, 0);
    if (!ends_chain && !is_concat)
        return;
    Joiner joiner = {program, new_expression(program, FORMAT, program->string_type, NULL, NULL)};
    joiner.format->text = "";
    if (ends_chain)
        add_chain(&joiner, operand(expression, 0));
    for (int32_t index = 0; is_concat && index < 2; index++)
        add_piece(&joiner, operand(expression, index), program->string_type);
    *expression = *joiner.format;
}

/* ---- Other chains ---- */

/* Runtime.getRuntime().gc() is System.gc(). */
static void fold_gc(void *context, Expression *call)
{
    Program *program = context;
    if (!is_call(call, "java/lang/Runtime", "gc") ||
        !is_call(operand(call, 0), "java/lang/Runtime", "getRuntime"))
        return;
    const Class *system = class_named(program, "java/lang/System");
    call->method = method_of(program, vm_class_own_method(system->loaded, "gc", "()V"));
    call->operands.count = 0;
    call->checks = 0;
}

/* ---- `synchronized (this)` keeps a copy of `this` to unlock ---- */

static void use_self(void *self, Expression *expression)
{
    if (expression->variable && expression->variable->is_copy_of_self)
        expression->variable = self;
}

static void drop_copies_of_self(Method *method)
{
    count_uses(method);
    FOR_EACH (Block, block, method->blocks) {
        int32_t count = 0;
        FOR_EACH (Expression, statement, block->statements) {
            Variable *copy = assigned_variable(statement);
            const Variable *source = copy ? operand(statement, 1)->variable : NULL;
            if (source && source->is_self && copy->writes == 1 && !copy->java_name &&
                copy->type == source->type)
                copy->is_copy_of_self = true;
            else
                block->statements.at[count++] = statement;
        }
        block->statements.count = count;
    }
    visit_method(method, use_self, method->variables.at[0]);
}

void fold_idioms(Method *method)
{
    if (!method->is_static)
        drop_copies_of_self(method);
    visit_method(method, fold_strings, method->program);
    visit_method(method, fold_gc, method->program);
}
