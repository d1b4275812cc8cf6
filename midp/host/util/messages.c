#include "host/util/messages.h"

#include "base/base.h"

#include <stdarg.h>
#include <string.h>

/* Control characters could start a new line or command the terminal. */
static bool is_safe_to_print(uint16_t unit)
{
    return unit >= ' ' && !(unit >= 0x7F && unit < 0xA0) && unit != 0x2028 && unit != 0x2029;
}

MidpVisibleText midp_make_visible(const char *text)
{
    enum { LONGEST_SPELLING = 6 };
    MidpVisibleText visible;
    char *end = visible.text, *full = visible.text + sizeof visible.text - LONGEST_SPELLING;
    for (MidpText rest = midp_text_from_string(text); rest.length > 0 && end < full;) {
        uint16_t unit = midp_text_next(&rest);
        if (is_safe_to_print(unit))
            end = midp_text_append_unit(visible.text, end, unit);
        else
            end += snprintf(end, LONGEST_SPELLING + 1, "\\u%04x", unit);
    }
    *end = '\0';
    return visible;
}

/* Like errno, it carries a cause past all the callers that only pass on a failure. */
static _Thread_local char latest_message[2048];

MidpVisibleText midp_latest_message(void)
{
    return midp_make_visible(latest_message);
}

__attribute__((format(printf, 2, 0))) static void tell(const MidpMessenger *messenger,
                                                       const char *format, va_list arguments)
{
    char line[2048];
    int used = snprintf(line, sizeof line, "%.100s: ", messenger->program);
    vsnprintf(line + used, sizeof line - (size_t)used, format, arguments);
    fprintf(stderr, "%s\n", midp_make_visible(line).text);
    snprintf(latest_message, sizeof latest_message, "%s", line + used);
    if (messenger->show)
        messenger->show(messenger->context, midp_make_visible(line + used).text);
}

void midp_tell(const MidpMessenger *messenger, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    tell(messenger, format, arguments);
    va_end(arguments);
}

void midp_complain(const char *program, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    tell(&(MidpMessenger){.program = program}, format, arguments);
    va_end(arguments);
}

/* Returns the number of bytes consumed. Invalid UTF-8 is shown as \xNN, because otherwise a
 * two-byte control character could reach the terminal one byte per call. */
static size_t write_character(FILE *file, const char *bytes, size_t size)
{
    char start[5] = "";
    memcpy(start, bytes, size < 4 ? size : 4);
    MidpText text = {.length = 1, .bytes = (const uint8_t *)start};
    uint16_t unit = midp_text_next(&text);
    size_t length = (size_t)(text.bytes - (const uint8_t *)start);
    if (unit == MIDP_REPLACEMENT && length == 1)
        fprintf(file, "\\x%02x", (uint8_t)start[0]);
    else if (unit == '\t' || unit == '\n' || is_safe_to_print(unit))
        fwrite(start, 1, length, file);
    else
        fprintf(file, "\\u%04x", unit);
    return length;
}

void midp_file_write_harmless(FILE *file, const char *bytes, size_t size)
{
    for (size_t done = 0; done < size;)
        done += write_character(file, bytes + done, size - done);
}
