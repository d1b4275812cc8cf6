/* The "Name: value" lines of a manifest or a JAD. Phones forgave much, and so does this. */
#include "base/text.h"
#include "vm/jar/loading.h"

#include <string.h>
#include <strings.h>

typedef struct VmJarProperty {
    MidpProperty property;
    struct VmJarProperty *older;
} Property;

/* What Notepad calls "Unicode". */
static char *copy_utf16(VmJar *jar, const uint8_t *bytes, size_t size, bool is_little_endian)
{
    char *text = midp_arena_allocate(&jar->arena, size + 1, 2), *end = text;
    for (size_t at = 0; text && at + 1 < size; at += 2) {
        uint16_t unit =
            (uint16_t)(bytes[at + is_little_endian] << 8 | bytes[at + !is_little_endian]);
        end = midp_text_append_unit(text, end, unit ? unit : '\n');
    }
    return text;
}

/* As a string, with no byte-order mark. Without one, UTF-16 shows by its zero halves. */
static char *copy_text(VmJar *jar, const uint8_t *bytes, size_t size)
{
    if (size >= 2 && (memcmp(bytes, "\xFF\xFE", 2) == 0 || memcmp(bytes, "\xFE\xFF", 2) == 0))
        return copy_utf16(jar, bytes + 2, size - 2, bytes[0] == 0xFF);
    if (size >= 4 && ((!bytes[0] && !bytes[2]) != (!bytes[1] && !bytes[3])))
        return copy_utf16(jar, bytes, size, bytes[0] != 0);
    char *text = midp_arena_copy(&jar->arena, (const char *)bytes, size);
    for (size_t at = 0; text && at < size; at++)
        if (!text[at])
            text[at] = '\n';
    return text && strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? text + 3 : text;
}

/* Tools continue only a line that is full. After a short one, " Name: value" was typed so. */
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

/* The phone's spelling of a name that phones read, or else the name as it is. */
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

bool vm_jar_read_properties(VmJar *jar, const uint8_t *bytes, size_t size)
{
    char *rest = copy_text(jar, bytes, size);
    bool good = rest != NULL;
    while (good && *rest)
        good = read_line(jar, take_line(&rest));
    return good || vm_jar_fail_memory(jar);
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
