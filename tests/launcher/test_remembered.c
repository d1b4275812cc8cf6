/* The device that the user chose for a game. */
#include "launcher/games.h"

#include <stdio.h>

#define FILES ".data/midp/devices/*"
#define FIXTURE "'" SOURCE_FOLDER "/tests/launcher/fixtures/device-1'"
#define CHOICE "--device nokia-7210 --screen 100x90"
#define CHOSEN "Game 100x90 en-US\n"
#define USUAL "Game 176x208 en-US\n"

static Outcome play(const char *arguments, const char *expected_output)
{
    Outcome outcome = run_command(IN_A_WINDOW MIDP "run games/%s", arguments);
    ck_assert_msg(outcome.status == 0, "%s", outcome.errors);
    ck_assert_str_eq(outcome.output, expected_output);
    return outcome;
}

static void choose(void)
{
    enter_games_folder();
    make_game("a.jar", "Game", "");
    Outcome outcome = play("a.jar " CHOICE, CHOSEN);
    ASSERT_HAS(outcome.errors, "nokia-7210 at 100x90 is remembered for this game");
}

/* Runs a shell command in which $file is the one game's file. */
static void with_the_file(const char *command)
{
    Outcome outcome = run_command("file=$(ls " FILES " | grep -v /lock$) && %s", command);
    ck_assert_msg(outcome.status == 0, "%s: %s", command, outcome.errors);
}

TEST(a_choice_is_used_until_it_is_forgotten)
{
    choose();
    with_the_file("cmp $file " FIXTURE);
    Outcome outcome = play("a.jar", CHOSEN);
    ASSERT_HAS(outcome.errors, "playing on nokia-7210 at 100x90, since you chose it before; ");
    play("a.jar --screen 50x60", "Game 50x60 en-US\n");
    play("a.jar", CHOSEN);
    outcome = play("a.jar --device auto", USUAL);
    ASSERT_HAS(outcome.errors, "is forgotten");
    outcome = play("a.jar", USUAL);
    ASSERT_LACKS(outcome.errors, "playing on");
}

TEST(a_later_choice_replaces_it_whole)
{
    choose();
    play("a.jar --device generic", USUAL);
    Outcome outcome = play("a.jar", USUAL);
    ASSERT_HAS(outcome.errors, "playing on generic, since you chose it before");
}

TEST(it_goes_by_the_contents_and_not_by_any_name)
{
    choose();
    shell("mv games/a.jar games/moved.jar");
    play("moved.jar", CHOSEN);
    write_text("art/level", "another build");
    make_game("a.jar", "Game", "");
    play("a.jar", USUAL);
}

static const char *const pure[] = {"--headless", "--keys /dev/null"};

TEST_EACH(a_headless_or_scripted_run_neither_reads_nor_writes_it, pure)
{
    static const char *const devices[] = {"", "--device auto", "--device generic"};
    choose();
    for (int index = 0; index < COUNT(devices); index++) {
        char arguments[128];
        snprintf(arguments, sizeof arguments, "a.jar %s %s", pure[_i], devices[index]);
        play(arguments, USUAL);
    }
    with_the_file("cmp $file " FIXTURE);
}

TEST(resuming_a_state_is_no_choice)
{
    choose();
    play("a.jar --headless --time 0 --save-state state", "");
    play("a.jar --resume state --device generic", USUAL);
    with_the_file("cmp $file " FIXTURE);
}

static const struct {
    const char *text, *message;
} unusable[] = {
    {"midp-device 2\nhandset x\n", ":1: format 2 needs a later version of midp"},
    {"", "expected 'midp-device 1'"},
    {"midp-device 1\ndevice pager\n", ":2: expected 'device' and a name"},
    {"midp-device 1\ndevice nokia-7210\nscreen 0x9\n", ":3: expected one 'screen WxH'"},
};

TEST_EACH(a_file_that_is_not_understood_is_reported_and_kept, unusable)
{
    choose();
    write_text("bad", unusable[_i].text);
    with_the_file("cp bad $file");
    static const char *const runs[] = {"a.jar", "a.jar --device generic", "a.jar --device auto"};
    for (int index = 0; index < COUNT(runs); index++) {
        Outcome outcome = play(runs[index], USUAL);
        ck_assert_int_eq(count_occurrences(outcome.errors, unusable[_i].message), 1);
    }
    with_the_file("cmp bad $file");
}

TEST(without_a_data_folder_it_is_under_the_home_folder)
{
    enter_games_folder();
    make_game("a.jar", "Game", "");
    shell("HOME=$PWD/home XDG_DATA_HOME=relative " IN_A_WINDOW MIDP "run games/a.jar " CHOICE
          " && cat home/.local/share/midp/devices/* | cmp - " FIXTURE " && test ! -e relative");
}

TEST(a_choice_that_cannot_be_kept_does_not_stop_the_game)
{
    enter_games_folder();
    make_game("a.jar", "Game", "");
    shell("mkdir -p .data/midp && touch .data/midp/devices");
    Outcome outcome = play("a.jar " CHOICE, CHOSEN);
    ASSERT_HAS(outcome.errors, "cannot remember the device: Not a directory");
}
