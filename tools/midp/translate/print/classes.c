/* A class's own files: a header with its struct, and a C file with a function for each method. */
#include "print.h"

/* ---- Functions' heads ---- */

const char *parameter_name_of(Printer *printer, const Method *method, int32_t index)
{
    if (method->variables.count > 0)
        return method->variables.at[index]->name;
    return index == 0 && !method->is_static
               ? "self"
               : format_text(printer->program, "a%d", (int)(index + method->is_static));
}

static const char *parameters_from(Printer *printer, const Method *method, int32_t first,
                                   bool takes_app)
{
    Text list = {NULL, 0, 0};
    if (takes_app)
        add_item(printer->program, &list, "App *app");
    for (int32_t index = first; index < method->parameter_types.count; index++) {
        const Type *type = method->parameter_types.at[index];
        add_item(printer->program, &list,
                 method->variables.count > 0
                     ? declare_variable(printer, method->variables.at[index])
                     : declaration(printer, type, parameter_name_of(printer, method, index)));
    }
    return list.count > 0 ? text_of(&list) : "void";
}

const char *function_head(Printer *printer, const Method *method, const char *name)
{
    return format_text(printer->program, "%s(" OPEN "%s" CLOSE ")",
                       declaration(printer, method->result, name),
                       parameters_from(printer, method, 0, method->takes_app));
}

static const char *new_head(Printer *printer, const Method *constructor)
{
    return format_text(printer->program, "%s(" OPEN "%s" CLOSE ")",
                       declaration(printer, &constructor->owner->type, constructor->new_name),
                       parameters_from(printer, constructor, 1, true));
}

/* A private method that nothing calls is not static, or the compiler would warn of it. */
static bool is_private(const Method *method)
{
    return method->member->access & VM_PRIVATE && method->is_called &&
           !method->is_called_by_other_class && !method->is_callback;
}

/* ---- The header ---- */

static bool is_stored_field(const Field *field, bool is_static)
{
    return field->is_static == is_static && !is_constant(field);
}

bool has_statics(const Class *class)
{
    FOR_EACH (Field, field, class->fields)
        if (is_stored_field(field, true))
            return true;
    return class->lazy == class;
}

static bool is_enumerator(const Field *field)
{
    return is_constant(field) && field->member->constant.kind == VM_CONSTANT_INT;
}

bool has_header(const Class *class)
{
    FOR_EACH (Method, method, class->methods)
        if (method->needs_dispatcher)
            return true;
    return !is_interface(class) || class->fields.count > 0 || class->initialiser;
}

static const char *java_name(const Class *class)
{
    return class->is_library ? midp_path_last_part(class->loaded->name) : class->name;
}

static void describe_class(Printer *printer, const Class *class)
{
    Program *program = printer->program;
    const VmDeclaration *declared = class->loaded->declaration;
    const char *text = format_text(program, "%s %s", is_interface(class) ? "interface" : "class",
                                   comment_text(program, declared->name));
    if (class->super->super)
        text = format_text(program, "%s extends %s", text, java_name(class->super));
    for (int32_t index = 0; declared->interfaces && declared->interfaces[index]; index++)
        text = format_text(program, "%s%s%s", text, index == 0 ? " implements " : ", ",
                           java_name(class_named(program, declared->interfaces[index])));
    print_comment(printer, text);
}

static void print_constants(Printer *printer, const Class *class)
{
    bool has_begun = false;
    FOR_EACH (Field, field, class->fields) {
        if (!is_enumerator(field))
            continue;
        if (!has_begun) {
            print_comment(
                printer,
                "Java's compiler has put the numbers themselves wherever these were used.");
            print_line(printer, "enum {");
        }
        has_begun = true;
        print_line(
            printer, "    %s = %s,", field->name,
            print_expression(printer, new_literal(printer->program, &field->member->constant))
                .text);
    }
    if (has_begun)
        print_line(printer, "};");
    print_blank_line(printer);
}

static void print_fields(Printer *printer, const Class *class, bool are_static)
{
    FOR_EACH (Field, field, class->fields)
        if (is_stored_field(field, are_static))
            print_line(printer, "    %s;", declaration(printer, field->type, field->name));
}

static void print_structs(Printer *printer, const Class *class)
{
    if (!is_interface(class)) {
        print_line(printer, "struct %s {", class->name);
        if (class->super->is_library)
            print_line(printer, "    JavaObject object;");
        if (class->base_member)
            print_line(printer, "    %s %s%s; /* the superclass */",
                       type_word(printer, &class->super->type), class->super->is_library ? "*" : "",
                       class->base_member);
        print_fields(printer, class, false);
        print_line(printer, "};");
        print_blank_line(printer);
    }
    if (has_statics(class)) {
        print_line(printer, "typedef struct {");
        if (class->lazy == class)
            print_line(printer, "    bool is_ready; /* for INITIALISE */");
        print_fields(printer, class, true);
        print_line(printer, "} %s;", class->statics_name);
        print_blank_line(printer);
    }
}

static void print_header(Printer *printer, const Class *class)
{
    describe_class(printer, class);
    print_line(printer, "#pragma once");
    print_blank_line(printer);
    print_constants(printer, class);
    print_structs(printer, class);
    FOR_EACH (Method, method, class->methods) {
        if (method->is_used_with_new)
            print_line(printer, "%s;", new_head(printer, method));
        if (method->member->code && !is_private(method))
            print_line(printer, "%s;", function_head(printer, method, method->name));
        if (method->needs_dispatcher)
            print_line(printer, "%s; /* in classes.c */",
                       function_head(printer, method, method->dispatcher_name));
    }
    finish_file(printer, format_text(printer->program, "%s.h", class->prefix), class);
}

/* ---- The C file ---- */

static void print_new(Printer *printer, const Method *constructor)
{
    const Class *class = constructor->owner;
    Text arguments = {NULL, 0, 0};
    for (int32_t index = 0; index < constructor->parameter_types.count; index++)
        add_item(printer->program, &arguments, parameter_name_of(printer, constructor, index));
    print_blank_line(printer);
    print_line(printer, "%s", new_head(printer, constructor));
    print_line(printer, "{");
    if (class->lazy)
        print_line(printer, "    INITIALISE(%s);", class->lazy->name);
    print_line(printer, "    %s *self = NEW(%s);", class->name, class->name);
    print_line(printer, "    %s(" OPEN "%s" CLOSE ");", constructor->name, text_of(&arguments));
    print_line(printer, "    return self;");
    print_line(printer, "}");
}

static void print_source(Printer *printer, const Class *class)
{
    describe_class(printer, class);
    print_line(printer, "#include \"app.h\"");
    print_blank_line(printer);
    FOR_EACH (Method, method, class->methods)
        if (is_private(method) && method->is_called_early)
            print_line(printer, "static %s;", function_head(printer, method, method->name));
    FOR_EACH (Method, method, class->methods) {
        if (!method->member->code)
            continue;
        print_blank_line(printer);
        print_line(printer, "%s%s", is_private(method) ? "static " : "",
                   function_head(printer, method, method->name));
        print_body(printer, method);
        if (method->is_used_with_new)
            print_new(printer, method);
    }
    finish_file(printer, format_text(printer->program, "%s.c", class->prefix), class);
}

static bool has_code(const Class *class)
{
    FOR_EACH (Method, method, class->methods)
        if (method->member->code)
            return true;
    return false;
}

/* A static function takes `app` only if it needs it, which may be just to pass it on. */
static void find_who_takes_app(Program *program)
{
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        FOR_EACH (Method, method, program->methods) {
            if (!method->is_static || method->takes_app)
                continue;
            Printer trial = {.program = program};
            spend(program, 16 * (int64_t)method->member->code->length);
            print_body(&trial, method);
            method->takes_app = trial.uses_app;
            has_changed |= trial.uses_app;
        }
    }
    program->figures.direct_calls = program->figures.wrapped_calls = 0;
}

void print_files(Program *program)
{
    Printer printer = {.program = program};
    find_who_takes_app(program);
    FOR_EACH (Class, class, program->classes) {
        if (has_header(class))
            print_header(&printer, class);
        if (has_code(class))
            print_source(&printer, class);
    }
    print_glue(&printer);
    print_wrappers(&printer);
}
