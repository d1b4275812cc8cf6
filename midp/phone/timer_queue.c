/* A Timer's waiting tasks, in the order in which they will run. */
#include "phone/state.h"
#include "phone/timer.h"

static bool runs_before(const MidpTimerTask *a, const MidpTimerTask *b)
{
    return a->due != b->due ? a->due < b->due : a->ticket < b->ticket;
}

static void swap(MidpTimerTask *a, MidpTimerTask *b)
{
    MidpTimerTask **heap = a->timer->tasks;
    size_t place = a->place;
    heap[a->place = b->place] = a;
    heap[b->place = place] = b;
}

/* The earlier of the two below it in the heap, or NULL. */
static MidpTimerTask *first_child(const MidpTimerTask *task)
{
    const MidpTimer *timer = task->timer;
    size_t left = 2 * task->place + 1, right = left + 1;
    if (right < timer->count && runs_before(timer->tasks[right], timer->tasks[left]))
        return timer->tasks[right];
    return left < timer->count ? timer->tasks[left] : NULL;
}

void midp_timer_requeue(MidpTimerTask *task)
{
    MidpTimerTask **heap = task->timer->tasks;
    while (task->place > 0 && runs_before(task, heap[(task->place - 1) / 2]))
        swap(task, heap[(task->place - 1) / 2]);
    for (MidpTimerTask *child; (child = first_child(task)) && runs_before(child, task);)
        swap(task, child);
}

/* Only if it is a Timer's task that is queueing this one. */
static void join_next_steps(MidpTimerTask *task)
{
    const MidpPhone *phone = task->object.phone;
    MidpTimer *caller = phone->timers;
    while (caller && caller->thread != phone->scheduler.running)
        caller = caller->next;
    if (!caller)
        return;
    task->link = &caller->next_steps;
    task->next_step = caller->next_steps;
    if (task->next_step)
        task->next_step->link = &task->next_step;
    caller->next_steps = task;
}

void midp_timer_leave_next_steps(MidpTimerTask *task)
{
    if (!task->link)
        return;
    *task->link = task->next_step;
    if (task->next_step)
        task->next_step->link = task->link;
    task->link = NULL;
}

void midp_timer_enqueue(MidpTimer *timer, MidpTimerTask *task, int64_t time)
{
    task->timer = timer;
    task->planned = task->due = time;
    task->ticket = ++timer->tickets;
    task->place = timer->count++;
    timer->tasks[task->place] = midp_retain(task);
    midp_timer_requeue(task);
    join_next_steps(task);
}

void midp_timer_dequeue(MidpTimer *timer, MidpTimerTask *task)
{
    MidpTimerTask *last = timer->tasks[--timer->count];
    swap(task, last);
    if (last != task)
        midp_timer_requeue(last);
    midp_timer_leave_next_steps(task);
    task->timer = NULL;
    midp_release(task);
}
