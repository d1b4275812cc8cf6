/* `midp run FOLDER`, `midp GAME` and plain `midp`, as commands. */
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
    outcome = play("300 tap FIRE\n1000 stop\n900 tap FIRE\n", "");
    ck_assert_int_eq(count_occurrences(outcome.output, "Plain"), 2);
}

static const struct {
    const char *keys, *options, *played;
} scripts[] = {
    {"100 tap 8\n300 tap 5\n", "", "Finn"},
    {"100 tap 3\n300 tap 3\n500 tap 1\n700 tap FIRE\n", "", "Finn"},
    {"100 press DOWN\n999999999999 tap FIRE\n", "", "Stays"},
    {"100 tap SOFT1\n300 tap SOFT2\n500 tap FIRE\n", "", "Plain"},
    {"100 type \"FINx\\b\"\n300 tap FIRE\n", "", "Finn"},
    {"100 pointer-press 400 90\n200 pointer-release 400 90\n", "", "Plain"},
    {"300 tap FIRE\n", "--time 400", "Plain"},
    {"300 tap FIRE\n", "--time 300", ""},
    {"100 tap DOWN\n300 tap FIRE\n", "--frames 2", ""},
};

TEST_EACH(a_script_works_the_list_within_its_limits, scripts)
{
    make_three_games();
    Outcome outcome = play(scripts[_i].keys, scripts[_i].options);
    ck_assert_int_eq(outcome.status, 0);
    outcome.output[strcspn(outcome.output, " ")] = '\0';
    ck_assert_str_eq(outcome.output, scripts[_i].played);
    shell("test ! -e .data/midp/launcher");
}

TEST(a_game_needs_no_command_but_a_commands_name_wins)
{
    make_three_games();
    shell("cp games/a.jar plain && cp games/a.jar check");
    write_text("k.keys", "100 tap FIRE\n");
    static const char *const games[] = {"games/a.jar", "plain", "games --keys k.keys"};
    for (int index = 0; index < COUNT(games); index++)
        ck_assert_str_eq(run_command(MIDP "%s --headless", games[index]).output,
                         "Plain 176x208 en-US\n");
    ASSERT_HAS(expect_status(2, MIDP "check --headless").errors, "midp check: unknown option");
    ASSERT_HAS(expect_status(2, MIDP "chekc plain").errors, "chekc: no such command");
    ASSERT_HAS(expect_status(2, IN_A_WINDOW MIDP "gone.jar").errors, "gone.jar: No such file");
}

TEST(with_no_display_the_launcher_does_not_open)
{
    enter_games_folder();
    static const char message[] = "midp: name a command; try midp --help\n";
    ck_assert_str_eq(expect_status(2, IN_A_WINDOW MIDP).errors, message);
    ck_assert_str_eq(expect_status(2, "SDL_VIDEODRIVER=x11 DISPLAY= " MIDP).errors, message);
}

TEST(a_game_becomes_recent_only_when_a_player_has_played_it)
{
    make_three_games();
    shell(MIDP "games/a.jar --headless && " IN_A_WINDOW MIDP
               "games/a.jar --time 500 && " IN_A_WINDOW MIDP
               "games --frames 1 && test ! -e .data/midp/launcher");
    shell("touch games/a.jad && " IN_A_WINDOW MIDP "games/a.jad && "
          "grep -x 'recent /.*/games/a.jar' .data/midp/launcher/library");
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
    ck_assert_int_eq(count_occurrences(outcome.errors, " ms, hash "), 1);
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
    {"", "--audio out", "--audio is for one game"},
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
