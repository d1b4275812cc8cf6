#include "names.h"

#include "host/util/files.h"
#include "host/util/lines.h"
#include "host/util/values.h"

#include <stdio.h>
#include <string.h>

enum { SIZE_LIMIT = 16 << 20, MEMORY_LIMIT = 256 << 20 };

/* In the key "a.b:I", class_length measures "a", and named_length "a.b". */
static int class_length(const char *key)
{
    return (int)strcspn(key, ".");
}

static int named_length(const char *key)
{
    return class_length(key) + (int)strcspn(key + class_length(key), ":(");
}

const char *names_find(const Names *names, const char *key)
{
    const char *family = midp_table_get(&names->families_by_key, key);
    const char *name = family ? midp_table_get(&names->names_by_family, family) : NULL;
    return name ? name : midp_table_get(&names->names_by_key, key);
}

long names_line(const Names *names, const char *key)
{
    const long *line = midp_table_get(&names->lines_by_key, key);
    return line ? *line : 0;
}

Name names_show(const Names *names, const char *key)
{
    Name class, name;
    snprintf(class.text, sizeof class.text, "%.*s", class_length(key), key);
    const char *class_name = midp_table_get(&names->names_by_key, class.text);
    const char *member_name = names_find(names, key);
    for (char *slash = class.text; (slash = strchr(slash, '/'));)
        *slash = '.';
    size_t used = (size_t)snprintf(name.text, sizeof name.text, "%.200s",
                                   class_name ? class_name : class.text);
    if (key[class_length(key)] && member_name)
        snprintf(name.text + used, sizeof name.text - used, ".%.200s", member_name);
    else
        snprintf(name.text + used, sizeof name.text - used, "%.*s",
                 named_length(key) - class_length(key), key + class_length(key));
    return name;
}

static char *keep(Names *names, const char *text)
{
    return midp_arena_copy(&names->arena, text, strlen(text));
}

static bool read_format(const MidpLines *lines, const char *number)
{
    int64_t format;
    if (!number || !midp_value_number(number, 1, INT32_MAX, &format))
        return midp_lines_fail(lines, "expected '" NAMES_FORMAT_WORD " %d'", NAMES_FORMAT);
    return format <= NAMES_FORMAT ||
           midp_lines_fail(lines, "format %d needs a later version of midp", (int)format);
}

/* Returns false if there is no memory. */
static bool read_family(Names *names, const char *key, char *name, char *comment)
{
    char *rest;
    const char *word = strtok_r(comment, " \t#", &rest), *number = strtok_r(NULL, " \t", &rest);
    const char *first_name = strtok_r(NULL, " \t", &rest);
    if (!first_name || strcmp(word, NAMES_FAMILY_WORD) != 0 || key[named_length(key)] != '(' ||
        number[strspn(number, "0123456789")])
        return true;
    char *family = keep(names, number);
    if (family && strcmp(name, first_name) == 0)
        return midp_table_put(&names->families_by_key, &names->arena, key, family);
    return family && (midp_table_get(&names->names_by_family, family) ||
                      midp_table_put(&names->names_by_family, &names->arena, family, name));
}

static bool remember_line(Names *names, const char *key, long number)
{
    long *line = midp_arena_allocate(&names->arena, 1, sizeof *line);
    if (line)
        *line = number;
    return line && midp_table_put(&names->lines_by_key, &names->arena, key, line);
}

/* Text pasted from a web page has no-break spaces. */
static void plain_spaces(char *line)
{
    while ((line = strstr(line, "\xC2\xA0")))
        line[0] = line[1] = ' ';
}

/* Ends the line before its comment, and returns that, or NULL. A key has no #, as vm_key escapes
 * it. */
static char *cut_comment(char *line)
{
    char *mark = strchr(line, '#');
    if (mark)
        *mark = '\0';
    return mark ? mark + 1 : NULL;
}

static bool read_line(Names *names, const MidpLines *lines, char *line, bool *has_begun)
{
    plain_spaces(line);
    char *comment = cut_comment(line);
    char *rest, *key = strtok_r(line, " \t", &rest);
    if (!key)
        return true;
    const char *name = strtok_r(NULL, " \t", &rest), *more = strtok_r(NULL, " \t", &rest);
    bool is_format = !*has_begun && strcmp(key, NAMES_FORMAT_WORD) == 0;
    *has_begun = true;
    if (is_format)
        return read_format(lines, name);
    if (!name || more)
        return midp_lines_fail(lines, "a line is a key and then one name");
    if (name[strspn(name, NAME_CHARACTERS)])
        return midp_lines_fail(lines, "'%s' is not a name: use letters, digits and _", name);
    if (midp_table_get(&names->names_by_key, key))
        return midp_lines_fail(lines, "%s has a name already", key);
    key = keep(names, key);
    char *copy = keep(names, name);
    return (key && copy && midp_table_put(&names->names_by_key, &names->arena, key, copy) &&
            remember_line(names, key, lines->number) &&
            (!comment || read_family(names, key, copy, comment))) ||
           midp_lines_fail(lines, "out of memory");
}

/* --watch finds a field by its name, so no two may share one. */
static bool index_field(Names *names, const MidpLines *lines, const char *key)
{
    char *name = keep(names, names_show(names, key).text);
    const char *other = name ? midp_table_get(&names->keys_by_name, name) : NULL;
    if (other)
        midp_tell(&lines->messenger,
                  "%s: the fields %s and %s are both named %s, in lines %ld and %ld", lines->path,
                  other, key, name, names_line(names, other), names_line(names, key));
    else if (!name || !midp_table_put(&names->keys_by_name, &names->arena, name, (void *)key))
        midp_tell(&lines->messenger, "%s: out of memory", lines->path);
    else
        return true;
    return false;
}

/* Runs after the whole file is read, since a class may be named below its fields. */
static bool index_fields(Names *names, const MidpLines *lines)
{
    const char *key;
    for (size_t position = 0; midp_table_next(&names->names_by_key, &position, &key);)
        if (key[named_length(key)] == ':' && !index_field(names, lines, key))
            return false;
    return true;
}

bool names_read(const char *program, const char *path, Names *names)
{
    MidpLines lines;
    *names = (Names){.arena.limit = MEMORY_LIMIT};
    if (!midp_lines_open(&lines, program, path, SIZE_LIMIT))
        return false;
    bool is_good = true, has_begun = false;
    for (char *line; is_good && (line = midp_lines_next(&lines));)
        is_good = read_line(names, &lines, line, &has_begun);
    is_good = is_good && index_fields(names, &lines);
    midp_lines_close(&lines);
    return is_good;
}

void names_free(Names *names)
{
    midp_arena_free(&names->arena);
}

bool names_take_next(const char **list, Name *name)
{
    if (!*list || !**list)
        return false;
    size_t length = strcspn(*list, ",");
    snprintf(name->text, sizeof name->text, "%.*s", (int)length, *list);
    *list += length + ((*list)[length] == ',');
    return true;
}

bool is_in_word_list(const char *list, const char *word)
{
    size_t length = strlen(word);
    for (const char *at = list; length > 0 && (at = strstr(at, word)); at++)
        if (at[-1] == ' ' && at[length] == ' ')
            return true;
    return false;
}

bool is_c_keyword(const char *word)
{
    return is_in_word_list(
        " alignas alignof asm auto bool break case char const constexpr continue default do double "
        "else enum errno extern false float for goto if inline int long NULL nullptr register "
        "restrict "
        "return short signed sizeof static static_assert struct switch thread_local true typedef "
        "typeof union unsigned void volatile while ",
        word);
}
