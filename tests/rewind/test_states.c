/* Saved states: in slots, and through the options of the real programs. */
#include "rewind/game.h"

#include <stdlib.h>

#define MIDP_RUN BUILD_FOLDER "/bin/midp run "
#define WIN_KEYS SOURCE_FOLDER "/tests/brawler/win.keys"
#define FIXTURES SOURCE_FOLDER "/tests/rewind/fixtures"

TEST(a_slot_is_resumed_after_a_restart)
{
    open_game("");
    tap(1000, MIDP_KEY_FIRE);
    ck_assert(midp_session_advance(session, 9000, 100)); /* in the middle of an instant */
    midp_rewind_next_slot(rewinder);
    ck_assert_str_eq(notice(), "Slot 2 is empty.");
    midp_rewind_save(rewinder);
    ck_assert_str_eq(notice(), "Saved to slot 2.");
    tap(7000, MIDP_KEY_FIRE);
    uint64_t straight = live_hash();
    close_game();

    open_game("");
    play_until(500);
    ck_assert(!midp_rewind_load(rewinder));
    midp_rewind_next_slot(rewinder);
    assert_notice("Slot 2 was saved on 2");
    ck_assert(midp_rewind_load(rewinder));
    assert_notice("kept-1.saves");
    ck_assert_int_eq(records_seen(), 1);
    midp_rewind_step_back(rewinder);
    ck_assert_int_eq(midp_rewind_view(rewinder).frame, 99);
    tap(7000, MIDP_KEY_FIRE);
    ck_assert_uint_eq(live_hash(), straight);
    close_game();
}

static void save_a_slot(void)
{
    open_game("");
    play_until(5000);
    midp_rewind_save(rewinder);
    close_game();
    ck_assert_int_eq(run_command("cp saves/*/slot-1.state before").status, 0);
}

TEST(a_slot_is_chosen_by_its_number_and_has_a_date_and_a_picture)
{
    open_game("--screenshot last.png");
    play_until(1000);
    midp_rewind_choose_slot(rewinder, 7);
    midp_rewind_choose_slot(rewinder, MIDP_REWIND_SLOTS + 1);
    ck_assert_int_eq(midp_rewind_chosen_slot(rewinder), 7);
    ck_assert(!midp_rewind_slot(rewinder, 7).is_filled);
    midp_rewind_save(rewinder);
    play_until(2000);
    midp_rewind_save(rewinder);
    run_command("touch -d @86400 saves/*/slot-7.state");
    MidpSlot slot = midp_rewind_slot(rewinder, 7);
    close_game();
    ck_assert(slot.is_filled);
    ck_assert_int_eq(slot.saved_at, 86400);
    ASSERT_HAS(slot.state.text, "/slot-7.state");
    ck_assert_int_eq(run_command("cmp last.png '%s'", slot.picture.text).status, 0);
    ck_assert_str_eq(run_command("ls saves/* | grep -c png").output, "1\n");
}

/* The fixture is a state as release 159c8bb saved it, with no picture. */
TEST(a_state_that_is_copied_over_a_slot_gets_its_own_picture_from_a_replay)
{
    ck_assert_int_eq(
        run_game("--headless --time 0 --screenshot last.png --resume " FIXTURES "/format-1.state"),
        0);
    save_a_slot();
    run_command("cp '" FIXTURES "/format-1.state' saves/*/slot-1.state");
    open_game("--screen 60x30");
    play_until(500);
    uint64_t live = live_hash();
    ck_assert_str_eq(midp_rewind_slot(rewinder, 1).picture.text, "");
    ck_assert(midp_rewind_make_slot_picture(rewinder, 1));
    MidpSlot slot = midp_rewind_slot(rewinder, 1);
    ck_assert_int_eq(run_command("cmp last.png '%s'", slot.picture.text).status, 0);
    ck_assert_uint_eq(live_hash(), live);
    ck_assert(midp_rewind_load(rewinder));
    close_game();
}

TEST(a_slot_that_does_not_replay_gets_no_picture)
{
    save_a_slot();
    run_command("rm saves/*/*.png");
    changed_from_frame = 50;
    open_game("");
    ck_assert(!midp_rewind_make_slot_picture(rewinder, 1));
    ck_assert(midp_rewind_slot(rewinder, 1).is_filled);
    ck_assert_str_eq(midp_rewind_slot(rewinder, 1).picture.text, "");
    close_game();
}

static const struct {
    int64_t changed_from;
    const char *complaint;
} other_games[] = {
    {50, "between frames 42 and 61, 3 s in; the likely cause is another version of the game"},
    {100, "between frames 82 and 100"},
};

TEST_EACH(a_slot_of_another_version_is_kept_and_so_is_the_live_run, other_games)
{
    save_a_slot();
    changed_from_frame = other_games[_i].changed_from;
    open_game("");
    play_until(500);
    uint64_t live = live_hash();
    ck_assert(!midp_rewind_load(rewinder));
    assert_notice(other_games[_i].complaint);
    ck_assert_uint_eq(live_hash(), live);
    play_until(1000);
    close_game();
    ck_assert_int_eq(run_command("cmp saves/*/slot-1.state before").status, 0);
}

TEST(a_slot_plays_on_the_device_that_it_was_saved_on_and_can_be_rewound_there)
{
    save_a_slot();
    open_game("--device nokia-7210 --screen 60x30");
    play_until(500);
    ck_assert(midp_rewind_load(rewinder));
    ck_assert_int_eq(midp_rewind_view(rewinder).screen.width, 40);
    play_until(6000);
    midp_rewind_step_back(rewinder);
    ck_assert(midp_rewind_view(rewinder).is_past);
    ck_assert_int_eq(midp_rewind_view(rewinder).screen.width, 40);

    ck_assert(midp_rewind_undo(rewinder));
    ck_assert_int_eq(midp_rewind_view(rewinder).screen.width, 60);
    close_game();
}

TEST(a_recording_that_takes_another_course_says_so_once_and_plays_on)
{
    ck_assert_int_eq(run_game("--headless --time 5000 --record a.keys"), 0);
    ck_assert_int_eq(run_game("--headless --keys a.keys"), 0);
    ck_assert_ptr_null(strstr(messages(), "another course"));
    changed_from_frame = 30;
    ck_assert_int_eq(run_game("--headless --keys a.keys"), 0);
    const char *message = strstr(messages(), "a.keys: the replay takes another course");
    ck_assert_ptr_nonnull(message);
    ASSERT_HAS(message, "between frames 22 and 41");
    ASSERT_HAS(message, "\n100 frames, 5000 ms");
    ck_assert_ptr_null(strstr(strchr(message, '\n'), "another course"));
}

static const struct {
    const char *command, *complaint;
} bad_states[] = {
    {"head -c 150 before >bad", "bad: it is cut short"},
    {"cp before bad && printf xxxx | dd of=bad bs=1 seek=60 conv=notrunc", "bad: it is "},
    {"head -c 70000000 /dev/zero | gzip -1 >bad", "larger than the limit"},
    {"gzip -dc <before | sed 's/^format 1/format 2/' >bad", "unknown format '2'"},
    {"gzip -dc <before | sed 's/^date .*/date 5/' >bad", "another course at frame 1"},
    {"echo '5 check 1 ff' >bad", "bad:1: 'check' needs"},
    {": >bad", "neither a saved state nor a recording"},
    {"echo '5 tap 1' >bad", "neither a saved state nor a recording"},
    {":", "bad: No such file"},
};

TEST_EACH(a_bad_state_is_refused_and_no_output_is_lost, bad_states)
{
    save_a_slot();
    write_text("old.keys", "5 tap 1");
    ck_assert_int_eq(run_command("%s", bad_states[_i].command).status, 0);
    ck_assert_int_eq(run_game("--headless --time 9000 --resume bad --record old.keys"), 2);
    ASSERT_HAS(messages(), bad_states[_i].complaint);
    ck_assert_str_eq(run_command("cat old.keys").output, "5 tap 1");
}

TEST(a_state_is_replaced_only_once_the_new_one_is_whole)
{
    save_a_slot();
    open_game("--save-state before");
    ck_assert_int_eq(run_command("cmp saves/*/slot-1.state before").status, 0);
    play_until(1000);
    close_game();
    ck_assert_int_eq(run_game("--headless --time 9000 --resume before --save-state before"), 0);
    ck_assert_str_eq(run_command("gzip -dc <before | tail -n 1").output, "9000 stop\n");
    ck_assert_int_eq(run_game("--headless --time 9000 --resume before --record before"), 2);
    ASSERT_HAS(messages(), "--resume and --record name the same file");
}

TEST(what_saving_and_loading_replace_is_kept)
{
    save_a_slot();
    open_game("");
    play_until(1000);
    midp_rewind_save(rewinder);
    play_until(2000);
    ck_assert(midp_rewind_load(rewinder));
    close_game();
    ck_assert_int_eq(run_command("cmp saves/*/slot-1.previous.state before").status, 0);
    ck_assert_str_eq(run_command("gzip -dc <$(ls saves/*/before-load.state) | tail -n 1").output,
                     "2000 stop\n");
}

TEST(the_saves_of_another_game_are_not_restored)
{
    prepare_folder();
    write_text("other.saves", "suite Other-0123\nstore \"a\" 0 1 0\n");
    ck_assert_int_eq(run_game("--restore-saves other.saves"), 2);
    ASSERT_HAS(messages(), "holds the saves of another game, Other-0123");
}

static const char *const programs[] = {BRAWLER, MIDP_RUN BUILD_FOLDER "/shooter.jar"};

TEST_EACH(a_real_game_resumes_with_the_frames_of_a_straight_run, programs)
{
    const char *program = programs[_i];
    enter_scratch_folder();
    run_command("grep -E ' (press|release) ' '" WIN_KEYS "' >a.keys");
    Outcome straight = run_command("%s --headless --keys a.keys --time 20000", program);
    ASSERT_HAS(straight.errors, " 20000 ms, hash ");
    ck_assert_int_eq(
        run_command("%s --headless --keys a.keys --time 7321 --save-state one && "
                    "%s --headless --keys a.keys --resume one --time 15000 --save-state two",
                    program, program)
            .status,
        0);
    Outcome resumed = run_command("%s --headless --keys a.keys --resume two --time 20000", program);
    ck_assert_str_eq(resumed.errors, straight.errors);
}

/* These files are never made again. */
TEST(a_state_and_kept_saves_of_format_1_open)
{
    ck_assert_int_eq(run_game("--headless --time 4000 --resume " FIXTURES "/format-1.state"), 0);
    ASSERT_HAS(messages(), "80 frames, 4000 ms");
    ck_assert_int_eq(run_game("--restore-saves " FIXTURES "/format-1.saves"), 0);
    ck_assert_str_eq(run_command("grep -c ^record saves/*/kept-1.saves").output, "1\n");
    open_game("");
    play_until(1);
    ck_assert_int_eq(records_seen(), 2);
    close_game();
}
