/* The thread that runs a Timer's tasks. */
#include "base/integers.h"
#include "base/trace.h"
#include "phone/monitor.h"
#include "phone/timer.h"

#include <stdio.h>

static MidpTimerTask *first_due(const MidpTimer *timer)
{
    return timer->count > 0 ? timer->tasks[0] : NULL;
}

void midp_timer_set_alarm(MidpTimer *timer)
{
    if (!timer->thread || timer->running)
        return;
    const MidpTimerTask *first = first_due(timer);
    int64_t due = first ? first->due : midp_phone_time(timer->object.phone);
    if (due != timer->thread->due)
        midp_scheduler_queue(timer->thread, due);
}

/* A task whose period is within the frame interval could never make up the runs that pacing has
 * cost it, so its plan moves too. */
static void hold_back(MidpTimerTask *task, int64_t time)
{
    task->due = time;
    if (task->period <= midp_pacing_interval(task->object.phone))
        task->planned = task->due;
    midp_timer_requeue(task);
}

/* A run that repainted is a step of a game's loop. The next step is whatever it queued: the task
 * itself if it repeats, or a new one on any Timer. */
static void pace_next_steps(const MidpTimer *timer, bool has_repainted)
{
    int64_t now = midp_phone_time(timer->object.phone);
    for (MidpTimerTask *task; (task = timer->next_steps);) {
        midp_timer_leave_next_steps(task);
        if (has_repainted)
            hold_back(task,
                      midp_pacing_end_of_rest(timer->thread, midp_larger(task->due - now, 0)));
    }
    if (!has_repainted)
        return;
    for (MidpTimer *other = timer->object.phone->timers; other; other = other->next)
        midp_timer_set_alarm(other);
}

/* An Exception cancels only its task. An Error is returned, and ends the Timer. */
static MidpStatus run_and_catch(const MidpTimer *timer, MidpTimerTask *task)
{
    MidpPhone *phone = timer->object.phone;
    MidpStatus status = midp_timer_task_run(task);
    if (!phone->model->timer_survives_exceptions || !midp_failure_is_exception(phone, status))
        return status;
    midp_report_uncaught(phone, status, timer->thread->name);
    midp_monitors_give_up_all(phone);
    midp_timer_task_cancel(task);
    return MIDP_OK;
}

static MidpStatus run_task(MidpTimer *timer, MidpTimerTask *task)
{
    MidpPhone *phone = timer->object.phone;
    int64_t now = phone->scheduler.now;
    timer->running = midp_retain(task);
    midp_timer_dequeue(timer, task);
    task->latest_date = (int64_t)((uint64_t)phone->start_date + (uint64_t)task->planned);
    if (task->repetition != MIDP_TIMER_ONCE)
        midp_timer_enqueue(
            timer, task,
            midp_time_after(task->repetition == MIDP_TIMER_FIXED_RATE ? task->planned : now,
                            task->period));

    /* Each task is paced by itself, so that two on one Timer do not halve each other. */
    MidpPace *pace = &timer->thread->pace;
    if (!task->is_mid_step)
        task->step_began = now;
    *pace = (MidpPace){.step_began = task->step_began};
    MIDP_TRACE(phone, "timerTask");
    MidpStatus status = run_and_catch(timer, task);
    bool has_repainted = pace->owes || pace->step_began != task->step_began;
    task->is_mid_step = !has_repainted;
    pace_next_steps(timer, has_repainted);

    timer->running = NULL;
    midp_release(task);
    return status;
}

static void retire(MidpTimer *timer)
{
    MidpTimer **link = &timer->object.phone->timers;
    while (*link && *link != timer)
        link = &(*link)->next;
    *link = timer->next;
    timer->thread = NULL;
    midp_release(timer);
}

static MidpStatus serve(void *context)
{
    MidpTimer *timer = context;
    MidpPhone *phone = timer->object.phone;
    MidpStatus status = MIDP_OK;
    while (timer->count > 0) {
        if (first_due(timer)->due <= phone->scheduler.now)
            status = run_task(timer, first_due(timer));
        if (status != MIDP_OK)
            midp_timer_cancel(timer);
        if (timer->count > 0)
            midp_scheduler_block(phone, first_due(timer)->due);
    }
    retire(timer);
    return status;
}

MidpStatus midp_timer_start_thread(MidpTimer *timer)
{
    MidpPhone *phone = timer->object.phone;
    MidpThread *thread = NULL;
    MIDP_TRY(midp_thread_new(phone, serve, timer, &thread));
    thread->is_own = true;
    MIDP_TRY(midp_object_check(thread, midp_thread_start(thread)));
    snprintf(thread->name, sizeof thread->name, "a timer's task");
    timer->thread = thread;
    midp_release(thread); /* the scheduler holds it until it ends */
    timer->next = phone->timers;
    phone->timers = midp_retain(timer);
    return MIDP_OK;
}
