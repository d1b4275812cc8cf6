#include "host/util/values.h"

#include <errno.h>
#include <midp/device.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

bool midp_value_number(const char *text, int64_t lowest, int64_t highest, int64_t *number)
{
    const char *digits = text[0] == '-' && lowest < 0 ? text + 1 : text;
    if (!digits[0] || digits[strspn(digits, DIGITS)])
        return false;
    errno = 0;
    long long value = strtoll(text, NULL, 10);
    if (errno || value < lowest || value > highest)
        return false;
    *number = value;
    return true;
}

bool midp_value_key_code(const char *text, int32_t *code)
{
    int64_t number;
    if (!midp_value_number(text, INT32_MIN, INT32_MAX, &number) || number == 0)
        return false;
    *code = (int32_t)number;
    return true;
}

bool midp_value_size(const char *text, int32_t *width, int32_t *height)
{
    char first[16];
    size_t length = strcspn(text, "xX");
    if (!text[length] || length >= sizeof first)
        return false;
    snprintf(first, sizeof first, "%.*s", (int)length, text);
    int64_t across, down;
    if (!midp_value_number(first, 1, MIDP_DEVICE_MAX_CANVAS_SIZE, &across) ||
        !midp_value_number(text + length + 1, 1, MIDP_DEVICE_MAX_CANVAS_SIZE, &down))
        return false;
    *width = (int32_t)across;
    *height = (int32_t)down;
    return true;
}

bool midp_value_is_locale(const char *text)
{
    size_t length = strspn(text, DIGITS "-_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
    return length > 0 && length <= 35 && !text[length];
}

bool midp_value_is_field_list(const char *text)
{
    char previous = ',';
    for (; *text; previous = *text++)
        if (*text <= ' ' || *text > '~' || (*text == ',' && previous == ','))
            return false;
    return previous != ',';
}

/* ---- Quoted text ---- */

static const char escape_letters[] = "\"\\nbtrf'", escaped_characters[] = "\"\\\n\b\t\r\f'";

size_t midp_quoted_length(const char *quoted)
{
    size_t length = 1;
    while (quoted[length] && quoted[length] != '"')
        length += quoted[length] == '\\' && quoted[length + 1] ? 2 : 1;
    return length + (quoted[length] == '"');
}

/* Reads what follows a backslash. Returns its length, or 0 if it is no escape. */
static size_t read_escape(const char *text, uint16_t *unit)
{
    const char *letter = text[0] ? strchr(escape_letters, text[0]) : NULL;
    if (letter) {
        *unit = (uint16_t)escaped_characters[letter - escape_letters];
        return 1;
    }
    char digits[5] = "";
    if (text[0] == 'u')
        snprintf(digits, sizeof digits, "%.4s", text + 1);
    *unit = (uint16_t)strtoul(digits, NULL, 16);
    return strspn(digits, "0123456789abcdefABCDEF") == 4 ? 5 : 0;
}

const char *midp_quoted_read(char *word)
{
    if (word[0] != '"')
        return "the text must stand in double quotes, like \"Ann\"";
    if (!midp_text_is_utf8(word))
        return MIDP_LINES_NOT_UNICODE;
    const char *from = word + 1;
    char *to = word;
    while (*from && *from != '"') {
        if (*from != '\\') {
            *to++ = *from++;
            continue;
        }
        uint16_t unit;
        size_t length = read_escape(++from, &unit);
        if (length == 0)
            return "unknown escape; write \\\", \\\\, \\n, \\b, or \\u and four hexadecimal digits";
        from += length;
        to = midp_text_append_unit(word, to, unit);
    }
    if (!from[0])
        return "the text has no closing quote";
    if (from[1])
        return "the text goes on after its closing quote; write a quote inside it as \\\"";
    *to = '\0';
    return NULL;
}

void midp_quoted_write(FILE *file, MidpText text)
{
    fputc('"', file);
    while (text.length > 0) {
        uint16_t unit = midp_text_next(&text);
        const char *escaped = unit > 0 && unit < 0x7F ? strchr(escaped_characters, unit) : NULL;
        if (escaped && unit != '\'')
            fprintf(file, "\\%c", escape_letters[escaped - escaped_characters]);
        else if (unit >= ' ' && unit < 0x7F)
            fputc(unit, file);
        else
            fprintf(file, "\\u%04x", unit);
    }
    fputc('"', file);
}
