#include "host/quoted.h"

#include "host/lines.h"

#include <stdlib.h>
#include <string.h>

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
