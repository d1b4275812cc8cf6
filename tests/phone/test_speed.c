/* What a game gets from the clock, in each shape that games give their loop: its speed, the time
 * that a step takes, its taps, and a loading bar that does not crawl. */
#include "support/rig.h"

#include <stdio.h>

typedef enum {
    SLEEPS,
    PAINTS_TWICE,
    YIELDS_BEFORE_IT_LOOKS,
    WAITS,
    REGULATES,
    WATCHES_THE_CLOCK,
    TIMER,
    SERIAL_CALLS,
    PAINT_REPAINTS,
    SHAPE_COUNT
} Shape;

static const char *const devices[] = {"generic", "nokia-7210", "nokia-3410"};

static struct {
    Shape shape;
    int64_t rest; /* the step that the game asks for */
    void (*work)(Rig *rig);
    bool is_down, repaints_only_changes;
    int looks_that_saw_it;
} game;

static int64_t clock_of(const Rig *rig)
{
    return midp_system_current_time_millis(rig->phone);
}

static void step(Rig *rig)
{
    rig->count++;
    game.looks_that_saw_it += game.is_down;
    if (game.work)
        game.work(rig);
}

static MidpStatus paint_now(Rig *rig)
{
    midp_canvas_repaint(rig->canvas);
    return midp_canvas_service_repaints(rig->canvas);
}

static MidpStatus one_lap(Rig *rig)
{
    int64_t began = game.shape >= REGULATES ? clock_of(rig) : 0;
    if (game.shape == PAINTS_TWICE || game.shape == YIELDS_BEFORE_IT_LOOKS)
        MIDP_TRY(paint_now(rig));
    if (game.shape == YIELDS_BEFORE_IT_LOOKS)
        midp_thread_yield(rig->phone);
    step(rig);
    if (game.shape != YIELDS_BEFORE_IT_LOOKS && (game.is_down || !game.repaints_only_changes))
        MIDP_TRY(paint_now(rig));

    if (game.shape == WAITS)
        return midp_monitor_wait_millis(rig->lock, game.rest);
    if (game.shape == WATCHES_THE_CLOCK) {
        while (clock_of(rig) < began + game.rest)
            continue;
        return MIDP_OK;
    }
    int64_t spent =
        game.shape == REGULATES ? clock_of(rig) - began : game.shape == YIELDS_BEFORE_IT_LOOKS;
    return midp_thread_sleep(rig->phone, game.rest > spent ? game.rest - spent : 0);
}

static MidpStatus timer_step(void *rig)
{
    step(rig);
    return paint_now(rig);
}

static MidpStatus rest_and_step(Rig *rig)
{
    MIDP_TRY(midp_thread_sleep(rig->phone, game.rest));
    step(rig);
    midp_canvas_repaint(rig->canvas);
    return game.shape == SERIAL_CALLS ? rig_call_serially(rig, rest_and_step) : MIDP_OK;
}

static MidpStatus start_timer(Rig *rig)
{
    MidpTimer *timer;
    MidpTimerTask *task;
    MIDP_TRY(midp_timer_new(rig->phone, &timer));
    MIDP_TRY(midp_timer_task_new(rig->phone, timer_step, rig, &task));
    return midp_timer_schedule_repeating(timer, task, 0, game.rest);
}

static MidpStatus play(Rig *rig)
{
    if (game.shape == TIMER)
        return start_timer(rig);
    if (game.shape == SERIAL_CALLS)
        return rig_call_serially(rig, rest_and_step);
    midp_monitor_enter(rig->lock);
    while (game.shape != PAINT_REPAINTS)
        MIDP_TRY(one_lap(rig));
    return MIDP_OK;
}

static MidpStatus see_press(Rig *rig)
{
    (void)rig;
    game.is_down = true;
    return MIDP_OK;
}

static MidpStatus see_release(Rig *rig)
{
    (void)rig;
    game.is_down = false;
    return MIDP_OK;
}

static Rig *open_game(const char *device, int shape, int64_t rest)
{
    game.shape = (Shape)shape;
    game.rest = rest;
    return rig_open((Scenario){.device = device,
                               .shown = true,
                               .untraced = true,
                               .threads = {play},
                               .paint = shape == PAINT_REPAINTS ? rest_and_step : NULL,
                               .press = see_press,
                               .release = see_release});
}

/* In tenths of a millisecond, over 60 steps once the loop has settled. */
static int64_t step_of(const char *device, int shape, int64_t rest)
{
    Rig *rig = open_game(device, shape, rest);
    int64_t began = 0;
    for (int64_t time = 1; rig->count < 12 + 60; time++) {
        rig_run(rig, time);
        began = began == 0 && rig->count >= 12 ? time : began;
    }
    int64_t tenths = (midp_phone_time(rig->phone) - began) * 10 / 60;
    rig_close(rig);
    return tenths;
}

/* ---- Speed ---- */

TEST_TIMES(a_step_of_50_ms_or_more_is_obeyed, SHAPE_COUNT *COUNT(devices))
{
    for (int64_t rest = 50; rest <= 80; rest += 10)
        ck_assert_int_eq(step_of(devices[_i / SHAPE_COUNT], _i % SHAPE_COUNT, rest), rest * 10);
}

TEST_TIMES(a_shorter_rest_is_slowed_but_still_faster, SHAPE_COUNT *COUNT(devices))
{
    int64_t shorter = 200; /* no loop is faster */
    for (int64_t rest = 2; rest <= 50; rest += 8) {
        int64_t tenths = step_of(devices[_i / SHAPE_COUNT], _i % SHAPE_COUNT, rest);
        /* A loop that keeps its own period gets it as soon as the phone is fast enough. */
        bool is_saturated = _i % SHAPE_COUNT == WATCHES_THE_CLOCK && tenths == shorter;
        ck_assert_msg(tenths > shorter || is_saturated, "%d ms: %d", (int)rest, (int)tenths);
        ck_assert_int_ge(tenths, rest * 10);
        shorter = tenths;
    }
}

TEST(one_millisecond_more_of_rest_makes_a_difference)
{
    for (int64_t rest = 1; rest < 50; rest++)
        ck_assert_int_lt(step_of("nokia-3410", SLEEPS, rest),
                         step_of("nokia-3410", SLEEPS, rest + 1));
}

static MidpStatus paint_and_rest_twice(Rig *rig)
{
    for (;; rig->count++) {
        MIDP_TRY(paint_now(rig));
        midp_system_gc(rig->phone);
        MIDP_TRY(paint_now(rig));
        MIDP_TRY(midp_thread_sleep(rig->phone, 79));
    }
}

TEST(a_step_that_paints_and_rests_twice_keeps_its_speed)
{
    Rig *rig = rig_open((Scenario){.shown = true, .threads = {paint_and_rest_twice}});
    rig_run(rig, 8050);
    ck_assert_int_eq(rig->count, 100);
}

TEST(a_device_with_no_frame_interval_still_takes_20_ms_a_step)
{
    MidpDevice device = *midp_device_at(0);
    device.frame_interval = 0;
    game.rest = 1;
    Rig *rig = rig_open((Scenario){.settings.device = &device, .shown = true, .threads = {play}});
    rig_run(rig, 2000);
    ck_assert_int_le(rig->count, 100);
}

/* ---- The time that a step takes ---- */

static MidpStatus time_a_repaint(Rig *rig)
{
    for (int lap = 0; lap < 3; lap++) {
        MIDP_TRY(midp_thread_sleep(rig->phone, 100));
        int64_t began = clock_of(rig);
        midp_canvas_repaint(rig->canvas);
        if (lap > 0)
            MIDP_TRY(midp_canvas_service_repaints(rig->canvas));
        rig_note(rig, "took %d", (int)(clock_of(rig) - began));
    }
    return MIDP_OK;
}

TEST_TIMES(a_painted_step_takes_a_millisecond_from_model_2_on, 2)
{
    Rig *rig =
        rig_open((Scenario){.timing_model = _i + 1, .shown = true, .threads = {time_a_repaint}});
    ASSERT_LOG(rig, 1000,
               _i ? "101 took 1, 202 took 1, 303 took 1" : "100 took 0, 200 took 0, 300 took 0");
}

static MidpStatus time_the_paint(Rig *rig)
{
    int64_t began = clock_of(rig);
    midp_graphics_fill_rect(rig->g, 0, 0, 10, 10);
    rig_note(rig, "took %d", (int)(clock_of(rig) - began));
    for (int sprite = 0; sprite < 50; sprite++)
        clock_of(rig);
    return rig_note(rig, "painted");
}

static MidpStatus say_awake(Rig *rig)
{
    MIDP_TRY(midp_thread_sleep(rig->phone, 1));
    return rig_note(rig, "awake");
}

TEST(a_paint_can_time_itself_cheaply_and_no_other_thread_runs_meanwhile)
{
    Rig *rig = rig_open((Scenario){.shown = true, .paint = time_the_paint, .threads = {say_awake}});
    ASSERT_LOG(rig, 1000, "1 took 1, 2 painted, 3 awake");
}

/* ---- Taps ---- */

static void tap_15_times(Rig *rig, int64_t step_time)
{
    for (int tap = 0; tap < 15; tap++)
        rig_tap(rig, 5 * step_time + tap * (3 * step_time + step_time / 15), MIDP_KEY_5);
    rig_run(rig, 55 * step_time);
}

TEST_TIMES(a_game_that_polls_a_flag_sees_each_tap_once, 2 * SHAPE_COUNT)
{
    int64_t rest = _i % 2 ? 300 : 60;
    tap_15_times(open_game("generic", _i / 2, rest), rest);
    ck_assert_int_eq(game.looks_that_saw_it, 15);
}

TEST(so_does_a_game_that_repaints_only_what_has_changed)
{
    game.repaints_only_changes = true;
    tap_15_times(open_game("generic", SLEEPS, 150), 150);
    ck_assert_int_eq(game.looks_that_saw_it, 15);
}

TEST(a_held_release_delays_no_press_and_comes_before_it)
{
    game.rest = 300;
    Rig *rig = rig_open((Scenario){.shown = true, .notes = NOTE_INPUT, .threads = {play}});
    rig_tap(rig, 1000, MIDP_KEY_1);
    rig_tap(rig, 1050, MIDP_KEY_2);
    rig_point(rig, 2000, MIDP_INPUT_POINTER_PRESS, 3, 4);
    rig_point(rig, 2010, MIDP_INPUT_POINTER_RELEASE, 5, 6);
    ASSERT_LOG(rig, 5000,
               "1000 press 49, 1050 release 49, 1050 press 50, 1350 release 50, "
               "2000 down 3 4, 2300 up 5 6");
    ck_assert_int_eq(rig->taken[1].time, 1010); /* a recording has what the player did */
}

TEST(a_game_with_no_loop_gets_its_releases_at_once)
{
    Rig *rig = rig_open((Scenario){.shown = true, .notes = NOTE_INPUT, .press = paint_now});
    rig_tap(rig, 100, MIDP_KEY_1);
    ASSERT_LOG(rig, 5000, "100 press 49, 110 release 49");
}

/* ---- Loading ---- */

enum { FILE_COUNT = 100 };

static char names[FILE_COUNT][8];
static MidpResource files[FILE_COUNT + 1];

static void load(Rig *rig, int number)
{
    MidpInputStream *stream;
    ASSERT_OK(midp_class_get_resource_as_stream(rig->phone, names[number], &stream));
    ck_assert_ptr_nonnull(stream);
    midp_release(stream);
}

static void load_the_next_file(Rig *rig)
{
    if (rig->count <= FILE_COUNT)
        load(rig, rig->count - 1);
    if (rig->count == FILE_COUNT)
        rig->row = (int)midp_phone_time(rig->phone);
}

static void load_one_of_four_files(Rig *rig)
{
    load(rig, rig->count % 4);
}

static Rig *open_loader(int shape, void (*work)(Rig *rig))
{
    for (int index = 0; index < FILE_COUNT; index++) {
        snprintf(names[index], sizeof names[index], "/%d", index);
        files[index] = (MidpResource){names[index], (const uint8_t *)"data", 4};
    }
    game.shape = (Shape)shape;
    game.rest = shape != WATCHES_THE_CLOCK; /* which so never rests */
    game.work = work;
    return rig_open((Scenario){.device = "nokia-3410",
                               .resources = files,
                               .shown = true,
                               .threads = {play},
                               .paint = shape == PAINT_REPAINTS ? rest_and_step : NULL});
}

TEST_TIMES(a_bar_for_100_files_takes_about_a_second_and_the_game_is_paced_again, SHAPE_COUNT)
{
    Rig *rig = open_loader(_i, load_the_next_file);
    rig_run(rig, 2000);
    ck_assert_msg(900 < rig->row && rig->row < 1300, "%d ms", rig->row);
    int steps = rig->count;
    rig_run(rig, 3000);
    ck_assert_int_le(rig->count - steps, 31);
}

TEST_TIMES(a_game_that_loads_as_it_plays_is_no_loading_bar, SHAPE_COUNT)
{
    Rig *rig = open_loader(_i, load_one_of_four_files);
    rig_run(rig, 3000);
    ck_assert_int_le(rig->count, 100);
}
