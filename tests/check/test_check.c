/* `midp check`, on JARs that are packed from the classes of Game.java. */
#include "support/process.h"
#include "support/rig.h"

#include <stdlib.h>
#include <string.h>

#define MIDP "'" BUILD_FOLDER "/bin/midp' "
#define NOTHING "It uses nothing beyond MIDP 1.0 and CLDC 1.0.\n"
#define UNKNOWN "Neither in the JAR nor in a known API:\n"
#define REFUSED "Refused as malformed or unsafe:\n"

static void choose_classes(const char *names)
{
    enter_scratch_folder();
    write_text("game.mf", "MIDlet-Name: Game\nMIDlet-1: Game, , Game\n");
    Outcome copied = run_command("mkdir classes && for name in Game %s; do cp "
                                 "'%s/tests/check/classes/'$name.class classes || exit; done",
                                 names, BUILD_FOLDER);
    ck_assert_msg(copied.status == 0, "%s", copied.errors);
}

/* Replaces the first occurrence by as many other bytes. */
static void patch(const char *path, const char *old, const char *new)
{
    size_t size, at = 0, length = strlen(old);
    char *bytes = read_file(path, &size);
    while (at + length <= size && memcmp(bytes + at, old, length) != 0)
        at++;
    ck_assert_uint_le(at + length, size);
    memcpy(bytes + at, new, length);
    write_bytes(path, bytes, size);
    free(bytes);
}

static Outcome check(void)
{
    Outcome outcome = run_command(MIDP "pack game.jar game.mf classes && " MIDP "check game.jar");
    ck_assert_str_eq(outcome.errors, "");
    ck_assert_int_eq(outcome.status, strcmp(outcome.output, NOTHING) == 0 ? 0 : 1);
    return outcome;
}

static void assert_reports(const char *expected)
{
    Outcome outcome = check();
    ck_assert_str_eq(outcome.output, expected);
}

static const struct {
    const char *classes, *report;
} games[] = {
    {"", NOTHING},
    {"Catching Casting Absent", NOTHING},
    {"Dice", "CLDC 1.1:\n  java.util.Random.nextInt(int), in Dice\n"},
    {"Dice Coin", "CLDC 1.1:\n  java.util.Random.nextInt(int), in Coin and 1 more\n" UNKNOWN
                  "  java.util.Random.nextBoolean, in Coin\n"},
    {"Board Caller", "MIDP 2.0:\n  javax.microedition.lcdui.Displayable.setTitle, in Caller\n"},
    {"Full Fuller", "Nokia's API:\n  com.nokia.mid.ui.FullCanvas, in Full\n"
                    "midp has Nokia's API on nokia-7210, with all of it that the game uses.\n"},
    {"Literal", "CLDC 1.1:\n  java.lang.NoClassDefFoundError, in Literal\n"},
    {"Halving", "CLDC 1.1:\n  float and double, in Halving\n"},
    {"FloatArray DoubleGrid", "CLDC 1.1:\n  float and double, in DoubleGrid and 1 more\n"},
    {"Catching", UNKNOWN "  Absent, in Catching\n"},
    {"Casting", UNKNOWN "  Absent, in Casting\n"},
};

TEST_EACH(each_use_is_listed_once_under_its_standard, games)
{
    choose_classes(games[_i].classes);
    assert_reports(games[_i].report);
}

static const struct {
    const char *class_name, *ending;
} makers[] = {
    {"com/nokia/mid/ui/HalfCanvas", "midp has Nokia's API on nokia-7210, but lacks:\n"
                                    "  com.nokia.mid.ui.HalfCanvas, in Full\n"},
    {"com/siemens/mp/u/HalfCanvas", "midp has Siemens' API on siemens-s55, but lacks:\n"
                                    "  com.siemens.mp.u.HalfCanvas, in Full\n"},
    {"com/motorola/mid/FullCanvas", "in Full\nmidp lacks Motorola's API.\n"},
};

TEST_EACH(a_makers_class_that_midp_lacks_is_called_so, makers)
{
    choose_classes("Full");
    patch("classes/Full.class", "com/nokia/mid/ui/FullCanvas", makers[_i].class_name);
    Outcome outcome = check();
    ASSERT_HAS(outcome.output, makers[_i].ending);
}

TEST(the_media_api_is_listed_apart_from_midp_2_with_a_device_that_has_it)
{
    choose_classes("Board Listening");
    Outcome outcome = check();
    ASSERT_HAS(outcome.output, "MIDP 2.0:\n"
                               "  javax.microedition.lcdui.Displayable.setTitle, in Listening\n"
                               "the media API (JSR 135):\n"
                               "  javax.microedition.media.PlayerListener, in Listening\n"
                               "midp has the media API (JSR 135) on ");
    ASSERT_HAS(outcome.output, "with all of it that the game uses.\n");
}

TEST(code_that_nothing_leads_to_uses_nothing)
{
    choose_classes("Marked");
    assert_reports(UNKNOWN "  Absent, in Marked\n");
    patch("classes/Marked.class", "\x11\x43\x21", "\xB1\xB1\xB1"); /* sipush becomes return */
    assert_reports(NOTHING);
}

TEST(a_method_that_fails_verification_is_named)
{
    choose_classes("Marked Absent");
    patch("classes/Marked.class", "\x11\x12\x34\xAC", "\x11\x12\x34\xBF"); /* throws an int */
    Outcome outcome = check();
    ASSERT_HAS(outcome.output, REFUSED "  Marked.mark, at offset 3");
}

TEST(a_malformed_class_is_blamed_and_its_subclass_is_not)
{
    choose_classes("Ring2");
    write_text("classes/Ring3.class", "not a class");
    Outcome outcome = check();
    ASSERT_HAS(outcome.output, REFUSED "  Ring3: ");
    ASSERT_LACKS(outcome.output, "Ring2");
}

TEST(classes_that_extend_each_other_are_refused)
{
    choose_classes("Ring1 Ring2");
    patch("classes/Ring2.class", "Ring3", "Ring1");
    Outcome outcome = check();
    ASSERT_HAS(outcome.output, REFUSED);
    ASSERT_HAS(outcome.output, "is its own superclass");
}

TEST(a_name_from_the_jar_stays_on_its_line)
{
    choose_classes("Catching");
    patch("classes/Catching.class", "Absent", "A\n\x1B%\xC2\x9B");
    assert_reports(UNKNOWN "  A\\u000a\\u001b%\\u009b, in Catching\n");
}

TEST(a_jad_leads_to_its_jar)
{
    choose_classes("Dice");
    Outcome direct = check();
    write_text("other.jad", "MIDlet-Jar-URL: game.jar\n");
    Outcome outcome = run_command(MIDP "check other.jad");
    ck_assert_int_eq(outcome.status, 1);
    ck_assert_str_eq(outcome.output, direct.output);
}

static const char *const unusable[] = {"absent.jar", "game.mf", "classes"};

TEST_EACH(an_unusable_file_is_named, unusable)
{
    choose_classes("");
    Outcome outcome = run_command(MIDP "check %s", unusable[_i]);
    ck_assert_int_eq(outcome.status, 2);
    ck_assert_str_eq(outcome.output, "");
    ASSERT_HAS(outcome.errors, unusable[_i]);
}

/* ---- Many games ---- */

#define PLAIN "== games/a.jar\n" NOTHING "\n"
#define DICE "== games/b\\u001b.jar\nCLDC 1.1:\n  java.util.Random.nextInt(int), in Dice\n\n"
#define WITHIN " within MIDP 1.0 and CLDC 1.0, "

static const struct {
    const char *arguments, *output;
    int status;
} crowds[] = {
    {"games/a.jar games/a.jar", PLAIN PLAIN "2 games: 2" WITHIN "0 beyond, 0 unreadable\n", 0},
    {"games/", PLAIN DICE "2 games: 1" WITHIN "1 beyond, 0 unreadable\n", 1},
    {"gone.jar games",
     "== gone.jar\nIt cannot be read.\n\n" PLAIN DICE "3 games: 1" WITHIN
     "1 beyond, 1 unreadable\n",
     2},
    {"classes games/a.jar", PLAIN "1 game: 1" WITHIN "0 beyond, 0 unreadable\n", 2},
};

TEST_EACH(each_of_many_is_headed_and_the_worst_decides, crowds)
{
    choose_classes("Dice");
    Outcome packed = run_command("mkdir games && " MIDP "pack 'games/b\x1B.jar' game.mf classes && "
                                 "rm classes/Dice.class && " MIDP "pack games/a.jar game.mf classes"
                                 " && cp game.mf games/a.jad");
    ck_assert_int_eq(packed.status, 0);
    Outcome outcome = run_command(MIDP "check %s", crowds[_i].arguments);
    ck_assert_str_eq(outcome.output, crowds[_i].output);
    ck_assert_int_eq(outcome.status, crowds[_i].status);
    ck_assert_int_eq(outcome.errors[0] != '\0', outcome.status == 2);
}

TEST(two_dashes_end_the_options_of_pack_and_check)
{
    choose_classes("");
    Outcome outcome = run_command(MIDP "pack -- -a.jar game.mf classes && " MIDP "check -- -a.jar");
    ck_assert_str_eq(outcome.output, NOTHING);
    ASSERT_HAS(run_command(MIDP "check ./-a.jar -- -a.jar").output, "2 games: 2 within");
}
