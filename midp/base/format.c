#include "base/format.h"

#include "base/failure.h"

#include <midp/string.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* midp_format has no phone to throw on, so its error travels in the text. The error begins with
 * U+FFFF, which Unicode keeps out of real text, and ends with a full stop. */
#define NONCHARACTER "\xEF\xBF\xBF"
#define ERROR_START NONCHARACTER "midp_format cannot hold "

MidpFormatted midp_format(const char *format, ...)
{
    MidpFormatted formatted;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(formatted.text, sizeof formatted.text, format, arguments);
    va_end(arguments);
    if (length < 0 || length >= (int)sizeof formatted.text)
        snprintf(formatted.text, sizeof formatted.text,
                 ERROR_START "%d bytes; use midp_string_format.", length);
    return formatted;
}

MidpStatus midp_check_formatted(MidpPhone *phone, const char *string)
{
    const char *error = string ? strstr(string, ERROR_START) : NULL;
    if (!error)
        return MIDP_OK;
    error += strlen(NONCHARACTER);
    return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%.*s", (int)strcspn(error, "."),
                     error);
}

char *midp_format_allocated(const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, arguments);
    char *text = length < 0 ? NULL : malloc((size_t)length + 1);
    if (text)
        vsnprintf(text, (size_t)length + 1, format, again);
    va_end(again);
    return text;
}

void midp_mark_if_full(char *text, size_t size)
{
    if (strlen(text) < size - 1)
        return;
    char *mark = text + size - sizeof "...";
    while (mark > text && (*mark & 0xC0) == 0x80) /* back to the start of a UTF-8 character */
        mark--;
    memcpy(mark, "...", sizeof "...");
}
