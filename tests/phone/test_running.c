/* The phone from outside: limits, input, and runs that repeat exactly. */
#include "support/rig.h"

static MidpStatus scribble(Rig *rig)
{
    midp_graphics_set_color(rig->g, midp_random_next_int(rig->kept));
    midp_graphics_fill_rect(rig->g, rig->count % 90, (int32_t)midp_phone_time(rig->phone) % 50, 5,
                            5);
    return MIDP_OK;
}

static MidpStatus set_up(Rig *rig)
{
    MidpRandom *random;
    MIDP_TRY(midp_random_new(rig->phone, &random));
    rig->kept = random;
    return MIDP_OK;
}

static MidpStatus play(Rig *rig)
{
    for (;;) {
        midp_monitor_enter(rig->lock);
        for (int paint = 0; paint < 2; paint++) {
            midp_canvas_repaint(rig->canvas);
            MIDP_TRY(midp_canvas_service_repaints(rig->canvas));
        }
        MIDP_TRY(midp_monitor_exit(rig->lock));
        MIDP_TRY(midp_thread_sleep(rig->phone, midp_random_next(rig->kept, 6)));
    }
}

static MidpStatus fidget(Rig *rig)
{
    for (;;) {
        for (int read = 0; read < 130; read++)
            rig->count += (int)(midp_system_current_time_millis(rig->phone) % 3);
        midp_monitor_enter(rig->lock);
        MIDP_TRY(midp_monitor_wait_millis(rig->lock, 1 + midp_random_next(rig->kept, 4)));
        MIDP_TRY(midp_monitor_exit(rig->lock));
    }
}

static MidpStatus react(Rig *rig)
{
    rig->count += 7;
    MIDP_TRY(midp_thread_sleep(rig->phone, 3));
    midp_canvas_repaint(rig->canvas);
    return MIDP_OK;
}

/* A game in which any change of order changes the picture. */
static const Scenario game = {.device = "siemens-s55",
                              .shown = true,
                              .notes = NOTE_LIFE | NOTE_EVENTS,
                              .create = set_up,
                              .paint = scribble,
                              .press = react,
                              .threads = {play, fidget}};

enum { END = 2000 };

static Rig *open_with_keys(Scenario scenario)
{
    Rig *rig = rig_open(scenario);
    for (int tap = 0; tap < 20; tap++)
        rig_tap(rig, tap * 40, tap % 10);
    rig_send(rig, 900, MIDP_INPUT_PRESS, MIDP_KEY_FIRE);
    rig_send(rig, 1700, MIDP_INPUT_PAUSE, 0);
    rig_send(rig, 1800, MIDP_INPUT_RESUME, 0);
    return rig;
}

static void assert_same_run(Rig *one, Rig *other)
{
    rig_run(one, END);
    rig_run(other, END);
    ck_assert_int_gt(midp_inspect_frame_count(one->phone), 50);
    ck_assert_uint_eq(midp_inspect_hash(one->phone), midp_inspect_hash(other->phone));
    ck_assert(strcmp(one->log.text, other->log.text) == 0);
    ck_assert(other->scenario.untraced || strcmp(one->trace.text, other->trace.text) == 0);
}

static const int64_t slices[] = {1, 2, 7, 40, 333};

TEST_EACH(cutting_a_run_into_slices_of_time_changes_nothing, slices)
{
    Rig *cut = open_with_keys(game);
    for (int64_t time = 0; time < END; time += slices[_i]) {
        rig_run(cut, time);
        ck_assert_int_eq(rig_run(cut, time), MIDP_RUN_TIME_REACHED);
        ck_assert_int_eq(midp_phone_time(cut->phone), time);
    }
    assert_same_run(open_with_keys(game), cut);
}

TEST(stepping_frame_by_frame_stops_at_each_frame_and_changes_nothing)
{
    Rig *cut = open_with_keys(game);
    for (int64_t frames = 0; frames <= 50; frames++) {
        MidpRunLimits limits = {.time = END, .frames = frames};
        ck_assert_int_eq(midp_phone_run(cut->phone, limits), MIDP_RUN_FRAMES_REACHED);
        ck_assert_int_eq(midp_inspect_frame_count(cut->phone), frames);
    }
    assert_same_run(open_with_keys(game), cut);
}

TEST(two_phones_taking_turns_do_not_disturb_each_other)
{
    Rig *one = open_with_keys(game), *other = rig_open(game);
    for (int64_t time = 0; time < END; time += 13) {
        rig_run(one, time);
        rig_run(other, time);
    }
    uint64_t without_keys = midp_inspect_hash(other->phone);
    ck_assert_uint_ne(midp_inspect_hash(one->phone), without_keys);
    rig_close(other);
    assert_same_run(open_with_keys(game), one);
}

TEST(tracing_changes_nothing)
{
    Scenario untraced = game;
    untraced.untraced = true;
    assert_same_run(open_with_keys(game), open_with_keys(untraced));
}

TEST_TIMES(live_input_replays_exactly_from_what_the_phone_took, 2)
{
    Rig *live = rig_open(game), *replay = rig_open(game);
    for (int step = 1; step <= 50; step++) {
        MidpRunLimits by_time = {step * 20, MIDP_NEVER, false}, by_frame = {END, step, false};
        midp_phone_run(live->phone, _i ? by_time : by_frame);
        int64_t time = step % 3 ? midp_phone_time(live->phone) : 0;
        rig_send(live, time, step % 2 ? MIDP_INPUT_PRESS : MIDP_INPUT_RELEASE, MIDP_KEY_5);
    }
    rig_run(live, END);
    ck_assert_int_eq(live->taken_count, 50);
    for (int index = 0; index < live->taken_count; index++)
        ASSERT_OK(midp_phone_send(replay->phone, live->taken[index]));
    assert_same_run(live, replay);
}

TEST(input_is_sorted_by_time_and_that_for_one_time_keeps_its_order)
{
    Rig *rig = rig_open((Scenario){.shown = true, .notes = NOTE_INPUT});
    rig_send(rig, 20, MIDP_INPUT_PRESS, MIDP_KEY_3);
    rig_send(rig, 10, MIDP_INPUT_PRESS, MIDP_KEY_2);
    rig_send(rig, 20, MIDP_INPUT_PRESS, MIDP_KEY_1);
    ASSERT_LOG(rig, 20, "10 press 50");
    ck_assert_int_eq(midp_phone_next_activity(rig->phone), 20);
    ASSERT_LOG(rig, 21, "10 press 50, 20 press 51, 20 press 49");
}

TEST(input_that_names_no_key_or_kind_is_refused)
{
    MidpPhone *phone = rig_open((Scenario){0})->phone;
    ASSERT_THROWS(midp_phone_send(phone, (MidpInput){.key = MIDP_KEY_COUNT}), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_phone_send(phone, (MidpInput){.key = (MidpKey)-1}), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_phone_send(phone, (MidpInput){.kind = (MidpInputKind)99}), ILLEGAL_ARGUMENT);
}

TEST(an_idle_phone_stops_or_lets_the_time_pass_as_asked)
{
    Rig *rig = rig_open((Scenario){.shown = true});
    ck_assert_int_eq(midp_phone_next_activity(rig->phone), 0);
    rig_tap(rig, 100, MIDP_KEY_5);
    ck_assert_int_eq(midp_phone_run(rig->phone, (MidpRunLimits){500, MIDP_NEVER, true}),
                     MIDP_RUN_IDLE);
    ck_assert_int_eq(midp_phone_time(rig->phone), 110);
    ck_assert_int_eq(rig_run(rig, 500), MIDP_RUN_TIME_REACHED);
    rig_run(rig, 200);
    ck_assert_int_eq(rig_run(rig, MIDP_NEVER), MIDP_RUN_IDLE);
    ck_assert_int_eq(midp_phone_time(rig->phone), 500);
}

static MidpStatus paint_a_dot_at_first(Rig *rig)
{
    midp_graphics_set_color(rig->g, rig->count++ ? 0 : rig->row);
    midp_graphics_fill_rect(rig->g, 175, 207, 1, 1);
    midp_canvas_repaint(rig->canvas);
    return MIDP_OK;
}

TEST(the_hash_remembers_one_pixel_of_an_earlier_frame)
{
    Scenario scenario = {.shown = true, .paint = paint_a_dot_at_first};
    Rig *one = rig_open(scenario), *other = rig_open(scenario);
    other->row = 1;
    rig_run(one, 200);
    rig_run(other, 200);
    ck_assert_uint_eq(rig_screen_color(one, 175, 207), rig_screen_color(other, 175, 207));
    ck_assert_uint_ne(midp_inspect_hash(one->phone), midp_inspect_hash(other->phone));
}
