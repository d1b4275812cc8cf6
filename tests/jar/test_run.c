/* midp run, as a user meets it. */
#include "jar/archive.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

static Outcome run_suite(const char *options)
{
    return run_command(MIDP_RUN "--headless '" SUITE "' %s", options);
}

TEST(a_midlet_that_prints_and_quits_gets_no_remark)
{
    Outcome outcome = run_suite("--midlet 1 --heap 1M");
    ck_assert_int_eq(outcome.status, 0);
    ck_assert_str_eq(outcome.output, "out \033[2J\xC2\x9B\tend\n");
    ASSERT_HAS(outcome.errors, "600000 bytes fit\n0 frames, ");
    ASSERT_LACKS(outcome.errors, "midp run");
}

TEST(a_game_cannot_command_a_terminal)
{
    int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    ck_assert(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
    int far_end = open(ptsname(terminal), O_RDWR | O_NOCTTY);
    Outcome outcome =
        run_command(MIDP_RUN "'" SUITE "' --headless --midlet 1 >%s", ptsname(terminal));
    ck_assert_int_eq(outcome.status, 0);
    char shown[256] = "";
    for (size_t size = 0; !strchr(shown, '\n') && size < sizeof shown - 1; size++)
        ck_assert_int_eq(read(terminal, shown + size, 1), 1);
    ASSERT_HAS(shown, "out \\u001b[2J\\u009b\tend");
    close(far_end);
    close(terminal);
}

TEST(a_stack_trace_is_printed_as_lines)
{
    Outcome outcome = run_suite("--midlet 3");
    ck_assert_int_eq(outcome.status, 1);
    ASSERT_HAS(outcome.errors, "midp run: uncaught java.lang.IllegalStateException in the "
                               "constructor: two\\u000alines\n    at Base$Dying.<init>(");
    ASSERT_LACKS(outcome.errors, "screen");
}

static const struct {
    const char *options, *message;
} blanks[] = {
    {"--midlet 4 --time 7000", "has shown no screen in five seconds\n"},
    {"--midlet 4 --time 4000", "the run ended before the MIDlet showed a screen\n"},
    {"--midlet 5", "the MIDlet ended without showing a screen\n"},
};

TEST_EACH(a_game_with_no_screen_is_reported_once_with_the_clues, blanks)
{
    Outcome outcome = run_suite(blanks[_i].options);
    ck_assert_int_eq(outcome.status, 0);
    ck_assert_int_eq(count_occurrences(outcome.errors, "midp run: "), 1);
    ASSERT_HAS(outcome.errors, blanks[_i].message);
    ASSERT_HAS(outcome.errors, "did not find: /title.png\n");
    ASSERT_HAS(outcome.errors, "caught: java.io.IOException");
}

TEST(time_at_the_chooser_is_not_time_without_a_screen)
{
    enter_scratch_folder();
    write_text("k.keys", "100 tap DOWN\n300 tap DOWN\n500 tap DOWN\n9000 tap FIRE\n");
    Outcome early = run_suite("--keys k.keys --time 13000");
    ASSERT_HAS(early.errors, "the run ended before");
    Outcome late = run_suite("--keys k.keys --time 15000");
    ASSERT_HAS(late.errors, "in five seconds");
}

TEST(a_recording_carries_the_midlet_and_the_heap)
{
    enter_scratch_folder();
    Outcome first = run_suite("--midlet=1 --heap 512K --collect-always --record r.keys");
    Outcome replay = run_suite("--keys r.keys --record again.keys");
    ASSERT_HAS(replay.errors, "no room\n");
    ck_assert_str_eq(replay.errors, first.errors);
    Outcome header = run_command("cmp r.keys again.keys && grep option r.keys");
    ck_assert_str_eq(header.output,
                     "option --midlet \"1\"\noption --heap \"512K\"\noption --collect-always\n");
}

static const struct {
    const char *script, *arguments, *cause;
} mistakes[] = {
    {"", "", "needs GAME.jar|GAME.jad"},
    {"", "game.jar other.jar", "unexpected argument 'other.jar'"},
    {"", "absent.jar", "absent.jar: No such file"},
    {"", "game.jar --midlet 8", "  6  Looping\n"},
    {"", "game.jar --midlet 0", "--midlet: '0' is not"},
    {"", "game.jar --heap 63K", "--heap: '63K' is not a size from 64K to 512M"},
    {"", "game.jar --heap 513M", "--heap: '513M' is not"},
    {"", "game.jar --heap 1G", "--heap: '1G' is not"},
    {"", "game.jar --heap 99999999999999999999M", "--heap: '9"},
    {"", "game.jar --record game.jar", "the game and --record name the same file"},
    {"", "game.jar --trace game.jad", "the game and --trace name the same file"},
    {"option --midlet 1", "game.jar --midlet 2", "was recorded with --midlet 1"},
    {"option --heap 1", "game.jar", "--heap: '1' is not"},
    {"OPTION --HEAP 1", "game.jar", "--heap: '1' is not"},
    {"option --heap", "game.jar", "no option '--heap' that takes no value"},
    {"option --trace game.jar", "game.jar", "no option '--trace'"},
    {"option", "game.jar", "k.keys:1: 'option' needs a name"},
    {"option --heap \"1M", "game.jar", "no closing quote"},
};

TEST_EACH(a_mistake_is_named_and_nothing_is_lost, mistakes)
{
    enter_scratch_folder();
    write_text("k.keys", mistakes[_i].script);
    write_text("game.jad", "A: b\n");
    Outcome outcome =
        run_command("cp '" SUITE "' game.jar && " MIDP_RUN "--headless --keys k.keys %s",
                    mistakes[_i].arguments);
    ck_assert_int_eq(outcome.status, 2);
    ASSERT_HAS(outcome.errors, mistakes[_i].cause);
    ck_assert_int_eq(run_command("cmp '" SUITE "' game.jar && grep A game.jad").status, 0);
}

TEST(make_run_passes_any_file_name_as_text)
{
    enter_scratch_folder();
    Outcome outcome =
        run_command("env -u MAKEFLAGS make -n -C '" SOURCE_FOLDER "' BUILD=\"$PWD/b\" run "
                    "\"JAR=it's \\$(error no) \\`a\\`.jar\" ARGS=--headless");
    ASSERT_HAS(outcome.output, "'it'\\''s $(error no) `a`.jar' --headless\n");
}

TEST(make_run_expands_a_leading_tilde_and_no_other)
{
    enter_scratch_folder();
    Outcome outcome =
        run_command("line=$(env -u MAKEFLAGS make -n -C '" SOURCE_FOLDER "' BUILD=\"$PWD/b\" run "
                    "'JAR=~/my  ~/a.jar' | sed -n 's/.*midp run //p') && "
                    "HOME='/a home' && eval \"printf '[%%s]' $line\"");
    ck_assert_str_eq(outcome.output, "[/a home/my  ~/a.jar]");
}
