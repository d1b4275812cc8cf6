/* FORMAT, which is Java's + on strings in one call, and PRINT_LINE. */
#include "java/runtime.h"

#include "cldc/cldc.h"

#include <stdarg.h>

/* Takes the next piece off the format: a conversion, or the text up to one. */
static MidpText next_piece(const char **format, va_list *arguments, MidpDigits *digits)
{
    const char *start = *format;
    if (start[0] != '%') {
        MidpText rest = {.bytes = (const uint8_t *)start}, piece = rest;
        for (; rest.low_surrogate || (*rest.bytes && *rest.bytes != '%'); piece.length++)
            midp_text_next(&rest);
        *format = (const char *)rest.bytes;
        return piece;
    }
    *format += 2;
    switch (start[1]) {
    case 'd':
        return midp_format_number(va_arg(*arguments, int), 10, digits);
    case 'l':
        ++*format;
        return midp_format_number(va_arg(*arguments, int64_t), 10, digits);
    case 'b':
        return midp_text_from_string(va_arg(*arguments, int) ? "true" : "false");
    case 's':
        start = va_arg(*arguments, const char *);
        return midp_text_from_string(start ? start : "null");
    default:
        digits->units[0] = start[1] == 'c' ? (uint16_t)va_arg(*arguments, int) : (uint8_t)start[1];
        return midp_text_from_units(digits->units, 1);
    }
}

static size_t measure(const char *format, va_list *arguments)
{
    MidpDigits digits;
    size_t size = 0;
    while (*format)
        size += midp_text_size(next_piece(&format, arguments, &digits));
    return size;
}

/* It goes by units, since the two halves of a surrogate pair may be in different pieces. */
static void join(const char *format, va_list *arguments, char *start)
{
    MidpDigits digits;
    char *end = start;
    while (*format)
        for (MidpText piece = next_piece(&format, arguments, &digits); piece.length > 0;)
            end = midp_text_append_unit(start, end, midp_text_next(&piece));
    *end = '\0';
}

/* A conversion of printf's would take the wrong argument, and then so would all after it. */
static void check_format(App *app, const char *format)
{
    for (const char *at = strchr(format, '%'); at; at = strchr(at + 2, '%')) {
        if (at[1] && (strchr("dcbs%", at[1]) || strncmp(at, "%ld", 3) == 0))
            continue;
        java_missing(app, "java/lang/IllegalArgumentException",
                     "FORMAT has only %d, %ld, %c, %b, %s and %%; midp_format has the rest");
    }
}

const char *java_format(App *app, const char *format, ...)
{
    check_format(app, format);
    va_list arguments;
    va_start(arguments, format);
    size_t size = measure(format, &arguments);
    va_end(arguments);
    JavaText *text = java_new_text(java_runtime(app), size);
    va_start(arguments, format);
    join(format, &arguments, text->bytes);
    va_end(arguments);
    return text->bytes;
}

void java_print_line(App *app, const char *text)
{
    static const JavaMember out = {"java/lang/System", "out", "Ljava/io/PrintStream;", false};
    static const JavaMember println = {"java/io/PrintStream", "println", "(Ljava/lang/String;)V",
                                       false};
    java_call(app, &println, java_get_field(app, &out, NULL).object, text);
}
