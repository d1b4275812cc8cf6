#include "base/base.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static void add_bytes(MidpTraceLine *line, const char *bytes, size_t count)
{
    size_t room = sizeof line->text - 1 - line->length;
    count = count < room ? count : room;
    memcpy(line->text + line->length, bytes, count);
    line->length += count;
}

static void add_number(MidpTraceLine *line, int64_t number)
{
    char digits[sizeof "-9223372036854775808"], *end = digits + sizeof digits, *first = end;
    uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number;
    do {
        *--first = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (number < 0)
        *--first = '-';
    add_bytes(line, first, (size_t)(end - first));
}

/* Formats %d and %s itself: they are nearly all of a trace, and vsnprintf would take most of a
 * traced run's time. At any other conversion, the rest of the format goes to vsnprintf. */
__attribute__((format(printf, 2, 0))) static void add_list(MidpTraceLine *line, const char *format,
                                                           va_list arguments)
{
    for (; *format; format++) {
        if (format[0] != '%') {
            add_bytes(line, format, 1);
        } else if (format[1] == 'd') {
            add_number(line, va_arg(arguments, int));
            format++;
        } else if (format[1] == 's') {
            const char *text = va_arg(arguments, const char *);
            add_bytes(line, text, strlen(text));
            format++;
        } else {
            char *end = line->text + line->length;
            vsnprintf(end, sizeof line->text - line->length, format, arguments);
            line->length += strlen(end);
            return;
        }
    }
}

void midp_trace_begin(const MidpPhone *phone, MidpTraceLine *line, const char *format,
                      va_list arguments)
{
    line->length = 0;
    add_number(line, phone->now);
    add_bytes(line, " ", 1);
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
        snprintf(next, (size_t)(end - next), "\"");
    return quoted;
}

MidpQuoted midp_trace_quote_string(const char *string)
{
    return midp_trace_quote(midp_text_from_string(string));
}
