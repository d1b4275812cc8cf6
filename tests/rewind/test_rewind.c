/* Looking back, and going on from there. */
#include "host/rewind/rewind.h"
#include "rewind/game.h"

#include <stdlib.h>

/* The date is fixed, so two runs of it can be compared. */
static void open_with_script(const char *more)
{
    char arguments[128];
    prepare_folder();
    write_text("a.keys",
               "300 tap LEFT\n6200 tap 5\n9000 press UP\n11000 release UP\n12000 tap 1\n");
    snprintf(arguments, sizeof arguments, "--keys a.keys %s", more);
    open_game(arguments);
}

TEST(stepping_back_shows_each_earlier_frame_and_leaves_the_game_alone)
{
    enum { FRAMES = 700 }; /* several times what the frame cache holds */
    static uint64_t pixels[FRAMES + 1];
    open_game("");
    for (int frame = 1; frame <= FRAMES; frame++) {
        ck_assert(midp_session_advance(session, 100000, frame));
        pixels[frame] = shown_pixels();
    }
    const MidpPhone *live = midp_session_phone(session);
    for (int frame = FRAMES - 1; frame >= 1; frame--) {
        midp_rewind_step_back(rewinder);
        ck_assert_int_eq(midp_rewind_view(rewinder).frame, frame);
        ck_assert_uint_eq(shown_pixels(), pixels[frame]);
    }
    midp_rewind_step_back(rewinder);
    ck_assert_int_eq(midp_rewind_view(rewinder).frame, 1);
    for (int frame = 2; frame <= FRAMES; frame++) {
        ck_assert(midp_rewind_step_forward(rewinder));
        ck_assert_uint_eq(shown_pixels(), pixels[frame]);
    }
    ck_assert(!midp_rewind_view(rewinder).is_past);
    ck_assert_ptr_eq(midp_session_phone(session), live);
    ck_assert_int_eq(midp_inspect_frame_count(live), FRAMES);
    close_game();
}

TEST(stepping_back_and_on_again_needs_no_replay)
{
    open_game("");
    play_until(1000);
    midp_rewind_step_back(rewinder);
    ck_assert(midp_rewind_view(rewinder).is_past);
    ck_assert(midp_rewind_step_forward(rewinder));
    ck_assert(!midp_rewind_step_forward(rewinder));
    ck_assert(!midp_rewind_apply(rewinder));
    close_game();
}

TEST(a_key_that_came_while_the_game_was_busy_is_recorded_once_after_going_back)
{
    times_its_paints = true;
    open_game("--record live.keys");
    midp_session_send(session,
                      (MidpInput){.time = STEP + 1, .kind = MIDP_INPUT_PRESS, .key = MIDP_KEY_5});
    play_until(STEP + 10);
    midp_rewind_step_back(
        rewinder); /* to the second timed paint, when the key had not been taken */
    ck_assert_int_eq(midp_rewind_view(rewinder).frame, 3);
    ck_assert(midp_rewind_apply(rewinder));
    play_until(3000);
    close_game();
    ck_assert_str_eq(run_command("grep -c 'press 5' live.keys").output, "1\n");
}

TEST(an_idle_game_goes_back_by_one_frame)
{
    open_game("");
    play_until(9000);
    midp_session_send(session, (MidpInput){.kind = MIDP_INPUT_PAUSE});
    play_until(30000);
    ck_assert(midp_session_is_in_call(session));
    int64_t last = midp_rewind_view(rewinder).frame;
    midp_rewind_jump_back(rewinder);
    ck_assert_int_eq(midp_rewind_view(rewinder).frame, last - 1);
    ck_assert_int_gt(midp_rewind_view(rewinder).age, 21000);
    ck_assert(midp_rewind_apply(rewinder));
    ck_assert(!midp_session_is_in_call(session));
    close_game();
}

TEST(a_recording_that_went_into_a_pipe_forbids_going_back)
{
    open_game("--record /dev/null");
    play_until(1000);
    midp_rewind_step_back(rewinder);
    ck_assert(!midp_rewind_apply(rewinder));
    assert_notice("cannot be taken back");
    close_game();
}

/* The frame cache has room for few pictures of the larger screen. */
static const struct {
    const char *options;
    int64_t time;
} films[] = {{"", 200000}, {"--screen 1024x600", 12000}};

TEST_EACH(rewinding_goes_five_seconds_at_a_time_to_the_first_frame, films)
{
    open_game(films[_i].options);
    play_until(films[_i].time);
    int64_t age = 0;
    while (midp_rewind_view(rewinder).frame > 1) {
        midp_rewind_jump_back(rewinder);
        int64_t step = midp_rewind_view(rewinder).age - age;
        ck_assert_int_lt(step, MIDP_REWIND_JUMP_MILLISECONDS + 1000);
        ck_assert(step >= MIDP_REWIND_JUMP_MILLISECONDS || midp_rewind_view(rewinder).frame == 1);
        age += step;
    }
    close_game();
}

TEST(a_rewound_run_goes_on_as_a_straight_one_and_leaves_the_same_files)
{
    open_with_script("--record straight.keys --brief-trace straight.trace");
    play_until(20000);
    uint64_t straight = live_hash();
    close_game();

    open_with_script("--record rewound.keys --brief-trace rewound.trace");
    play_until(15000);
    midp_rewind_jump_back(rewinder); /* to where UP is down */
    ck_assert(midp_rewind_apply(rewinder));
    midp_session_release_input(session);
    ck_assert_int_le(midp_phone_time(midp_session_phone(session)), 10001);
    play_until(13000);
    for (int count = 0; count < 30; count++)
        midp_rewind_step_back(rewinder);
    play_until(20000);
    ck_assert_uint_eq(live_hash(), straight);
    close_game();
    ck_assert_int_eq(
        run_command("cmp straight.keys rewound.keys && cmp straight.trace rewound.trace").status,
        0);
}

TEST(what_the_player_did_after_that_point_is_undone)
{
    open_game("--record live.keys");
    tap(1000, MIDP_KEY_1);
    tap(7000, MIDP_KEY_2);
    midp_rewind_jump_back(rewinder);
    tap(3000, MIDP_KEY_3);
    char summary[32];
    snprintf(summary, sizeof summary, "%016llx\n", (unsigned long long)live_hash());
    close_game();
    ck_assert_str_eq(run_command("grep press live.keys").output, "1000 press 1\n3000 press 3\n");
    ck_assert_int_eq(run_game("--headless --keys live.keys"), 0);
    ASSERT_HAS(strstr(messages(), "left alone"), summary);
}

TEST(what_was_held_at_that_point_is_let_go)
{
    const MidpInput held[] = {{.kind = MIDP_INPUT_PRESS, .key = MIDP_KEY_UP},
                              {.kind = MIDP_INPUT_CODE_PRESS, .code = -11},
                              {.kind = MIDP_INPUT_POINTER_PRESS, .x = 3, .y = 4}};
    open_game("--record live.keys");
    for (int index = 0; index < COUNT(held); index++)
        midp_session_send(session, held[index]);
    play_until(6020);
    midp_rewind_jump_back(rewinder);
    ck_assert(midp_rewind_apply(rewinder));
    midp_session_release_input(session);
    play_until(2000);
    close_game();
    ck_assert_str_eq(run_command("grep release live.keys").output,
                     "1001 release UP\n1001 release code -11\n1001 pointer-release 3 4\n");
}

static const struct {
    Global use;
    const char *what;
} faults[] = {{COUNTS_IN_A_GLOBAL, "takes another course at frame 1, 0 s in"},
              {CRASHES_WHEN_MADE_TWICE, "crashes after frame 0"}};

TEST_EACH(a_game_with_global_state_is_told_so_and_plays_on_unharmed, faults)
{
    use_of_global = faults[_i].use;
    open_game("");
    play_until(3000);
    const MidpPhone *live = midp_session_phone(session);
    midp_rewind_step_back(rewinder);
    ck_assert(!midp_rewind_apply(rewinder));
    const char *text = notice();
    ASSERT_HAS(text, faults[_i].what);
    ASSERT_HAS(text, "a global variable");
    midp_rewind_toggle_study(rewinder);
    ck_assert_ptr_null(midp_rewind_view(rewinder).call);
    ck_assert_ptr_eq(midp_session_phone(session), live);
    play_until(4000);
    ck_assert_int_eq(global_steps, use_of_global == COUNTS_IN_A_GLOBAL ? 80 : 0);
    ck_assert_int_eq(close_game(), 0);
}

/* ---- Record stores ---- */

static int32_t records_on_disk(void)
{
    open_game("");
    play_until(1);
    int32_t records = records_seen();
    close_game();
    return records;
}

TEST(the_stores_go_back_and_the_newer_ones_can_be_restored)
{
    open_game("");
    tap(1000, MIDP_KEY_FIRE);
    tap(7000, MIDP_KEY_FIRE);
    midp_rewind_jump_back(rewinder);
    play_until(3000);
    char arguments[256];
    const char *option = strstr(notice(), "--restore-saves ");
    ck_assert_ptr_nonnull(option);
    snprintf(arguments, sizeof arguments, "%.*s", (int)(strstr(option, " brings") - option),
             option);
    close_game();
    ck_assert_int_eq(records_on_disk(), 1);

    ck_assert_int_eq(run_game(arguments), 0);
    ck_assert_int_eq(records_on_disk(), 2);
    ASSERT_HAS(messages(), "kept-2.saves");
    ck_assert_str_eq(run_command("grep -c ^record saves/*/kept-2.saves").output, "1\n");
}

TEST(a_store_that_was_made_later_goes_and_one_that_was_deleted_returns)
{
    open_game("");
    tap(6000, MIDP_KEY_FIRE);
    midp_rewind_jump_back(rewinder);
    play_until(2000);
    ck_assert_str_eq(run_command("ls saves/* | grep -c rms").output, "0\n");
    tap(2000, MIDP_KEY_FIRE);
    tap(9000, MIDP_KEY_0);
    midp_rewind_jump_back(rewinder);
    tap(5000, MIDP_KEY_FIRE);
    close_game();
    ck_assert_int_eq(records_on_disk(), 2);
}

TEST(the_same_stores_are_kept_only_once)
{
    prepare_folder();
    write_text("a.keys", "6000 tap FIRE\n");
    open_game("--keys a.keys");
    for (int round = 0; round < 3; round++) {
        play_until(7000);
        midp_rewind_jump_back(rewinder);
        ck_assert(midp_rewind_apply(rewinder));
        assert_notice("kept-1.saves");
    }
    close_game();
}

TEST(stores_that_have_not_changed_are_not_copied)
{
    open_game("");
    tap(100, MIDP_KEY_FIRE);
    play_until(7000);
    midp_rewind_jump_back(rewinder);
    ck_assert(midp_rewind_apply(rewinder));
    ck_assert_str_eq(notice(), "Went back. Undo undoes that.");
    ck_assert_str_eq(run_command("ls saves/* | grep -c kept").output, "0\n");
    close_game();
}

TEST(if_no_copy_can_be_kept_the_game_does_not_go_back)
{
    open_game("");
    tap(7000, MIDP_KEY_FIRE);
    block_writing();
    midp_rewind_jump_back(rewinder);
    ck_assert(!midp_rewind_apply(rewinder));
    assert_notice("stays where it is: the record stores cannot be written");
    close_game();
    ck_assert_int_eq(records_on_disk(), 1);
}

TEST(a_change_that_the_disk_refused_is_refused_again)
{
    open_game("");
    tap(100, MIDP_KEY_FIRE);
    block_writing();
    ck_assert_int_eq(run_command("rm saves/*/*.rms").status, 0);
    tap(500, MIDP_KEY_FIRE);
    ck_assert_int_eq(records_seen(), 1);
    play_until(8000);
    midp_rewind_jump_back(rewinder);
    ck_assert(midp_rewind_apply(rewinder));
    ck_assert_int_eq(records_seen(), 1);
    close_game();
}
