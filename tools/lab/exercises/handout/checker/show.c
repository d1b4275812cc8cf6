#include "show.h"

#include "pixels.h"
#include "system.h"

#include <stdio.h>
#include <string.h>

enum { LINE_WIDTH = 78, MAX_QUOTED_BYTES = 200 };

/* ---- Pictures ---- */

enum { MAX_WHOLE_LINES = 36, MAX_LINES = 80, MAX_UNBROKEN_STEP = 3 };

/* The columns, or the rows, that a picture has. */
typedef struct {
    int64_t at[MAX_LINES];
    int count;
    bool has_gaps;
} Lines;

/* The first line after `line` that lies beside an edge of a box, or INT64_MAX. */
static int64_t next_beside_an_edge(const Box *boxes, int count, bool is_across, int64_t line)
{
    int64_t next = INT64_MAX;
    for (int index = 0; index < count; index++) {
        Area area = area_of(boxes[index]);
        int64_t start = is_across ? area.left : area.top;
        int64_t end = greater(start, is_across ? area.right : area.bottom);
        int64_t beside[] = {start - 1, start, end - 1, end};
        for (int which = 0; which < COUNT_OF(beside); which++)
            if (beside[which] > line)
                next = lesser(next, beside[which]);
    }
    return next;
}

static Lines lines_round(const Box *boxes, int count, bool is_across)
{
    int64_t first = next_beside_an_edge(boxes, count, is_across, INT64_MIN);
    bool fits = next_beside_an_edge(boxes, count, is_across, first + MAX_WHOLE_LINES) == INT64_MAX;
    Lines lines = {.at = {first}, .count = 1};
    while (lines.count < MAX_LINES) {
        int64_t last = lines.at[lines.count - 1];
        int64_t next = next_beside_an_edge(boxes, count, is_across, last);
        if (next == INT64_MAX)
            break;
        bool skips = !fits && next - last > MAX_UNBROKEN_STEP;
        lines.at[lines.count++] = skips ? next : last + 1;
        lines.has_gaps |= skips;
    }
    return lines;
}

static bool follows_a_gap(const Lines *lines, int index)
{
    return index > 0 && lines->at[index] > lines->at[index - 1] + 1;
}

void show_picture(const Case *it, Marker marker, const Box *boxes, int count, const char *legend)
{
    Lines columns = lines_round(boxes, count, true), rows = lines_round(boxes, count, false);
    printf("\n");
    for (int row = 0; row < rows.count; row++) {
        printf("%s       ", follows_a_gap(&rows, row) ? "        ~\n" : "");
        for (int column = 0; column < columns.count; column++)
            printf("%s %c", follows_a_gap(&columns, column) ? " ~" : "",
                   marker(it, columns.at[column], rows.at[row]));
        printf("\n");
    }
    show_paragraph("   ", legend);
    if (columns.has_gaps || rows.has_gaps)
        printf("    A ~ stands for columns or rows that are left out.\n");
}

char mark_of(bool is_in_a, bool is_in_b, char otherwise)
{
    if (is_in_a)
        return is_in_b ? '#' : 'a';
    if (is_in_b)
        return 'b';
    return otherwise;
}

char mark_two_boxes(const Case *it, int64_t x, int64_t y)
{
    return mark_of(covers(it->a, x, y), covers(it->b, x, y), '.');
}

void show_two_boxes(const Case *it)
{
    show_box("a", it->a);
    show_box("b", it->b);
    show_picture(it, mark_two_boxes, (Box[]){it->a, it->b}, 2,
                 "Each mark is 1 pixel wide. # is in both a and b.");
}

/* ---- Numbers and words ---- */

void show_box(const char *name, Box box)
{
    printf("    %s = {x = %d, y = %d, w = %d, h = %d}\n", name, box.x, box.y, box.w, box.h);
}

void show_lab_command(const char *lesson, const int32_t *numbers, int count)
{
    printf("\n%s\n    lab --lesson %s",
           count ? "See it in the lab:" : "The lesson is in the lab:", lesson);
    for (int index = 0; index < count; index++)
        printf("%s%d", index ? "," : " --case ", numbers[index]);
    printf("\n");
}

void show_boxes_in_lab(const char *lesson, const Case *it)
{
    Box a = it->a, b = it->b;
    show_lab_command(lesson, (int32_t[]){a.x, a.y, a.w, a.h, b.x, b.y, b.w, b.h}, 8);
}

void show_yes_or_no(const char *label, Answer answer)
{
    printf("    %s = %s\n", label, answer.yes ? "true" : "false");
}

void show_number(const char *label, Answer answer)
{
    printf("    %s = %d\n", label, answer.number);
}

void show_paragraph(const char *label, const char *text)
{
    int indent = (int)strlen(label), column = indent;
    printf("\n%s", label);
    while (*text) {
        int length = (int)strcspn(text, " ");
        if (column + 1 + length > LINE_WIDTH) {
            printf("\n%*s", indent, "");
            column = indent;
        }
        column += printf(" %.*s", length, text);
        text += length + (text[length] == ' ');
    }
    printf("\n");
}

void show_quoted(const char *heading, const char *margin, char *text, int max_lines)
{
    for (char *tab = strchr(text, '\t'); tab; tab = strchr(tab, '\t'))
        *tab = ' ';
    const char *line = strtok(text, "\r\n");
    if (line)
        printf("\n%s\n", heading);
    for (int count = 0; line && count < max_lines; count++, line = strtok(NULL, "\r\n")) {
        char *shown = printable(line);
        printf("%s%.*s\n", margin, MAX_QUOTED_BYTES, shown);
        free(shown);
    }
}
