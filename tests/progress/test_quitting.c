/* However a run ends, the next one finds a whole save. */
#include "progress/saver.h"

#include <signal.h>
#include <stdio.h>

#define PLAY MIDP_RUN "game.jar" BRIEFLY
#define PLAY_ON MIDP_RUN "game.jar --headless --saves saves "

enum { KILLED = 128 + SIGKILL };

static void expect_next_start_to_find(const char *save)
{
    set_properties("Ending: nothing\n");
    expect_save("game.jar", save);
}

TEST(a_slow_disk_does_not_count_against_destroy_app)
{
    begin_with_a_save();
    expect_status(0, SPOILED_DISK "SYNC_MILLISECONDS=300 " PLAY);
    expect_next_start_to_find("A2");
}

/* It starts in the background, and gets the signal once it has printed that word. */
static Outcome interrupt(const char *start, const char *word, const char *signal)
{
    return run_command(": >out; %s >out & until grep -q %s out; do sleep 0.01; done; "
                       "kill -%s $!; wait $!",
                       start, word, signal);
}

TEST(a_slow_disk_does_not_count_against_a_save_that_a_signal_interrupts)
{
    begin_with_a_save();
    set_properties("Ending: nothing\n");
    write_text("save.keys", "100 tap 2\n");
    Outcome outcome = interrupt(SPOILED_DISK "SYNC_MILLISECONDS=300 " PLAY_ON "--keys save.keys",
                                "deleted", "TERM");
    ck_assert_msg(outcome.status == 0, "%s", outcome.errors);
    expect_next_start_to_find("A2");
}

static const char *const rests[] = {"Rest: 3000\n", "Rest: 300000\n",
                                    "Rest: 3000\nEnding: notifies\n",
                                    "Rest: 3000\nEnding: delegates\n"};

TEST_EACH(destroy_app_may_rest_between_deleting_and_writing, rests)
{
    begin_with_a_save();
    set_properties(rests[_i]);
    expect_status(0, PLAY);
    expect_next_start_to_find("A2");
}

static const char *const saves_under_way[][2] = {
    {"100 tap 2\n1000 tap 2\n", "Rest: 3000\nEnding: nothing\n"}, /* the second key is too late */
    {"100 tap 1\n", "Rest: 30000\n"},
    {"10 tap 1\n", "Rest: 3000\nEnding: delegates\n"},
};

TEST_EACH(a_save_that_is_under_way_when_the_run_stops_is_finished, saves_under_way)
{
    begin_with_a_save();
    write_text("save.keys", saves_under_way[_i][0]);
    set_properties(saves_under_way[_i][1]);
    expect_status(0, PLAY "--keys save.keys");
    expect_next_start_to_find("A2");
}

TEST(a_game_that_deletes_a_save_and_plays_on_is_not_played_any_further)
{
    begin_with_a_save();
    set_properties("Ending: consumes\n");
    Outcome outcome = expect_status(0, PLAY "--time 1550");
    ASSERT_HAS(outcome.errors, "destroyed after 15 steps");
}

static const char *const half_saves[] = {"Ending: throws\n", "Rest: 9000\nEnding: notifies\n"};

TEST_EACH(a_destroy_app_that_deletes_and_never_gets_to_write_leaves_the_saves, half_saves)
{
    begin_with_a_save();
    set_properties(half_saves[_i]);
    Outcome outcome = expect_status(1, PLAY);
    ASSERT_HAS(outcome.errors, "between deleting a save and writing it again");
    expect_next_start_to_find("A1");
}

TEST(a_destroy_app_may_delete_a_save_for_good)
{
    begin_with_a_save();
    expect_status(0, "ENDING=returns " PORT);
    ck_assert_str_eq(expect_status(0, PORT).output, "found none\n");
}

static const char *const endless[] = {"Ending: sleeps\n", "Ending: spins\n"};

TEST_EACH(a_destroy_app_that_is_cut_off_leaves_the_saves_as_they_were, endless)
{
    begin_with_a_save();
    set_properties(endless[_i]);
    Outcome outcome = expect_status(1, PLAY);
    ASSERT_HAS(outcome.errors, "with the saves as they were before");
    ASSERT_HAS(outcome.errors, "kept-1.saves");
    ck_assert_str_eq(expect_status(0, "grep -c ^record saves/*/kept-1.saves").output, "8\n");
    expect_next_start_to_find("A1");
}

TEST(a_destroy_app_in_c_that_never_gives_the_phone_back_does_no_worse)
{
    begin_with_a_save();
    Outcome outcome = expect_status(1, "ENDING=spins " PORT);
    ASSERT_HAS(outcome.errors, "with the saves as they were before");
    expect_next_start_to_find("A1");
}

TEST(what_a_destroy_app_in_c_saves_before_it_calls_exit_is_written)
{
    begin_with_a_save();
    expect_status(0, "ASAN_OPTIONS=detect_leaks=0 ENDING=exits " PORT);
    ck_assert_str_eq(expect_status(0, PORT).output, "found none\n");
}

/* The phone calls destroyApp, or the game calls its own. */
static const char *const ways_to_quit[] = {"", "100 tap 1\n"};

TEST_EACH(a_kill_in_the_middle_of_destroy_app_leaves_the_saves_as_they_were, ways_to_quit)
{
    begin_with_a_save();
    set_properties("Ending: spins\n");
    write_text("quit.keys", ways_to_quit[_i]);
    ck_assert_int_eq(interrupt(PLAY "--keys quit.keys", "spinning", "KILL").status, KILLED);
    expect_next_start_to_find("A1");
}

TEST_EACH(a_kill_at_any_sync_leaves_the_old_save_or_the_new, ways_to_quit)
{
    int old_saves = 0, new_saves = 0;
    begin_with_a_save();
    write_text("quit.keys", ways_to_quit[_i]);
    expect_status(0, "mv saves first");
    for (int sync = 1, status = KILLED; status == KILLED; sync++) {
        expect_status(0, "rm -rf saves && cp -R first saves");
        status = run_command(SPOILED_DISK "KILL_AT_SYNC=%d " PLAY "--keys quit.keys", sync).status;
        Outcome next = expect_status(0, SPOILED_DISK PLAY);
        old_saves += strstr(next.output, "found 15 of A1, 1 of A1\n") != NULL;
        new_saves += strstr(next.output, "found 15 of A2, 1 of A2\n") != NULL;
        ck_assert_msg(old_saves + new_saves == sync, "at sync %d: %.100s", sync, next.output);
        expect_status(1, "ls -A saves/* | grep -E 'midp-new|journal'");
    }
    ck_assert(old_saves > 0 && new_saves > 1);
}

TEST(a_last_save_that_the_disk_refuses_is_a_failure_and_leaves_the_old_one)
{
    begin_with_a_save();
    Outcome outcome = expect_status(1, SPOILED_DISK "SYNCS_FAIL_FROM=2 " PLAY);
    ASSERT_HAS(outcome.errors, "cannot write the last save: Input/output error");
    expect_next_start_to_find("A1");
}

/* ---- Ends that can be caught ---- */

static void expect_orderly_end(void)
{
    set_properties("Ending: nothing\n");
    expect_status(0, MIDP_RUN "game.jar --headless --time 1 --resume end.state");
    expect_save("game.jar", "A2");
}

static const char *const closed_pipes[] = {
    "| head -n 3",
    "--trace /dev/stdout | head -n 3",
    "--record /dev/fd/3 3>&1 >/dev/null | head -n 1",
    "--time 300 --screenshot /dev/stdout 2>&1 | true",
};

TEST_EACH(a_closed_pipe_ends_the_run_in_order, closed_pipes)
{
    begin_with_a_save();
    set_properties("Ending: prints\n");
    run_command(PLAY_ON "--save-state end.state %s", closed_pipes[_i]);
    expect_orderly_end();
}

static const char *const signals[] = {"HUP", "USR1", "ALRM", "XCPU"};

TEST_EACH(any_signal_that_is_no_crash_ends_the_run_in_order, signals)
{
    signal(SIGHUP, SIG_DFL); /* under nohup, the game would inherit that it is ignored */
    begin_with_a_save();
    set_properties("Ending: prints\n");
    Outcome outcome = interrupt(PLAY_ON "--save-state end.state", "frame", signals[_i]);
    ck_assert_int_eq(outcome.status, 0);
    expect_orderly_end();
}

/* ---- The one way to replace a file ---- */

#define SAVE_STATE MIDP_RUN "game.jar --headless --time 300 --save-state "

static const char *const failing_syncs[] = {"1", "2"}; /* the file's, and its folder's */

TEST_EACH(a_failed_sync_is_reported, failing_syncs)
{
    begin_with_a_save();
    Outcome outcome =
        run_command(SPOILED_DISK "SYNCS_FAIL_FROM=%s " SAVE_STATE "a.state", failing_syncs[_i]);
    ck_assert_int_eq(outcome.status, 2);
    ASSERT_HAS(outcome.errors, "a.state: cannot write: Input/output error");
}

TEST(a_replaced_file_keeps_its_mode_and_its_links)
{
    begin_with_a_save();
    expect_status(0, "mkdir far && ln -s far/second first && ln -s a.state far/second");
    expect_status(2, SPOILED_DISK "SYNCS_FAIL_FROM=1 " SAVE_STATE "first");
    ck_assert_str_eq(expect_status(0, "test -L first && ls -A far").output, "second\n");

    expect_status(0, SAVE_STATE "first && chmod 600 far/a.state && cp far/a.state before");
    expect_status(2, SPOILED_DISK "SYNCS_FAIL_FROM=1 " SAVE_STATE "first --time 400");
    expect_status(0, "cmp before far/a.state");
    expect_status(0, SAVE_STATE "first --time 400 && test -L first -a -L far/second");
    expect_status(1, "cmp before far/a.state");
    expect_status(0, SAVE_STATE "far/a.state && ls -l far/a.state | grep -- -rw-------");
}

TEST(a_store_that_is_written_afresh_keeps_its_mode)
{
    begin_with_a_save();
    expect_status(0, "chmod 600 saves/*/*.rms");
    expect_save("game.jar", "A1");
    ck_assert_str_eq(expect_status(0, "ls -l saves/*/*.rms | grep -c -- -rw-------").output, "2\n");
}
