#include "phone/scheduler.h"

#include "base/integers.h"
#include "phone/state.h"

int64_t midp_phone_time(const MidpPhone *phone)
{
    return phone->scheduler.now;
}

int64_t midp_scheduler_time_in(const MidpPhone *phone, int64_t milliseconds)
{
    int64_t now = phone->scheduler.now;
    return milliseconds < MIDP_NEVER - now ? now + milliseconds : MIDP_NEVER;
}

void midp_scheduler_queue(MidpThread *thread, int64_t due)
{
    thread->due = due;
    thread->ticket = ++thread->object.phone->scheduler.tickets;
}

void midp_scheduler_block(MidpPhone *phone, int64_t due)
{
    MidpThread *thread = phone->scheduler.running;
    if (!thread)
        return;
    midp_watches_look(phone);
    midp_scheduler_queue(thread, due);
    midp_coroutine_suspend(thread->coroutine);
}

void midp_scheduler_work(MidpPhone *phone, int64_t milliseconds)
{
    MidpScheduler *scheduler = &phone->scheduler;
    scheduler->interrupted = scheduler->running;
    scheduler->running->due = midp_scheduler_time_in(phone, milliseconds);
    midp_coroutine_suspend(scheduler->running->coroutine);
}

void midp_scheduler_frame_painted(MidpPhone *phone)
{
    MidpScheduler *scheduler = &phone->scheduler;
    if (!scheduler->running || midp_inspect_frame_count(phone) < scheduler->frame_limit)
        return;
    scheduler->interrupted = scheduler->running;
    midp_coroutine_suspend(scheduler->running->coroutine);
}

static int64_t due_time(const MidpScheduler *scheduler, const MidpThread *thread)
{
    return thread ? midp_larger(thread->due, scheduler->now) : MIDP_NEVER;
}

static bool goes_before(const MidpPhone *phone, const MidpThread *a, const MidpThread *b)
{
    int64_t a_due = due_time(&phone->scheduler, a), b_due = due_time(&phone->scheduler, b);
    if (a_due != b_due)
        return a_due < b_due;
    /* The event thread's ticket depends on when the host sent the input, which a replay must not.
     */
    if (a == phone->events.thread || b == phone->events.thread)
        return a == phone->events.thread;
    return a->ticket < b->ticket;
}

static MidpThread *next_thread(const MidpPhone *phone)
{
    if (phone->scheduler.interrupted)
        return phone->scheduler.interrupted;
    MidpThread *first = NULL;
    for (MidpThread *thread = phone->scheduler.threads; thread; thread = thread->next)
        if (!first || goes_before(phone, thread, first))
            first = thread;
    return first;
}

int64_t midp_phone_next_activity(const MidpPhone *phone)
{
    if (phone->midlet.state == MIDP_MIDLET_DESTROYED)
        return MIDP_NEVER;
    return due_time(&phone->scheduler, next_thread(phone));
}

static void move_clock(MidpScheduler *scheduler, int64_t time)
{
    if (time <= scheduler->now)
        return;
    scheduler->now = time;
    scheduler->turns = scheduler->clock_reads = 0;
    scheduler->instant_has_begun = false;
}

static void bury(MidpScheduler *scheduler, MidpThread *thread)
{
    MidpThread **link = &scheduler->threads;
    while (*link != thread)
        link = &(*link)->next;
    *link = thread->next;
    midp_coroutine_free(thread->coroutine);
    thread->coroutine = NULL;
    midp_release(thread);
}

static void give_turn(MidpPhone *phone, MidpThread *thread)
{
    MidpScheduler *scheduler = &phone->scheduler;
    scheduler->instant_has_begun = true;
    scheduler->interrupted = NULL;
    scheduler->running = thread;
    thread->turns++;
    bool alive = midp_coroutine_resume(thread->coroutine);
    scheduler->running = NULL;
    if (!alive)
        bury(scheduler, thread);
    /* Threads that only wake each other would otherwise stop the clock for ever. */
    if (!scheduler->interrupted && ++scheduler->turns == phone->model->turns_per_millisecond)
        move_clock(scheduler, scheduler->now + 1);
}

MidpRunResult midp_phone_run(MidpPhone *phone, MidpRunLimits limits)
{
    MidpScheduler *scheduler = &phone->scheduler;
    scheduler->frame_limit = limits.frames;
    for (;;) {
        if (phone->midlet.state == MIDP_MIDLET_DESTROYED && !scheduler->interrupted)
            return MIDP_RUN_MIDLET_ENDED;
        if (midp_inspect_frame_count(phone) >= limits.frames)
            return MIDP_RUN_FRAMES_REACHED;

        MidpThread *thread = next_thread(phone);
        int64_t due = due_time(scheduler, thread);
        if (due == MIDP_NEVER && (limits.stop_when_idle || limits.time == MIDP_NEVER))
            return MIDP_RUN_IDLE;
        move_clock(scheduler, midp_smaller(due, limits.time));
        if (due >= limits.time)
            return MIDP_RUN_TIME_REACHED;
        give_turn(phone, thread);
    }
}
