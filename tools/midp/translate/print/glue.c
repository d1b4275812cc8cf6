/* The files that join a game's classes to one another and to <midp/java.h>: app.h, which every file
 * includes; classes.c, with what the library needs to know of each class; and main.c. */
#include "../names.h"
#include "print.h"

/* ---- app.h ---- */

static void print_app_header(Printer *printer)
{
    const Classes *classes = &printer->program->classes;
    print_comment(printer,
                  "The whole game: its classes, and the App, which holds their static fields. "
                  "<midp/java.h> explains the macros.");
    print_line(printer, "#pragma once\n\n#include \"library.h\"\n");
    FOR_EACH (Class, class, *classes) {
        if (is_interface(class))
            print_line(printer, "typedef Object %s;", class->name);
        else
            print_line(printer, "typedef struct %s %s;", class->name, class->name);
    }
    print_blank_line(printer);
    FOR_EACH (Class, class, *classes)
        print_line(printer, "extern const JavaClass %s_class;", class->name);
    print_blank_line(printer);
    print_comment(printer, "A superclass comes before its subclasses.");
    FOR_EACH (Class, class, *classes)
        if (has_header(class))
            print_line(printer, "#include \"%s.h\"", class->prefix);
    print_line(printer, "\nstruct App {\n    JAVA_APP_MEMBERS;");
    FOR_EACH (Class, class, *classes)
        if (has_statics(class))
            print_line(printer, "    %s %s;", class->statics_name, class->name);
    print_line(
        printer,
        "};\n\nvoid app_initialise(App *app);\nextern const JavaClass *const app_classes[];");
    finish_file(printer, "app.h", NULL);
}

/* ---- Virtual calls ---- */

/* `self` is of the method's own class or interface, and known to be an instance of the target's. */
static const char *dispatched_call(Printer *printer, const Method *method, Method *target)
{
    Program *program = printer->program;
    Text arguments = {NULL, 0, 0};
    if (!target)
        return "java_missing(java_app(self), \"java/lang/AbstractMethodError\", \"a method has no "
               "code\")";
    if (target->owner->is_library)
        add_item(program, &arguments, "java_app(self)");
    add_item(program, &arguments,
             target->owner->is_library || target->owner == method->owner
                 ? "self"
                 : format_text(program, "(%s *)self", target->owner->name));
    for (int32_t index = 1; index < method->parameter_types.count; index++)
        add_item(program, &arguments, parameter_name_of(printer, method, index));
    return format_text(
        program, "%s%s(" OPEN "%s" CLOSE ")", method->result->letter == 'V' ? "" : "return ",
        target->owner->is_library ? wrapper_name(target, WRAPPER_VIRTUAL) : target->name,
        text_of(&arguments));
}

static bool runs(const Class *class, const Method *method, const Method *target)
{
    return is_concrete(class) && is_subclass(class, method->owner) &&
           implementation_in(class, method) == target;
}

static bool is_first_to_run(const Program *program, const Class *class, const Method *method)
{
    if (!is_concrete(class) || !is_subclass(class, method->owner))
        return false;
    const Method *target = implementation_in(class, method);
    int32_t index = 0;
    while (!runs(program->classes.at[index], method, target))
        index++;
    spend(method->program, 8 * (int64_t)index);
    return program->classes.at[index] == class;
}

static const char *test_for(Printer *printer, const Method *method, const Method *target)
{
    Text test = {NULL, 0, 0};
    FOR_EACH (Class, class, printer->program->classes)
        if (runs(class, method, target))
            add_text(printer->program, &test,
                     format_text(printer->program, "%sjava_class(self) == &%s_class",
                                 test.count > 0 ? " ||" BREAK : "", class->name));
    return text_of(&test);
}

/* The first class's version serves as the `else`, since it is usually the superclass's. */
static void print_dispatcher(Printer *printer, const Method *method)
{
    Classes firsts = {NULL, 0, 0};
    FOR_EACH (Class, class, printer->program->classes)
        if (is_first_to_run(printer->program, class, method))
            APPEND(printer->program, firsts, class);
    print_line(printer, "\n%s\n{", function_head(printer, method, method->dispatcher_name));
    printer->indent++;
    for (int32_t index = 1; index < firsts.count; index++) {
        Method *target = implementation_in(firsts.at[index], method);
        print_line(printer, "%sif (" OPEN "%s" CLOSE ")", index > 1 ? "else " : "",
                   test_for(printer, method, target));
        print_line(printer, "    %s;", dispatched_call(printer, method, target));
    }
    Method *last = firsts.count > 0 ? implementation_in(firsts.at[0], method) : NULL;
    for (int32_t index = 1; !last && firsts.count < 2 && index < method->parameter_types.count;
         index++)
        print_line(printer, "(void)%s;", parameter_name_of(printer, method, index));
    if (firsts.count > 1)
        print_line(printer, "else");
    print_line(printer, "%s%s;", firsts.count > 1 ? "    " : "",
               dispatched_call(printer, method, last));
    printer->indent--;
    print_line(printer, "}");
}

/* ---- What the library calls ---- */

static bool is_called_back(const Method *method)
{
    return method->is_callback ||
           (method == method->owner->initialiser && !starts_early(method->owner));
}

static void print_callback(Printer *printer, const Method *method)
{
    Program *program = printer->program;
    Text arguments = {NULL, 0, 0};
    if (!method->is_static || method->takes_app)
        add_item(program, &arguments, method->is_static ? "call->app" : "call->self");
    for (int32_t index = 1; index < method->parameter_types.count; index++)
        add_item(program, &arguments,
                 format_text(program, "call->arguments[%d].%s", (int)index - 1,
                             value_member(method->parameter_types.at[index])));
    const Type *result = method->result;
    print_line(printer, "\nstatic void %s(JavaCall *call)\n{", method->callback_name);
    if (arguments.count == 0)
        print_line(printer, "    (void)call;");
    print_line(printer, "    %s%s(" OPEN "%s" CLOSE ");\n}",
               result->letter == 'V'
                   ? ""
                   : format_text(program, "call->result.%s = %s", value_member(result),
                                 is_reference(result) ? "(void *)" : ""),
               method->name, text_of(&arguments));
}

static const char *access_of(Program *program, uint32_t access)
{
    static const struct {
        uint32_t flag;
        const char *name;
    } flags[] = {{VM_PUBLIC, "JAVA_PUBLIC"},     {VM_PRIVATE, "JAVA_PRIVATE"},
                 {VM_STATIC, "JAVA_STATIC"},     {VM_INTERFACE, "JAVA_INTERFACE"},
                 {VM_ABSTRACT, "JAVA_ABSTRACT"}, {0, NULL}};
    const char *text = NULL;
    for (size_t row = 0; flags[row].name; row++)
        if (access & flags[row].flag)
            text = text ? format_text(program, "%s | %s", text, flags[row].name) : flags[row].name;
    return text ? text : "0";
}

static void print_callback_table(Printer *printer, const Class *class)
{
    Program *program = printer->program;
    bool has_begun = false;
    FOR_EACH (Method, method, class->methods) {
        if (!is_called_back(method))
            continue;
        if (!has_begun)
            print_line(printer, ".callbacks = (const JavaCallback[]){");
        has_begun = true;
        uint32_t access = method->member->access;
        access = method->is_static ? VM_STATIC : method->is_constructor ? access : VM_PUBLIC;
        print_line(printer, "    {" OPEN "%s," BREAK "%s," BREAK "%s," BREAK "%s" CLOSE "},",
                   string_literal(program, method->member->name),
                   string_literal(program, method->member->descriptor), method->callback_name,
                   access_of(program, access));
    }
    if (has_begun) {
        print_line(printer, "    {NULL, NULL, NULL, 0},");
        print_line(printer, "},");
    }
}

static void print_definition(Printer *printer, const Class *class)
{
    Program *program = printer->program;
    const VmDeclaration *declared = class->loaded->declaration;
    Text interfaces = {NULL, 0, 0};
    for (const char *const *name = declared->interfaces; name && *name; name++)
        add_item(program, &interfaces,
                 format_text(program, "&%s_class",
                             type_word(printer, &class_named(program, *name)->type)));
    print_line(printer, "\nconst JavaClass %s_class = {", class->name);
    printer->indent++;
    print_line(printer, ".name = %s,", string_literal(program, declared->name));
    if (class->core)
        print_line(printer, ".has_core = true,");
    print_line(printer, ".access = %s,", access_of(program, declared->access));
    if (!is_interface(class))
        print_line(printer, ".size = sizeof(%s),", class->name);
    print_line(printer, ".super = &%s_class,", type_word(printer, &class->super->type));
    if (interfaces.count > 0)
        print_line(printer, ".interfaces = (const JavaClass *const[]){" OPEN "%s, NULL" CLOSE "},",
                   text_of(&interfaces));
    print_callback_table(printer, class);
    printer->indent--;
    print_line(printer, "};");
}

/* ---- classes.c and main.c ---- */

static void print_early_initialisers(Printer *printer)
{
    Program *program = printer->program;
    bool uses_app = false;
    print_blank_line(printer);
    print_comment(printer,
                  "Static fields' first values, and the static initialisers that only fill in "
                  "tables. The others run at their class's first use.");
    print_line(printer, "void app_initialise(App *app)\n{");
    FOR_EACH (Class, class, program->classes) {
        FOR_EACH (Field, field, class->fields) {
            if (!field->is_static || !field->is_used ||
                field->member->constant.kind == VM_CONSTANT_NONE)
                continue;
            Expression *value = new_literal(program, &field->member->constant);
            value->number = narrowed(value->number, field->type->letter);
            print_line(printer, "    app->%s.%s = %s;", class->name, field->name,
                       print_as(printer, value, field->type));
            uses_app = true;
        }
        if (starts_early(class))
            print_line(printer, "    %s(%s);", class->initialiser->name,
                       class->initialiser->takes_app ? "app" : "");
        uses_app |= starts_early(class) && class->initialiser->takes_app;
    }
    print_line(printer, "%s}", uses_app ? "" : "    (void)app;\n");
}

static void print_classes(Printer *printer)
{
    print_comment(printer,
                  "What the library needs to know of each class, and the calls that choose a "
                  "function by an object's class.");
    print_line(printer, "#include \"app.h\"");
    FOR_EACH (Class, class, printer->program->classes) {
        print_line(printer, "\n/* ---- %s ---- */", class->name);
        FOR_EACH (Method, method, class->methods) {
            if (method->needs_dispatcher)
                print_dispatcher(printer, method);
            if (is_called_back(method))
                print_callback(printer, method);
        }
        print_definition(printer, class);
    }
    print_line(printer, "\n/* ---- The game ---- */");
    print_early_initialisers(printer);
    Text all = {NULL, 0, 0};
    FOR_EACH (Class, class, printer->program->classes)
        add_item(printer->program, &all, format_text(printer->program, "&%s_class", class->name));
    print_line(printer, "\nconst JavaClass *const app_classes[] = {");
    print_line(printer, "    " OPEN "%s," BREAK "NULL," CLOSE "\n};", text_of(&all));
    finish_file(printer, "classes.c", NULL);
}

static void print_main(Printer *printer)
{
    print_line(printer,
               "/* The program. The game begins in the constructor of %s. */\n"
               "#include \"app.h\"\n#include \"suite.h\"\n\n"
               "static const JavaProgram program = {\n"
               "    .name = suite_name,\n"
               "    .resources = suite_resources,\n"
               "    .properties = suite_properties,\n"
               "    .choose_device = suite_choose_device,\n"
               "    .classes = app_classes,\n"
               "    .library_classes = library_classes,\n"
               "    .midlet = &%s_class,\n"
               "    .app_size = sizeof(App),\n"
               "    .initialise = app_initialise,\n"
               "};\n\n"
               "int main(int argc, char **argv)\n{\n"
               "    return java_main(argc, argv, &program);\n}",
               printer->program->midlet->name, printer->program->midlet->name);
    finish_file(printer, "main.c", NULL);
}

void print_glue(Printer *printer)
{
    print_app_header(printer);
    print_classes(printer);
    print_main(printer);
}
