/* Names a method's variables. Most JARs have no names for them, so a variable is called after what
 * it is set from or used as: a field, a getter, or a parameter of the library's. */
#include "names.h"

#include "../common/counterparts.h"
#include "../common/prefix.h"
#include "library.h"

/* ---- Suggestions ---- */

static const struct {
    const char *classes, *members, *names;
} parameter_names[] = {
    {"Canvas", "keyPressed keyReleased keyRepeated getGameAction", "key_code"},
    {"Canvas Graphics", "pointerPressed pointerReleased pointerDragged translate", "x y"},
    {"Graphics", "setClip clipRect drawRect fillRect drawRoundRect fillRoundRect drawArc fillArc",
     "x y width height"},
    {"Graphics", "drawLine", "x1 y1 x2 y2"},
    {"Graphics DirectGraphics", "drawImage", "image x y anchor"},
    {"Graphics", "drawString", "text x y anchor"},
    {"Graphics", "setColor(III", "red green blue"},
    {"Graphics", "setColor", "color"},
    {"Image", "createImage(II", "width height"},
    {"Thread", "sleep", "delay"},
    {"MIDlet", "destroyApp", "unconditional"},
    {NULL, NULL, NULL},
};

/* The name of that parameter, counting from 0 and without the object; or NULL. */
static const char *parameter_name(const Method *method, const char *class_name, int32_t index)
{
    size_t row = 0;
    while (parameter_names[row].classes &&
           !member_is_among(parameter_names[row].classes, parameter_names[row].members, class_name,
                            method->member))
        row++;
    const char *names = index >= 0 ? parameter_names[row].names : NULL;
    for (; names && index > 0; index--)
        names = strchr(names, ' ') ? strchr(names, ' ') + 1 : NULL;
    return names ? format_text(method->program, "%.*s", (int)strcspn(names, " "), names) : NULL;
}

/* An obfuscator's `a`, `aB` or `a_2` says nothing. */
static const char *if_telling(const char *name)
{
    bool is_coordinate = strcmp(name, "x") == 0 || strcmp(name, "y") == 0;
    bool is_made_up = after(name, "field_") || after(name, "method_") || after(name, "x_");
    return (strcspn(name, "_") > 2 && !is_made_up) || is_coordinate ? name : NULL;
}

static const char *name_from_call(Program *program, const Method *method)
{
    static const char *const known[][2] = {{"currentTimeMillis", "now"},
                                           {"getGameAction", "action"},
                                           {"nextInt", "random"},
                                           {"stringWidth", "width"},
                                           {"size", "size"},
                                           {"length", "length"},
                                           {"charAt", "c"},
                                           {"indexOf", "index"},
                                           {"getResourceAsStream", "in"},
                                           {NULL, NULL}};
    for (size_t row = 0; known[row][0]; row++)
        if (strcmp(method->member->name, known[row][0]) == 0)
            return known[row][1];
    const char *property = after(member_word(program, method->member->name), "get_");
    return property ? if_telling(property) : NULL;
}

static const char *name_from_value(Program *program, const Expression *value)
{
    while (value->kind == CAST || value->kind == CONVERT)
        value = operand(value, 0);
    if (value->variable)
        return value->variable->java_name ? value->variable->java_name
                                          : value->variable->suggested_name;
    if (value->field)
        return if_telling(value->field->name);
    if (value->kind == CALL)
        return name_from_call(program, value->method);
    return value->kind == LENGTH ? "length" : value->kind == CAUGHT ? "e" : NULL;
}

static void suggest(Variable *variable, const char *name)
{
    if (variable && !variable->suggested_name)
        variable->suggested_name = name;
}

static void suggest_from_use(void *context, Expression *expression)
{
    Program *program = context;
    if (expression->kind == ASSIGN && expression->operation == NO_OPERATOR) {
        const Expression *target = operand(expression, 0), *value = operand(expression, 1);
        suggest(target->variable,
                target->variable && !value->variable ? name_from_value(program, value) : NULL);
        suggest(value->variable, target->field ? if_telling(target->field->name) : NULL);
    }
    const Method *callee = expression->kind == CALL ? expression->method : NULL;
    for (int32_t index = 0;
         callee && callee->owner->is_library && index < expression->operands.count; index++)
        if (operand(expression, index)->variable)
            suggest(
                operand(expression, index)->variable,
                parameter_name(callee, callee->owner->loaded->name, index - !callee->is_static));
}

static void note_argument(Variable *parameter, const char *name)
{
    parameter->has_other_arguments |=
        !name || (parameter->argument_name && strcmp(parameter->argument_name, name) != 0);
    parameter->argument_name = name;
}

/* A parameter lends its name to its arguments, and takes theirs if they all have the same. A type
 * of the game's own says more than either. */
static void suggest_from_call(void *context, Expression *call)
{
    int32_t shift = call->kind == NEW;
    FOR_EACH (Method, target, call->targets) {
        for (int32_t index = 0; index < call->operands.count; index++) {
            Variable *parameter = target->variables.at[index + shift];
            Expression *argument = operand(call, index);
            if (parameter->is_self || is_game_class(parameter->type))
                continue;
            suggest(argument->variable, parameter->suggested_name);
            if (!is_written_out(argument))
                note_argument(parameter, name_from_value(context, argument));
        }
    }
}

void suggest_names(Program *program)
{
    FOR_EACH (Method, method, program->methods) {
        const char *class_name = method->owner == program->midlet ? "MIDlet" : "Canvas";
        for (int32_t index = 1; method->is_callback && index < method->parameter_types.count;
             index++)
            suggest(method->variables.at[index], parameter_name(method, class_name, index - 1));
        visit_method(method, suggest_from_use, program);
    }
    FOR_EACH (Method, method, program->methods)
        visit_method(method, suggest_from_call, program);
    FOR_EACH (Method, method, program->methods)
        FOR_EACH (Variable, variable, method->variables)
            suggest(variable, variable->has_other_arguments ? NULL : variable->argument_name);
}

/* This is for the variables that order.c has added since. */
static void suggest_in(Program *program, const Statements *list)
{
    FOR_EACH (Statement, statement, *list) {
        visit_statement(statement, suggest_from_use, program);
        suggest_in(program, &statement->body);
        suggest_in(program, &statement->otherwise);
    }
}

static const char *name_from_class(const Class *class)
{
    static const char *const known[][2] = {{"graphics", "g"},
                                           {"string", "text"},
                                           {"string_buffer", "buffer"},
                                           {"byte_array_output_stream", "buffer"},
                                           {"byte_array_input_stream", "source"},
                                           {"record_store", "store"},
                                           {"object", "value"},
                                           {"class", "type"},
                                           {NULL, NULL}};
    const char *prefix = class->word;
    for (size_t row = 0; class->is_library && known[row][0]; row++)
        if (strcmp(prefix, known[row][0]) == 0)
            return known[row][1];
    if (class->is_library && strstr(prefix, "put_stream"))
        return strstr(prefix, "input") ? "in" : "out";
    return prefix;
}

static const char *name_from_type(const Variable *variable)
{
    const Type *type = variable->type;
    if (type->class)
        return name_from_class(type->class);
    if (type->element)
        return type->element->letter == 'B'   ? "bytes"
               : type->element->letter == 'C' ? "chars"
                                              : "array";
    return type->letter == 'Z'   ? "flag"
           : type->letter == 'C' ? "c"
           : variable->is_index  ? "index"
                                 : "n";
}

/* ---- Scopes. No name hides another. ---- */

typedef struct {
    Method *method;
    Variables visible;
} Namer;

static bool is_free(const Namer *namer, const char *name)
{
    spend(namer->method->program, namer->visible.count);
    FOR_EACH (Variable, variable, namer->visible)
        if (strcmp(variable->name, name) == 0)
            return false;
    return !midp_table_get(&namer->method->program->c_names, name);
}

static void give_name(Namer *namer, Variable *variable)
{
    Program *program = namer->method->program;
    const char *word = variable->java_name        ? variable->java_name
                       : variable->suggested_name ? variable->suggested_name
                                                  : name_from_type(variable);
    const char *name = word = member_word(program, word);
    for (const char *letter = "ijk"; variable->is_counter && !variable->java_name && *letter;
         letter++) {
        name = word = format_text(program, "%c", *letter);
        if (is_free(namer, name))
            break;
    }
    for (int32_t number = 2; !is_free(namer, name); number++)
        name = format_text(program, strlen(word) == 1 ? "%s%d" : "%s_%d", word, number);
    variable->name = variable->is_self ? "self" : name;
    APPEND(program, namer->visible, variable);
}

static void name_list(Namer *namer, const Statements *list)
{
    int32_t outer_count = namer->visible.count;
    FOR_EACH (Statement, statement, *list) {
        FOR_EACH (Variable, variable, statement->declared_before)
            give_name(namer, variable);
        if (statement->declares)
            give_name(namer, statement->declares);
        name_list(namer, &statement->body);
        name_list(namer, &statement->otherwise);
        namer->visible.count -= statement->declares && statement->kind == STATEMENT_LOOP;
    }
    namer->visible.count = outer_count;
}

/* ---- Labels ---- */

static void name_labels(Program *program, const Statements *list, MidpTable *taken, bool is_in_loop)
{
    for (int32_t index = 0; index < list->count; index++) {
        const Statement *statement = list->at[index];
        bool is_before_loop = index + 1 < list->count && statement->kind == STATEMENT_LABEL &&
                              statement->block->loop == statement->block;
        if (statement->kind == STATEMENT_LABEL)
            statement->block->label =
                unique_name(program, taken,
                            is_before_loop                           ? "again"
                            : is_in_loop && index + 1 == list->count ? "next"
                                                                     : "done");
        name_labels(program, &statement->body, taken,
                    statement->kind == STATEMENT_LOOP || statement->kind == STATEMENT_DO);
        name_labels(program, &statement->otherwise, taken, false);
    }
}

void name_variables(Method *method)
{
    Namer namer = {.method = method};
    suggest_in(method->program, &method->body);
    for (int32_t index = 0; index < method->parameter_types.count; index++)
        give_name(&namer, method->variables.at[index]);
    name_list(&namer, &method->body);
    name_labels(method->program, &method->body, &(MidpTable){0}, false);
}
