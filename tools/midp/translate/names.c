/* Gives the classes and their members names in C, as a porter would: `World.isFlying` becomes
 * `world_is_flying`. A name in a JAR or in names.txt may be any text, so this is also what keeps
 * such text from becoming code. */
#include "names.h"

#include "../common/counterparts.h"
#include "../common/names.h"
#include "../common/prefix.h"
#include "library.h"

#include <ctype.h>
#include <midp/string.h>
#include <stdio.h>

enum { LONGEST_NAME = 60 };

/* ---- Words ---- */

/* C's keywords, and what <midp/java.h> and the headers behind it define. */
static bool is_reserved(const char *word)
{
    static const char words[] =
        " linux unix main offsetof setjmp longjmp sigsetjmp siglongjmp sigjmp_buf aligned_alloc "
        "posix_memalign jmp_buf va_list va_start va_arg va_end "
        "va_copy app self result object is_ready app_initialise app_classes library_classes "
        "program "
        "App Object String Missing INITIALISE STATICS NEW NEW_INSTANCE REF CAST IS CAST_TO_ARRAY "
        "IS_ARRAY SAME CORE NEW_ARRAY NEW_NESTED_ARRAY ARRAY_OF OBJECT_ARRAY_OF NESTED_ARRAY_OF "
        "LENGTH AT PUT STORE ELEMENTS DIVIDE REMAINDER DIVIDE_LONG REMAINDER_LONG FORMAT "
        "PRINT_LINE "
        "CHECK GET MAKE MAKE_FONT TRY CATCH END_TRY CAUGHT LEAVE_TRY THROW CHECK_STACK LOCK UNLOCK "
        "SYNCHRONIZED CLASS POLL POLL_STEPS SUITE_H SIZE_MAX ";
    static const char *const starts[] = {"MIDP_",       "JAVA_",   "ACTOR_",  "midp_",  "java_",
                                         "suite_",      "INT8_",   "INT16_",  "INT32_", "INT64_",
                                         "INT_",        "INTMAX_", "INTPTR_", "UINT",   "PTRDIFF_",
                                         "SIG_ATOMIC_", "WCHAR_",  "WINT_",   NULL};
    for (const char *const *start = starts; *start; start++)
        if (after(word, *start))
            return true;
    return is_c_keyword(word) || is_in_word_list(words, word) ||
           midp_string_ends_with(word, "_t") || midp_string_ends_with(word, "_class");
}

/* Letters, digits and single underscores, beginning with a letter. */
static char *plain_word(Program *program, const char *name, const char *instead)
{
    char *word = allocate(program, LONGEST_NAME + 1, 1), *end = word;
    for (; *name && end < word + LONGEST_NAME; name++) {
        bool is_plain = (unsigned char)*name <= '~' && isalnum((unsigned char)*name);
        if (is_plain || (end > word && end[-1] != '_'))
            *end++ = (char)(is_plain ? *name : '_');
    }
    if (end > word && end[-1] == '_')
        *--end = '\0';
    return isalpha((unsigned char)word[0])
               ? word
               : format_text(program, "%s%s%s", instead, word[0] ? "_" : "", word);
}

static const char *in_snake_case(Program *program, const char *name)
{
    char text[COUNTERPART_SIZE];
    char *word = plain_word(program, name, "x"), *midlet = strstr(word, "MIDlet");
    if (midlet) { /* one word, and not MI and Dlet */
        midlet[1] = 'i';
        midlet[2] = 'd';
    }
    snake_case(word, text, sizeof text);
    return plain_word(program, text, "x");
}

static bool has_lower_case(const char *word)
{
    return strpbrk(word, "abcdefghijklmnopqrstuvwxyz") != NULL;
}

static const char *styled_word(Program *program, const char *name)
{
    const char *word = plain_word(program, name, "x");
    return has_lower_case(word) && strlen(word) > 2 ? in_snake_case(program, word) : word;
}

static const char *unreserved(Program *program, const char *word)
{
    if (!is_reserved(word))
        return word;
    const char *ended = format_text(program, "%s_", word);
    return is_reserved(ended) ? format_text(program, "my_%s", ended) : ended;
}

const char *member_word(Program *program, const char *name)
{
    return unreserved(program, styled_word(program, name));
}

const char *unique_name(Program *program, MidpTable *taken, const char *word)
{
    const char *name = word;
    for (int32_t number = 2; midp_table_get(taken, name); number++) {
        spend(program, 64);
        name = format_text(program, "%s_%d", word, number);
    }
    table_put(program, taken, name, (void *)name);
    return name;
}

static const char *global_name(Program *program, const char *word)
{
    return unique_name(program, &program->c_names, unreserved(program, word));
}

/* ---- The library ---- */

static const char *simple_name(const Class *class)
{
    return midp_path_last_part(class->loaded->name);
}

static void name_library_class(Program *program, Class *class)
{
    bool has_own_core = class->core && class->core != class->super->core;
    bool is_in_header = !class->super || &class->type == program->string_type;
    class->name = has_own_core   ? class->core->name
                  : is_in_header ? simple_name(class)
                                 : global_name(program, simple_name(class));
    class->prefix = class->word = in_snake_case(program, simple_name(class));
    /* A class and its subclasses are one type in C, so that none needs a cast to pass as another.
     */
    bool is_root = !class->super || !class->super->super;
    class->root = class->core ? class->core->name : is_root ? class->name : class->super->root;
}

static bool is_overloaded(const Method *method)
{
    int32_t count = 0;
    const VmClass *class = method->owner->loaded;
    for (int32_t index = 0; index < class->method_count; index++)
        count += strcmp(class->methods[index].member->name, method->member->name) == 0;
    return count > 1;
}

static const char *word_for_type(Program *program, const Type *type)
{
    static const char *const words[] = {"bool", "byte", "char", "short", "int", "long"};
    static const char letters[] = "ZBCSIJ";
    if (type->element)
        return format_text(program, "%ss", word_for_type(program, type->element));
    return type->class ? type->class->prefix : words[strchr(letters, type->letter) - letters];
}

/* The C API's own ending for that overload if it has one, and else the parameters' types. */
static const char *overload_ending(Program *program, const Method *method, const char *stem)
{
    char text[COUNTERPART_SIZE];
    counterpart_of(method->owner->loaded->name, method->member->name, method->member->descriptor,
                   text, sizeof text);
    const char *ending = after(text, format_text(program, "midp_%s", stem));
    if (ending && !strchr(ending, ','))
        return format_text(program, "%.*s", (int)strcspn(ending, " "), ending);
    ending = "";
    for (int32_t index = !method->is_static; index < method->parameter_types.count; index++)
        ending = format_text(program, "%s_%s", ending,
                             word_for_type(program, method->parameter_types.at[index]));
    return ending;
}

const char *wrapper_name(Method *method, WrapperKind kind)
{
    Program *program = method->program;
    if (method->wrapper_names[kind])
        return method->wrapper_names[kind];
    const char *class = method->owner->prefix;
    const char *member =
        method->is_constructor ? "new" : in_snake_case(program, method->member->name);
    const char *ending =
        method->loaded && is_overloaded(method)
            ? overload_ending(program, method, format_text(program, "%s_%s", class, member))
            : "";
    const char *start = method->kind == FIELD_SETTER                       ? "set_"
                        : kind == WRAPPER_EXACT && !method->is_constructor ? "super_"
                                                                           : "";
    if (method->is_constructor && kind == WRAPPER_EXACT)
        member = "construct";
    const char *name = format_text(program, "java_%s_%s%s%s", class, start, member, ending);
    return method->wrapper_names[kind] = unique_name(program, &program->c_names, name);
}

/* ---- The game ---- */

static const char *given_name(const Program *program, const Class *class, const VmMember *member)
{
    const TranslatorJob *job = program->job;
    const char *name =
        job->name_of ? job->name_of(job->context, class->loaded->name, member) : NULL;
    if (name && name[0])
        return name;
    if (!member)
        return simple_name(class);
    return strcmp(member->name, "<init>") == 0     ? "construct"
           : strcmp(member->name, "<clinit>") == 0 ? "initialise_class"
                                                   : member->name;
}

/* The port's own files, and libraries whose functions a class of that name would clash with. The
 * Actor module is among them, so that a porter can bring it in beside a game's own Actor. */
static bool is_reserved_prefix(const char *prefix)
{
    static const char words[] =
        " actor app classes library main suite midp java vm png sdl xxh "
        "pthread clock iconv posix sched sem timer aligned open rand strtok inflate deflate ";
    char first[LONGEST_NAME + 1];
    snprintf(first, sizeof first, "%.*s", (int)strcspn(prefix, "_"), prefix);
    return is_in_word_list(words, prefix) || is_in_word_list(" actor midp java vm png ", first);
}

static void name_class(Program *program, Class *class, MidpTable *prefixes)
{
    char *name = plain_word(program, given_name(program, class, NULL), "Class");
    name[0] = (char)toupper((unsigned char)name[0]);
    const char *prefix = class->word = in_snake_case(program, name);
    if (is_reserved(name) || is_reserved_prefix(prefix) || after(name, "Midp") ||
        after(name, "Java") || (strlen(name) > 2 && midp_table_get(&program->c_names, name))) {
        name = format_text(program, "Game%s", name);
        prefix = in_snake_case(program, name);
    }
    class->name = global_name(program, name);
    class->prefix = unique_name(program, prefixes, prefix);
    class->statics_name = global_name(program, format_text(program, "%sStatics", class->name));
}

static const char *constant_word(Program *program, const Field *field, const char *word)
{
    char *name = format_text(program, "%s_%s", field->owner->prefix, word);
    for (char *at = name; *at; at++)
        *at = (char)toupper((unsigned char)*at);
    return name;
}

static void name_fields(Program *program, Class *class)
{
    MidpTable taken = {0};
    const Class *super = class->super;
    if (!super->is_library || class->core)
        class->base_member =
            member_word(program, super->is_library ? class->core->word : super->word);
    FOR_EACH (Field, field, class->fields) {
        const char *word = member_word(program, given_name(program, class, field->member));
        field->name = is_constant(field) ? global_name(program, constant_word(program, field, word))
                                         : unique_name(program, &taken, word);
    }
    if (class->base_member)
        class->base_member = unique_name(program, &taken, class->base_member);
}

static void name_method(Program *program, Method *method)
{
    const char *prefix = method->owner->prefix;
    const char *word = styled_word(program, given_name(program, method->owner, method->member));
    if (method == method->owner->initialiser && strcmp(word, "initialise_class") == 0)
        word = "initialise";
    method->name = global_name(program, format_text(program, "%s_%s", prefix, word));
    if (method->is_used_with_new) {
        const char *ending = after(word, "construct");
        method->new_name =
            global_name(program, ending ? format_text(program, "%s_new%s", prefix, ending)
                                        : format_text(program, "%s_new_%s", prefix, word));
    }
    /* An abstract method has no function of its own, so the one that dispatches takes its name. */
    if (method->needs_dispatcher)
        method->dispatcher_name =
            method->member->code
                ? global_name(program, format_text(program, "%s_virtual", method->name))
                : method->name;
    if (method->is_callback || method == method->owner->initialiser)
        method->callback_name = global_name(program, format_text(program, "call_%s", method->name));
}

void name_program(Program *program)
{
    MidpTable prefixes = {0};
    FOR_EACH (Class, class, program->library_classes)
        name_library_class(program, class);
    FOR_EACH (Class, class, program->classes)
        name_class(program, class, &prefixes);
    FOR_EACH (Class, class, program->classes) {
        name_fields(program, class);
        FOR_EACH (Method, method, class->methods)
            name_method(program, method);
    }
}
