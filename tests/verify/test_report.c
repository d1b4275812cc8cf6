/* What a report says beyond the difference itself: a crash's line, the exceptions that the original
 * caught, and the fields to watch. */
#include "support/process.h"
#include "support/rig.h"
#include "support/suite.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#define MIDP "'" BUILD_FOLDER "/bin/midp' "
#define CLUES "'" BUILD_FOLDER "/tests/verify/clues/clues.jar' "
#define CRASHER "'" BUILD_FOLDER "/tests/verify/clues/crasher' "
#define WALKER BUILD_FOLDER "/tests/verify/walker/walker"

/* ---- Crashes ---- */

#ifdef __GLIBC__
static void prepare_to_crash(const char *crash)
{
    enter_scratch_folder();
    write_text("keys", "100 tap 1\n300 stop\n");
    setenv("CRASH", crash, 1);
}

static const struct {
    const char *crash, *cause, *stack;
} crashes[] = {
    {"null", "crashed: a null or bad pointer",
     "bounds\n      at crash (crasher.c:32)\n      called from key_pressed (crasher.c:48)\n"},
    {"abort", "crashed: abort was called", "      at crash (crasher.c:34)\n"},
    {"recursion", "crashed: the stack overflowed",
     " recurse (crasher.c:25)\n      called from crash (crasher.c:38)\n"},
    {"library", "      in the library's midp_canvas_get_width\n",
     "      at crash (crasher.c:42)\n"},
    {"create", "Here the port crashes, and the original goes on", "at create (crasher.c:63)\n"},
    {"free", "Here the port crashes, and the original ends.", "at free_context (crasher.c:75)\n"},
#ifdef __x86_64__ /* ARM divides by zero without complaint */
    {"division", "crashed: a division by zero", "      at crash (crasher.c:36)\n"},
#endif
#if defined(__x86_64__) || defined(__aarch64__)
    {"call", "crashed: a null or bad pointer",
     "      at crash (crasher.c:40)\n      called from key_pressed (crasher.c:48)\n"},
#endif
};

TEST_EACH(a_crash_is_traced_to_the_ports_own_line, crashes)
{
    prepare_to_crash(crashes[_i].crash);
    Outcome outcome =
        expect_status(1, MIDP "verify " CLUES CRASHER "--midlet 2 --keys keys --context 0");
    ASSERT_HAS(outcome.output, crashes[_i].cause);
    ASSERT_HAS(outcome.output, crashes[_i].stack);
    ASSERT_LACKS(outcome.output, "The calls before it");
}

TEST(a_trace_file_keeps_its_last_calls_and_the_crash)
{
    prepare_to_crash("abort");
    expect_status(128 + SIGABRT, CRASHER "--headless --keys keys --trace b");
    expect_status(0, MIDP "run " CLUES "--midlet 2 --headless --keys keys --trace a");
    Outcome outcome = expect_status(1, MIDP "diff a b --context 1");
    ASSERT_HAS(outcome.output, "      at crash (crasher.c:34)\n");
    ASSERT_HAS(outcome.output, "in both:\n    100 keyPressed 49\n");
}

TEST(the_fault_still_reaches_a_handler_that_was_there_before)
{
    prepare_to_crash("handled");
    expect_status(42, CRASHER "--headless --keys keys --trace trace");
    expect_status(0, "grep '^# crash address c ' trace");
}

TEST(a_crash_ends_a_traced_run_as_it_ends_any_other)
{
    prepare_to_crash("null");
    Outcome plain = run_command(CRASHER "--headless --keys keys");
    Outcome traced = run_command(CRASHER "--headless --keys keys --trace trace");
    ck_assert_int_ne(plain.status, 0);
    ck_assert_int_eq(traced.status, plain.status);
    ck_assert_int_eq(!strstr(traced.errors, "Sanitizer"), !strstr(plain.errors, "Sanitizer"));
}
#endif

/* ---- Exceptions ---- */

/* Compares a run of Catcher with its own trace, which is stripped of comments as a port's is, and
 * has another call in place of the one that `pattern` matches. */
static Outcome differ_at(const char *pattern, const char *keys)
{
    enter_scratch_folder();
    write_text("keys", keys);
    write_text("names", "Catcher Game\nCatcher.attempt(I)V step\n");
    Outcome outcome = run_command(
        MIDP "run " CLUES "--midlet 2 --headless --keys keys --brief-trace a && "
             "sed -e '/^#/d' -e '/%s/s/ .*/ paint/' a >b && " MIDP "diff a b --names names",
        pattern);
    ck_assert_msg(outcome.status == 1, "%.900s", outcome.errors);
    return outcome;
}

static const struct {
    const char *keys, *exception, *place;
} exceptions[] = {
    {"100 tap 1\n", "java.lang.NullPointerException", "Game.fail (Catcher.java:15)"},
    {"100 tap 2\n", "java.lang.ArrayIndexOutOfBoundsException", "Game.fail (Catcher.java:16)"},
    {"100 tap 3\n", "java.lang.ArithmeticException", "Game.fail (Catcher.java:17)"},
    {"100 tap 4\n", "java.lang.ClassCastException", "Game.fail (Catcher.java:18)"},
    {"100 tap 5\n", "Catcher$Lost", "Game.fail (Catcher.java:19)"},
    {"100 tap 6\n", "java.lang.StringIndexOutOfBoundsException", "Game.fail (Catcher.java:20)"},
    {"100 tap 8\n", "java.lang.ArrayIndexOutOfBoundsException", "Game.fail (Catcher.java:24)"},
};

TEST_EACH(a_caught_exception_is_named_with_its_places, exceptions)
{
    char expected[512];
    snprintf(expected, sizeof expected,
             "A threw and caught:\n    %s\n      once, at 100 ms, 100 ms before the difference\n"
             "      thrown at %s\n      caught at Game.step (Catcher.java:33)\n"
             "Check whether B lacks that path",
             exceptions[_i].exception, exceptions[_i].place);
    Outcome outcome = differ_at("destroyApp", exceptions[_i].keys);
    ASSERT_HAS(outcome.output, expected);
    ASSERT_HAS(outcome.output, "An earlier exception can be the cause");
    ASSERT_HAS(expect_status(0, "grep -v '^#' a >b && " MIDP "diff a b").output, "The same");
}

TEST(exceptions_that_explain_nothing_are_left_out)
{
    /* The port has traced this failure too. */
    ASSERT_LACKS(differ_at("destroyApp", "100 tap 7\n").output, "threw");
    expect_status(0, "grep 'throw java.io.IOException' a");
    /* This one comes after the difference. */
    ASSERT_LACKS(differ_at("keyPressed", "100 tap 1\n").output, "threw");
    /* And here both sides have it. */
    ASSERT_LACKS(expect_status(1, "sed /destroyApp/d a >b && " MIDP "diff a b").output, "threw");
}

TEST(the_exception_just_before_the_difference_comes_first_and_then_the_newest_kinds)
{
    Outcome outcome = differ_at("^2... keyReleased", "100 tap 1\n300 tap 2\n500 tap 3\n700 tap 4\n"
                                                     "900 tap 6\n1100 tap 1\n2000 tap 1\n");
    ASSERT_HAS(outcome.output,
               "caught:\n    java.lang.NullPointerException\n      3 times, first at "
               "100 ms and last at 2000 ms, just before the difference\n");
    const char *order[] = {"StringIndex", "ClassCast", "Arithmetic", "and 1 more", "one of those"};
    const char *rest = outcome.output;
    for (int index = 0; index < COUNT(order); index++)
        ck_assert_msg((rest = strstr(rest, order[index])), "%.2000s", outcome.output);
    ASSERT_LACKS(outcome.output, "An earlier exception");
}

TEST(a_thousand_exceptions_in_one_step_take_ten_short_lines)
{
    ASSERT_HAS(differ_at("destroyApp", "100 tap 9\n300 tap 9\n").output,
               "at least 1512 times, first at 100 ms and last at 300 ms");
    expect_status(0, "test $(grep -c '^# caught' a) = 20 && test $(grep -c '^# exception' a) = 1");
}

/* ---- Fields to watch ---- */

/* The port is the JAR itself, with its trace edited by sed. */
static Outcome verify_edited(const char *edit, const char *options)
{
    write_text("keys", "100 stop\n");
    write_text("port", "#!/bin/sh\n" MIDP "run " CLUES "--midlet 1 \"$@\" 3>&1 >/dev/null | "
                       "sed \"$EDIT\" >&3\n");
    setenv("EDIT", edit, 1);
    Outcome outcome = run_command(
        "chmod +x port && " MIDP "verify " CLUES "./port --midlet 1 --keys keys %s", options);
    ck_assert_msg(outcome.status == 1, "%.900s%.900s", outcome.output, outcome.errors);
    return outcome;
}

#define X_OF(mark) "/ " #mark " /s/fillRect /&9/"

static const struct {
    const char *edit, *fields;
} flows[] = {
    {X_OF(101), "Drawer.a"},
    {"s/ 4 0 102 / 9 0 102 /", "Drawer.d"}, /* the second call on its line */
    {"s/3 4 0 102 /9 9 0 102 /", "Drawer.c,Drawer.d"},
    {X_OF(103), "Drawer.a,Drawer.b"},
    {X_OF(104), "Drawer.a,Drawer.b"},
    {X_OF(105), "Drawer.a,Drawer.row"},
    {X_OF(106), "Drawer.a,Drawer.b"},
    {X_OF(107), "'Drawer$Square.side'"},
    {X_OF(108), "Drawer.time"},
    {X_OF(110), "Drawer.a,Drawer.d"},
    {"/ 111 /s/fillRect 1 /fillRect 2 9/", NULL},
    {X_OF(112), "Drawer.c"},
    {X_OF(113), "Drawer.c"},
    {"s/\"1 of 2\"/\"\"/", "Drawer.a,Drawer.b"},
    {"s/ 3 116 / 9 116 /", "Drawer.c"},
    {"/ 117 /s/color=0/color=1/", "Drawer.b"},
    {"/ 117 /s/clip=/&9/", "Drawer.c,Drawer.d"},
    {"/ 118 /{s/clip=/&9/;s/origin=/&9/;}", "Drawer.a"},
    {"/ 101 /s/fillRect/drawRect/", NULL},
};

TEST_EACH(the_fields_that_feed_an_argument_are_suggested, flows)
{
    char expected[128];
    enter_scratch_folder();
    Outcome outcome = verify_edited(flows[_i].edit, "");
    if (flows[_i].fields) {
        snprintf(expected, sizeof expected, "\n    --watch %s\n", flows[_i].fields);
        ASSERT_HAS(outcome.output, expected);
    } else {
        ASSERT_LACKS(outcome.output, "--watch");
    }
}

TEST(a_value_is_followed_from_a_catch_into_its_try)
{
    enter_scratch_folder();
    Outcome outcome = verify_edited("/^#/d;" X_OF(114), "");
    ASSERT_HAS(outcome.output, ",Drawer.d");
    ASSERT_HAS(outcome.output, "the original threw and caught:\n    java.lang.ArrayIndex");
}

TEST(a_field_has_the_name_that_watch_takes_and_is_not_suggested_twice)
{
    enter_scratch_folder();
    write_text("names", "Drawer Game\nDrawer.a:I left\n");
    ASSERT_HAS(verify_edited(X_OF(103), "--names names").output, "--watch Drawer.b,Game.left\n");
    write_text("names", "Drawer.unused:I a\n");
    ASSERT_HAS(verify_edited(X_OF(101), "--names names").output, "--watch Drawer.a:I\n");
    ASSERT_HAS(verify_edited(X_OF(103), "--watch Drawer.a:I").output, "--watch Drawer.b\n");
    ASSERT_LACKS(verify_edited(X_OF(101), "--watch Drawer.a").output, "--watch");
}

TEST(the_suggestion_leads_a_porter_to_the_wrong_field)
{
    enter_scratch_folder();
    write_text("keys", "saves included\nstore \"steps\" 1 2 0\nrecord 1 ff\n500 stop\n");
    write_text("names", "Walker Hiker\nWalker.x:I steps\n");
    Outcome outcome = expect_status(
        1, "verify() { MISTAKE=saves " MIDP "verify '" WALKER ".jar' '" WALKER "' --keys keys "
           "--names names \"$@\"; }; eval verify $(verify | grep '^    --watch ')");
    ASSERT_HAS(outcome.output, "Hiker.steps changed in the original, but not in the port");
}

TEST(a_field_of_a_class_that_extends_a_makers_can_be_watched)
{
    enter_scratch_folder();
    write_text("Full.java", "public class Full extends javax.microedition.midlet.MIDlet {\n"
                            "    protected void startApp() { View.score = 7; }\n"
                            "    protected void pauseApp() {}\n"
                            "    protected void destroyApp(boolean b) {}\n"
                            "}\n"
                            "abstract class View extends com.nokia.mid.ui.FullCanvas {\n"
                            "    static int score;\n"
                            "}\n");
    write_text("manifest", "MIDlet-Name: Full\nMIDlet-Vendor: Us\nMIDlet-1: Full, , Full\n");
    expect_status(0,
                  MIDP "stubs --makers stubs.jar && "
                       "ecj -source 1.3 -target 1.1 -bootclasspath stubs.jar -d classes Full.java"
                       " && " MIDP "pack full.jar manifest classes");
    expect_status(0, MIDP "run full.jar --headless --device nokia-7210 --time 9 --trace trace "
                          "--watch View.score; grep 'watch View.score 7' trace");
}
