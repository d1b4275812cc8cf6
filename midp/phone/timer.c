/* java.util.Timer and TimerTask: the calls that a game makes. */
#include "phone/timer.h"

#include "base/array.h"
#include "base/integers.h"
#include "base/trace.h"

#include <inttypes.h>
#include <stdlib.h>

static void visit_task(const void *object, const MidpVisitor *visitor)
{
    const MidpTimerTask *task = object;
    midp_visit_context(visitor, task->context);
}

static void visit_timer(const void *object, const MidpVisitor *visitor)
{
    const MidpTimer *timer = object;
    for (size_t index = 0; index < timer->count; index++)
        midp_visit_object(visitor, timer->tasks[index]);
    midp_visit_object(visitor, timer->running);
}

static void free_timer(void *object)
{
    MidpTimer *timer = object;
    free(timer->tasks);
}

static const MidpClass task_class = {.size = sizeof(MidpTimerTask), .visit = visit_task};
static const MidpClass timer_class = {
    .size = sizeof(MidpTimer), .visit = visit_timer, .free = free_timer};

void midp_timers_visit(const MidpPhone *phone, const MidpVisitor *visitor)
{
    for (MidpTimer *timer = phone->timers; timer; timer = timer->next)
        midp_visit_object(visitor, timer);
}

MidpStatus midp_timer_new(MidpPhone *phone, MidpTimer **timer)
{
    MidpTimer *made = midp_object_new(phone, &timer_class);
    if (!made)
        return midp_fail_memory(phone);
    *timer = made;
    return MIDP_OK;
}

MidpStatus midp_timer_task_new(MidpPhone *phone, MidpRunnable run, void *context,
                               MidpTimerTask **task)
{
    MidpTimerTask *made = midp_object_new(phone, &task_class);
    if (!made)
        return midp_fail_memory(phone);
    made->run = run;
    made->context = context;
    *task = made;
    return MIDP_OK;
}

static MidpStatus check_plan(const MidpTimer *timer, const MidpTimerTask *task, int64_t when,
                             bool has_period)
{
    MidpPhone *phone = timer->object.phone;
    if (when < 0 || !has_period)
        return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%s",
                         when < 0 ? "the delay or date is negative" : "the period is not positive");
    if (timer->has_ended)
        return midp_fail(phone, MIDP_ILLEGAL_STATE_EXCEPTION,
                         "the timer was cancelled, or one of its tasks failed");
    if (task->is_used)
        return midp_fail(phone, MIDP_ILLEGAL_STATE_EXCEPTION,
                         "the task was scheduled or cancelled before");
    return MIDP_OK;
}

typedef struct {
    int64_t when;
    bool is_date; /* or else a delay */
    MidpRepetition repetition;
    int64_t period;
} Plan;

static MidpStatus schedule(MidpTimer *timer, MidpTimerTask *task, Plan plan)
{
    MidpPhone *phone = timer->object.phone;
    if (!task)
        return midp_fail_null(phone, "the task");
    MIDP_TRY(
        check_plan(timer, task, plan.when, plan.repetition == MIDP_TIMER_ONCE || plan.period > 0));
    MidpTimerTask **tasks =
        midp_array_make_room(timer->tasks, timer->count, &timer->capacity, sizeof(void *));
    if (!tasks)
        return midp_fail_memory(phone);
    timer->tasks = tasks;
    if (!timer->thread)
        MIDP_TRY(midp_timer_start_thread(timer));

    int64_t origin =
        plan.is_date ? -midp_larger(phone->start_date, -MIDP_NEVER) : phone->scheduler.now;
    task->is_used = true;
    task->repetition = plan.repetition;
    task->period = plan.period;
    midp_timer_enqueue(timer, task, midp_time_after(origin, plan.when));
    midp_timer_set_alarm(timer);
    MIDP_TRACE(phone, "%s %" PRId64 " %" PRId64,
               plan.repetition == MIDP_TIMER_FIXED_RATE ? "scheduleAtFixedRate" : "schedule",
               task->planned, plan.period);
    return MIDP_OK;
}

MidpStatus midp_timer_schedule(MidpTimer *timer, MidpTimerTask *task, int64_t delay)
{
    return schedule(timer, task, (Plan){.when = delay});
}

MidpStatus midp_timer_schedule_on_date(MidpTimer *timer, MidpTimerTask *task, int64_t date)
{
    return schedule(timer, task, (Plan){.when = date, .is_date = true});
}

MidpStatus midp_timer_schedule_repeating(MidpTimer *timer, MidpTimerTask *task, int64_t delay,
                                         int64_t period)
{
    return schedule(timer, task, (Plan){delay, false, MIDP_TIMER_FIXED_DELAY, period});
}

MidpStatus midp_timer_schedule_repeating_on_date(MidpTimer *timer, MidpTimerTask *task,
                                                 int64_t date, int64_t period)
{
    return schedule(timer, task, (Plan){date, true, MIDP_TIMER_FIXED_DELAY, period});
}

MidpStatus midp_timer_schedule_at_fixed_rate(MidpTimer *timer, MidpTimerTask *task, int64_t delay,
                                             int64_t period)
{
    return schedule(timer, task, (Plan){delay, false, MIDP_TIMER_FIXED_RATE, period});
}

MidpStatus midp_timer_schedule_at_fixed_rate_on_date(MidpTimer *timer, MidpTimerTask *task,
                                                     int64_t date, int64_t period)
{
    return schedule(timer, task, (Plan){date, true, MIDP_TIMER_FIXED_RATE, period});
}

void midp_timer_cancel(MidpTimer *timer)
{
    timer->has_ended = true;
    while (timer->count > 0)
        midp_timer_dequeue(timer, timer->tasks[timer->count - 1]);
    midp_timer_set_alarm(timer);
}

MidpStatus midp_timer_task_run(MidpTimerTask *task)
{
    return task->run ? task->run(task->context) : MIDP_OK;
}

bool midp_timer_task_cancel(MidpTimerTask *task)
{
    MidpTimer *timer = task->timer;
    task->is_used = true;
    if (!timer)
        return false;
    midp_timer_dequeue(timer, task);
    midp_timer_set_alarm(timer);
    return true;
}

int64_t midp_timer_task_scheduled_execution_time(const MidpTimerTask *task)
{
    return task->latest_date;
}
