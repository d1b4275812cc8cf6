/* The survey behind `make compat`. */
#include "jar/archive.h"

#include <stdlib.h>

#define COMPAT "'" BUILD_FOLDER "/bin/compat' "
#define MIDP "'" BUILD_FOLDER "/bin/midp' "

/* The empty columns of a game that has no scripts. */
#define UNEXPLORED "\t\t\t\t\t\t\t"

static void add_game(const char *name, const char *script)
{
    setenv("NAME", name, 1);
    setenv("SCRIPT", script, 1);
    Outcome made = run_command("mkdir -p 'my games' && cp '" SUITE "' \"my games/$NAME.jar\" && "
                               "echo \"$SCRIPT\" >\"my games/$NAME.keys\"");
    ck_assert_int_eq(made.status, 0);
}

TEST(each_jar_gets_a_row_and_screenshots)
{
    enter_scratch_folder();
    add_game("=it's\t$(odd)", "option --midlet 2\nscreen 100x120");
    add_game("dying_3410", "option --midlet 3");
    add_game("mistyped", "500 tip FIRE");
    add_game("printing", "");
    write_text("my games/text.JAR", "This is no archive, whatever its name may suggest.");
    Outcome outcome = run_command(COMPAT MIDP "'my games' out 6000 1 2 1");
    ck_assert_msg(outcome.status == 0, "%s", outcome.errors);
    ASSERT_HAS(outcome.errors, "mistyped.keys:1: unknown action");
    ASSERT_HAS(outcome.output, "5 JARs: 1 ran, 1 blank, 1 failed, 2 refused, 3 with the same hash");

    Outcome table = run_command("cat out/table.tsv");
    ASSERT_HAS(table.output, "\n'=it's\\u0009$(odd).jar\tran\t");
    ASSERT_HAS(table.output, "\tgeneric at 100x120\t\n");
    ASSERT_HAS(table.output, "\ndying_3410.jar\tfailed\t0\tyes" UNEXPLORED "nokia-3410\tuncaught "
                             "java.lang.IllegalStateException");
    ASSERT_HAS(table.output, "\nprinting.jar\tblank\t0\tyes" UNEXPLORED);
    ASSERT_HAS(table.output,
               "\ntext.JAR\trefused\t\t" UNEXPLORED "\tmy games/text.JAR: is not a JAR");

    size_t size;
    char *png = read_file("out/sheet-01.png", &size);
    MidpPhone *phone;
    MidpImage *sheet;
    const MidpMidletDescriptor none = {0};
    ck_assert_int_eq(midp_phone_open(&(MidpPhoneSettings){.midlet = &none}, &phone), MIDP_OK);
    ck_assert_int_eq(midp_image_create_image_from_bytes(phone, (int8_t *)png, (int32_t)size, 0,
                                                        (int32_t)size, &sheet),
                     MIDP_OK);
    MidpPixels pixels = midp_inspect_image(sheet);
    ck_assert_uint_eq(pixels.pixels[100 * pixels.stride + 50] | 0xFF,
                      0xFF00FFFF); /* green or cyan */
    midp_phone_close(phone);
    free(png);
}

/* Runs the survey with a shell script in the place of `midp explore`, or of `midp run`. */
static Outcome survey_with_mock(const char *command, const char *script)
{
    setenv("COMMAND", command, 1);
    setenv("SCRIPT", script, 1);
    write_text("mock", "#!/bin/sh\n"
                       "[ \"$1\" = \"$COMMAND\" ] || exec " MIDP "\"$@\"\n"
                       "eval \"$SCRIPT\"\n");
    return run_command("chmod +x mock && " COMPAT "./mock 'my games' out 6000 1 2 1 && "
                       "cat out/table.tsv");
}

TEST(the_explorer_finds_the_exit_and_the_game_still_lasts)
{
    enter_scratch_folder();
    add_game("quitting", "option --midlet 7\n100 tap 6");
    Outcome outcome =
        run_command(COMPAT MIDP "'my games' out 30000 1 1 1 >log && cut -f 2,9 "
                                "out/table.tsv && tail -n 1 out/runs/quitting.jar.keys");
    ASSERT_HAS(outcome.output, "\nran\t");
    ASSERT_LACKS(outcome.output, "\nran\t0\n");
    ASSERT_HAS(outcome.output, "\n30000 stop\n");
}

/* The script that quits reaches the most. */
#define WRITE_SCRIPTS                                                                              \
    "mkdir -p \"$3\" && cd \"$3\" && "                                                             \
    "printf 'option --midlet 7\\n100 tap 5\\n300 tap 6\\n500 stop\\n' >quits.keys && "             \
    "printf 'option --midlet 3\\n500 stop\\n' >dies.keys && "

TEST(the_shown_script_is_the_one_that_lasts_and_reaches_the_most)
{
    enter_scratch_folder();
    add_game("game", "");
    Outcome outcome =
        survey_with_mock("explore", WRITE_SCRIPTS
                         "printf 'option --midlet 7\\n500 stop\\n' >idle.keys && "
                         "printf 'option --midlet 7\\n100 tap 5\\n500 stop\\n' >plays.keys && "
                         "echo \"The scripts reach 2 of the game's 3 branch outcomes (66%).\"");
    ASSERT_HAS(outcome.output, "\ngame.jar\tran\t2\tyes\t66.6%\t2\t3\t4\t1\t1\t\tuncaught "
                               "java.lang.IllegalStateException");
    ASSERT_HAS(outcome.output, " (dies.keys)\n");
    ASSERT_HAS(outcome.output, "In 1 JARs, a script leads to an uncaught exception");

    /* The second survey does not keep the first one's scripts. */
    outcome = survey_with_mock("explore", WRITE_SCRIPTS "true");
    ASSERT_HAS(outcome.output, "\ngame.jar\tended\t2\tyes\t\t0\t0\t2\t1\t1\t");
}

TEST(the_median_is_of_the_games_that_were_explored)
{
    enter_scratch_folder();
    const char *const names[] = {"10", "90", "20", "45", "none"};
    for (int index = 0; index < COUNT(names); index++)
        add_game(names[index], "");
    Outcome outcome = survey_with_mock(
        "explore", "n=$(basename \"$2\" .jar); [ $n = none ] && exit 2; " WRITE_SCRIPTS
                   "echo \"The scripts reach $n of the game's 100 branch outcomes ($n%).\"");
    ASSERT_HAS(outcome.output, "reached is 32.5%, over 4 JARs\n");
}

static const struct {
    const char *command, *script, *row;
} faults[] = {
    {"run", "kill -KILL $$", "\tcrashed\t"},
    {"run", "kill -ALRM $$", "\ttimeout\t"},
    {"run", "echo \"9 frames, 6000 ms, hash $$\" >&2", "\tran\t9\tno\t"},
    {"run", "echo '0 frames, 6000 ms, hash 0' >&2", "\tblank\t0\tyes\t"},
    {"run", "echo '1 frames, 4000 ms, hash 0' >&2", "\tended\t1\tyes\t"},
    {"explore", "kill -KILL $$", "\tcrashed\t1\tyes\t"},
    {"explore", "echo 'midp explore: a process that played the game has ended' >&2; exit 2",
     "\tcrashed\t1\tyes\t"},
    {"explore", "kill -ALRM $$", "\ttimeout\t1\tyes\t"},
    {"explore", "echo 'midp explore: no' >&2; exit 2", "\trefused\t1\tyes" UNEXPLORED "\tno\n"},
};

TEST_EACH(a_fault_in_midp_shows_in_the_table, faults)
{
    enter_scratch_folder();
    add_game("game", "option --midlet 2");
    ASSERT_HAS(survey_with_mock(faults[_i].command, faults[_i].script).output, faults[_i].row);
}
