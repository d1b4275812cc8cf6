/* Timer and TimerTask. */
#include "support/rig.h"

static const int64_t start = MIDP_DEFAULT_START_DATE;

/* What a task does, and has done. */
typedef struct {
    Rig *rig;
    const char *name; /* noted with the planned time, if there is one */
    int64_t first_sleep, sleep;
    int repaints_every;
    bool cancels_timer, cancels_itself, chains;
    MidpStatus status;
    MidpTimer *timer;
    MidpTimerTask *task;
    int runs;
} Job;

static MidpTimer *new_timer(Rig *rig)
{
    MidpTimer *timer = NULL;
    ASSERT_OK(midp_timer_new(rig->phone, &timer));
    return timer;
}

static MidpTimerTask *task_for(Job *job);

static MidpStatus work(void *context)
{
    Job *job = context;
    Rig *rig = job->rig;
    if (job->name)
        rig_note(rig, "%s@%d", job->name,
                 (int)(midp_timer_task_scheduled_execution_time(job->task) - start));
    if (job->chains)
        ASSERT_OK(midp_timer_schedule(new_timer(rig), task_for(job), 1));
    if (job->repaints_every && job->runs % job->repaints_every == 0)
        midp_canvas_repaint(rig->canvas);
    if (job->cancels_timer)
        midp_timer_cancel(job->timer);
    if (job->cancels_itself)
        rig_note(rig, "%s", midp_timer_task_cancel(job->task) ? "prevented" : "too late");
    int64_t sleep = job->runs++ == 0 && job->first_sleep ? job->first_sleep : job->sleep;
    return sleep ? midp_thread_sleep(rig->phone, sleep) : job->status;
}

static MidpTimerTask *task_for(Job *job)
{
    ASSERT_OK(midp_timer_task_new(job->rig->phone, work, job, &job->task));
    return job->task;
}

static MidpRunResult run_until_idle(Rig *rig)
{
    return midp_phone_run(
        rig->phone, (MidpRunLimits){.time = 100000, .frames = MIDP_NEVER, .stop_when_idle = true});
}

TEST(tasks_run_one_at_a_time_in_order_and_a_past_date_at_once)
{
    Rig *rig = rig_open((Scenario){0});
    MidpTimer *timer = new_timer(rig);
    Job a = {rig, .name = "a", .sleep = 25}, b = {rig, .name = "b"}, past = {rig, .name = "past"},
        other = {rig, .name = "other"};
    ASSERT_OK(midp_timer_schedule(timer, task_for(&a), 50));
    ASSERT_OK(midp_timer_schedule_on_date(timer, task_for(&b), start + 50));
    ASSERT_OK(midp_timer_schedule(new_timer(rig), task_for(&other), 60));
    rig_run(rig, 10);
    ASSERT_OK(midp_timer_schedule_on_date(timer, task_for(&past), start - 7));
    ASSERT_LOG(rig, 1000, "10 past@-7, 50 a@50, 60 other@60, 75 b@50");
    ASSERT_HAS(rig->trace.text, "10 schedule -7 0\n10 timerTask\n");
}

static const struct {
    MidpStatus (*schedule)(MidpTimer *, MidpTimerTask *, int64_t, int64_t);
    int64_t when;
    const char *log;
} repeats[] = {
    {midp_timer_schedule_repeating, 5, "5 a@5, 30 a@15, 40 a@40"},
    {midp_timer_schedule_repeating_on_date, MIDP_DEFAULT_START_DATE + 5, "5 a@5, 30 a@15, 40 a@40"},
    {midp_timer_schedule_at_fixed_rate, 5, "5 a@5, 30 a@15, 30 a@25, 35 a@35, 45 a@45"},
    {midp_timer_schedule_at_fixed_rate_on_date, MIDP_DEFAULT_START_DATE - 5,
     "0 a@-5, 25 a@5, 25 a@15, 25 a@25, 35 a@35, 45 a@45"},
};

TEST_EACH(a_late_task_drifts_unless_its_rate_is_fixed, repeats)
{
    Rig *rig = rig_open((Scenario){0});
    Job job = {rig, .name = "a", .first_sleep = 25};
    ASSERT_OK(repeats[_i].schedule(new_timer(rig), task_for(&job), repeats[_i].when, 10));
    ASSERT_LOG(rig, 50, repeats[_i].log);
}

TEST_EACH(a_bad_plan_is_refused, repeats)
{
    Rig *rig = rig_open((Scenario){0});
    Job job = {.rig = rig};
    MidpTimer *timer = new_timer(rig);
    MidpTimerTask *task = task_for(&job);
    ASSERT_THROWS(repeats[_i].schedule(timer, NULL, 0, 1), NULL_POINTER);
    ASSERT_THROWS(repeats[_i].schedule(timer, task, -1, 1), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(repeats[_i].schedule(timer, task, 0, 0), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_timer_schedule(timer, task, -1), ILLEGAL_ARGUMENT);
    rig_run(rig, 10);
    ASSERT_OK(repeats[_i].schedule(timer, task, INT64_MAX, INT64_MAX));
    ASSERT_THROWS(repeats[_i].schedule(new_timer(rig), task, 0, 1), ILLEGAL_STATE);
    ck_assert(!midp_timer_task_cancel(task_for(&job)));
    ASSERT_THROWS(repeats[_i].schedule(timer, job.task, 0, 1), ILLEGAL_STATE);
    ASSERT_OK(repeats[_i].schedule(timer, task_for(&job), 0, INT64_MAX));
    rig_run(rig, 1000);
    ck_assert_int_eq(job.runs, 1);
}

TEST(cancelling_a_task_is_true_only_if_it_prevents_a_run)
{
    Rig *rig = rig_open((Scenario){0});
    MidpTimer *timer = new_timer(rig);
    Job once = {rig, .cancels_itself = true}, repeating = once, never = once;
    ASSERT_OK(midp_timer_schedule(timer, task_for(&once), 1));
    ASSERT_OK(midp_timer_schedule_repeating(timer, task_for(&repeating), 2, 5));
    ASSERT_OK(midp_timer_schedule(timer, task_for(&never), 500));
    ASSERT_LOG(rig, 100, "1 too late, 2 prevented");
    ck_assert(midp_timer_task_cancel(never.task));
    ck_assert(!midp_timer_task_cancel(never.task));
    ASSERT_THROWS(midp_timer_schedule(timer, once.task, 1), ILLEGAL_STATE);
    ck_assert_int_eq(run_until_idle(rig), MIDP_RUN_IDLE);
    ck_assert_int_eq(midp_phone_time(rig->phone), 100);
    ASSERT_OK(midp_timer_task_run(never.task));
    ck_assert_int_eq(never.runs, 1);
}

TEST_TIMES(a_timer_ends_when_it_is_cancelled_or_a_task_has_an_error, 2)
{
    Rig *rig = rig_open((Scenario){0});
    MidpTimer *timer = new_timer(rig);
    Job last = {rig, .timer = timer, .cancels_timer = !_i, .sleep = _i ? 0 : 30,
                .status = MIDP_OUT_OF_MEMORY_ERROR};
    Job dropped = {.rig = rig};
    ASSERT_OK(midp_timer_schedule_repeating(timer, task_for(&last), 10, 10));
    ASSERT_OK(midp_timer_schedule(timer, task_for(&dropped), 15));
    ck_assert_int_eq(run_until_idle(rig), MIDP_RUN_IDLE);
    ck_assert_int_eq(midp_phone_time(rig->phone), 10 + last.sleep);
    ck_assert(last.runs == 1 && dropped.runs == 0 && !midp_timer_task_cancel(dropped.task));
    ck_assert_str_eq(rig->reports.text,
                     _i ? "uncaught java.lang.OutOfMemoryError in a timer's task\n" : "");
    ASSERT_THROWS(midp_timer_schedule(timer, task_for(&dropped), 0), ILLEGAL_STATE);
    midp_timer_cancel(timer);
}

TEST(timers_that_are_dropped_still_run_and_then_cost_nothing)
{
    Rig *rig = rig_open((Scenario){0});
    rig_run(rig, 1);
    int64_t objects = midp_inspect_object_count(rig->phone);
    Job job = {.rig = rig};
    for (int i = 0; i < 300; i++) {
        MidpTimer *timer = new_timer(rig);
        ASSERT_OK(midp_timer_schedule(timer, task_for(&job), 5));
        midp_release(job.task);
        midp_release(timer);
        ck_assert_int_eq(run_until_idle(rig), MIDP_RUN_IDLE);
    }
    ck_assert_int_eq(job.runs, 300);
    ck_assert_int_eq(midp_inspect_object_count(rig->phone), objects);
}

TEST(a_timer_that_can_get_no_thread_says_so_and_works_later)
{
    Rig *rig = rig_open((Scenario){0});
    Job job = {.rig = rig};
    while (midp_thread_active_count(rig->phone) < 256)
        ASSERT_OK(midp_timer_schedule(new_timer(rig), task_for(&job), 5));
    MidpTimer *timer = new_timer(rig);
    ck_assert_int_eq(midp_timer_schedule(timer, task_for(&job), 5), MIDP_OUT_OF_MEMORY_ERROR);
    rig_run(rig, 10);
    ASSERT_OK(midp_timer_schedule(timer, job.task, 5));
}

static void find_job(void *job, void *context)
{
    ((Job *)job)->runs += context == job;
}

static void search(void *job, void *object)
{
    midp_inspect_references(object, &(MidpVisitor){job, search, find_job});
}

TEST(a_task_is_a_root_while_it_waits_or_runs_even_when_paused)
{
    Rig *rig = rig_open((Scenario){0});
    Job job = {rig, .sleep = 10};
    rig_run(rig, 1);
    midp_midlet_notify_paused(rig->midlet);
    ASSERT_OK(midp_timer_schedule(new_timer(rig), task_for(&job), 9));
    for (int64_t time = 5; time <= 25; time += 10) {
        rig_run(rig, time);
        job.runs = 0;
        midp_inspect_roots(rig->phone, &(MidpVisitor){&job, search, find_job});
        ck_assert_int_eq(job.runs, time < 20);
    }
}

static const struct {
    int64_t period;
    Job job;
    int runs[MIDP_TIMING_MODEL]; /* in four seconds, under each model */
} loops[] = {
    {10, {.repaints_every = 0}, {400, 400}},
    {10, {.repaints_every = 1}, {100, 134}},
    {1, {.repaints_every = 1, .sleep = 2}, {100, 147}},
    {50, {.repaints_every = 1}, {80, 80}},
    {10, {.repaints_every = 4}, {397, 398}},
};

TEST_TIMES(tasks_that_repaint_run_at_the_phones_speed, MIDP_TIMING_MODEL * 2 * COUNT(loops))
{
    int model = _i / (2 * COUNT(loops)), row = _i / 2 % COUNT(loops);
    Rig *rig = rig_open((Scenario){.timing_model = model + 1, .shown = true, .untraced = true});
    rig_run(rig, 1000);
    MidpTimer *timer = new_timer(rig);
    Job jobs[] = {loops[row].job, loops[row].job};
    int count = jobs[0].sleep ? 1 : 2;
    for (int i = 0; i < count; i++) {
        jobs[i].rig = rig;
        ASSERT_OK((_i % 2 ? midp_timer_schedule_at_fixed_rate : midp_timer_schedule_repeating)(
            timer, task_for(&jobs[i]), 0, loops[row].period));
    }
    rig_run(rig, 5000);
    for (int i = 0; i < count; i++)
        ck_assert_int_eq(jobs[i].runs, loops[row].runs[model]);

    /* No backlog comes out in a burst once the painting stops. */
    jobs[0] = (Job){.rig = rig};
    rig_run(rig, 5100);
    ck_assert_int_le(jobs[0].runs, 100 / loops[row].period);
}

TEST(a_slow_fixed_rate_task_that_repaints_catches_up_at_the_phones_speed)
{
    Rig *rig = rig_open((Scenario){.shown = true});
    rig_run(rig, 100);
    Job job = {rig, .name = "a", .repaints_every = 1, .first_sleep = 250};
    ASSERT_OK(midp_timer_schedule_at_fixed_rate(new_timer(rig), task_for(&job), 0, 100));
    ASSERT_LOG(rig, 550, "100 a@100, 350 a@200, 377 a@300, 411 a@400, 500 a@500");
}

TEST(a_loop_made_of_new_timers_is_paced_too)
{
    Rig *rig = rig_open((Scenario){.shown = true});
    rig_run(rig, 1000);
    Job job = {rig, .repaints_every = 1, .chains = true};
    ASSERT_OK(midp_timer_schedule(new_timer(rig), task_for(&job), 0));
    rig_run(rig, 5000);
    ck_assert_int_eq(job.runs, 149);
}
