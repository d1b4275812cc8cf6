/* The checker against right answers, and against the mistakes that learners make. */
#include "classroom.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>

#define FILLED "a.w > 0 && a.h > 0 && b.w > 0 && b.h > 0"
#define ACROSS "(a.x < b.x + b.w && b.x < a.x + a.w)"
#define DOWN "(a.y < b.y + b.h && b.y < a.y + a.h)"
#define MIN_MAX "\n#define MIN(p, q) ((p) < (q) ? (p) : (q))\n#define MAX(p, q) -MIN(-(p), -(q))\n"
#define NEAREST                                                                                    \
    MIN_MAX "int x = a.x - MAX(b.x, MIN(a.x, b.x + b.w)), r = a.radius;"                           \
            "int y = a.y - MAX(b.y, MIN(a.y, b.y + b.h));"
#define EDGES                                                                                      \
    MIN_MAX "int x = MAX(a.x, b.x), right = MIN(a.x + a.w, b.x + b.w);"                            \
            "int y = MAX(a.y, b.y), bottom = MIN(a.y + a.h, b.y + b.h);"
#define OR_NONE "if (right <= x || bottom <= y) return (Box){0};"
#define GAPS EDGES "int columns = MAX(x - right, 0), rows = MAX(y - bottom, 0);"
#define WAYS                                                                                       \
    "int l = a.x + a.w - b.x, r = b.x + b.w - a.x, u = a.y + a.h - b.y, d = b.y + b.h - a.y;"      \
    "int dx = l < r ? -l : r, dy = u < d ? -u : d;"
#define OR_STAY "if (!(" ACROSS " && " DOWN ")) return (Move){0, 0};"
#define STEPS(count)                                                                               \
    "Box start = a; int n = " count "; for (int i = 0; i <= n; i++) {"                             \
    "a.x = start.x + move.dx * i / n; a.y = start.y + move.dy * i / n;"                            \
    "if (" ACROSS " && " DOWN ") return true; } return false;"

static const struct {
    const char *exercise, *hint, *body;
} mistakes[] = {
    {"point.c", "one pixel outside",
     "return a.x <= px && px <= a.x + a.w && a.y <= py && py <= a.y + a.h;"},
    {"point.c", "outermost pixels",
     "return a.x < px && px < a.x + a.w && a.y < py && py < a.y + a.h;"},
    {"point.c", "a w where an h belongs",
     "return a.x <= px && px < a.x + a.w && a.y <= py && py < a.y + a.w;"},
    {"point.c", "at x + w, not at w", "return a.x <= px && px < a.w && a.y <= py && py < a.h;"},
    {"point.c", "same answer for every case", "return true;"},

    {"overlap.c", "only touch",
     "return a.x <= b.x + b.w && b.x <= a.x + a.w && a.y <= b.y + b.h && b.y <= a.y + a.h;"},
    {"overlap.c", "no corner of one",
     "for (int i = 0; i < 4; i++) { int x = b.x + i % 2 * (b.w - 1), y = b.y + i / 2 * (b.h - 1);"
     "if (a.x <= x && x < a.x + a.w && a.y <= y && y < a.y + a.h) return true; } return false;"},
    {"overlap.c", "&& and ||", "return " ACROSS " || " DOWN ";"},
    {"overlap.c", "has no pixels", "return " ACROSS " && " DOWN ";"},

    {"contains.c", "flush against an edge",
     "return a.x < b.x && b.x + b.w < a.x + a.w && a.y < b.y && b.y + b.h < a.y + a.h;"},
    {"contains.c", "Only a part of b",
     "return a.x <= b.x && b.x < a.x + a.w && a.y <= b.y && b.y < a.y + a.h;"},
    {"contains.c", "other way round",
     "return b.x <= a.x && a.x + a.w <= b.x + b.w && b.y <= a.y && a.y + a.h <= b.y + b.h;"},

    {"centres.c", "3 / 2 is 1",
     "return abs(a.x - b.x) <= a.w / 2 + b.w / 2 && abs(a.y - b.y) <= a.h / 2 + b.h / 2;"},
    {"centres.c", "touching counts",
     "return 2 * abs(a.x - b.x) < a.w + b.w && 2 * abs(a.y - b.y) < a.h + b.h;"},
    {"centres.c", "top left corners",
     "return a.x <= b.x + b.w && b.x <= a.x + a.w && a.y <= b.y + b.h && b.y <= a.y + a.h;"},
    {"centres.c", "only half of its size",
     "return abs(a.x - b.x) <= a.w + b.w && abs(a.y - b.y) <= a.h + b.h;"},

    {"circle.c", "exactly one radius", NEAREST "return x * x + y * y <= r * r;"},
    {"circle.c", "square round the circle", NEAREST "return abs(x) < r && abs(y) < r;"},
    {"circle.c", "Widen before you multiply", NEAREST "return x * x + y * y < r * r;"},
    {"circle.c", "No corner of the box",
     "for (int i = 0; i < 4; i++) { int x = b.x + i % 2 * b.w - a.x, y = b.y + i / 2 * b.h - a.y;"
     "if (x * x + y * y < a.radius * a.radius) return true; } return false;"},

    {"overflow.c", "Widen before you add", "return " FILLED " && " ACROSS " && " DOWN ";"},
    {"overflow.c", "distance between the boxes",
     "int x = b.x - a.x, y = b.y - a.y;"
     "return " FILLED " && x < a.w && -x < b.w && y < a.h && -y < b.h;"},
    {"overflow.c", "Widen before you subtract",
     "return " FILLED " && a.x - b.w < b.x && b.x - a.w < a.x && a.y - b.h < b.y && "
     "b.y - a.h < a.y;"},

    {"shared.c", "all four numbers must be 0", EDGES "return (Box){x, y, right - x, bottom - y};"},
    {"shared.c", "not the places of edges", EDGES OR_NONE "return (Box){x, y, right, bottom};"},
    {"shared.c", "off by one", EDGES OR_NONE "return (Box){x, y, right - x + 1, bottom - y + 1};"},

    {"gap.c", "never less", EDGES "return MAX(x - right, y - bottom);"},
    {"gap.c", "A diagonal step", GAPS "return columns + rows;"},
    {"gap.c", "One too many", EDGES "return MAX(0, MAX(x - right, y - bottom) + 1);"},
    {"gap.c", "every empty column", GAPS "return MIN(columns, rows);"},
    {"gap.c", "edges that face", "return abs(a.x - b.x) + abs(a.y - b.y) + 2;"},

    {"push.c", "stay where it is", WAYS "return abs(dx) < abs(dy) ? (Move){dx} : (Move){0, dy};"},
    {"push.c", "one axis only", WAYS OR_STAY "return (Move){dx, dy};"},
    {"push.c", "sign is wrong",
     WAYS OR_STAY "return abs(dx) < abs(dy) ? (Move){-dx} : (Move){0, -dy};"},
    {"push.c", "a shorter way out", WAYS OR_STAY "return (Move){0, dy};"},

    {"sweep.c", "very start", "a.x += move.dx; a.y += move.dy; return " ACROSS " && " DOWN ";"},
    {"sweep.c", "cuts a corner", STEPS("abs(move.dx) + abs(move.dy) + 1")},
    {"sweep.c", "tunnels through", STEPS("1")},
    {"sweep.c", "passes beside b",
     MIN_MAX "a = (Box){a.x + MIN(move.dx, 0), a.y + MIN(move.dy, 0), a.w + abs(move.dx),"
             "a.h + abs(move.dy)}; return " ACROSS " && " DOWN ";"},
    {"sweep.c", "leaves gaps",
     "for (int i = 0; i <= 36; i++) { int x = 36 * (a.x - b.x) + move.dx * i,"
     "y = 36 * (a.y - b.y) + move.dy * i;"
     "if (-36 * a.w < x && x < 36 * b.w && -36 * a.h < y && y < 36 * b.h) return true; }"
     "return false;"},
};

/* One run for them all, so that the checker is compiled once. */
TEST(each_mistake_gets_its_hint_and_a_case_that_the_lab_opens)
{
    enter_handout();
    char name[32];
    for (int index = 0; index < COUNT(mistakes); index++) {
        snprintf(name, sizeof name, "wrong%02d.c", index);
        write_answer(name, mistakes[index].exercise, mistakes[index].body);
    }
    ck_assert_int_eq(run_command("./check.sh --explain wrong*.c >reports").status, 1);
    char *reports = read_file("reports", NULL);
    for (int index = COUNT(mistakes) - 1; index >= 0; index--) {
        snprintf(name, sizeof name, "FAIL wrong%02d.c: wrong answer", index);
        char *report = strstr(reports, name);
        ck_assert_msg(report, "no \"%s\"", name);
        assert_says(report, mistakes[index].hint);
        assert_opens_in_lab(report);
        *report = '\0';
    }
    free(reports);
}

TEST(the_solutions_pass)
{
    enter_handout();
    Outcome outcome = run_command("cp '" SOLUTIONS "'/*.c . && sh check.sh");
    ck_assert_msg(outcome.status == 0, "%s", outcome.output);
    assert_says(outcome.output, "PASS ./point.c");
    assert_says(outcome.output, "PASS ./gap.c");
    assert_says(outcome.output, "PASS ./sweep.c");
}

TEST(the_report_draws_the_smallest_case)
{
    enter_handout();
    write_answer("overlap.c", "overlap.c",
                 "return a.x <= b.x + b.w && b.x < a.x + a.w && " DOWN ";");
    ck_assert_str_eq(run_command("sh check.sh overlap.c").output,
                     "FAIL overlap.c: wrong answer from boxes_overlap\n\n"
                     "The smallest case that fails, in boxes_overlap:\n\n"
                     "    a = {x = 1, y = 0, w = 1, h = 1}\n"
                     "    b = {x = 0, y = 0, w = 1, h = 1}\n\n"
                     "        . . . .\n"
                     "        . b a .\n"
                     "        . . . .\n\n"
                     "    Each mark is 1 pixel wide. # is in both a and b.\n\n"
                     "    your answer  = true\n"
                     "    right answer = false\n\n"
                     "Hint: These boxes only touch: no pixel is in both. x + w is the first pixel\n"
                     "      beyond a box. Look at your < and <=.\n\n"
                     "See it in the lab:\n"
                     "    lab --lesson touching --case 1,0,1,1,0,0,1,1\n");
}
