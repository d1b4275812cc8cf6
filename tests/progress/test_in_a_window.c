/* Accidents as a player meets them: nothing is lost, and the window says how to go on. */
#include "progress/saver.h"
#include "window/desktop.h"

#include <signal.h>
#include <stdlib.h>

#define GAME MIDP_RUN "game.jar --saves saves --save-state end.state"

enum { PANEL = 0x12151B, FAILURE_PANEL = 0x701C1C, TEXT = 0xE8ECF4, LINE = 16 };

static bool shows_message(void)
{
    return color_at((SDL_Point){1, 1}) == PANEL;
}

/* It tells one first line of a message from another. */
static int ink_of_first_line(void)
{
    return count_color((SDL_Rect){0, 4, window_size().width, LINE}, TEXT);
}

static void play_and_save(const char *game, const char *saved)
{
    open_another_program(game, "generic");
    xdotool("key 2");
    WAIT_UNTIL(file_contains("output", saved));
}

/* The next start says what happened, once, and U brings back the run that end.state has. */
static void expect_to_get_the_run_back(const char *cause)
{
    expect_status(0, "mv end.state lost.state");
    set_properties("Ending: nothing\n");
    open_another_program(GAME, "generic");
    WAIT_UNTIL(shows_message());
    ck_assert(file_contains("errors", cause) && file_contains("errors", "U brings it back"));
    xdotool("key u");
    WAIT_UNTIL(file_contains("errors", "Brought back run"));
    ck_assert_int_eq(close_probe(), 0);
    /* Their last check and their stop line. */
    expect_status(
        0, "gzip -dc <lost.state | tail -n 2 >lost && gzip -dc <end.state | tail -n 2 | cmp lost");
    open_another_program(GAME, "generic");
    ck_assert(!shows_message() && !file_contains("errors", "Last time"));
    close_probe();
}

TEST(a_lost_display_ends_the_run_in_order)
{
    begin_with_a_save();
    play_and_save(GAME, "saved 2");
    ck_assert_int_eq(stop_server(), 2);
    ck_assert(file_contains("errors", "destroyed"));
    set_properties("Ending: nothing\n");
    expect_save("game.jar", "A3");
    expect_to_get_the_run_back("Last time: the run was stopped: the display was lost");
}

TEST(logging_out_keeps_the_run)
{
    begin_with_a_save();
    play_and_save(GAME, "saved 2");
    ck_assert_int_eq(signal_probe(SIGTERM), 0);
    expect_to_get_the_run_back("Last time: the run was stopped: ");
}

TEST(a_destroy_app_that_is_cut_off_is_shown_and_the_run_is_kept)
{
    begin_with_a_save();
    set_properties("Ending: sleeps\n");
    play_and_save(GAME, "saved 2");
    click_close();
    WAIT_UNTIL(shows_message());
    ck_assert_int_eq(close_probe(), 1);
    set_properties("Ending: nothing\n");
    expect_save("game.jar", "A2");
    expect_to_get_the_run_back("Last time: destroyApp has not returned");
}

TEST(a_second_copy_says_how_to_restore_what_it_saves)
{
    begin_with_a_save();
    play_and_save(MIDP_RUN "game.jar --saves saves", "saved 2");
    ck_assert(!shows_message());
    play_and_save(GAME, "saved 3");
    WAIT_UNTIL(shows_message());
    Outcome refusal =
        expect_status(2, MIDP_RUN "game.jar --saves saves --restore-saves saves/*/kept-*");
    ASSERT_HAS(refusal.errors, "quit the game first");
    kill_earlier_program();
    ck_assert_int_eq(signal_probe(SIGINT), 0);

    char *told = read_file("errors", NULL);
    set_properties("Ending: nothing\n");
    expect_save("game.jar", "A2");
    restore_as_told(told);
    free(told);
    expect_save("game.jar", "A4");
    expect_to_get_the_run_back("Last time: a second copy of the game has saved apart");
}

TEST(a_failed_save_stays_on_screen_above_the_exception_that_it_leads_to)
{
    begin_with_a_save();
    set_properties("Ending: nothing\n");
    /* With no data folder, no sync goes to remembering the device. */
    open_another_program(SPOILED_DISK "XDG_DATA_HOME=/dev/null SYNCS_FAIL_FROM=2 " MIDP_RUN
                                      "game.jar --saves saves",
                         "generic");
    xdotool("key s");
    WAIT_UNTIL(file_contains("errors", "slot-1.state: cannot save") && ink_of_first_line() > 0);
    int ink = ink_of_first_line();
    xdotool("key 2");
    WAIT_UNTIL(shows_failure());
    ck_assert_int_eq(ink_of_first_line(), ink);
    xdotool("key Escape");
    WAIT_UNTIL(!shows_failure() && !shows_message());
    close_probe();
}

TEST(the_first_exception_stays_on_screen_above_later_ones)
{
    begin_with_a_save();
    MidpLayout layout = open_another_program(GAME, "generic");
    SDL_Rect edge = {1, 0, 1, layout.status.y};
    xdotool("key 3");
    WAIT_UNTIL(shows_failure());
    int ink = ink_of_first_line(), height = count_color(edge, FAILURE_PANEL);
    xdotool("key 4");
    WAIT_UNTIL(count_color(edge, FAILURE_PANEL) > height);
    ck_assert_int_eq(ink_of_first_line(), ink);
    ck_assert_int_eq(close_probe(), 1);
}

TEST(a_slot_of_the_first_release_loads_and_no_run_in_its_folder_is_lost)
{
    enter_scratch_folder();
    make_build("game.jar", 'A', "1.0");
    expect_status(0, "cp -R '" SOURCE_FOLDER "/tests/progress/fixtures/without-builds' saves && "
                     "chmod -R u+w saves && cksum saves/*/*.state | cut -d ' ' -f 1 >old");
    open_another_program(GAME, "generic");
    xdotool("key l l 2");
    WAIT_UNTIL(file_contains("output", "saved 2"));
    xdotool("key s s s l l");
    close_probe();
    ck_assert_str_eq(
        expect_status(0, "cksum saves/*/*.state | cut -d ' ' -f 1 | sort -u | grep -cf old").output,
        "3\n");
}

TEST(control_characters_in_a_name_do_not_reach_the_title)
{
    enter_scratch_folder();
    make_build("game.jar", 'A', "1.0\\nMIDlet-Name: a\\033]b\\302\\233c\\td");
    open_another_program(GAME, "generic");
    ck_assert(title_is("a\\u001b]b\\u009bc\\u0009d"));
    close_probe();
}
