/* Uncaught exceptions, deadlocks, and threads that are merely idle. */
#include "support/rig.h"

static MidpRunResult run_until_idle(Rig *rig)
{
    return midp_phone_run(rig->phone, (MidpRunLimits){MIDP_NEVER, MIDP_NEVER, true});
}

static MidpStatus blow_up(Rig *rig)
{
    return midp_throw(rig->phone, MIDP_ILLEGAL_STATE_EXCEPTION, "100%%s broken");
}

static MidpStatus fail_serially(Rig *rig)
{
    return rig_call_serially(rig, blow_up);
}

static const Scenario failing[] = {
    {.threads = {blow_up}}, {.paint = blow_up},       {.show = blow_up},
    {.press = blow_up},     {.start = fail_serially},
};

TEST_EACH(an_uncaught_exception_is_reported_once_and_the_run_goes_on, failing)
{
    Scenario scenario = failing[_i];
    scenario.shown = true;
    scenario.notes = NOTE_EVENTS;
    Rig *rig = rig_open(scenario);
    rig_tap(rig, 5, MIDP_KEY_5);
    ASSERT_LOG(rig, 1000, "0 show, 0 paint, 5 press 53, 15 release 53");
    ck_assert_int_eq(count_occurrences(rig->reports.text, "java.lang.IllegalStateException"), 1);
    ASSERT_HAS(rig->reports.text, "100%s broken");
    ck_assert(midp_phone_has_failed(rig->phone));
}

static MidpStatus lock_both(Rig *rig)
{
    bool is_first = rig->count++ == 0;
    midp_monitor_enter(is_first ? rig->lock : rig->other_lock);
    MIDP_TRY(midp_thread_sleep(rig->phone, 10));
    midp_monitor_enter(is_first ? rig->other_lock : rig->lock);
    return rig_note(rig, "through");
}

static MidpStatus nap(Rig *rig)
{
    MIDP_TRY(midp_thread_sleep(rig->phone, 50));
    return rig_note(rig, "awake");
}

static MidpStatus come_late(Rig *rig)
{
    MIDP_TRY(nap(rig));
    midp_monitor_enter(rig->lock);
    return rig_note(rig, "through");
}

TEST(a_deadlock_is_reported_once_and_the_other_threads_go_on)
{
    Rig *rig = rig_open((Scenario){.threads = {lock_both, lock_both, come_late}});
    rig_run(rig, 11);
    ck_assert(midp_phone_has_failed(rig->phone));
    ck_assert_int_eq(run_until_idle(rig), MIDP_RUN_IDLE);
    ck_assert_str_eq(rig->log.text, "50 awake");
    ck_assert_int_eq(count_occurrences(rig->reports.text, "eadlock"), 1);
}

static MidpStatus wait_holding_the_other(Rig *rig)
{
    midp_monitor_enter(rig->other_lock);
    midp_monitor_enter(rig->lock);
    return midp_monitor_wait_millis(rig->lock, rig->row);
}

TEST(a_deadlock_that_closes_when_a_wait_runs_out_is_reported)
{
    Rig *rig = rig_open((Scenario){.threads = {wait_holding_the_other, lock_both}});
    rig->row = 30;
    ASSERT_LOG(rig, 1000, "");
    ASSERT_HAS(rig->reports.text, "eadlock");
}

static MidpStatus take_the_lock(Rig *rig)
{
    midp_monitor_enter(rig->lock);
    return midp_monitor_exit(rig->lock);
}

static MidpStatus paint_with_the_lock(Rig *rig)
{
    midp_monitor_enter(rig->lock);
    MIDP_TRY(midp_thread_sleep(rig->phone, 20));
    midp_canvas_repaint(rig->canvas);
    return midp_canvas_service_repaints(rig->canvas);
}

TEST(service_repaints_against_an_event_that_wants_the_callers_lock_is_a_deadlock)
{
    Rig *rig = rig_open(
        (Scenario){.shown = true, .press = take_the_lock, .threads = {paint_with_the_lock}});
    rig_tap(rig, 5, MIDP_KEY_5);
    rig_run(rig, 1000);
    ASSERT_HAS(rig->reports.text, "eadlock");
}

static MidpStatus join_the_first(Rig *rig)
{
    midp_thread_join(rig->threads[0]);
    return rig_note(rig, "joined");
}

TEST(threads_that_merely_wait_are_idle)
{
    Rig *rig =
        rig_open((Scenario){.threads = {wait_holding_the_other, lock_both, join_the_first, nap}});
    ck_assert_int_eq(run_until_idle(rig), MIDP_RUN_IDLE);
    ck_assert_int_eq(midp_phone_time(rig->phone), 50);
    ck_assert_int_eq(midp_phone_next_activity(rig->phone), MIDP_NEVER);
    ck_assert_str_eq(rig->reports.text, "");
    ck_assert(!midp_phone_has_failed(rig->phone));
}

static MidpStatus never_return(Rig *rig)
{
    rig_note(rig, "in");
    MIDP_TRY(midp_thread_sleep(rig->phone, 5000));
    return rig_note(rig, "out");
}

TEST(a_phone_closes_with_threads_suspended_everywhere_and_calls_none_of_them)
{
    Rig *rig = rig_open((Scenario){.shown = true,
                                   .start = never_return,
                                   .paint = never_return,
                                   .threads = {wait_holding_the_other, lock_both, join_the_first}});
    ASSERT_LOG(rig, 100, "0 in, 0 in");
    rig_start_thread(rig, never_return);
    ASSERT_OK(rig_call_serially(rig, never_return));
    rig->scenario.notes = NOTE_LIFE | NOTE_EVENTS;
    midp_phone_close(rig->phone);
    rig->phone = NULL;
    ck_assert_str_eq(rig->log.text, "0 in, 0 in");
}
