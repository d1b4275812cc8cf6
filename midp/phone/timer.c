#include "phone/timer.h"

#include "lang/array.h"
#include "lang/integers.h"
#include "phone/trace.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef enum { ONCE, FIXED_DELAY, FIXED_RATE } Repetition;

struct MidpTimerTask {
    MidpObject object;
    MidpRunnable run;
    void *context;
    bool is_used;     /* it has been scheduled or cancelled */
    MidpTimer *timer; /* while it is queued there */
    Repetition repetition;
    int64_t period;
    int64_t planned, due; /* the next run, as the game asked for it and as pacing allows */
    int64_t latest_date;  /* for which the latest run was planned */

    const MidpTimer *queued_by; /* the Timer whose running task queued it, until that task ends */
    bool is_mid_step;           /* it has run, but has not repainted since `step_began` */
    int64_t step_began;
};

struct MidpTimer {
    MidpObject object;
    bool has_ended;
    MidpTimerTask **tasks; /* in the order in which they were queued, each retained */
    size_t count, capacity;
    MidpTimerTask *running; /* retained */
    MidpThread *thread;
    MidpTimer *next; /* among those that have a thread */
};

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

static MidpTimerTask *first_due(const MidpTimer *timer)
{
    MidpTimerTask *first = NULL;
    for (size_t index = 0; index < timer->count; index++)
        if (!first || timer->tasks[index]->due < first->due)
            first = timer->tasks[index];
    return first;
}

/* After a change to the queue, a waiting thread must wake for the first task, or else to end. */
static void set_alarm(MidpTimer *timer)
{
    if (!timer->thread || timer->running)
        return;
    const MidpTimerTask *first = first_due(timer);
    int64_t due = first ? first->due : midp_phone_time(timer->object.phone);
    if (due != timer->thread->due)
        midp_scheduler_queue(timer->thread, due);
}

/* The array has room. */
static void enqueue(MidpTimer *timer, MidpTimerTask *task, int64_t time)
{
    const MidpPhone *phone = timer->object.phone;
    timer->tasks[timer->count++] = midp_retain(task);
    task->timer = timer;
    task->planned = task->due = time;
    task->queued_by = phone->timers;
    while (task->queued_by && task->queued_by->thread != phone->scheduler.running)
        task->queued_by = task->queued_by->next;
}

static void dequeue(MidpTimer *timer, MidpTimerTask *task)
{
    size_t index = timer->count - 1;
    while (timer->tasks[index] != task)
        index--;
    memmove(timer->tasks + index, timer->tasks + index + 1,
            (--timer->count - index) * sizeof(void *));
    task->timer = NULL;
    midp_release(task);
}

static int64_t saturating_add(int64_t time, int64_t milliseconds)
{
    return time > 0 && milliseconds > MIDP_NEVER - time ? MIDP_NEVER : time + milliseconds;
}

/* A task whose period is within the frame interval could never make up the runs that pacing has
 * cost it, so its plan moves too. */
static void hold_back(MidpTimerTask *task, int64_t time)
{
    task->due = midp_larger(task->due, time);
    if (task->period <= task->object.phone->device.frame_interval)
        task->planned = task->due;
}

/* A run that repainted is a step of a game's loop. The next step is whatever it queued: the task
 * itself if it repeats, or a new one on any Timer. */
static void pace_next_steps(const MidpTimer *timer, bool has_repainted)
{
    int64_t end_of_step = midp_pacing_end_of_rest(timer->thread, 0);
    for (MidpTimer *other = timer->object.phone->timers; other; other = other->next) {
        for (size_t index = 0; index < other->count; index++) {
            MidpTimerTask *task = other->tasks[index];
            if (task->queued_by != timer)
                continue;
            task->queued_by = NULL;
            if (has_repainted)
                hold_back(task, end_of_step);
        }
        set_alarm(other);
    }
}

static MidpStatus run_task(MidpTimer *timer, MidpTimerTask *task)
{
    MidpPhone *phone = timer->object.phone;
    int64_t now = phone->scheduler.now;
    timer->running = midp_retain(task);
    dequeue(timer, task);
    task->latest_date = (int64_t)((uint64_t)phone->start_date + (uint64_t)task->planned);
    if (task->repetition != ONCE)
        enqueue(timer, task,
                saturating_add(task->repetition == FIXED_RATE ? task->planned : now, task->period));

    /* Each task is paced by itself, so that two on one Timer do not halve each other. */
    MidpPace *pace = &timer->thread->pace;
    if (!task->is_mid_step)
        task->step_began = now;
    *pace = (MidpPace){.step_began = task->step_began};
    MIDP_TRACE(phone, "timerTask");
    MidpStatus status = midp_timer_task_run(task);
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
    while (*link != timer)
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

static MidpStatus start_thread(MidpTimer *timer)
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
    Repetition repetition;
    int64_t period;
} Plan;

static MidpStatus schedule(MidpTimer *timer, MidpTimerTask *task, Plan plan)
{
    MidpPhone *phone = timer->object.phone;
    if (!task)
        return midp_fail_null(phone, "the task");
    MIDP_TRY(check_plan(timer, task, plan.when, plan.repetition == ONCE || plan.period > 0));
    MidpTimerTask **tasks =
        midp_array_make_room(timer->tasks, timer->count, &timer->capacity, sizeof(void *));
    if (!tasks)
        return midp_fail_memory(phone);
    timer->tasks = tasks;
    if (!timer->thread)
        MIDP_TRY(start_thread(timer));

    int64_t origin =
        plan.is_date ? -midp_larger(phone->start_date, -MIDP_NEVER) : phone->scheduler.now;
    task->is_used = true;
    task->repetition = plan.repetition;
    task->period = plan.period;
    enqueue(timer, task, saturating_add(origin, plan.when));
    set_alarm(timer);
    MIDP_TRACE(phone, "%s %" PRId64 " %" PRId64,
               plan.repetition == FIXED_RATE ? "scheduleAtFixedRate" : "schedule", task->planned,
               plan.period);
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
    return schedule(timer, task, (Plan){delay, false, FIXED_DELAY, period});
}

MidpStatus midp_timer_schedule_repeating_on_date(MidpTimer *timer, MidpTimerTask *task,
                                                 int64_t date, int64_t period)
{
    return schedule(timer, task, (Plan){date, true, FIXED_DELAY, period});
}

MidpStatus midp_timer_schedule_at_fixed_rate(MidpTimer *timer, MidpTimerTask *task, int64_t delay,
                                             int64_t period)
{
    return schedule(timer, task, (Plan){delay, false, FIXED_RATE, period});
}

MidpStatus midp_timer_schedule_at_fixed_rate_on_date(MidpTimer *timer, MidpTimerTask *task,
                                                     int64_t date, int64_t period)
{
    return schedule(timer, task, (Plan){date, true, FIXED_RATE, period});
}

void midp_timer_cancel(MidpTimer *timer)
{
    timer->has_ended = true;
    while (timer->count > 0)
        dequeue(timer, timer->tasks[timer->count - 1]);
    set_alarm(timer);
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
    dequeue(timer, task);
    set_alarm(timer);
    return true;
}

int64_t midp_timer_task_scheduled_execution_time(const MidpTimerTask *task)
{
    return task->latest_date;
}
