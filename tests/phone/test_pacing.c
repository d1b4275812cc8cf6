/* Which rests and paints are paced. test_speed.c has the speeds that come of it. */
#include "support/rig.h"

typedef enum { NO_REST, TINY_SLEEP, YIELD, GC, TIMED_WAIT, LONG_SLEEP, TWO_SLEEPS } Rest;

typedef struct {
    const char *device;
    int paints; /* in each step */
    bool is_serviced;
    Rest rest;
    int least_steps, most_steps; /* in four seconds, under timing model 1 */
} Loop;

static const Loop loops[] = {
    {"generic", 1, true, TINY_SLEEP, 100, 100},    {"generic", 1, false, TINY_SLEEP, 100, 100},
    {"generic", 1, true, YIELD, 100, 100},         {"generic", 1, true, GC, 100, 100},
    {"generic", 1, true, TIMED_WAIT, 100, 100},    {"generic", 1, true, TWO_SLEEPS, 100, 100},
    {"generic", 2, true, TINY_SLEEP, 100, 100},    {"generic", 3, true, YIELD, 100, 100},
    {"generic", 20, false, TINY_SLEEP, 100, 100},  {"generic", 1, true, LONG_SLEEP, 80, 80},
    {"generic", 0, false, TINY_SLEEP, 2000, 2000}, {"generic", 1, true, NO_REST, 100, 105},
    {"generic", 1, false, NO_REST, 100, 32 * 105}, {"nokia-3410", 1, true, TINY_SLEEP, 50, 50},
};

static MidpStatus rest(Rig *rig, Rest kind)
{
    if (kind == YIELD)
        midp_thread_yield(rig->phone);
    if (kind == GC)
        midp_system_gc(rig->phone);
    if (kind == TIMED_WAIT)
        return midp_monitor_wait_millis(rig->lock, 2);
    if (kind == TWO_SLEEPS)
        MIDP_TRY(midp_thread_sleep(rig->phone, 2));
    if (kind == TINY_SLEEP || kind == TWO_SLEEPS || kind == LONG_SLEEP)
        return midp_thread_sleep(rig->phone, kind == LONG_SLEEP ? 50 : 2);
    return MIDP_OK;
}

static MidpStatus run_the_loop(Rig *rig)
{
    const Loop *loop = &loops[rig->row];
    midp_monitor_enter(rig->lock);
    for (;;) {
        rig->count++;
        for (int paint = 0; paint < loop->paints; paint++) {
            midp_canvas_repaint(rig->canvas);
            if (loop->is_serviced)
                MIDP_TRY(midp_canvas_service_repaints(rig->canvas));
        }
        MIDP_TRY(rest(rig, loop->rest));
    }
}

TEST_EACH(under_model_1_a_loop_runs_at_the_frame_interval, loops)
{
    const Loop *loop = &loops[_i];
    Rig *rig = rig_open((Scenario){.device = loop->device,
                                   .timing_model = 1,
                                   .shown = true,
                                   .notes = NOTE_INPUT,
                                   .threads = {run_the_loop}});
    rig->row = _i;
    rig_tap(rig, 1013, MIDP_KEY_5);
    ASSERT_LOG(rig, 4000, "1013 press 53, 1023 release 53");
    ck_assert_int_ge(rig->count, loop->least_steps);
    ck_assert_int_le(rig->count, loop->most_steps);
    ck_assert_int_ge(midp_inspect_frame_count(rig->phone), loop->paints ? loop->least_steps : 1);
}

TEST(a_loop_inside_start_app_is_paced_and_gets_its_events)
{
    Rig *rig = rig_open((Scenario){.shown = true, .notes = NOTE_INPUT, .start = run_the_loop});
    rig_tap(rig, 1013, MIDP_KEY_5);
    ASSERT_LOG(rig, 4000, "1013 press 53, 1040 release 53");
    ck_assert(rig->count == 147 || rig->count == 148);
}

static MidpStatus paint_forever(Rig *rig)
{
    for (;;) {
        midp_canvas_repaint(rig->canvas);
        MIDP_TRY(midp_canvas_service_repaints(rig->canvas));
        if (rig->row)
            rig_note(rig, "step");
    }
}

TEST(a_loop_that_never_rests_gets_three_paints_at_once)
{
    Rig *rig = rig_open((Scenario){.shown = true, .threads = {paint_forever}});
    rig->row = 1;
    ASSERT_LOG(rig, 100, "0 step, 0 step, 0 step, 27 step, 53 step, 80 step");
}

TEST(a_loop_that_never_rests_lets_time_pass_while_its_canvas_is_hidden)
{
    Rig *rig = rig_open((Scenario){.shown = true, .notes = NOTE_SHOW, .threads = {paint_forever}});
    rig_send(rig, 100, MIDP_INPUT_PAUSE, 0);
    rig_send(rig, 500, MIDP_INPUT_RESUME, 0);
    ASSERT_LOG(rig, 1000, "0 show, 100 hide, 500 show");
}

static MidpStatus repaint(Rig *rig)
{
    midp_canvas_repaint(rig->canvas);
    return MIDP_OK;
}

TEST(a_paint_that_repaints_is_paced_and_input_is_not_held_up)
{
    Rig *rig =
        rig_open((Scenario){.shown = true, .notes = NOTE_PAINT | NOTE_INPUT, .paint = repaint});
    rig_tap(rig, 45, MIDP_KEY_5);
    ASSERT_LOG(rig, 81, "0 paint, 26 paint, 45 press 53, 53 paint, 71 release 53, 80 paint");
}

static MidpStatus repaint_and_sleep(Rig *rig)
{
    repaint(rig);
    return midp_thread_sleep(rig->phone, 50);
}

TEST(a_paint_that_sleeps_and_repaints_keeps_its_own_pace_and_still_gets_keys)
{
    Rig *rig = rig_open(
        (Scenario){.shown = true, .notes = NOTE_PAINT | NOTE_INPUT, .paint = repaint_and_sleep});
    rig_send(rig, 45, MIDP_INPUT_PRESS, MIDP_KEY_5);
    ASSERT_LOG(rig, 101, "0 paint, 50 press 53, 50 paint, 100 paint");
}

static MidpStatus step_serially(Rig *rig)
{
    rig->count++;
    repaint(rig);
    if (rig->row)
        MIDP_TRY(midp_canvas_service_repaints(rig->canvas));
    return rig_call_serially(rig, step_serially);
}

TEST_TIMES(a_loop_of_serial_calls_is_paced_and_input_is_not_held_up, 2)
{
    Rig *rig = rig_open((Scenario){.shown = true, .notes = NOTE_INPUT, .start = step_serially});
    rig->row = _i;
    rig_send(rig, 1013, MIDP_INPUT_PRESS, MIDP_KEY_5);
    rig_send(rig, 1113, MIDP_INPUT_RELEASE, MIDP_KEY_5);
    ASSERT_LOG(rig, 4000, "1013 press 53, 1113 release 53");
    ck_assert_int_eq(rig->count, 1 + 150);
}

static MidpStatus paint_now(Rig *rig)
{
    repaint(rig);
    return midp_canvas_service_repaints(rig->canvas);
}

TEST_TIMES(a_repaint_that_a_key_asks_for_is_painted_at_once, 2)
{
    Rig *rig =
        rig_open((Scenario){.shown = true, .notes = NOTE_PAINT, .press = _i ? repaint : paint_now});
    for (MidpKey key = MIDP_KEY_1; key <= MIDP_KEY_6; key++)
        rig_tap(rig, key, key);
    ASSERT_LOG(rig, 100, "0 paint, 1 paint, 2 paint, 3 paint, 4 paint, 5 paint, 6 paint");
}

static MidpStatus tick(Rig *rig)
{
    for (int round = 0; round < 3; round++)
        MIDP_TRY(midp_thread_sleep(rig->phone, 5));
    return rig_note(rig, "ticked");
}

TEST(a_thread_that_does_not_repaint_is_not_paced)
{
    Rig *rig = rig_open((Scenario){.shown = true, .threads = {run_the_loop, tick}});
    ASSERT_LOG(rig, 100, "15 ticked");
}

static MidpStatus repaint_and_nap(Rig *rig)
{
    midp_canvas_repaint(rig->canvas);
    MIDP_TRY(midp_thread_sleep(rig->phone, 3));
    return rig_note(rig, "done");
}

TEST(a_key_that_repaints_and_naps_does_not_hold_up_the_next)
{
    Rig *rig = rig_open((Scenario){.shown = true, .press = repaint_and_nap});
    rig_tap(rig, 10, MIDP_KEY_1);
    rig_tap(rig, 25, MIDP_KEY_2);
    ASSERT_LOG(rig, 1000, "13 done, 28 done");
}
