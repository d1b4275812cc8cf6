#include "base/base.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* ---- Formatting ----
 *
 * vsnprintf would take most of a traced run's time, so the few conversions that make up nearly all
 * of a trace are done here. Each function writes at `next`, and returns the place after that. */

enum { LONGEST_NUMBER = sizeof "-9223372036854775808" - 1 };

static char *put_number(char *next, int64_t number)
{
    uint64_t size = number < 0 ? -(uint64_t)number : (uint64_t)number;
    if (number < 0)
        *next++ = '-';
    for (uint64_t rest = size; rest >= 10; rest /= 10)
        next++;
    char *digit = next;
    do {
        *digit-- = (char)('0' + size % 10);
        size /= 10;
    } while (size > 0);
    return next + 1;
}

/* As %06x. */
static char *put_color(char *next, unsigned color)
{
    for (int shift = 28; shift >= 0; shift -= 4)
        if (shift < 24 || color >> shift)
            *next++ = "0123456789abcdef"[color >> shift & 15];
    return next;
}

static char *put_string(char *next, const char *end, const char *string)
{
    size_t length = strnlen(string, (size_t)(end - next));
    memcpy(next, string, length);
    return next + length;
}

/* The rest of the format goes to vsnprintf at any other conversion, and near the end of the line.
 */
__attribute__((format(printf, 2, 0))) static void add_list(MidpTraceLine *line, const char *format,
                                                           va_list arguments)
{
    char *next = line->text + line->length, *end = line->text + sizeof line->text - 1;
    while (*format && end - next >= LONGEST_NUMBER) {
        if (format[0] != '%') {
            *next++ = *format++;
        } else if (format[1] == 'd') {
            next = put_number(next, va_arg(arguments, int));
            format += 2;
        } else if (format[1] == 's') {
            next = put_string(next, end, va_arg(arguments, const char *));
            format += 2;
        } else if (strncmp(format, "%06x", 4) == 0) {
            next = put_color(next, va_arg(arguments, unsigned));
            format += 4;
        } else {
            break;
        }
    }
    if (*format) {
        vsnprintf(next, (size_t)(end - next) + 1, format, arguments);
        next += strlen(next);
    }
    line->length = (size_t)(next - line->text);
}

/* ---- Lines ---- */

void midp_trace_begin(const MidpPhone *phone, MidpTraceLine *line, const char *format,
                      va_list arguments)
{
    char *next = put_number(line->text, phone->now);
    *next++ = ' ';
    line->length = (size_t)(next - line->text);
    add_list(line, format, arguments);
}

void midp_trace_add(MidpTraceLine *line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_list(line, format, arguments);
    va_end(arguments);
}

void midp_trace_end(const MidpPhone *phone, MidpTraceLine *line)
{
    line->text[line->length] = '\0';
    phone->host.trace(phone->host.context, line->text);
}

void midp_trace(const MidpPhone *phone, const char *format, ...)
{
    MidpTraceLine line;
    va_list arguments;
    va_start(arguments, format);
    midp_trace_begin(phone, &line, format, arguments);
    va_end(arguments);
    midp_trace_end(phone, &line);
}

void midp_trace_comment(const MidpPhone *phone, const char *kind, const char *text)
{
    if (!midp_is_tracing(phone))
        return;
    MidpTraceLine line = {.length = 0};
    midp_trace_add(&line, "# %s %s", kind, text);
    midp_trace_end(phone, &line);
}

MidpQuoted midp_trace_quote(MidpText text)
{
    enum { ROOM_FOR_THE_END = 64 };
    MidpQuoted quoted;
    char *next = quoted.literal, *end = quoted.literal + sizeof quoted.literal;
    *next++ = '"';
    while (text.length > 0 && end - next > ROOM_FOR_THE_END) {
        uint16_t unit = midp_text_next(&text);
        if (unit == '"' || unit == '\\')
            *next++ = '\\';
        if (unit >= ' ' && unit <= '~')
            *next++ = (char)unit;
        else
            next += snprintf(next, (size_t)(end - next), "\\u%04x", unit);
    }
    if (text.length > 0)
        snprintf(next, (size_t)(end - next), "\"+%" PRId64 ":%08x", text.length,
                 (uint32_t)midp_text_hash(text));
    else
        memcpy(next, "\"", sizeof "\"");
    return quoted;
}

MidpQuoted midp_trace_quote_string(const char *string)
{
    return midp_trace_quote(midp_text_from_string(string));
}
