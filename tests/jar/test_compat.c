/* The survey behind `make compat`. */
#include "jar/archive.h"

#include <stdlib.h>

#define COMPAT "'" BUILD_FOLDER "/bin/compat' "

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
    add_game("stopping", "option --midlet 2\n100 tap 1\n4000 stop");
    write_text("my games/text.JAR", "This is no archive, whatever its name may suggest.");
    Outcome outcome = run_command(COMPAT "'" BUILD_FOLDER "/bin/midp' 'my games' out 6000 1 2");
    ck_assert_msg(outcome.status == 0, "%s", outcome.errors);
    ASSERT_HAS(outcome.errors, "mistyped.keys:1: unknown action");
    ASSERT_HAS(outcome.output, "5 JARs: 1 ran, 1 ended, 1 failed, 2 refused, 3 with the same hash");

    Outcome table = run_command("cat out/table.tsv");
    ASSERT_HAS(table.output, "\n'=it's\\u0009$(odd).jar\tran\t");
    ASSERT_HAS(table.output, "\ndying_3410.jar\tfailed\t0\tyes\t0\tnokia-3410\tuncaught "
                             "java.lang.IllegalStateException");
    ASSERT_HAS(table.output, "\nstopping.jar\tended\t2\tyes\t0\t\t\n");
    ASSERT_HAS(table.output, "\ntext.JAR\trefused\t\t\t0\t\tmy games/text.JAR: is not a JAR");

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
    ck_assert_uint_eq(pixels.pixels[100 * pixels.stride + 50], 0xFF00FF00);
    midp_phone_close(phone);
    free(png);
}

TEST(the_random_keys_that_quit_a_game_are_left_out)
{
    enter_scratch_folder();
    add_game("quitting", "option --midlet 7");
    Outcome outcome = run_command(COMPAT "'" BUILD_FOLDER "/bin/midp' 'my games' out 30000 1 1 && "
                                         "cat out/table.tsv out/runs/quitting.jar.keys");
    ASSERT_HAS(outcome.output, "1 JARs: 1 ran, 1 with the same hash");
    ASSERT_LACKS(outcome.output, "\tyes\t0\t");
    ASSERT_LACKS(outcome.output, " press 6\n");
    ASSERT_HAS(outcome.output, " press 5\n");
}

static const struct {
    const char *script, *row;
} emulators[] = {
    {"kill -KILL $$", "\tcrashed\t"},
    {"kill -ALRM $$", "\ttimeout\t"},
    {"echo \"9 frames, 6000 ms, hash $$\" >&2", "\tran\t9\tno\t"},
    {"echo '0 frames, 6000 ms, hash 0' >&2", "\tblank\t0\tyes\t"},
    {"echo 'midp run: playing on sun, since' >&2; echo '1 frames, 6000 ms, hash 0' >&2",
     "\tran\t1\tyes\t0\tsun\t\n"},
    {"echo '1 frames, 4000 ms, hash 0' >&2", "\tended\t1\tyes\t0\t"},
};

TEST_EACH(a_faulty_emulator_shows_in_the_table, emulators)
{
    enter_scratch_folder();
    add_game("game", "");
    setenv("SCRIPT", emulators[_i].script, 1);
    Outcome outcome =
        run_command("printf '#!/bin/sh\\n%%s\\n' \"$SCRIPT\" >mock && chmod +x mock && " COMPAT
                    "./mock 'my games' out 6000 1 2 && cat out/table.tsv");
    ASSERT_HAS(outcome.output, emulators[_i].row);
}
