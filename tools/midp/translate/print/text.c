/* Lines of C, and the only two ways in which a JAR's text gets into them. */
#include "print.h"

#include <stdarg.h>
#include <stdlib.h>

enum { LINE_WIDTH = 100, INDENT = 4, DEEPEST_ALIGNMENT = 60, MOST_GROUPS = 256 };

/* ---- Text ---- */

static void add_bytes(Program *program, Text *text, const char *bytes, size_t size)
{
    if ((size_t)text->count + size >= (size_t)text->capacity) {
        size_t capacity = 2 * ((size_t)text->count + size) + 32;
        char *larger = allocate(program, capacity, 1);
        text->at = text->count > 0 ? memcpy(larger, text->at, (size_t)text->count) : larger;
        text->capacity = (int32_t)capacity;
    }
    memcpy(text->at + text->count, bytes, size);
    text->count += (int32_t)size;
    text->at[text->count] = '\0';
}

void add_text(Program *program, Text *text, const char *more)
{
    add_bytes(program, text, more, strlen(more));
}

void add_item(Program *program, Text *list, const char *item)
{
    if (list->count > 0)
        add_text(program, list, "," BREAK);
    add_text(program, list, OPEN);
    add_text(program, list, item);
    add_text(program, list, CLOSE);
}

const char *text_of(const Text *text)
{
    return text->count > 0 ? text->at : "";
}

Code code(Printer *printer, Level level, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = midp_format_allocated(format, arguments);
    va_end(arguments);
    return (Code){keep_text(printer->program, text), level, false};
}

Code code_with_app(Printer *printer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = midp_format_allocated(format, arguments);
    va_end(arguments);
    printer->uses_app = true;
    return (Code){keep_text(printer->program, text), POSTFIX_LEVEL, false};
}

const char *at_level(Printer *printer, Code code, Level level)
{
    return code.level >= level ? code.text
                               : format_text(printer->program, "(" OPEN "%s" CLOSE ")", code.text);
}

/* ---- Breaking lines ---- */

static bool takes_column(char byte)
{
    return (unsigned char)byte > (unsigned char)CLOSE[0] && ((unsigned char)byte & 0xC0) != 0x80;
}

/* Up to the next break that is not in a deeper group, but no further than a line could hold. */
static int32_t width_of_piece(const char *at)
{
    int32_t width = 0;
    for (int32_t depth = 0; *at && width <= LINE_WIDTH; at++) {
        depth += (*at == OPEN[0]) - (*at == CLOSE[0]);
        if ((*at == BREAK[0] || *at == LAST_RESORT[0]) && depth <= 0)
            break;
        width += takes_column(*at);
    }
    return width;
}

static void begin_line(Printer *printer, int32_t column)
{
    for (int32_t count = 0; count < column; count++)
        add_bytes(printer->program, &printer->text, " ", 1);
}

static bool should_break(const char *at, int32_t column, int32_t margin)
{
    int32_t width = width_of_piece(at + 1);
    if (column + 1 + width <= LINE_WIDTH || column <= margin)
        return false;
    return *at == BREAK[0] || margin + width <= LINE_WIDTH || column - margin > 4 * INDENT;
}

static void lay_out(Printer *printer, const char *line)
{
    int32_t column = INDENT * printer->indent, margins[MOST_GROUPS] = {column + INDENT}, depth = 0;
    begin_line(printer, column);
    for (const char *at = line; *at; at++) {
        int32_t margin = margins[depth < MOST_GROUPS ? depth : MOST_GROUPS - 1];
        if (*at == OPEN[0] && ++depth < MOST_GROUPS) {
            bool is_doubled = at > line && at[-1] == OPEN[0] && column > DEEPEST_ALIGNMENT;
            margins[depth] = is_doubled ? margin
                             : column <= DEEPEST_ALIGNMENT
                                 ? column
                                 : (int32_t)midp_min(margin + INDENT, column);
        } else if (*at == CLOSE[0]) {
            depth--;
        } else if ((*at == BREAK[0] || *at == LAST_RESORT[0]) && should_break(at, column, margin)) {
            add_bytes(printer->program, &printer->text, "\n", 1);
            begin_line(printer, column = margin);
        } else if (*at != OPEN[0]) {
            add_bytes(printer->program, &printer->text,
                      *at == BREAK[0] || *at == LAST_RESORT[0] ? " " : at, 1);
            column = *at == '\n' ? 0 : column + takes_column(*at);
        }
    }
    add_bytes(printer->program, &printer->text, "\n", 1);
}

void print_line(Printer *printer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *line = midp_format_allocated(format, arguments);
    va_end(arguments);
    lay_out(printer, keep_text(printer->program, line));
}

void print_blank_line(Printer *printer)
{
    const Text *text = &printer->text;
    if (text->count >= 2 && text->at[text->count - 2] != '\n')
        add_bytes(printer->program, &printer->text, "\n", 1);
}

void print_comment(Printer *printer, const char *text)
{
    const char *start = "/*";
    size_t room = (size_t)(LINE_WIDTH - INDENT * printer->indent) - strlen("/*  */");
    while (strlen(text) > room) {
        size_t length = room;
        while (length > 0 && text[length] != ' ')
            length--;
        length = length > 0 ? length : strcspn(text, " ");
        print_line(printer, "%s %.*s", start, (int)length, text);
        text += length + (text[length] == ' ');
        start = " *";
    }
    print_line(printer, "%s %s */", start, text);
}

void finish_file(Printer *printer, const char *name, const Class *class)
{
    Program *program = printer->program;
    while (printer->text.at[printer->text.count - 2] == '\n')
        printer->text.count--;
    TranslatedFile file = {name, class ? class->loaded->name : NULL, printer->text.at,
                           (size_t)printer->text.count};
    APPEND(program, program->files, file);
    printer->text = (Text){NULL, 0, 0};
}

/* ---- A JAR's text ---- */

/* Letters and signs that show as themselves. Controls, and marks that change the direction of the
 * text around them or cannot be seen, are escaped. */
static bool is_visible(uint16_t unit)
{
    return (0xA1 <= unit && unit < 0x600 && unit != 0xAD) || (0x2010 <= unit && unit <= 0x2027) ||
           (0x20A0 <= unit && unit < 0x3000) || (0x3001 <= unit && unit < 0xD800) ||
           (0xFF01 <= unit && unit < 0xFFA0);
}

/* Escapes are octal, because a hexadecimal one would swallow the digits after it. */
static void add_character(Program *program, Text *literal, const char *bytes, size_t size)
{
    static const char special[] = "\n\r\t\"\\", letters[] = "nrt\"\\";
    MidpText text = {.bytes = (const uint8_t *)bytes};
    uint16_t unit = midp_text_next(&text);
    const char *found = size == 1 ? strchr(special, bytes[0]) : NULL;
    /* Two question marks may begin a trigraph. */
    bool is_second_mark = unit == '?' && literal->at[literal->count - 1] == '?';
    if (found || is_second_mark)
        add_text(program, literal,
                 format_text(program, "\\%c", found ? letters[found - special] : '?'));
    else if ((' ' <= unit && unit <= '~') || is_visible(unit))
        add_bytes(program, literal, bytes, size);
    else
        for (size_t index = 0; index < size; index++)
            add_text(program, literal, format_text(program, "\\%03o", (unsigned char)bytes[index]));
}

const char *string_literal(Program *program, const char *text)
{
    enum { PIECE = 56, LONGEST_PIECE = 72 };
    MidpText units = midp_text_from_string(text);
    char *utf8 = allocate(program, midp_text_size(units), 1);
    midp_text_write(units, utf8);
    Text literal = {NULL, 0, 0};
    int32_t width = 0;
    add_text(program, &literal, OPEN "\"");
    for (const char *at = utf8; *at;) {
        size_t size = 1;
        while (((unsigned char)at[size] & 0xC0) == 0x80)
            size++;
        int32_t before = literal.count;
        add_character(program, &literal, at, size);
        width += literal.at[before] == '\\' ? literal.count - before : 1;
        at += size;
        if (strnlen(at, PIECE) > LONGEST_PIECE - PIECE &&
            (width >= LONGEST_PIECE || (width >= PIECE && (at[-1] == ' ' || at[-1] == '\n')))) {
            add_text(program, &literal, "\"" BREAK "\"");
            width = 0;
        }
    }
    add_text(program, &literal, "\"" CLOSE);
    return literal.at;
}

const char *comment_text(Program *program, const char *text)
{
    VmKey key;
    vm_key_text(text, &key);
    for (char *at = key.text; *at; at++)
        *at = (char)(strchr("*?\\", *at) ? '_' : *at == '/' ? '.' : *at);
    return format_text(program, "%s", key.text);
}
