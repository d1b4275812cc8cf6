#include "directives.h"

#include <stdio.h>
#include <string.h>

#define DIRECTIVE "//@ "

/* The text of the method's next directive after `from`, or of its first if that is NULL. */
static const char *next_directive(const Method *method, const char *from)
{
    const char *found = strstr(from ? from : method->first[-1].text, DIRECTIVE);
    return found && found < method->first->text ? found + strlen(DIRECTIVE) : NULL;
}

bool method_is(const Method *method, const char *word)
{
    for (const char *at = NULL; (at = next_directive(method, at));)
        if (strcspn(at, "\r\n") == strlen(word) && strncmp(at, word, strlen(word)) == 0)
            return true;
    return false;
}

static bool starts_with(Range operand, const char *text, size_t length)
{
    for (const Token *token = operand.first; token <= operand.last; token++)
        if (token->text + token->length == operand.first->text + length)
            return strncmp(operand.first->text, text, length) == 0;
    return false;
}

static bool write_directed_mark(const Method *method, Range operand)
{
    for (const char *at = NULL; (at = next_directive(method, at));) {
        size_t length = strcspn(at, ":\n");
        if (at[length] == ':' && starts_with(operand, at, length)) {
            const char *mark = at + length + strspn(at + length, ": ");
            printf("%.*s", (int)strcspn(mark, "\r\n"), mark);
            return true;
        }
    }
    return false;
}

static void write_call(const char *function, const Token *first, const Token *last)
{
    printf("%s(%.*s)", function, (int)(last->text + last->length - first->text), first->text);
}

static bool write_edge_mark(Range operand)
{
    static const char *const marks[][2] = {
        {"x", "mark_column"}, {"y", "mark_row"}, {"w", "mark_width"}, {"h", "mark_height"}};
    for (const Token *box = operand.first; box + 2 <= operand.last; box++) {
        for (size_t index = 0; index < sizeof marks / sizeof *marks; index++) {
            if (token_is(box + 1, "->") && token_is(box + 2, marks[index][0])) {
                write_call(marks[index][1], box, box);
                return true;
            }
        }
    }
    return false;
}

static bool is_a_box(const Method *method, const Token *name)
{
    for (const Token *type = method->first; type + 2 < name; type++)
        if (token_is(type, "Box") && type[2].length == name->length &&
            strncmp(type[2].text, name->text, (size_t)name->length) == 0)
            return true;
    return false;
}

static bool write_argument_mark(const Method *method, Range arguments)
{
    int count = 1;
    for (const Token *token = arguments.first; token <= arguments.last;
         token = token_partner(token) + 1)
        count += token_is(token, ",");
    bool is_box = arguments.first == arguments.last && is_a_box(method, arguments.first);
    if (is_box || count == 2)
        write_call(is_box ? "mark_box" : "mark_point", arguments.first, arguments.last);
    return is_box || count == 2;
}

void write_mark(const Method *java, const Method *c, int site, int operand)
{
    SiteKind kind = c->sites[site].kind;
    Range range = c->sites[site].operands[operand];
    bool is_written =
        (kind != SITE_QUIET && write_directed_mark(java, java->sites[site].operands[operand])) ||
        (kind == SITE_COMPARISON && write_edge_mark(range)) ||
        (kind == SITE_CALL && write_argument_mark(c, range));
    if (!is_written)
        printf("mark_none()");
}
