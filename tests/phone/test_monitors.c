/* synchronized, wait and notify. */
#include "support/rig.h"

static int own_number(Rig *rig)
{
    int number = 0;
    while (rig->threads[number] != midp_thread_current_thread(rig->phone))
        number++;
    return number;
}

static MidpStatus hold_for_10(Rig *rig)
{
    midp_monitor_enter(rig->lock);
    midp_monitor_enter(rig->lock);
    rig_note(rig, "#%d", own_number(rig));
    MIDP_TRY(midp_monitor_exit(rig->lock));
    MIDP_TRY(midp_thread_sleep(rig->phone, 10));
    return midp_monitor_exit(rig->lock);
}

static MidpStatus hold_twice(Rig *rig)
{
    MIDP_TRY(hold_for_10(rig));
    return hold_for_10(rig);
}

static MidpStatus come_late(Rig *rig)
{
    MIDP_TRY(midp_thread_sleep(rig->phone, 5));
    return hold_for_10(rig);
}

TEST(the_last_exit_hands_over_to_the_thread_that_has_waited_longest)
{
    Rig *rig = rig_open((Scenario){.threads = {hold_twice, come_late, hold_for_10}});
    ASSERT_LOG(rig, 1000, "0 #0, 10 #2, 20 #1, 30 #0");
}

static MidpStatus use_without_owning(Rig *rig)
{
    MidpMonitor *monitors[] = {rig->lock, rig->other_lock};
    for (int index = 0; index < 2; index++) {
        ASSERT_THROWS(midp_monitor_exit(monitors[index]), ILLEGAL_MONITOR_STATE);
        ASSERT_THROWS(midp_monitor_wait(monitors[index]), ILLEGAL_MONITOR_STATE);
        ASSERT_THROWS(midp_monitor_wait_millis(monitors[index], 5), ILLEGAL_MONITOR_STATE);
        ASSERT_THROWS(midp_monitor_notify(monitors[index]), ILLEGAL_MONITOR_STATE);
        ASSERT_THROWS(midp_monitor_notify_all(monitors[index]), ILLEGAL_MONITOR_STATE);
    }
    return hold_for_10(rig);
}

TEST(only_the_owner_may_exit_wait_or_notify)
{
    Rig *rig = rig_open((Scenario){.threads = {hold_for_10, use_without_owning}});
    ASSERT_LOG(rig, 1000, "0 #0, 10 #1");
}

/* Waits for `rig->row` ms, two entries deep. */
static MidpStatus await(Rig *rig)
{
    midp_monitor_enter(rig->lock);
    midp_monitor_enter(rig->lock);
    MIDP_TRY(midp_monitor_wait_millis(rig->lock, rig->row));
    MIDP_TRY(midp_monitor_exit(rig->lock));
    MIDP_TRY(midp_monitor_exit(rig->lock));
    ASSERT_THROWS(midp_monitor_exit(rig->lock), ILLEGAL_MONITOR_STATE);
    rig_note(rig, "#%d woke", own_number(rig));
    MIDP_TRY(midp_thread_sleep(rig->phone, 5000));
    return rig_note(rig, "slept");
}

static MidpStatus notify_one_then_all(Rig *rig)
{
    midp_monitor_enter(rig->lock);
    MIDP_TRY(midp_monitor_notify(rig->lock));
    MIDP_TRY(midp_monitor_exit(rig->lock));
    rig_note(rig, "notified");
    MIDP_TRY(midp_thread_sleep(rig->phone, 10));
    midp_monitor_enter(rig->lock);
    MIDP_TRY(midp_monitor_notify_all(rig->lock));
    MIDP_TRY(midp_thread_sleep(rig->phone, 10));
    return midp_monitor_exit(rig->lock);
}

TEST_TIMES(notify_wakes_the_longest_waiter_once_the_monitor_is_free, 2)
{
    Rig *rig = rig_open((Scenario){.threads = {await, await, await, notify_one_then_all}});
    rig->row = _i ? 15 : 0; /* a time limit must not fire after the notify */
    ASSERT_LOG(rig, 1000, "0 notified, 0 #0 woke, 20 #1 woke, 20 #2 woke");
}

TEST(a_notify_with_no_waiter_is_lost)
{
    Rig *rig = rig_open((Scenario){.threads = {notify_one_then_all, await}});
    ASSERT_LOG(rig, 1000, "0 notified, 20 #1 woke");
}

TEST(a_wait_that_runs_out_still_needs_the_monitor_back)
{
    Rig *rig = rig_open((Scenario){.threads = {await, hold_for_10}});
    rig->row = 4;
    ASSERT_LOG(rig, 1000, "0 #1, 10 #0 woke");
}

static const struct {
    int64_t milliseconds;
    int32_t nanoseconds;
    const char *log;
} limits[] = {
    {7, 499999, "7 woke"},     {7, 500000, "8 woke"},
    {0, 1, "1 woke"},          {0, 0, ""},
    {INT64_MAX, 999999, ""},   {-1, 0, "0 refused"},
    {7, -1, "0 refused"},      {7, 1000000, "0 refused"},
    {-1, 999999, "0 refused"},
};

static MidpStatus wait_for_the_limit(Rig *rig)
{
    midp_monitor_enter(rig->lock);
    MidpStatus status = midp_monitor_wait_nanos(rig->lock, limits[rig->row].milliseconds,
                                                limits[rig->row].nanoseconds);
    MIDP_TRY(midp_monitor_exit(rig->lock));
    return rig_note(rig, status == MIDP_ILLEGAL_ARGUMENT_EXCEPTION ? "refused" : "woke");
}

TEST_EACH(a_time_limit_is_rounded_or_refused, limits)
{
    Rig *rig = rig_open((Scenario){.threads = {wait_for_the_limit}});
    rig->row = _i;
    ASSERT_LOG(rig, 1000, limits[_i].log);
}

static MidpStatus fail_inside(Rig *rig)
{
    midp_monitor_enter(rig->lock);
    midp_monitor_enter(rig->lock);
    MIDP_TRY(midp_thread_sleep(rig->phone, 20));
    return MIDP_RUNTIME_EXCEPTION;
}

TEST_TIMES(a_thread_or_an_event_that_fails_gives_up_its_monitors, 2)
{
    Scenario in_a_thread = {.threads = {come_late, fail_inside}};
    Scenario in_an_event = {.threads = {come_late}, .shown = true, .paint = fail_inside};
    Rig *rig = rig_open(_i ? in_a_thread : in_an_event);
    ASSERT_LOG(rig, 1000, "20 #0");
}

static MidpStatus fail_inside_after_the_first(Rig *rig)
{
    return rig->count++ ? fail_inside(rig) : MIDP_OK;
}

static MidpStatus paint_while_owning(Rig *rig)
{
    midp_monitor_enter(rig->lock);
    midp_canvas_repaint(rig->canvas);
    ASSERT_OK(midp_canvas_service_repaints(rig->canvas));
    ASSERT_HAS(rig->reports.text, "RuntimeException in paint");
    ASSERT_OK(midp_monitor_exit(rig->lock));
    ASSERT_THROWS(midp_monitor_exit(rig->lock), ILLEGAL_MONITOR_STATE);
    return rig_note(rig, "balanced");
}

TEST(a_paint_that_fails_gives_up_its_own_entries_but_not_its_callers)
{
    Rig *rig = rig_open((Scenario){
        .shown = true, .paint = fail_inside_after_the_first, .threads = {paint_while_owning}});
    ASSERT_LOG(rig, 1000, "33 balanced"); /* the sleep follows a repaint, so it is paced */
}
