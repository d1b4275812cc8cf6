/* midp diff, on traces that are written by hand. */
#include "support/process.h"
#include "support/rig.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>

#define DIFF "'" BUILD_FOLDER "/bin/midp' diff "
#define START "midp-trace 1\n0 startApp\n0 frame 1 aa\n"

static Outcome diff(const char *a, const char *b, const char *options)
{
    enter_scratch_folder();
    write_text("a", a);
    write_text("b", b);
    write_text("names", "# Mine.\na Snake\na.a(I)V turn\n");
    return run_command(DIFF "a b %s", options);
}

static const struct {
    const char *a, *b, *report;
} differences[] = {
    {"5 sleep 1\n5 gc\n", "5 sleep 1\n", "is in frame 2, call 2, at 5 ms"},
    {"5 fillRect 1 2 3 4\n", "5 fillRect 1 2 9 4\n", "the width is 3 in A but 9 in B"},
    {"5 drawLine 1 2 3 4 color=00\n", "5 drawLine 1 2 3 4 color=ff\n", "color is 00 in A but ff"},
    {"5 drawLine 1 2 3 4\n", "5 drawLine 1 2 3 4 stroke=dotted\n", "stroke is absent in A"},
    {"5 drawString \"a \\\" b\" 1 2\n", "5 drawString \"a \\\" b\" 1 3\n", "y is 2 in A but 3"},
    {"5 nextInt = 1\n", "5 nextInt = 2\n", "the result is 1 in A but 2 in B"},
    {"5 sleep 1\n", "6 sleep 1\n", "comes at 5 ms in A and at 6 ms in B"},
    {"5 gc\n", "5 sleep 1\n", "A gc is missing: A has one here, and B has not"},
    {"5 sleep 1\n", "5 yield\n", "A yield is extra: B has one here, and A has not"},
    {"5 spin\n", "5 yield\n", "A spin is missing: A has one here"},
    {"5 keyRepeated -3\n", "5 spin\n",
     "a key repeats in A, but not in B.\nA port sets key_repeated"},
    {"5 wait 9\n", "5 throw IllegalMonitorStateException\n", "a call fails in B, but not in A"},
    {"5 spin\n", "5 paint\n", "needs midp_thread_spin"},
    {"5 sleep 1\n", "5 paint\n", "A sleep is missing"},
    {"5 sleep 900\n", "5 sleep 40\n", "the earlier is missing on one side"},
    {"5 drawLine\n", "5 paint\n", "Where A has drawLine, B has paint"},
    {"5 frame 2 aa\n", "5 frame 2 bb\n", "The calls are the same, but the pixels are not"},
    {"", "5 paint\n", "Here A ends, and B goes on"},
    {"5 watch a.x 1\n", "5 watch a.x 2\n", "a.x is 1 in A but 2 in B"},
    {"5 gc\n", "5 watch a.x#2 1\n", "a.x#2 changed in B, but not in A"},
    {"5 watch a.x 1\n", "# program /\n# watching a.xy\n5 gc\n", "B has not called MIDP_WATCH"},
    {"5 watch a.x[1] 1\n", "# program /\n# watching a.x\n5 gc\n", "changed in A, but not in B"},
    {"5 gc\tjava a.a(I)V +7\n", "", "at Snake.turn (offset 7)"},
    {"5 gc\tjava p/b.c()V B.java:3\n", "", "at p.b.c (B.java:3)"},
    {"# program /dev/null\n5 gc\tc 12 --help\n", "", "at an unknown line"},
    {"# exception 1 E\x1b\ta\n# caught 1 4 1\n# caught 2 4 1\n# caught 1 x\n5 gc\n", "",
     "caught:\n    E\\x1b\n      once, at 4 ms, just before"},
    {"5 gc\n", "# crash martian\n", "    crashed\n      at an unknown line"},
    {"5 watch a.x:[I[1] 1\n", "# program /\n# watching a.x:[I\n5 gc\n", "in A, but not in B"},
    {"5 say \x1b[2J%n\xff\n", "5 say \x1b[2J%n\xfe\n", "5 say \\x1b[2J%n\\xfe\n"},
};

TEST_EACH(a_difference_is_explained, differences)
{
    char a[256], b[256];
    snprintf(a, sizeof a, START "%s", differences[_i].a);
    snprintf(b, sizeof b, START "%s", differences[_i].b);
    Outcome outcome = diff(a, b, "--names names");
    ck_assert_int_eq(outcome.status, 1);
    ASSERT_HAS(outcome.output, differences[_i].report);
    ASSERT_HAS(outcome.output, "    0 startApp\n    0 frame 1 aa\n");
    ASSERT_LACKS(outcome.output, "\x1b");
}

static const struct {
    const char *options;
    int first, count;
} contexts[] = {{"", 1193, 8}, {"--context 1", 1200, 1}, {"--context=1000", 201, 1000}};

TEST_EACH(context_sets_how_many_calls_before_the_difference_are_shown, contexts)
{
    enter_scratch_folder();
    expect_status(0, "(echo midp-trace 1; seq -f '0 sleep %g' 1200) >a; echo 0 gc | cat a - >b");
    Outcome outcome = run_command(DIFF "a b %s | sed -n 's/^    0 sleep //p' >shown; "
                                       "seq %d 1200 | cmp - shown && wc -l <shown",
                                  contexts[_i].options, contexts[_i].first);
    ck_assert_int_eq(outcome.status, 0);
    ck_assert_int_eq(strtol(outcome.output, NULL, 10), contexts[_i].count);
}

TEST(context_may_be_none_or_more_than_there_is_but_has_a_limit)
{
    Outcome outcome = diff(START "5 gc\n", START, "--context 0");
    ASSERT_HAS(outcome.output, "    5 gc\n");
    ASSERT_LACKS(outcome.output, "The calls before it");
    ASSERT_HAS(run_command(DIFF "a b --context 50").output,
               "in both:\n    0 startApp\n    0 frame 1 aa\n");
    ASSERT_HAS(expect_status(2, DIFF "a b --context 1001").errors,
               "--context: '1001' is not a whole number from 0 to 1000");
    expect_status(2, DIFF "a b --context -1");
}

TEST(names_of_format_1_are_read)
{
    Outcome outcome = diff(START "5 gc\tjava a.a(I)V +7\n", START,
                           "--names '" SOURCE_FOLDER "/tests/verify/fixtures/names-1.txt'");
    ck_assert_int_eq(outcome.status, 1);
    ASSERT_HAS(outcome.output, "at Snake.turn (offset 7)");
}

TEST(a_trace_of_format_1_is_read)
{
    enter_scratch_folder();
    Outcome outcome =
        run_command("cp '" SOURCE_FOLDER "/tests/verify/fixtures/format-1.trace' a && "
                    "sed 's/fillRect 0 0/fillRect 0 1/' a >b && " DIFF "a b");
    ck_assert_int_eq(outcome.status, 1);
    ASSERT_HAS(outcome.output, "y is 0 in A but 1 in B");
    ASSERT_HAS(outcome.output, "at Sky.paintStars (Sky.java:");
}

TEST(two_dashes_end_the_options)
{
    diff(START, START "5 gc\n", "");
    ck_assert_int_eq(run_command("mv b ./--help && " DIFF "a -- --help").status, 1);
    ck_assert_int_eq(run_command("mv a ./-- && " DIFF "--pixels -- -- --help").status, 0);
}

TEST(places_comments_and_line_endings_are_not_compared)
{
    Outcome outcome = diff(START "# ran a.a()V\n7 gc\tjava a.a()V +1\n",
                           "midp-trace 1\r\n0 startApp\tc 1\r\n\r\n0 frame 1 aa\r\n7 gc\r\n", "");
    ck_assert_int_eq(outcome.status, 0);
    ck_assert_str_eq(outcome.output, "The same: 1 frames, 3 calls, 7 ms.\n");
}

TEST(pixels_compares_the_frames_only)
{
    ck_assert_int_eq(diff(START "1 gc\n2 frame 2 bb\n", START "9 frame 2 bb\n", "--pixels").status,
                     0);
    write_text("b", START "1 gc\n2 frame 2 cc\n");
    Outcome outcome = run_command(DIFF "--pixels a b");
    ck_assert_int_eq(outcome.status, 1);
    ASSERT_HAS(outcome.output, "in frame 2, at 2 ms.\nThe frames' pixels differ.");
}

static const struct {
    const char *command, *complaint;
} unreadable[] = {
    {"rm b", "b: cannot read"},
    {"rm b; mkdir b", "b: cannot read"},
    {": >b", "b: line 1: this is not a trace"},
    {"echo midp-trace 2 >b", "upgrade midp"},
    {"printf '5 fillRect 1' >>b", "b: line 4: the trace is cut off"},
    {"printf '5 gc\\000\\n' >>b", "zero byte"},
    {"echo gc >>b", "line 4: a line of a trace is a time and a call"},
    {"echo -5 gc >>b", "a time and a call"},
    {"echo 99999999999999999999 gc >>b", "a time and a call"},
    {"printf '5 %099999d\\n' 1 >>b", "too long"},
    {"echo a >names", "a key and then one name"},
    {"echo 'b x;y' >>names", "'x;y' is not a name"},
    {"echo a Other >>names", "a has a name already"},
    {"printf 'a.a:I x\\na.a:J x\\n' >>names", "are both named Snake.x"},
    {"printf 'a.a:I x\\nb.a:I x\\nb Snake\\n' >>names", "are both named Snake.x"},
    {"printf '#\\nmidp-names 2\\n? ? ?\\n' >names", "names:2: format 2 needs a later version"},
    {"echo midp-names one >names", "expected 'midp-names 1'"},
};

TEST_EACH(an_unreadable_file_is_refused, unreadable)
{
    ck_assert_int_eq(diff(START, START, "").status, 0);
    Outcome outcome = run_command("%s; " DIFF "a b --names names", unreadable[_i].command);
    ck_assert_int_eq(outcome.status, 2);
    ASSERT_HAS(outcome.errors, unreadable[_i].complaint);
    ck_assert_str_eq(outcome.output, "");
}
