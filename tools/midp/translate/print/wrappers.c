/* library.h and library.c: the classes of the library that the game names, and a wrapper for each
 * member that it does not reach through the C API. */
#include "../../common/prefix.h"
#include "../library.h"
#include "print.h"

const Type *wrapper_type(const Method *method, int32_t index)
{
    const Type *type = method->parameter_types.at[index];
    return is_reference(type) && type != method->program->string_type ? method->program->object_type
                                                                      : type;
}

/* ---- Wrappers ---- */

static const Type *result_of(const Method *method, WrapperKind kind)
{
    return kind == WRAPPER_NEW ? &method->owner->type : method->result;
}

static const char *wrapper_head(Printer *printer, const Method *method, WrapperKind kind)
{
    Text list = {NULL, 0, 0};
    add_item(printer->program, &list, "App *app");
    for (int32_t index = kind == WRAPPER_NEW; index < method->parameter_types.count; index++)
        add_item(printer->program, &list,
                 declaration(printer, wrapper_type(method, index),
                             parameter_name_of(printer, method, index)));
    return format_text(printer->program, "%s(" OPEN "%s" CLOSE ")",
                       declaration(printer, result_of(method, kind), method->wrapper_names[kind]),
                       text_of(&list));
}

static const char *inner_call(Printer *printer, const Method *method, WrapperKind kind)
{
    Program *program = printer->program;
    const char *self = method->is_static ? "NULL" : "self";
    if (method->kind == FIELD_GETTER)
        return format_text(program, "java_get_field(app, &member, %s)", self);
    if (method->kind == FIELD_SETTER) {
        const Type *type = method->parameter_types.at[method->parameter_types.count - 1];
        return format_text(program, "java_set_field(app, &member, %s, (JavaValue){.%s = %sa1})",
                           self, value_member(type), is_reference(type) ? "(void *)" : "");
    }
    Text list = {NULL, 0, 0};
    add_item(program, &list, "app, &member");
    for (int32_t index = kind == WRAPPER_NEW; index < method->parameter_types.count; index++)
        add_item(program, &list, parameter_name_of(printer, method, index));
    return format_text(program, "%s(" OPEN "%s" CLOSE ")",
                       kind == WRAPPER_NEW ? "java_construct" : "java_call", text_of(&list));
}

static void print_wrapper(Printer *printer, const Method *method, WrapperKind kind)
{
    Program *program = printer->program;
    print_blank_line(printer);
    print_line(printer, "%s", wrapper_head(printer, method, kind));
    print_line(printer, "{");
    printer->indent++;
    print_line(printer,
               "static const JavaMember member = {" OPEN "%s," BREAK "%s," BREAK "%s," BREAK
               "%s" CLOSE "};",
               string_literal(program, method->owner->loaded->name),
               string_literal(program, method->member->name),
               string_literal(program, method->member->descriptor),
               kind == WRAPPER_EXACT ? "true" : "false");
    const char *call = inner_call(printer, method, kind);
    if (kind == WRAPPER_NEW || method->result->letter == 'V')
        print_line(printer, "%s%s;", kind == WRAPPER_NEW ? "return " : "", call);
    else
        print_line(printer, "return %s.%s;", call, value_member(method->result));
    printer->indent--;
    print_line(printer, "}");
}

/* By class, so that each class's wrappers stand together. */
static void print_each_wrapper(Printer *printer, bool only_heads)
{
    const Program *program = printer->program;
    FOR_EACH (Class, class, program->library_classes) {
        print_blank_line(printer);
        FOR_EACH (Method, method, program->library_methods) {
            for (WrapperKind kind = 0; method->owner == class && kind < WRAPPER_KINDS; kind++) {
                if (method->wrapper_names[kind] && only_heads)
                    print_line(printer, "%s;", wrapper_head(printer, method, kind));
                else if (method->wrapper_names[kind])
                    print_wrapper(printer, method, kind);
            }
        }
    }
}

/* ---- Classes ---- */

/* <midp/java.h> has Object and String. */
static bool needs_definition(const Program *program, const Class *class)
{
    return class->is_printed && class->super && &class->type != program->string_type;
}

static void print_includes(Printer *printer)
{
    static const char *const headers[][2] = {{"com/nokia/mid/sound/", "nokia_sound.h"},
                                             {"com/nokia/mid/ui/", "nokia_ui.h"},
                                             {"com/samsung/", "samsung.h"},
                                             {NULL, NULL}};
    print_line(printer, "#include <midp/java.h>");
    for (size_t row = 0; headers[row][0]; row++) {
        bool is_needed = false;
        FOR_EACH (Class, class, printer->program->library_classes)
            is_needed |= after(class->loaded->name, headers[row][0]) != NULL;
        if (is_needed)
            print_line(printer, "#include <midp/%s>", headers[row][1]);
    }
}

static void print_library_header(Printer *printer, const char *heads)
{
    const Program *program = printer->program;
    print_comment(printer,
                  "The parts of Java's library that the game uses and the C API does not have in "
                  "the same form. Each function returns its result, and throws as Java does.");
    print_line(printer, "#pragma once\n");
    print_includes(printer);
    print_blank_line(printer);
    FOR_EACH (Class, class, program->library_classes)
        if (needs_definition(program, class) && (!class->core || class->core == class->super->core))
            print_line(printer, "typedef %s%s %s;",
                       class->core || is_interface(class) ? "" : "struct ",
                       is_interface(class) ? "Object" : class->root, class->name);
    print_blank_line(printer);
    FOR_EACH (Class, class, program->library_classes)
        if (needs_definition(program, class))
            print_line(printer, "extern const JavaClass %s_class;", class->name);
    print_line(printer, "extern const JavaClass *const library_classes[];\n");
    add_text(printer->program, &printer->text, heads);
    finish_file(printer, "library.h", NULL);
}

static void print_library_source(Printer *printer)
{
    Program *program = printer->program;
    Text all = {NULL, 0, 0};
    print_comment(printer, "The library's classes and members, by their names in a class file.");
    print_line(printer, "#include \"library.h\"\n");
    FOR_EACH (Class, class, program->library_classes) {
        if (!needs_definition(program, class))
            continue;
        print_line(printer, "const JavaClass %s_class =" LAST_RESORT "{.name = %s%s};", class->name,
                   string_literal(program, class->loaded->name),
                   class->core ? ", .has_core = true" : "");
        add_item(program, &all, format_text(program, "&%s_class", class->name));
    }
    print_line(printer, "\nconst JavaClass *const library_classes[] = {");
    print_line(printer, "    " OPEN "%s," BREAK "NULL," CLOSE "\n};", text_of(&all));
    print_each_wrapper(printer, false);
    finish_file(printer, "library.c", NULL);
}

void print_wrappers(Printer *printer)
{
    Printer heads = {.program = printer->program};
    print_each_wrapper(&heads, true); /* which names more classes */
    print_library_header(printer, text_of(&heads.text));
    print_library_source(printer);
}
