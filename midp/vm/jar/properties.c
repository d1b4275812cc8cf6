/* The "Name: value" lines of a manifest or a JAD. Parsing is lenient, as it was on phones. */
#include "base/base.h"
#include "vm/jar/internal.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define NO_BREAK_SPACE "\xC2\xA0"
#define UTF8_MARK "\xEF\xBB\xBF"

/* ---- Text from a JAR, whose encoding nothing declares ---- */

char *vm_jar_decode(VmJar *jar, const char *bytes)
{
    if (midp_text_is_utf8(bytes))
        return midp_arena_copy(&jar->arena, bytes, strlen(bytes));
    char *text = midp_arena_allocate(&jar->arena, strlen(bytes) + 1, 2);
    for (char *end = text; text && *bytes; bytes++)
        end = midp_text_append_unit(text, end, (uint8_t)*bytes);
    return text;
}

char *vm_jar_format(VmJar *jar, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);

    char *text = midp_arena_allocate(&jar->arena, size, 1);
    va_start(arguments, format);
    if (text)
        vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

/* The length of the space just before `end`, or 0. Text from a web page has no-break spaces. */
static size_t space_before(const char *start, const char *end)
{
    if (end - start >= 2 && strncmp(end - 2, NO_BREAK_SPACE, 2) == 0)
        return 2;
    return end > start && (end[-1] == ' ' || end[-1] == '\t');
}

char *vm_jar_trim(char *text)
{
    char *end = text + strlen(text);
    for (size_t length; (length = space_before(text, end)) > 0;)
        end -= length;
    *end = '\0';
    while (*text == ' ' || *text == '\t' || strncmp(text, NO_BREAK_SPACE, 2) == 0)
        text += *text == NO_BREAK_SPACE[0] ? 2 : 1;
    return text;
}

void vm_jar_replace(char *text, char from, char to)
{
    while ((text = strchr(text, from)))
        *text++ = to;
}

/* ---- Properties ---- */

typedef struct VmJarProperty {
    MidpProperty property;
    struct VmJarProperty *older;
} Property;

/* JAR tools wrap only a line that has reached the manifest's width limit. So after a short line,
 * " Name: value" is a property that someone has indented. */
static bool is_only_indented(const char *next, size_t previous_length)
{
    enum { FULL_LINE = 70 };
    if (previous_length >= FULL_LINE)
        return false;
    const char *name = next + strspn(next, " \t"), *after = name + strcspn(name, ": \r\n");
    return after > name && strncmp(after, ": ", 2) == 0;
}

/* A line that begins with a space continues the one before. They are joined before they are
 * decoded, because the break may fall inside a character. */
static char *take_line(char **rest)
{
    char *line = *rest, *end = line, *next = line;
    bool has_colon = false;
    for (size_t indent = 0;; indent = 1) {
        size_t length = strcspn(next, "\r\n");
        has_colon |= memchr(next, ':', length) != NULL;
        memmove(end, next, length);
        end += length;
        next += length;
        next += strncmp(next, "\r\n", 2) == 0 ? 2 : *next != '\0';
        if (*next != ' ' || (has_colon && is_only_indented(next, indent + length)))
            break;
        next++;
    }
    *end = '\0';
    *rest = next;
    return line;
}

static bool add(VmJar *jar, const char *name, const char *value)
{
    /* An empty name would put unrelated games' saves in one folder. */
    if (vm_jar_property(jar, name) || (!value[0] && strcmp(name, "MIDlet-Name") == 0))
        return true;
    Property *property = midp_arena_allocate(&jar->arena, 1, sizeof *property);
    if (!property)
        return false;
    *property = (Property){{name, value}, jar->newest_property};
    jar->newest_property = property;
    return midp_table_put(&jar->properties, &jar->arena, name, property);
}

/* The standard spelling of a MIDlet- name that is in other letter case; else the name as it is. */
static const char *proper_name(VmJar *jar, const char *name)
{
    static const char *const endings[] = {"Name", "Vendor",  "Version",
                                          "Icon", "Jar-URL", "Description"};
    if (strncasecmp(name, "MIDlet-", strlen("MIDlet-")) != 0)
        return name;
    const char *ending = name + strlen("MIDlet-");
    for (size_t index = 0; index < sizeof endings / sizeof endings[0]; index++)
        if (strcasecmp(ending, endings[index]) == 0)
            return vm_jar_format(jar, "MIDlet-%s", endings[index]);
    return ending[strspn(ending, "0123456789")] ? name : vm_jar_format(jar, "MIDlet-%s", ending);
}

static bool read_line(VmJar *jar, const char *bytes)
{
    if (!strchr(bytes, ':'))
        return true;
    char *line = vm_jar_decode(jar, bytes), *colon = line ? strchr(line, ':') : NULL;
    if (!colon)
        return false;
    *colon = '\0';
    const char *name = vm_jar_trim(line), *value = vm_jar_trim(colon + 1);
    const char *proper = proper_name(jar, name);
    /* The game may ask for either spelling. */
    return proper && add(jar, name, value) && add(jar, proper, value);
}

/* A zero byte ends a line too. */
static bool read_lines(VmJar *jar, char *text, size_t size)
{
    for (size_t at = 0; at < size; at++)
        if (!text[at])
            text[at] = '\n';
    char *rest = strncmp(text, UTF8_MARK, strlen(UTF8_MARK)) == 0 ? text + strlen(UTF8_MARK) : text;
    bool good = true;
    while (good && *rest)
        good = read_line(jar, take_line(&rest));
    return good || vm_jar_fail_memory(jar);
}

/* In UTF-16, each ASCII letter has a zero byte. Read as it is, such a file would silently give no
 * properties. */
static bool is_unmarked_utf16(const uint8_t *bytes, size_t size)
{
    return size >= 4 && (!bytes[0] && !bytes[2]) != (!bytes[1] && !bytes[3]);
}

bool vm_jar_read_properties(VmJar *jar, const uint8_t *bytes, size_t size, bool is_jad)
{
    const char *fault = "it seems to be UTF-16, but has no byte-order mark; save it as UTF-8";
    char *text =
        is_unmarked_utf16(bytes, size) ? NULL : midp_text_file_decode(bytes, &size, &fault);
    if (!text)
        return is_jad ? vm_jar_fail(jar, jar->jad_path, "%s", fault)
                      : vm_jar_fail(jar, jar->path, "cannot read its manifest: %s", fault);
    bool good = read_lines(jar, text, size);
    free(text);
    return good;
}

const char *vm_jar_property(const VmJar *jar, const char *name)
{
    const Property *found = midp_table_get(&jar->properties, name);
    return found ? found->property.value : NULL;
}

bool vm_jar_list_properties(VmJar *jar)
{
    size_t count = jar->properties.count;
    MidpProperty *list = midp_arena_allocate(&jar->arena, count + 1, sizeof *list);
    if (!list)
        return vm_jar_fail_memory(jar);
    for (const Property *property = jar->newest_property; property; property = property->older)
        list[--count] = property->property;
    jar->suite.properties = list;
    return true;
}
