#include "phone/trace.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

void midp_trace(const MidpPhone *phone, const char *format, ...)
{
    char line[2 * sizeof(MidpQuoted)];
    size_t used = (size_t)snprintf(line, sizeof line, "%" PRId64 " ", phone->scheduler.now);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line + used, sizeof line - used, format, arguments);
    va_end(arguments);
    phone->host.trace(phone->host.context, line);
}

static uint32_t java_hash(MidpText text)
{
    uint32_t hash = 0;
    while (text.length > 0)
        hash = 31 * hash + midp_text_next(&text);
    return hash;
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
        snprintf(next, (size_t)(end - next), "\"+%" PRId64 ":%08x", text.length, java_hash(text));
    else
        snprintf(next, (size_t)(end - next), "\"");
    return quoted;
}
