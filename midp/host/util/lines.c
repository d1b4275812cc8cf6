#include "host/util/lines.h"

#include "base/base.h"
#include "host/util/gzip.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* ---- Opening ---- */

static char *read_text(const MidpMessenger *messenger, const char *path, size_t limit, size_t *size)
{
    char *bytes = midp_file_read_telling(messenger, path, limit, size);
    if (!bytes)
        return NULL;
    const char *fault;
    if (midp_is_gzip(bytes, *size)) {
        char *packed = bytes;
        bytes = midp_gunzip(packed, size, limit, &fault);
        free(packed);
    }
    char *text = bytes ? midp_text_file_decode(bytes, size, &fault) : NULL;
    if (!text)
        midp_tell(messenger, "%s: %s", path, fault);
    free(bytes);
    return text;
}

/* Names the line of the first zero byte. UTF-16 text has a zero byte in its first character. */
static void refuse_zero_byte(MidpLines *lines, size_t size)
{
    size_t length = strlen(lines->text);
    bool starts_line = length == 0 || strchr("\r\n", lines->text[length - 1]);
    while (midp_lines_next(lines))
        continue;
    lines->number += starts_line;
    midp_lines_fail(lines, "this is not text: it holds a zero byte%s",
                    length < 2 && size % 2 == 0
                        ? ", as UTF-16 without a byte-order mark does; save it as UTF-8"
                        : "");
}

bool midp_lines_open_telling(MidpLines *lines, const MidpMessenger *messenger, const char *path,
                             size_t size_limit)
{
    size_t size;
    char *text = read_text(messenger, path, size_limit, &size);
    if (!text)
        return false;
    *lines = (MidpLines){.messenger = *messenger, .path = path, .text = text, .rest = text};
    if (strlen(text) == size)
        return true;
    refuse_zero_byte(lines, size);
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

/* ---- Lines ---- */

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
    /* Skips a byte-order mark on any line, since files get concatenated. */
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

/* ---- Words ---- */

/* Text pasted from a web page has no-break spaces. */
static size_t space_length(const char *text)
{
    return text[0] == ' ' || text[0] == '\t' ? 1 : strncmp(text, "\xC2\xA0", 2) == 0 ? 2 : 0;
}

static void split(MidpLines *lines, char *line)
{
    for (int index = 0; index <= MIDP_MAX_WORDS; index++) {
        for (size_t length; (length = space_length(line)) > 0; line += length)
            *line = '\0';
        lines->words[index] = line;
        if (*line == '"')
            line += midp_quoted_length(line);
        while (*line && *line != '#' && !space_length(line))
            line++;
        if (*line == '#')
            *line = '\0';
    }
}

bool midp_lines_next_words(MidpLines *lines)
{
    for (char *line; (line = midp_lines_next(lines));) {
        split(lines, line);
        if (lines->words[0][0])
            return true;
    }
    return false;
}

bool midp_lines_word_is(const MidpLines *lines, int index, const char *word)
{
    return strcasecmp(lines->words[index], word) == 0;
}

bool midp_lines_ends_after(const MidpLines *lines, int count)
{
    return !lines->words[count][0] ||
           midp_lines_fail(lines, "unexpected '%.40s' at the end of the line", lines->words[count]);
}
