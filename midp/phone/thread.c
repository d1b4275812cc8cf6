/* The scheduler, and java.lang.Thread on top of it. */
#include "phone/phone.h"

#include <inttypes.h>
#include <stdio.h>

/* ---- Queueing and blocking ---- */

int64_t midp_phone_time(const MidpPhone *phone)
{
    return phone->now;
}

static MidpThread *first_in(const MidpHeap *queue)
{
    return queue->count > 0 ? MIDP_NODE_OWNER(queue->nodes[0], MidpThread, node) : NULL;
}

static void leave_queue(MidpThread *thread)
{
    if (thread->queue)
        midp_heap_remove(thread->queue, &thread->node);
    thread->queue = NULL;
}

/* Moves a thread to the queue that suits its time. The event thread is in neither: see next_thread.
 */
static void set_due(MidpThread *thread, int64_t due)
{
    const MidpPhone *phone = thread->object.phone;
    leave_queue(thread);
    thread->due = due;
    if (thread == phone->events->thread)
        return;
    bool is_overdue = due < phone->now;
    thread->node.due = is_overdue ? 0 : due;
    thread->queue = is_overdue ? &phone->scheduler->overdue : &phone->scheduler->waiting;
    midp_heap_push(thread->queue, &thread->node);
}

void midp_scheduler_queue(MidpThread *thread, int64_t due)
{
    thread->node.ticket = ++thread->object.phone->scheduler->tickets;
    set_due(thread, due);
}

void midp_scheduler_block(MidpPhone *phone, int64_t due)
{
    MidpThread *thread = phone->scheduler->running;
    if (!thread)
        return;
    midp_watches_look(phone);
    midp_scheduler_queue(thread, due);
    midp_coroutine_suspend(thread->coroutine);
}

void midp_scheduler_work(MidpPhone *phone, int64_t milliseconds)
{
    MidpScheduler *scheduler = phone->scheduler;
    scheduler->interrupted = scheduler->running;
    set_due(scheduler->running, midp_time_in(phone, milliseconds));
    midp_coroutine_suspend(scheduler->running->coroutine);
}

void midp_scheduler_frame_painted(MidpPhone *phone)
{
    MidpScheduler *scheduler = phone->scheduler;
    if (!scheduler->running || midp_inspect_frame_count(phone) < scheduler->frame_limit)
        return;
    scheduler->interrupted = scheduler->running;
    midp_coroutine_suspend(scheduler->running->coroutine);
}

/* ---- Running ---- */

static int64_t due_time(const MidpPhone *phone, const MidpThread *thread)
{
    return thread ? midp_max(thread->due, phone->now) : MIDP_NEVER;
}

/* Of the threads that are due, overdue or not, the one with the lowest ticket goes first. The event
 * thread goes before them all and ignores its ticket, which depends on when the host sent the input
 * and so would differ in a replay. */
static MidpThread *next_thread(const MidpPhone *phone)
{
    const MidpScheduler *scheduler = phone->scheduler;
    if (scheduler->interrupted)
        return scheduler->interrupted;
    MidpThread *first = first_in(&scheduler->waiting), *late = first_in(&scheduler->overdue);
    if (late && (due_time(phone, first) > phone->now || late->node.ticket < first->node.ticket))
        first = late;
    MidpThread *events = phone->events->thread;
    return due_time(phone, events) <= due_time(phone, first) ? events : first;
}

int64_t midp_phone_next_activity(const MidpPhone *phone)
{
    if (phone->midlet->state == MIDP_MIDLET_DESTROYED)
        return MIDP_NEVER;
    return due_time(phone, next_thread(phone));
}

static void move_clock(MidpPhone *phone, int64_t time)
{
    MidpScheduler *scheduler = phone->scheduler;
    if (time <= phone->now)
        return;
    phone->now = time;
    scheduler->turns = scheduler->clock_reads = 0;
    scheduler->instant_has_begun = false;
    for (MidpThread *thread; (thread = first_in(&scheduler->waiting)) && thread->due < time;)
        set_due(thread, thread->due);
}

static void remove_ended(MidpScheduler *scheduler, MidpThread *thread)
{
    MidpThread **link = &scheduler->threads;
    while (*link != thread)
        link = &(*link)->next;
    *link = thread->next;
    scheduler->thread_count--;
    leave_queue(thread);
    midp_coroutine_free(thread->coroutine);
    thread->coroutine = NULL;
    midp_release(thread);
}

static void give_turn(MidpPhone *phone, MidpThread *thread)
{
    MidpScheduler *scheduler = phone->scheduler;
    scheduler->instant_has_begun = true;
    scheduler->interrupted = NULL;
    scheduler->running = thread;
    thread->turns++;
    bool alive = midp_coroutine_resume(thread->coroutine);
    scheduler->running = NULL;
    if (!alive)
        remove_ended(scheduler, thread);
    /* Threads that only wake each other would otherwise stop the clock for ever. */
    if (!scheduler->interrupted && ++scheduler->turns == phone->model->turns_per_millisecond)
        move_clock(phone, phone->now + 1);
}

MidpRunResult midp_phone_run(MidpPhone *phone, MidpRunLimits limits)
{
    MidpScheduler *scheduler = phone->scheduler;
    scheduler->frame_limit = limits.frames;
    for (;;) {
        if (phone->midlet->state == MIDP_MIDLET_DESTROYED && !scheduler->interrupted)
            return MIDP_RUN_MIDLET_ENDED;
        if (midp_inspect_frame_count(phone) >= limits.frames)
            return MIDP_RUN_FRAMES_REACHED;

        MidpThread *thread = next_thread(phone);
        int64_t due = due_time(phone, thread);
        if (due == MIDP_NEVER && (limits.stop_when_idle || limits.time == MIDP_NEVER))
            return MIDP_RUN_IDLE;
        move_clock(phone, midp_min(due, limits.time));
        if (due >= limits.time)
            return MIDP_RUN_TIME_REACHED;
        give_turn(phone, thread);
    }
}

/* ---- Thread ---- */

enum { MAX_THREADS = 256, SPIN_MILLISECONDS = 10 };

static void visit_thread(const void *object, const MidpVisitor *visitor)
{
    const MidpThread *thread = object;
    midp_visit_context(visitor, thread->is_system ? NULL : thread->context);
    midp_visit_object(visitor, thread->joins);
    midp_monitors_visit(thread, visitor);
}

static void free_thread(void *object)
{
    MidpThread *thread = object;
    midp_coroutine_free(thread->coroutine);
}

static const MidpClass thread_class = {
    .size = sizeof(MidpThread), .visit = visit_thread, .free = free_thread};

MidpStatus midp_thread_new(MidpPhone *phone, MidpRunnable run, void *context, MidpThread **thread)
{
    MidpThread *made = midp_object_new(phone, &thread_class);
    if (!made)
        return midp_fail_memory(phone);
    const MidpThread *parent = phone->scheduler->running;
    made->priority = parent ? parent->priority : MIDP_THREAD_NORM_PRIORITY;
    made->run = run;
    made->context = context;
    *thread = made;
    return MIDP_OK;
}

MidpStatus midp_thread_run(MidpThread *thread)
{
    return thread->run ? thread->run(thread->context) : MIDP_OK;
}

static void thread_main(void *argument)
{
    MidpThread *thread = argument;
    MidpPhone *phone = thread->object.phone;
    thread->pace = (MidpStep){.step_began = phone->now};
    midp_report_uncaught(phone, midp_thread_run(thread), thread->name);
    midp_monitors_give_up_all(phone);
    for (MidpThread *other = phone->scheduler->threads; other; other = other->next)
        if (other->joins == thread)
            set_due(other, phone->now); /* joiners keep their tickets, and so their order */
}

static MidpStatus launch(MidpThread *thread)
{
    MidpPhone *phone = thread->object.phone;
    MidpScheduler *scheduler = phone->scheduler;
    if (midp_heap_make_room(&scheduler->overdue, (size_t)scheduler->thread_count) &&
        midp_heap_make_room(&scheduler->waiting, (size_t)scheduler->thread_count))
        thread->coroutine = midp_coroutine_new(thread_main, thread);
    if (!thread->coroutine)
        return midp_fail_memory(phone);
    thread->started = true;
    thread->next = scheduler->threads;
    scheduler->threads = midp_retain(thread);
    scheduler->thread_count++;
    midp_scheduler_queue(thread, phone->now);
    return MIDP_OK;
}

MidpStatus midp_thread_start(MidpThread *thread)
{
    MidpPhone *phone = thread->object.phone;
    if (thread->started)
        return midp_fail(phone, MIDP_ILLEGAL_THREAD_STATE_EXCEPTION,
                         "the thread was started before");
    if (midp_thread_active_count(phone) >= MAX_THREADS)
        return midp_fail(phone, MIDP_OUT_OF_MEMORY_ERROR, "at most %d threads can be alive",
                         MAX_THREADS);
    MIDP_TRY(launch(thread));
    snprintf(thread->name, sizeof thread->name, "thread %" PRId64,
             ++phone->scheduler->threads_started);
    return MIDP_OK;
}

MidpStatus midp_thread_start_system(MidpPhone *phone, const char *name, MidpRunnable run,
                                    MidpThread **thread)
{
    MIDP_TRY(midp_thread_new(phone, run, phone, thread));
    snprintf((*thread)->name, sizeof(*thread)->name, "%s", name);
    (*thread)->is_system = true;
    MidpStatus status = launch(*thread);
    midp_release(*thread);
    return status;
}

void midp_thread_join(MidpThread *thread)
{
    MidpPhone *phone = thread->object.phone;
    MidpThread *self = phone->scheduler->running;
    if (!self || !midp_thread_is_alive(thread))
        return;
    self->joins = midp_retain(thread);
    midp_scheduler_block(phone, MIDP_NEVER);
    self->joins = NULL;
    midp_release(thread);
}

bool midp_thread_is_alive(const MidpThread *thread)
{
    return thread->coroutine != NULL;
}

MidpStatus midp_thread_set_priority(MidpThread *thread, int32_t priority)
{
    if (priority < MIDP_THREAD_MIN_PRIORITY || priority > MIDP_THREAD_MAX_PRIORITY)
        return midp_fail(thread->object.phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                         "priority %d is not from 1 to 10", priority);
    thread->priority = priority;
    return MIDP_OK;
}

int32_t midp_thread_get_priority(const MidpThread *thread)
{
    return thread->priority;
}

MidpThread *midp_thread_current_thread(MidpPhone *phone)
{
    return phone->scheduler->running;
}

int32_t midp_thread_active_count(const MidpPhone *phone)
{
    return phone->scheduler->thread_count;
}

MidpStatus midp_thread_sleep(MidpPhone *phone, int64_t milliseconds)
{
    if (milliseconds < 0)
        return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "cannot sleep for %" PRId64 " ms",
                         milliseconds);
    MIDP_TRACE(phone, "sleep %" PRId64, milliseconds);
    midp_pacing_rest(phone, milliseconds > 0 ? milliseconds : 1);
    return MIDP_OK;
}

void midp_thread_yield(MidpPhone *phone)
{
    MIDP_TRACE(phone, "yield");
    midp_pacing_rest(phone, 1);
}

void midp_thread_spin(MidpPhone *phone)
{
    MIDP_TRACE(phone, "spin");
    midp_scheduler_block(phone, midp_time_in(phone, SPIN_MILLISECONDS));
}
