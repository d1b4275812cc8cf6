/* No key destroys the last copy of a run. */
#include "rewind/game.h"

static const char *stop_of(const char *file)
{
    static Outcome outcome;
    outcome = run_command("gzip -dc <$(ls saves/*/%s) | tail -n 1", file);
    return outcome.output;
}

static int64_t now(void)
{
    return midp_phone_time(midp_session_phone(session));
}

/* The slot has the first second, and the live run five. */
static uint64_t save_and_play_on(void)
{
    open_game("");
    play_until(1000);
    midp_rewind_save(rewinder);
    tap(4800, MIDP_KEY_FIRE);
    return live_hash();
}

TEST(loading_twice_keeps_the_run_before_the_first_load)
{
    uint64_t wanted = save_and_play_on();
    ck_assert(midp_rewind_load(rewinder));
    assert_notice("--resume saves/Demo-");
    ck_assert(midp_rewind_load(rewinder));
    assert_notice("Undo undoes that");
    ck_assert_str_eq(stop_of("before-load.state"), "5000 stop\n");
    ck_assert(midp_rewind_undo(rewinder));
    ck_assert_uint_eq(live_hash(), wanted);
    ck_assert_int_eq(records_seen(), 1);
    close_game();
}

TEST(a_load_that_is_refused_replaces_nothing)
{
    save_and_play_on();
    ck_assert(midp_rewind_load(rewinder));
    play_until(2000);
    changed_from_frame = 1;
    ck_assert(!midp_rewind_load(rewinder));
    ck_assert_str_eq(stop_of("before-load.state"), "5000 stop\n");
    close_game();
}

TEST(undo_goes_through_every_run_that_was_left_and_round_again)
{
    save_and_play_on();
    for (int64_t time = 2000; time <= 3000; time += 1000) {
        ck_assert(midp_rewind_load(rewinder));
        play_until(time);
    }
    static const int64_t times[] = {2000, 5000, 3000, 2000};
    for (int index = 0; index < COUNT(times); index++) {
        ck_assert(midp_rewind_undo(rewinder));
        ck_assert_int_eq(now(), times[index]);
    }
    play_until(7000);
    ck_assert(midp_rewind_undo(rewinder));
    ck_assert_int_eq(now(), 3000);
    close_game();
}

TEST(saving_twice_keeps_what_the_slot_held)
{
    save_and_play_on();
    midp_rewind_save(rewinder);
    assert_notice("Undo loads what it held");
    play_until(5100);
    midp_rewind_save(rewinder);
    ck_assert_str_eq(stop_of("slot-1.previous.state"), "5000 stop\n");
    ck_assert(midp_rewind_undo(rewinder) && midp_rewind_undo(rewinder));
    ck_assert_int_eq(now(), 1000);
    close_game();
}

TEST(going_back_can_be_undone)
{
    uint64_t wanted = save_and_play_on();
    midp_rewind_jump_back(rewinder);
    play_until(2000);
    ck_assert(midp_rewind_undo(rewinder));
    ck_assert_uint_eq(live_hash(), wanted);
    close_game();
}

TEST(a_run_that_cannot_be_kept_is_not_replaced_by_a_load)
{
    uint64_t live = save_and_play_on();
    block_writing();
    ck_assert(!midp_rewind_load(rewinder));
    assert_notice("this run would be lost");
    ASSERT_HAS(midp_session_alerts(session), "cannot be kept: File exists");
    ck_assert_uint_eq(live_hash(), live);
    close_game();
}

TEST(the_window_is_told_why_a_slot_cannot_be_read)
{
    save_and_play_on();
    ck_assert_int_eq(run_command("truncate -s 50 saves/*/slot-1.state").status, 0);
    ck_assert(!midp_rewind_load(rewinder));
    assert_notice("slot-1.state: it is cut short");
    ck_assert(!midp_rewind_undo(rewinder));
    assert_notice("nothing to undo");
    close_game();
}

TEST(the_window_is_told_of_a_damaged_store)
{
    save_and_play_on();
    close_game();
    run_command("printf damage | dd of=$(ls saves/*/*.rms) bs=1 seek=70 conv=notrunc");
    open_game("");
    ASSERT_HAS(midp_session_alerts(session), "is damaged, and has been set aside");
    midp_session_dismiss(session);
    ck_assert_str_eq(midp_session_alerts(session), "");
    close_game();
}

static const Global globals[] = {NO_GLOBAL, COUNTS_IN_A_GLOBAL, CRASHES_WHEN_MADE_TWICE,
                                 ENDS_FOR_GOOD, EXITS_AT_THE_END};

TEST_EACH(only_a_game_with_no_globals_in_the_way_may_start_again_and_asking_harms_none, globals)
{
    use_of_global = globals[_i];
    saves_at_the_end = true;
    open_game("");
    play_until(1000);
    ck_assert_int_eq(midp_rewind_can_start_again(rewinder), use_of_global == NO_GLOBAL);
    ck_assert_int_ne(run_command("ls saves").status, 0);
    play_until(2000);
    ck_assert_int_eq(midp_rewind_view(rewinder).frame, 2000 / STEP);
    use_of_global = NO_GLOBAL;
    ck_assert_int_eq(close_game(), 0);
}
