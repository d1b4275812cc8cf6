#include "host/lines.h"

#include "base/text.h"
#include "host/gzip.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

/* Without a mark, UTF-16 shows by the zero half of its first character. */
static bool is_utf16(const uint8_t *bytes, size_t size, bool big_endian)
{
    if (size < 2 || size % 2 != 0)
        return false;
    uint8_t high = bytes[!big_endian], low = bytes[big_endian];
    return (high == 0xFE && low == 0xFF) || (high == 0 && low != 0);
}

static char *from_utf16(const uint8_t *bytes, size_t *size, bool big_endian)
{
    char *text = calloc(*size / 2 * 3 + 1, 1), *end = text;
    if (!text)
        return NULL;
    for (size_t index = 0; index < *size; index += 2) {
        uint16_t unit = (uint16_t)(bytes[index + !big_endian] << 8 | bytes[index + big_endian]);
        if (unit == 0)
            *end++ = '\0';
        else
            end = midp_text_append_unit(text, end, unit);
    }
    *end = '\0';
    *size = (size_t)(end - text);
    return text;
}

static char *read_and_unpack(const MidpMessenger *messenger, const char *path, size_t limit,
                             size_t *size)
{
    char *bytes = midp_file_read_telling(messenger, path, limit, size);
    if (!bytes || !midp_is_gzip(bytes, *size))
        return bytes;
    const char *fault;
    char *text = midp_gunzip(bytes, size, limit, &fault);
    if (!text)
        midp_tell(messenger, "%s: %s", path, fault);
    free(bytes);
    return text;
}

bool midp_lines_open_telling(MidpLines *lines, const MidpMessenger *messenger, const char *path,
                             size_t size_limit)
{
    size_t size;
    char *text = read_and_unpack(messenger, path, size_limit, &size);
    if (!text)
        return false;
    const uint8_t *bytes = (const uint8_t *)text;
    bool big_endian = is_utf16(bytes, size, true);
    if (big_endian || is_utf16(bytes, size, false)) {
        char *converted = from_utf16(bytes, &size, big_endian);
        free(text);
        text = converted;
    }
    *lines = (MidpLines){*messenger, path, text, text, 0};
    if (!text) {
        midp_tell(messenger, "%s: out of memory", path);
        return false;
    }
    if (strlen(text) == size)
        return true;
    bool ends_line = size > 0 && (!text[0] || strchr("\r\n", text[strlen(text) - 1]));
    while (midp_lines_next(lines))
        continue;
    lines->number += ends_line;
    midp_lines_fail(lines, "this is not text: it holds a zero byte");
    midp_lines_close(lines);
    return false;
}

bool midp_lines_open(MidpLines *lines, const char *program, const char *path, size_t size_limit)
{
    return midp_lines_open_telling(lines, &(MidpMessenger){.program = program}, path, size_limit);
}

void midp_lines_close(MidpLines *lines)
{
    free(lines->text);
}

char *midp_lines_next(MidpLines *lines)
{
    static const char mark[] = "\xEF\xBB\xBF";
    char *line = lines->rest;
    if (!line[0])
        return NULL;
    char *end = line + strcspn(line, "\r\n");
    lines->rest = end + (end[0] != '\0') + (end[0] == '\r' && end[1] == '\n');
    lines->number++;
    *end = '\0';
    /* On any line, since files get joined. */
    return strncmp(line, mark, strlen(mark)) == 0 ? line + strlen(mark) : line;
}

bool midp_lines_fail(const MidpLines *lines, const char *format, ...)
{
    char message[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    midp_tell(&lines->messenger, "%s:%ld: %s", lines->path, lines->number, message);
    return false;
}
