/* What `midp collisions` says of each classic test and each real mistake. */
#include "support/process.h"
#include "support/rig.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COLLISIONS "'" BUILD_FOLDER "/bin/midp' collisions "
#define TRIALS "'" BUILD_FOLDER "/tests/collisions/trials.jar'"

/* With single spaces, and with "; " between the lines of one test. For the caller to free. */
static char *read_report(void)
{
    enter_scratch_folder();
    expect_status(0, COLLISIONS TRIALS " >out && awk -v RS= '{ gsub(/\\n +/, \"; \"); "
                                       "gsub(/ +/, \" \"); print }' out >report");
    return read_file("report", NULL);
}

#define THIS "box a x = this.x, y = this.y, w = this.w, h = this.h; "
#define BOXES THIS "box b x = arg1.x, y = arg1.y, w = arg1.w, h = arg1.h; "
#define TWO_BOXES                                                                                  \
    "box a x = arg1.x, y = arg1.y, w = arg1.w, h = arg1.h; "                                       \
    "box b x = arg2.x, y = arg2.y, w = arg2.w, h = arg2.h; "
#define NUMBERS                                                                                    \
    "box a x = arg1, y = arg2, w = arg3, h = arg4; box b x = arg5, y = arg6, w = arg7, h = arg8; "
#define CENTRES                                                                                    \
    "box a centre x = this.x, centre y = this.y, w = this.w, h = this.h; "                         \
    "box b centre x = arg1.x, centre y = arg1.y, w = arg1.w, h = arg1.h; "
#define POINT THIS "point b x = arg1, y = arg2; margins none; "
#define EXACT "margins none; touching does not count; lesson lab --lesson touching\n"
#define TOUCHES "fault a touch is a hit, though no pixel is in both; "
#define INCLUSIVE                                                                                  \
    "touching counts; " TOUCHES "lesson lab --lesson edges; "                                      \
    "false hit lab --lesson edges --case 0,0,1,1,1,0,1,1\n"
#define BLIND "fault it misses boxes that meet with no corner of b in a; "
#define TOGETHER " (of both boxes together, at the sides of a); "

/* clang-format off */
static const char *const findings[] = {
    "Box.point(II)Z point; " POINT "touching counts at a's right and bottom; " TOUCHES
        "lesson lab --lesson point; false hit lab --lesson point --case 0,0,1,1,1,0\n",
    "Box.exactPoint(II)Z point; " POINT "touching does not count; lesson lab --lesson point\n",
    "Box.strictPoint(II)Z point; " POINT "touching does not count; fault it misses a point",

    "Box.corners(LBox;)Z corners; " BOXES "margins none; touching counts; " BLIND TOUCHES
        "lesson lab --lesson corners; false hit lab --lesson corners --case 0,0,1,1,1,0,1,1; "
        "missed hit lab --lesson corners --case 1,0,1,3,0,0,3,1\n",
    "Box.othersCorners(LBox;)Z corners; box a x = arg1.x,",
    "Box.cornersBothWays(LBox;)Z corners, both ways; " BOXES
        "margins none; touching counts; fault it misses boxes that form a cross; ",
    "Box.cornersInALoop(LBox;)Z corners; " BOXES "margins none; touching does not count; " BLIND
        "lesson",

    "Box.edges(LBox;)Z edges; " BOXES "margins none; " INCLUSIVE,
    "Box.edges(IIIIIIII)Z edges; " NUMBERS "margins none; " INCLUSIVE,
    "Box.fixedPoint(LBox;)Z edges; box a x = (this.x >> 8), y = (this.y >> 8), w = this.w,",
    "Box.givenEdges(IIIIIIII)Z edges; box a x = arg1, y = arg2, w = arg3 - arg1, h = arg4 - arg2; "
        "box b x = arg5, y = arg6, w = arg7 - arg5, h = arg8 - arg6; margins none; "
        "touching counts; fault a touch is a hit, unless right and bottom are the last pixels",
    "Box.margins(LBox;)Z edges; box a x = this.x + 2, y = this.y + 1, w = this.w - 4, "
        "h = this.h - 4; box b x = arg1.x, y = arg1.y, w = arg1.w, h = arg1.h; "
        "margins left 2, top 1, right 2, bottom 3" TOGETHER INCLUSIVE,

    "Box.overlap(LBox;)Z overlap; " BOXES EXACT,
    "Box.isApart(LBox;)Z overlap; returns true for a miss; " BOXES EXACT,
    "Box.lastPixels(LBox;)Z overlap; " BOXES EXACT,
    "Box.sharedPart(LBox;)Z overlap; " BOXES EXACT,
    "Box.differences(LBox;)Z overlap; " BOXES EXACT,
    "Box.longs(LBox;)Z overlap; " BOXES EXACT,
    "Box.code(LBox;)I overlap; returns -1 for a miss; " BOXES EXACT,
    "Box.movedAcross(IIIIIIII)Z overlap; " NUMBERS EXACT,
    "Box.byTheFeet(LBox;)Z overlap; box a x = this.x, y = this.y - this.h, w = this.w, h = this.h;",
    "Box.constantSizes(LBox;)Z overlap; box a x = this.x, y = this.y, w = 16, h = 12; "
        "box b x = arg1.x, y = arg1.y, w = 4, h = 6; " EXACT,
    "Box.bothSizesOnOneSide(LBox;)Z overlap; box a x = this.x, y = this.y, w = 16, h = 16; "
        "box b x = arg1.x, y = arg1.y, w = 24, h = 24; " EXACT,
    "Box.sameSize(LBox;)Z overlap; " THIS "box b x = arg1.x, y = arg1.y, w = this.w, h = this.h; "
        EXACT,
    "Box.oneMore(LBox;)Z overlap; " BOXES EXACT,
    "Box.constantLastPixels(LBox;)Z overlap; box a x = this.x, y = this.y, w = 12, h = 10; "
        "box b x = arg1.x, y = arg1.y, w = 12, h = 10; " EXACT,
    "Box.sharedSizeAndMargin(LBox;II)Z overlap; box a x = this.x + arg3, y = arg3 + this.y, "
        "w = arg2 - 2 * arg3, h = arg2 - 2 * arg3;",
    "Box.arrays([I[S)Z overlap; box a x = arg1[0], y = arg1[1], w = arg1[2], h = arg1[3]; "
        "box b x = arg2[0], y = arg2[1], w = arg2[2], h = arg2[3]; " EXACT,
    "Box.guarded(LBox;)Z overlap; tested if arg1 != null; tested if arg1.alive != 0; "
        "tested if this.kind != 3; " BOXES EXACT,
    "Figure.hits(LFigure;)Z overlap; box a x = this.x, y = this.y, w = this.getActorWidth(), "
        "h = this.getActorHeight();",

    "Box.centres(LBox;)Z centres; " CENTRES "margins none; touching counts; "
        "lesson lab --lesson centres\n",
    "Box.centres(IIIIIIII)Z centres; box a centre x = arg1, centre y = arg2, w = arg3, h = arg4; "
        "box b centre x = arg5, centre y = arg6, w = arg7, h = arg8; margins none; "
        "touching does not count; lesson lab --lesson centres\n",
    "Box.halvedCentres(LBox;)Z centres; " CENTRES "margins none; touching counts; "
        "fault halving an odd size loses half a pixel; lesson lab --lesson centres; "
        "missed hit lab --lesson centres --test halved --case 1,1,1,1,2,1,1,1\n",
    "Box.strictHalves(LBox;)Z centres; " CENTRES "margins none; touching does not count; "
        "fault halving an odd size loses half a pixel; lesson lab --lesson centres; "
        "missed hit lab --lesson centres --case 1,1,1,1,1,1,1,1; (the lab does not round like",
    "Box.halvedSum(LBox;)Z centres; " CENTRES "margins none; touching does not count; fault halv",
    "Box.halfSizes(LBox;)Z centres; box a centre x = this.x, centre y = this.y, w = 2 * this.w, "
        "h = 2 * this.h; box b centre x = arg1.x, centre y = arg1.y, w = 2 * arg1.w, "
        "h = 2 * arg1.h; margins none; touching does not count; lesson lab --lesson centres\n",
    "Box.placedByHalves(LBox;)Z overlap; box a x = this.x - (this.w >> 1), "
        "y = this.y - (this.h >> 1), w = this.w, h = this.h; box b x = arg1.x - (arg1.w >> 1), "
        "y = arg1.y - (arg1.h >> 1), w = arg1.w, h = arg1.h; " EXACT,
    "Box.halfAsLarge(LBox;)Z overlap; box a x = this.x, y = this.y, w = (this.w / 2), "
        "h = (this.h / 2); box b x = arg1.x, y = arg1.y, w = arg1.w, h = arg1.h; " EXACT,
    "Box.near(LBox;)Z centres; box a centre x = this.x, centre y = this.y, w = 8, h = 6;",

    "q.a(Lq;)Z edges; box a x = this.b, y = this.a, w = this.d, h = this.c; "
        "box b x = arg1.b, y = arg1.a, w = arg1.d, h = arg1.c; margins none; " INCLUSIVE,

    "Mistakes.wrongSign(LBox;LBox;)Z overlap; " TWO_BOXES
        "margins left -2, top -2, right -2, bottom -2" TOGETHER "touching does not count; "
        "fault the box grows: a margin has the wrong sign, unless it is meant as slack; "
        "lesson lab --lesson mistakes; false hit",
    "Mistakes.movedBox(LBox;LBox;)Z overlap; " TWO_BOXES
        "margins left 2, top 2, right -2, bottom -2" TOGETHER "touching does not count; "
        "fault a margin moves the box, so that only two sides shrink and two grow; ",
    "Mistakes.twoSides(LBox;LBox;)Z overlap; " TWO_BOXES
        "margins left 3, top 3, right 0, bottom 0" TOGETHER "touching does not count; "
        "fault a margin moves the corner, so that only two sides shrink; ",
    "Mistakes.starts(LBox;LBox;)Z ends; " TWO_BOXES "margins none; touching does not count; "
        "fault it misses equal starts; lesson lab --lesson mistakes; "
        "missed hit lab --lesson mistakes --test ends --case 0,0,1,1,0,0,1,1\n",
    "Mistakes.ends(LBox;LBox;)Z ends; " TWO_BOXES "margins none; touching does not count; "
        "fault it misses equal starts; ",
    "Mistakes.obstacles(LBox;LBox;)Z edges; tested if arg2.kind == 1; " TWO_BOXES "margins none; "
        INCLUSIVE,
    "Mistakes.obstacles(LBox;LBox;)Z overlap; tested if arg2.kind != 1; " TWO_BOXES EXACT,
    "as when a game has <= for one obstacle and < for another",
    "Mistakes.oneSide(LBox;LBox;)Z edges; " TWO_BOXES "margins none; touching counts at a's left; "
        TOUCHES "lesson lab --lesson mistakes; ",
    "Mistakes.thirds(LBox;)Z tiles; box a x = arg1.x, y = arg1.y, w = arg1.w; probe ",
    "probe arg1.x + ((arg1.w * 2) / 3), arg1.y + arg1.h; "
        "fault no probe reaches the right third of a; lesson lab --lesson mistakes; example lab",
    "Mistakes.bothFeet(LBox;)Z tiles; box a x = arg1.x, y = arg1.y, w = arg1.w; "
        "probe arg1.x, arg1.y + arg1.h; probe (arg1.x + arg1.w) - 1, arg1.y + arg1.h; "
        "lesson lab --lesson tiles\n",

    "Inline.parallelArrays()V Inline.java:8 overlap; "
        "box a x = Inline.heroX, y = Inline.heroY, w = 16, h = 16; "
        "box b x = Inline.xs[local0], y = Inline.ys[local0], w = 8, h = 8; " EXACT,
    "Inline.twoObstacles(LBox;LBox;LBox;)V Inline.java:18 edges; " TWO_BOXES "margins none; "
        INCLUSIVE,
    "Inline.twoObstacles(LBox;LBox;LBox;)V Inline.java:21 overlap; tested if Inline.hits < 9; ",
    "Inline.corners(LBox;LBox;)V Inline.java:28 corners; " TWO_BOXES,
    "Inline.java:37 overlap; " TWO_BOXES EXACT,
    "Inline.java:39 overlap; tested if arg3.alive != 0; box a x = arg1.x, y = arg1.y, w = arg1.w, "
        "h = arg1.h; box b x = arg3.x,",
    "Inline.java:42 overlap; tested if arg4.alive != 0; tested if local5 == 0; box a x = arg1.x, "
        "y = arg1.y, w = arg1.w, h = arg1.h; box b x = arg4.x,",
    "Inline.anAxisAtATime(LBox;LBox;)V Inline.java:49 overlap; " TWO_BOXES EXACT,

    "\n59 tests classified, and 9 not.",
};
/* clang-format on */

TEST(each_test_is_described_as_its_source_means_it)
{
    char *report = read_report();
    for (int index = 0; index < COUNT(findings); index++)
        ck_assert_msg(strstr(report, findings[index]), "lacks: %s", findings[index]);
    free(report);
}

TEST(no_decoy_is_given_a_kind)
{
    char *report = read_report();
    int listed = 0;
    for (char *line = strtok(report, "\n"); line; line = strtok(NULL, "\n")) {
        if (strncmp(line, "Decoys.", 7) == 0)
            ck_assert_str_eq(strchr(line, ' '), " not classified");
        listed += strncmp(line, "Decoys.", 7) == 0;
    }
    ck_assert_int_eq(listed, 9);
    free(report);
}

/* The lab has no test that rounds as the strict centre tests do, so those open the right one. */
TEST(the_lab_shows_each_wrong_case_as_wrong_in_the_same_way)
{
    free(read_report());
    char *cases = strdup(
        expect_status(0, "grep ' hit  *lab' out | grep -v 'centres --case' | sort -u").output);
    int count = 0;
    for (char *line = strtok(cases, "\n"); line; line = strtok(NULL, "\n"), count++) {
        Outcome shown = run_command(
            "'" BUILD_FOLDER
            "/bin/'%s --headless --frames 1 --brief-trace t && grep -o 'WRONG: A [A-Z]*' t",
            strstr(line, "lab --lesson"));
        ck_assert_msg(strcmp(shown.output, strstr(line, "false hit") ? "WRONG: A FALSE\n"
                                                                     : "WRONG: A MISSED\n") == 0,
                      "%s: %s", line, shown.errors);
    }
    ck_assert_int_ge(count, 14);
    free(cases);
}

TEST(a_game_without_a_test_gives_status_1)
{
    enter_scratch_folder();
    Outcome outcome = expect_status(1, COLLISIONS "'" BUILD_FOLDER "/tests/reachable/calls.jar'");
    ck_assert_str_eq(outcome.output, "No collision test was found that is of a known kind.\n");
}

TEST(an_unusable_file_is_named_and_gives_status_2)
{
    enter_scratch_folder();
    write_text("notes.jar", "not an archive");
    ASSERT_HAS(expect_status(2, COLLISIONS "notes.jar").errors, "midp collisions: notes.jar: ");
    ASSERT_HAS(expect_status(2, COLLISIONS "missing.jar").errors, "missing.jar");
    expect_status(2, COLLISIONS);
}

TEST(it_runs_no_code_of_the_game_and_writes_no_file)
{
    enter_scratch_folder();
    Outcome outcome = expect_status(0, COLLISIONS TRIALS " | grep -c '^[01][01]'; find . -type f");
    ck_assert_str_eq(outcome.output, "0\n");
}
