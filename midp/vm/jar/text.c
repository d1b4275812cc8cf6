/* Text from a JAR, whose encoding nothing declares. */
#include "base/text.h"
#include "vm/jar/loading.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define NO_BREAK_SPACE "\xC2\xA0"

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

/* Of the space that ends there, if any. Text pasted from a web page has no-break spaces. */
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
