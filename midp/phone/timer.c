/* java.util.Timer and TimerTask.
 *
 * A Timer has a thread, and is held by the phone, only while it has tasks. Games make one Timer
 * after another and never cancel them, and so the old ones cost nothing. */
#include "phone/phone.h"

#include <inttypes.h>
#include <midp/timer.h>
#include <stdio.h>
#include <stdlib.h>

typedef enum { ONCE, FIXED_DELAY, FIXED_RATE } Repetition;

struct MidpTimerTask {
    MidpObject object;
    MidpRunnable run;
    void *context;
    bool is_used;      /* it has been scheduled or cancelled */
    MidpTimer *timer;  /* the Timer in whose queue it is, or NULL */
    MidpHeapNode node; /* in that queue; due when pacing allows the next run */
    Repetition repetition;
    int64_t period;
    int64_t planned;     /* the next run, as the game asked for it */
    int64_t latest_date; /* the date for which the latest run was planned */

    MidpTimerTask *next_step, **link; /* its place, if it has one, in a Timer's `next_steps` */
    bool is_mid_step;                 /* it has run, but has not repainted since `step_began` */
    int64_t step_began;
};

struct MidpTimer {
    MidpObject object;
    bool has_ended;
    MidpHeap tasks; /* each retained */
    uint64_t tickets;
    MidpTimerTask *running;    /* retained */
    MidpTimerTask *next_steps; /* a list of the tasks that `running` has queued, on any Timer */
    MidpThread *thread;
    MidpTimer *next; /* in the phone's list of Timers that have a thread */
};

/* MIDP_NEVER if the sum would overflow. */
static int64_t time_after(int64_t time, int64_t milliseconds)
{
    return time > 0 && milliseconds > MIDP_NEVER - time ? MIDP_NEVER : time + milliseconds;
}

/* ---- The queue of tasks ---- */

static MidpStatus timer_main(void *context);

static MidpTimerTask *task_at(const MidpTimer *timer, size_t index)
{
    return MIDP_NODE_OWNER(timer->tasks.nodes[index], MidpTimerTask, node);
}

/* If the caller is itself a running TimerTask, adds `task` to the `next_steps` of the caller's
 * Timer, for pace_next_steps. */
static void join_next_steps(MidpTimerTask *task)
{
    const MidpThread *running = task->object.phone->scheduler->running;
    MidpTimer *caller = running && running->run == timer_main ? running->context : NULL;
    if (!caller)
        return;
    task->link = &caller->next_steps;
    task->next_step = caller->next_steps;
    if (task->next_step)
        task->next_step->link = &task->next_step;
    caller->next_steps = task;
}

static void leave_next_steps(MidpTimerTask *task)
{
    if (!task->link)
        return;
    *task->link = task->next_step;
    if (task->next_step)
        task->next_step->link = task->link;
    task->link = NULL;
}

/* The Timer's heap must have room. */
static void enqueue(MidpTimer *timer, MidpTimerTask *task, int64_t time)
{
    midp_retain(task);
    task->timer = timer;
    task->planned = time;
    task->node = (MidpHeapNode){.due = time, .ticket = ++timer->tickets};
    midp_heap_push(&timer->tasks, &task->node);
    join_next_steps(task);
}

static void dequeue(MidpTimer *timer, MidpTimerTask *task)
{
    midp_heap_remove(&timer->tasks, &task->node);
    leave_next_steps(task);
    task->timer = NULL;
    midp_release(task);
}

/* ---- The thread that runs the tasks ---- */

/* After a change to the queue, a waiting thread must wake for the first task, or else to end. */
static void set_alarm(MidpTimer *timer)
{
    if (!timer->thread || timer->running)
        return;
    int64_t due = timer->tasks.count > 0 ? task_at(timer, 0)->node.due : timer->object.phone->now;
    if (due != timer->thread->due)
        midp_scheduler_queue(timer->thread, due);
}

/* Delays a queued task until `time`. If its period is no longer than the frame interval, it could
 * never catch up on the runs that it missed, so `planned` moves too. */
static void hold_back(MidpTimerTask *task, int64_t time)
{
    midp_heap_remove(&task->timer->tasks, &task->node);
    task->node.due = time;
    midp_heap_push(&task->timer->tasks, &task->node);
    if (task->period <= midp_pacing_interval(task->object.phone))
        task->planned = time;
}

/* A run that repainted is a step of a game's loop. The next step is whatever it queued: the task
 * itself if it repeats, or a new one on any Timer. */
static void pace_next_steps(const MidpTimer *timer, bool has_repainted)
{
    int64_t now = midp_phone_time(timer->object.phone);
    for (MidpTimerTask *task; (task = timer->next_steps);) {
        leave_next_steps(task);
        if (has_repainted)
            hold_back(task,
                      midp_pacing_end_of_rest(timer->thread, midp_max(task->node.due - now, 0)));
    }
    if (!has_repainted)
        return;
    for (MidpTimer *other = timer->object.phone->timers; other; other = other->next)
        set_alarm(other);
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
    int64_t now = phone->now;
    timer->running = midp_retain(task);
    dequeue(timer, task);
    task->latest_date = midp_long_add(phone->start_date, task->planned);
    if (task->repetition != ONCE)
        enqueue(timer, task,
                time_after(task->repetition == FIXED_RATE ? task->planned : now, task->period));

    /* Each task is paced by itself, so that two on one Timer do not each run at half speed. */
    MidpStep *pace = &timer->thread->pace;
    if (!task->is_mid_step)
        task->step_began = now;
    *pace = (MidpStep){.step_began = task->step_began};
    MIDP_TRACE(phone, "timerTask");
    MidpStatus status = run_and_catch(timer, task);
    bool has_repainted = pace->has_repainted || pace->step_began != task->step_began;
    task->is_mid_step = !has_repainted;
    pace_next_steps(timer, has_repainted);

    timer->running = NULL;
    midp_release(task);
    return status;
}

static void detach_thread(MidpTimer *timer)
{
    MidpTimer **link = &timer->object.phone->timers;
    while (*link && *link != timer)
        link = &(*link)->next;
    *link = timer->next;
    timer->thread->context = NULL;
    timer->thread = NULL;
    midp_release(timer);
}

static MidpStatus timer_main(void *context)
{
    MidpTimer *timer = context;
    MidpPhone *phone = timer->object.phone;
    MidpStatus status = MIDP_OK;
    while (timer->tasks.count > 0) {
        if (task_at(timer, 0)->node.due <= phone->now)
            status = run_task(timer, task_at(timer, 0));
        if (status != MIDP_OK)
            midp_timer_cancel(timer);
        if (timer->tasks.count > 0)
            midp_scheduler_block(phone, task_at(timer, 0)->node.due);
    }
    detach_thread(timer);
    return status;
}

/* The thread ends by itself once the queue is empty. */
static MidpStatus start_thread(MidpTimer *timer)
{
    MidpPhone *phone = timer->object.phone;
    MidpThread *thread = NULL;
    MIDP_TRY(midp_thread_new(phone, timer_main, timer, &thread));
    thread->is_system = true;
    MIDP_TRY(midp_object_check(thread, midp_thread_start(thread)));
    snprintf(thread->name, sizeof thread->name, "a timer's task");
    timer->thread = thread;
    midp_release(thread); /* the scheduler holds it until it ends */
    timer->next = phone->timers;
    phone->timers = midp_retain(timer);
    return MIDP_OK;
}

/* ---- The calls that a game makes ---- */

static void visit_task(const void *object, const MidpVisitor *visitor)
{
    const MidpTimerTask *task = object;
    midp_visit_context(visitor, task->context);
}

static void visit_timer(const void *object, const MidpVisitor *visitor)
{
    const MidpTimer *timer = object;
    for (size_t index = 0; index < timer->tasks.count; index++)
        midp_visit_object(visitor, task_at(timer, index));
    midp_visit_object(visitor, timer->running);
}

static void free_timer(void *object)
{
    MidpTimer *timer = object;
    free(timer->tasks.nodes);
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
    Repetition repetition;
    int64_t period;
} Plan;

static MidpStatus schedule(MidpTimer *timer, MidpTimerTask *task, Plan plan)
{
    MidpPhone *phone = timer->object.phone;
    if (!task)
        return midp_fail_null(phone, "the task");
    MIDP_TRY(check_plan(timer, task, plan.when, plan.repetition == ONCE || plan.period > 0));
    if (!midp_heap_make_room(&timer->tasks, timer->tasks.count))
        return midp_fail_memory(phone);
    if (!timer->thread)
        MIDP_TRY(start_thread(timer));

    int64_t origin = plan.is_date ? -midp_max(phone->start_date, -MIDP_NEVER) : phone->now;
    task->is_used = true;
    task->repetition = plan.repetition;
    task->period = plan.period;
    enqueue(timer, task, time_after(origin, plan.when));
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
    while (timer->tasks.count > 0)
        dequeue(timer, task_at(timer, timer->tasks.count - 1));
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
