#include "show.h"

#include <stdio.h>
#include <string.h>

enum { LINE_WIDTH = 78, MAX_COLUMNS = 32 };

static void show_box(const char *name, Box box)
{
    printf("    %s = {x = %d, y = %d, w = %d, h = %d}\n", name, box.x, box.y, box.w, box.h);
}

void show_call(const Exercise *exercise, Case it)
{
    Form form = exercise->form;
    printf("\nThe smallest case that fails, in %s:\n\n", exercise->function);
    if (form == FORM_CIRCLE)
        printf("    a = {x = %d, y = %d, radius = %d}\n", it.a.x, it.a.y, it.a.w);
    else
        show_box("a", it.a);
    if (form == FORM_POINT)
        printf("    px = %d, py = %d\n", it.b.x, it.b.y);
    else
        show_box("b", it.b);
    if (form == FORM_SWEEP)
        printf("    move = {dx = %d, dy = %d}\n", it.move.dx, it.move.dy);
}

void show_lab_command(const Exercise *exercise, Case it)
{
    printf("\nSee it in the lab:\n    lab --lesson %s --case %d,%d,%d", exercise->lesson, it.a.x,
           it.a.y, it.a.w);
    if (exercise->form != FORM_CIRCLE)
        printf(",%d", it.a.h);
    printf(",%d,%d", it.b.x, it.b.y);
    if (exercise->form != FORM_POINT)
        printf(",%d,%d", it.b.w, it.b.h);
    if (exercise->form == FORM_SWEEP)
        printf(",%d,%d", it.move.dx, it.move.dy);
    printf("\n");
}

typedef struct {
    long long first, last;
} Range;

/* With a margin of one dot. */
static Range range_around(Range range, long long start, int32_t size)
{
    long long last = start + (size > 0 ? size : 0);
    return (Range){start - 1 < range.first ? start - 1 : range.first,
                   last > range.last ? last : range.last};
}

static char mark_at(Case it, Form form, long long x, long long y)
{
    Dots dots = dots_of(it, form);
    bool in_a = dot_is_in_a(dots, x, y), in_b = dot_is_in(dots.b, x, y);
    bool is_passed = form == FORM_SWEEP && trail_meets(it, (Box){(int32_t)x, (int32_t)y, 1, 1});
    if (in_b && (in_a || is_passed))
        return '#';
    if (in_b)
        return form == FORM_POINT ? 'p' : 'b';
    if (in_a)
        return 'a';
    if (is_passed)
        return dot_is_in(box_moved(it.a, it.move), x, y) ? 'A' : '+';
    return '.';
}

static void show_legend(Form form, int32_t scale)
{
    const char *plural = scale > 1 ? "s" : "";
    if (form == FORM_CENTRES)
        printf("    The marks are points, %d half pixel%s apart.", scale, plural);
    else if (form == FORM_CIRCLE)
        printf("    The marks are points, %d pixel%s apart.", scale, plural);
    else
        printf("    Each mark is %d pixel%s wide.", scale, plural);
    printf(" %s\n", form == FORM_SWEEP   ? "a goes by + to A, and # is where it meets b."
                    : form == FORM_POINT ? "p is the point, or # if it is in a."
                                         : "# is in both a and b.");
}

void show_picture(Case small, Form form, const Round *round)
{
    Dots dots = dots_of(small, form);
    Box boxes[] = {dots.a, dots.b, box_moved(dots.a, small.move)};
    Range across = {dots.a.x, dots.a.x}, down = {dots.a.y, dots.a.y};
    for (int index = 0; index < 3; index++) {
        across = range_around(across, boxes[index].x, boxes[index].w);
        down = range_around(down, boxes[index].y, boxes[index].h);
    }
    bool is_cropped = across.last - across.first > MAX_COLUMNS;
    if (is_cropped)
        across = (Range){dots.b.x - MAX_COLUMNS / 2, dots.b.x + MAX_COLUMNS / 2};
    printf("\n%s", is_cropped ? "    Near b:\n" : "");
    for (long long y = down.first; y <= down.last; y++) {
        printf("       ");
        for (long long x = across.first; x <= across.last; x++)
            printf(" %c", mark_at(small, form, x, y));
        printf("\n");
    }
    printf("\n");
    show_legend(form, round->scale ? round->scale : 1);
}

void show_answer(const char *label, Answer answer, Form form)
{
    if (form == FORM_SHARED)
        show_box(label, answer.box);
    else if (form == FORM_GAP)
        printf("    %s = %d\n", label, answer.gap);
    else if (form == FORM_PUSH)
        printf("    %s = {dx = %d, dy = %d}\n", label, answer.move.dx, answer.move.dy);
    else
        printf("    %s = %s\n", label, answer.yes ? "true" : "false");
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
