/* The checker against right answers, and against the mistakes that learners make. */
#include "classroom.h"
#include "snippets.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>

#define MEND_BAT "s/a.x - 2, a.y - 2, a.w + 4, a.h + 4/a.x + 2, a.y + 2, a.w - 4, a.h - 4/;"
#define MEND_FIREBALL "s/a.w, a.h}/a.w - 4, a.h - 4}/;"
#define MEND_ROCK "s/place > start/place >= start/;"
#define MEND_FENCE "s/ <= / < /g;"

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

    {"corners.c", "at x + w - 1",
     "for (int i = 0; i < 4; i++) { int x = b.x + i % 2 * b.w, y = b.y + i / 2 * b.h;"
     "if (a.x <= x && x < a.x + a.w && a.y <= y && y < a.y + a.h) return true; } return false;"},
    {"corners.c", "blind spots and all", "return " ACROSS " && " DOWN ";"},
    {"corners.c", "one of the four",
     "return a.x <= b.x && b.x < a.x + a.w && a.y <= b.y && b.y < a.y + a.h;"},

    {"edges.c", "touches the top", "return b.y + b.h >= a.y && b.y < a.y + a.h && " ACROSS ";"},
    {"edges.c", "touches the right", "return b.x + b.w > a.x && b.x <= a.x + a.w && " DOWN ";"},
    {"edges.c", "too kind", "a.w--; return " ACROSS " && " DOWN ";"},

    {"margins.c", "whole frame", "return " ACROSS " && " DOWN ";"},
    {"margins.c", "wrong sign",
     "a = (Box){a.x - margins.left, a.y - margins.top, a.w + margins.left + margins.right,"
     "a.h + margins.top + margins.bottom}; return " ACROSS " && " DOWN ";"},
    {"margins.c", "moves the whole box",
     "a = (Box){a.x + margins.left, a.y + margins.top, a.w - margins.right, a.h - margins.bottom};"
     "return " ACROSS " && " DOWN ";"},
    {"margins.c", "leave no pixel", SHRINK "return " ACROSS " && " DOWN ";"},

    {"masks.c", "no pixel is opaque in both", "return " ACROSS " && " DOWN ";"},
    {"masks.c", "the wrong way",
     OR_APART ROWS("a.rows[y] & (s > 0 ? b.rows[r] << s : b.rows[r] >> -s)")},
    {"masks.c", "invents pixels",
     OR_APART ROWS("a.rows[y] & (s > 0 ? (int)b.rows[r] >> s : b.rows[r] << -s)")},
    {"masks.c", "b is left of a", OR_APART ROWS("s >= 0 && a.rows[y] & b.rows[r] >> s")},
    {"masks.c", "does not clear a row",
     "if (abs(b.x - a.x) > 31 && abs(b.x - a.x) < 64) return false;" ROWS(
         "a.rows[y] & (s > 0 ? b.rows[r] >> s % 32 : b.rows[r] << -s % 32)")},

    {"lanes.c", "across the street", "return " ACROSS " && " DOWN ";"},
    {"lanes.c", "exactly the depth", OR_APART "return abs(a.y + a.h - b.y - b.h) <= depth;"},
    {"lanes.c", "may be negative", OR_APART "return a.y + a.h - b.y - b.h < depth;"},
    {"lanes.c", "not their heads", OR_APART "return abs(a.y - b.y) < depth;"},

    {"tiles.c", "only touches the wall", TILES(FLOORED, "0")},
    {"tiles.c", "-1 / tile_size is 0", TILES("(p) / s", "1")},
    {"tiles.c", "between the corners",
     "for (int i = 0; i < 4; i++) if (level.tiles[(a.y + i / 2 * (a.h - 1)) / level.tile_size *"
     "level.columns + (a.x + i % 2 * (a.w - 1)) / level.tile_size]) return true; return false;"},

    {"many.c", "with itself", PAIRS("i", ACROSS " && " DOWN)},
    {"many.c", "counts once", PAIRS("0", "i != j && " ACROSS " && " DOWN)},
    {"many.c", "diagonal ones too",
     PAIRS("i + 1", "a.x / 16 == b.x / 16 && a.y / 16 == b.y / 16 && " ACROSS " && " DOWN)},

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

/* A solution, or an exercise that comes with code to mend, after a script of sed. */
static const struct {
    const char *folder, *exercise, *script, *hint;
} edits[] = {
    {".", "edges.c", "", "only touches the"},
    {".", "mistakes.c", "", "bat bites"},
    {".", "mistakes.c", MEND_BAT, "fireball burns"},
    {".", "mistakes.c", MEND_BAT MEND_FIREBALL, "rock is missed"},
    {".", "mistakes.c", MEND_BAT MEND_FIREBALL MEND_ROCK, "HAZARD_FENCE"},
    {".", "mistakes.c", MEND_BAT MEND_FIREBALL MEND_ROCK MEND_FENCE, "no probe is"},
    {SOLUTIONS, "hurt.c", "s/state == MONSTER_WALKING && is/timer < 400 \\&\\& is/",
     "one punch would kill"},
    {SOLUTIONS, "hurt.c", "s/>= HURT_TIME/> HURT_TIME/", "as soon as its timer"},
    {SOLUTIONS, "hurt.c", "s/>= BLINK . 2/< 250/", "hidden for the first"},
    {SOLUTIONS, "hurt.c", "s/timer -= DYING_TIME/timer = 0/", "left over"},
};

/* Cuts the report off, so that the one before it is then the last. */
static void assert_last_report(char *reports, int index, const char *hint)
{
    char verdict[48];
    snprintf(verdict, sizeof verdict, "FAIL wrong%02d.c: wrong answer", index);
    char *report = strstr(reports, verdict);
    ck_assert_msg(report, "no \"%s\"", verdict);
    assert_says(report, hint);
    assert_opens_in_lab(report);
    *report = '\0';
}

/* One run for them all, so that the checker is compiled once. */
TEST(each_mistake_gets_its_hint_and_a_case_that_the_lab_opens)
{
    enter_handout();
    char name[32];
    for (int index = 0; index < COUNT(mistakes); index++) {
        snprintf(name, sizeof name, "wrong%02d.c", index);
        write_answer(name, mistakes[index].exercise, mistakes[index].body);
    }
    for (int index = 0; index < COUNT(edits); index++) {
        Outcome sed =
            run_command("sed '/not_written_yet/d; %s' '%s/%s' >wrong%02d.c", edits[index].script,
                        edits[index].folder, edits[index].exercise, COUNT(mistakes) + index);
        ck_assert_int_eq(sed.status, 0);
    }
    ck_assert_int_eq(run_command("./check.sh --explain wrong*.c >reports").status, 1);
    char *reports = read_file("reports", NULL);
    for (int index = COUNT(edits) - 1; index >= 0; index--)
        assert_last_report(reports, COUNT(mistakes) + index, edits[index].hint);
    for (int index = COUNT(mistakes) - 1; index >= 0; index--)
        assert_last_report(reports, index, mistakes[index].hint);
    free(reports);
}

/* Each row of the checker's two figures has to be a row of the lab's. */
TEST(the_masks_that_open_in_the_lab_are_its_own_figures)
{
    enter_handout();
    Outcome outcome = run_command(
        "grep -o '\"[.#]\\{12\\}\"' checker/exercises/check_masks.c >ours; "
        "(sed -n 'p;n' ours; sed -n 'n;p' ours) >figures; wc -l <figures | tr -d ' '; "
        "cat '" SOURCE_FOLDER "'/tools/lab/*.c | grep -o '\"[.#]\\{12\\}\"' | diff - figures");
    ck_assert_str_eq(outcome.output, "24\n");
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
