/* `midp run FOLDER`, as a command. */
#include "launcher/games.h"

#include <string.h>

static void make_three_games(void)
{
    enter_games_folder();
    make_game("a.jar", "Plain", "");
    make_game("b.jar", "Finn", "Full");
    make_game("c.jar", "Stays", "");
}

static Outcome play(const char *keys, const char *options)
{
    write_text("k.keys", keys);
    return run_command(MIDP "run games --headless --keys k.keys %s", options);
}

TEST(each_game_gets_its_device_and_the_list_returns_where_it_was)
{
    make_three_games();
    Outcome outcome = play("100 tap DOWN\n300 tap FIRE\n500 tap FIRE\n700 tap UP\n900 tap FIRE\n"
                           "1100 tap SOFT2\n1300 tap FIRE\n",
                           "--locale fi-FI");
    ck_assert_int_eq(outcome.status, 0);
    Outcome alone = run_command(MIDP "run games/b.jar --headless --locale fi-FI");
    ASSERT_LACKS(alone.output, "176x208");
    ck_assert_int_eq(count_occurrences(outcome.output, alone.output), 2);
    ck_assert_str_eq(outcome.output + 2 * strlen(alone.output), "Plain 176x208 fi-FI\n");
    ck_assert_int_eq(count_occurrences(outcome.errors, "playing on nokia-"), 2);
}

TEST(the_list_looks_the_same_after_a_game)
{
    make_three_games();
    ck_assert_int_eq(play("100 tap UP\n", "--screenshot before.png").status, 0);
    Outcome outcome = play("100 tap UP\n300 tap FIRE\n", "--screenshot after.png");
    ASSERT_HAS(outcome.output, "Stays");
    ck_assert_int_eq(play("", "--screenshot first.png").status, 0);
    shell("cmp before.png after.png && ! cmp before.png first.png");
}

TEST(a_stop_line_counts_on_the_lists_clock)
{
    make_three_games();
    Outcome outcome = play("300 tap FIRE\n1000 stop\n1100 tap FIRE\n", "");
    ck_assert_str_eq(outcome.output, "Plain 176x208 en-US\n");
    ASSERT_HAS(outcome.errors, " 700 ms, hash ");
}

TEST(a_game_that_fails_decides_the_status_and_the_list_goes_on)
{
    make_three_games();
    shell("cp '" SOURCE_FOLDER "/tests/launcher/build.mk' art/Broken.class");
    make_game("0.jar", "Fails\nMIDlet-1: Broken, , Broken", "");
    Outcome outcome = play("100 tap FIRE\n300 tap DOWN\n500 tap FIRE\n", "");
    ck_assert_int_eq(outcome.status, 1);
    ck_assert_str_eq(outcome.output, "Plain 176x208 en-US\n");
}

TEST(a_signal_in_a_game_ends_the_list_too)
{
    make_three_games();
    write_text("k.keys", "0 tap UP\n10 tap FIRE\n20 tap DOWN\n30 tap FIRE\n");
    /* The shell becomes midp, and a child of it signals once the game has spoken. */
    Outcome outcome = run_command(
        "mkfifo pipe; { read -r line; echo \"$line\"; kill $$; } <pipe & export " IN_A_WINDOW
        "&& exec " MIDP "run games --keys k.keys >pipe");
    ck_assert_int_eq(outcome.status, 0);
    ck_assert_str_eq(outcome.output, "Stays 176x208 en-US\n");
    ck_assert_int_eq(count_occurrences(outcome.errors, " ms, hash "), 2);
}

static const struct {
    const char *keys, *options, *message;
} mistakes[] = {
    {"", "--device generic", "--device is for one game, and games is a folder"},
    {"", "--device auto", "--device is for one game"},
    {"", "--screen 96x65", "--screen is for one game"},
    {"", "--midlet 1", "--midlet is for one game"},
    {"", "--record out", "--record is for one game"},
    {"", "--trace out", "--trace is for one game"},
    {"", "--brief-trace out", "--brief-trace is for one game"},
    {"", "--resume out", "--resume is for one game"},
    {"", "--save-state out", "--save-state is for one game"},
    {"", "--restore-saves out", "--restore-saves is for one game"},
    {"", "--watch A.b", "--watch is for one game"},
    {"", "--extract-saves out", "--extract-saves is for one game"},
    {"", "--heap 1", "--heap: '1' is not a size"},
    {"", "--screenshot games/a.jar", "the game and --screenshot name the same file"},
    {"device generic", "", "k.keys: is for one game"},
    {"saves included", "", "k.keys: is for one game"},
    {"1 tap NOTHING", "", "k.keys:1:"},
};

TEST_EACH(what_makes_no_sense_for_a_folder_is_refused, mistakes)
{
    enter_games_folder();
    write_text("games/a.jar", "precious");
    Outcome outcome = play(mistakes[_i].keys, mistakes[_i].options);
    ck_assert_int_eq(outcome.status, 2);
    ASSERT_HAS(outcome.errors, mistakes[_i].message);
    shell("test ! -e out && grep precious games/a.jar");
}

TEST(a_folder_without_games_says_so)
{
    enter_games_folder();
    write_text("games/notes.txt", "");
    Outcome outcome = play("", "");
    ck_assert_int_eq(outcome.status, 2);
    ck_assert_str_eq(outcome.errors, "midp run: games: this folder holds no .jar or .jad file\n");
}
