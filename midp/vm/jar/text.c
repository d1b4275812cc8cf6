/* Text from a JAR, whose encoding nothing declares. */
#include "lang/text.h"
#include "vm/jar/loading.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static bool is_utf8(const char *bytes)
{
    for (MidpText text = midp_text_from_string(bytes); text.length > 0;)
        if (midp_text_next(&text) == 0xFFFD)
            return strstr(bytes, "\xEF\xBF\xBD") != NULL; /* which spells U+FFFD itself */
    return true;
}

char *vm_jar_decode(VmJar *jar, const char *bytes)
{
    if (is_utf8(bytes))
        return vm_arena_copy(&jar->arena, bytes, strlen(bytes));
    char *text = vm_arena_allocate(&jar->arena, strlen(bytes) + 1, 2);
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

    char *text = vm_arena_allocate(&jar->arena, size, 1);
    va_start(arguments, format);
    if (text)
        vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

char *vm_jar_trim(char *text)
{
    text += strspn(text, " \t");
    for (size_t length = strlen(text); length > 0 && strchr(" \t", text[length - 1]);)
        text[--length] = '\0';
    return text;
}

void vm_jar_replace(char *text, char from, char to)
{
    while ((text = strchr(text, from)))
        *text++ = to;
}
