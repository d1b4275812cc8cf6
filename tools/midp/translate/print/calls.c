/* Calls: of the game's own functions, of the C API, and of the wrappers in library.c. */
#include "../library.h"
#include "../names.h"
#include "print.h"

static Code call_of(Printer *printer, const char *name, const Text *arguments)
{
    return code(printer, POSTFIX_LEVEL, "%s(" OPEN "%s" CLOSE ")", name, text_of(arguments));
}

static void add_app(Printer *printer, Text *arguments, const char *text)
{
    printer->uses_app = true;
    add_item(printer->program, arguments, text);
}

static void add_object(Printer *printer, Text *arguments, const Expression *call)
{
    Code object = print_object(printer, call, &call->method->owner->type);
    add_item(printer->program, arguments, at_level(printer, object, ASSIGN_LEVEL));
}

static bool has_object(const Expression *call)
{
    return call->kind == CALL && !call->method->is_static;
}

/* ---- The game ---- */

static Code print_game_call(Printer *printer, const Expression *call)
{
    const Method *method = call->method;
    Text arguments = {NULL, 0, 0};
    if (call->kind == NEW || method->takes_app)
        add_app(printer, &arguments, "app");
    if (has_object(call))
        add_object(printer, &arguments, call);
    for (int32_t index = has_object(call); index < call->operands.count; index++)
        add_item(printer->program, &arguments,
                 print_as(printer, operand(call, index), wanted_type(call, index)));
    return call_of(printer,
                   call->kind == NEW  ? method->new_name
                   : call->is_virtual ? method->dispatcher_name
                                      : method->name,
                   &arguments);
}

/* ---- The C API ---- */

static const char *print_argument(Printer *printer, const Expression *call, int32_t index)
{
    const Expression *argument = operand(call, index);
    const Type *type = wanted_type(call, index);
    const char *text = print_as(printer, argument, type);
    if (type->element && argument->type->letter == 'N')
        return format_text(printer->program, "%s, 0", text);
    if (type->element)
        return format_text(printer->program, "ELEMENTS(%s)", text);
    return text;
}

/* There is one MIDlet, and the phone knows which. */
static void add_first_argument(Printer *printer, Text *arguments, const Expression *call,
                               const DirectCall *direct)
{
    bool is_on_midlet =
        strcmp(call->method->owner->loaded->name, "javax/microedition/midlet/MIDlet") == 0;
    if (!has_object(call)) {
        if (!(direct->flags & TAKES_NO_PHONE))
            add_app(printer, arguments, "app->phone");
    } else if (!is_on_midlet) {
        add_object(printer, arguments, call);
    } else if (is_on_self(call)) {
        add_app(printer, arguments, "app->midlet");
    } else {
        Code object = print_object(printer, call, operand(call, 0)->type);
        add_app(printer, arguments,
                format_text(printer->program, "java_app(%s)->midlet",
                            at_level(printer, object, ASSIGN_LEVEL)));
    }
}

static Code print_direct_call(Printer *printer, const Expression *call, const DirectCall *direct,
                              bool is_used)
{
    Program *program = printer->program;
    Text arguments = {NULL, 0, 0};
    CallForm form = direct->form;
    add_first_argument(printer, &arguments, call, direct);
    for (int32_t index = has_object(call); index < call->operands.count; index++)
        add_item(program, &arguments, print_argument(printer, call, index));
    bool skips_result = form == STORES_OPTIONAL_RESULT && !is_used;
    if (form >= STORES_RESULT)
        add_item(program, &arguments, skips_result ? "NULL" : "&result");
    Code function = call_of(printer, call->method->direct_name, &arguments);
    if (form == RETURNS_VALUE)
        return function;
    if (form == RETURNS_STATUS || skips_result)
        return code_with_app(printer, "CHECK(%s)", function.text);
    const char *type = type_word(printer, call->type);
    if (strcmp(type, "MidpFont") == 0)
        return code_with_app(printer, "%sMAKE_FONT(%s)", is_used ? "" : "(void)", function.text);
    return code_with_app(printer, "%s%s(" OPEN "%s," LAST_RESORT "%s" CLOSE ")",
                         is_used ? "" : "(void)", form == MAKES_OBJECT ? "MAKE" : "GET", type,
                         function.text);
}

/* ---- Wrappers, which take any pointer as it is, and check it themselves ---- */

static Code print_wrapped_call(Printer *printer, const Expression *call)
{
    Method *method = call->method;
    Text arguments = {NULL, 0, 0};
    add_app(printer, &arguments, "app");
    for (int32_t index = 0; index < call->operands.count; index++)
        add_item(printer->program, &arguments,
                 print_as(printer, operand(call, index),
                          wrapper_type(method, index + (call->kind == NEW))));
    if (is_named(method, "java/lang/System", "arraycopy"))
        return call_of(printer, "java_arraycopy", &arguments);
    bool is_exact = call->is_exact && !method->is_static;
    return call_of(printer,
                   wrapper_name(method, call->kind == NEW ? WRAPPER_NEW
                                        : is_exact        ? WRAPPER_EXACT
                                                          : WRAPPER_VIRTUAL),
                   &arguments);
}

static bool prints_line(const Expression *call)
{
    return is_named(call->method, "java/io/PrintStream", "println") && call->operands.count == 2 &&
           wanted_type(call, 1) == call->method->program->string_type &&
           operand(call, 0)->kind == CALL &&
           is_named(operand(call, 0)->method, "java/lang/System", "out");
}

Code print_call(Printer *printer, const Expression *call, bool is_used)
{
    if (!call->method->owner->is_library)
        return print_game_call(printer, call);
    const DirectCall *direct = direct_call(call);
    TranslatorFigures *figures = &printer->program->figures;
    ++*(direct ? &figures->direct_calls : &figures->wrapped_calls);
    if (is_named(call->method, "java/lang/Class", "newInstance"))
        return code_with_app(printer, "NEW_INSTANCE(%s, %s)", printer->method->owner->name,
                             print_at(printer, operand(call, 0), ASSIGN_LEVEL));
    if (prints_line(call))
        return code_with_app(printer, "PRINT_LINE(" OPEN "%s" CLOSE ")",
                             print_as(printer, operand(call, 1), wanted_type(call, 1)));
    return direct ? print_direct_call(printer, call, direct, is_used)
                  : print_wrapped_call(printer, call);
}
