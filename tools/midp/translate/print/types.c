/* Java's types in C, and what it takes to pass a value of one as another. */
#include "../library.h"
#include "print.h"

/* ---- Types ---- */

int32_t dimensions_of(const Type *type)
{
    return type->element ? 1 + dimensions_of(type->element) : 0;
}

const char *type_word(Printer *printer, const Type *type)
{
    static const char letters[] = "ZBCSIJVN";
    static const char *const words[] = {"bool",    "int8_t",  "uint16_t", "int16_t",
                                        "int32_t", "int64_t", "void",     "void"};
    if (type->element)
        return type_word(printer, type->element);
    if (!type->class)
        return words[strchr(letters, type->letter) - letters];
    type->class->is_printed = true;
    return type->class->name;
}

const char *c_type(Printer *printer, const Type *type)
{
    Program *program = printer->program;
    if (type->element)
        return format_text(program, is_reference(type->element) ? "%s*" : "%s *",
                           c_type(printer, type->element));
    if (type == program->string_type)
        return "const char *";
    const char *word = type_word(printer, type);
    bool is_font = is_core_type(type) && strcmp(word, "MidpFont") == 0;
    return is_reference(type) ? format_text(program, "%s%s *", is_font ? "const " : "", word)
                              : word;
}

const char *declaration(Printer *printer, const Type *type, const char *name)
{
    return format_text(printer->program, is_reference(type) ? "%s%s" : "%s %s",
                       c_type(printer, type), name);
}

/* ---- Conversions ---- */

const char *path_to(Printer *printer, const Class *class, const Class *ancestor)
{
    const char *path = "";
    for (; class != ancestor; class = class->super)
        path = format_text(printer->program, "%s%s.", path, class->base_member);
    return path;
}

static Code cast(Printer *printer, Code value, const Type *to)
{
    return code(printer, UNARY_LEVEL, "(%s)%s", c_type(printer, to),
                at_level(printer, value, UNARY_LEVEL));
}

static const Type *innermost(const Type *type)
{
    return type->element ? innermost(type->element) : type;
}

/* The elements would be structs on one side, and the C API's objects on the other. */
static void refuse_view_as_core(const Printer *printer, const Type *from, const Type *to)
{
    if (is_game_class(innermost(from)) && is_core_type(innermost(to)) && is_subtype(from, to))
        fail_in(printer->method, "it uses an array of its own class as one of the library's, which "
                                 "a port cannot do");
}

Code checked_cast(Printer *printer, Code value, const Type *to)
{
    const char *text = at_level(printer, value, ASSIGN_LEVEL), *word = type_word(printer, to);
    if (!to->element)
        return code_with_app(printer, "CAST(" OPEN "%s," BREAK "%s" CLOSE ")", word, text);
    FOR_EACH (Type, made, printer->program->object_arrays)
        refuse_view_as_core(printer, made, to);
    Code array = code_with_app(printer, "CAST_TO_ARRAY(" OPEN "%s, %d," BREAK "%s" CLOSE ")", word,
                               (int)dimensions_of(to), text);
    array.is_void_pointer = true;
    return array;
}

static Code to_game_ancestor(Printer *printer, Code value, const Class *from, const Class *to)
{
    const char *path = path_to(printer, from, to);
    return code(printer, UNARY_LEVEL, "&%s->%.*s", at_level(printer, value, POSTFIX_LEVEL),
                (int)strlen(path) - 1, path);
}

/* A core object begins with its superclass's. */
static Code to_core_ancestor(Printer *printer, Code value, const CoreType *from, const Type *to,
                             bool is_never_null)
{
    const CoreType *ancestor = to->class->core;
    if (from == ancestor)
        return value;
    return is_never_null ? code(printer, POSTFIX_LEVEL, "midp_%s_as_%s(" OPEN "%s" CLOSE ")",
                                from->word, ancestor->word, at_level(printer, value, ASSIGN_LEVEL))
                         : cast(printer, value, to);
}

static Code game_to_core(Printer *printer, Code value, const Class *from, const Type *to,
                         bool is_never_null)
{
    if (!is_never_null) {
        Code core = code_with_app(printer, "CORE(%s)", at_level(printer, value, ASSIGN_LEVEL));
        core.is_void_pointer = true;
        return core;
    }
    const Class *root = from;
    while (!root->super->is_library)
        root = root->super;
    Code core = code(printer, POSTFIX_LEVEL, "%s->%s%s", at_level(printer, value, POSTFIX_LEVEL),
                     path_to(printer, from, root), root->base_member);
    return to_core_ancestor(printer, core, root->core, to, true);
}

static Code convert_array(Printer *printer, Code value, const Type *from, const Type *to)
{
    refuse_view_as_core(printer, from, to);
    return value.is_void_pointer ? value : cast(printer, value, to);
}

/* A value of one of the game's interfaces is always the game's struct. Bytecode needs no cast to
 * get there, so where two Canvases have been joined into a MidpCanvas, C has to add one. */
static bool may_need_struct(const Type *from, const Type *to)
{
    return is_untyped(to) && !to->class->is_library && from->class && from->class->is_library;
}

Code convert(Printer *printer, Code value, const Type *from, const Type *to, bool is_never_null)
{
    if (may_need_struct(from, to))
        return checked_cast(printer, value, to);
    if (from == to || !is_reference(to) || from->letter == 'N' || is_untyped(to))
        return value;
    if (to->letter == 'N')
        return cast(printer, value, to);
    if (value.is_void_pointer && !to->element && is_subtype(from, to) && !is_core_type(to))
        return value;
    if (!is_subtype(from, to)) {
        bool is_own_pointer = from->class && !from->class->is_library && is_game_class(to);
        return is_own_pointer ? cast(printer, value, to) : checked_cast(printer, value, to);
    }
    if (to->element)
        return convert_array(printer, value, from, to);
    if (is_game_class(to))
        return is_never_null ? to_game_ancestor(printer, value, from->class, to->class)
                             : cast(printer, value, to);
    if (is_core_type(to))
        return from->class->is_library
                   ? to_core_ancestor(printer, value, from->class->core, to, is_never_null)
                   : game_to_core(printer, value, from->class, to, is_never_null);
    return from->class->is_library ? value : cast(printer, value, to);
}
