/* java.lang.Thread, on top of the scheduler. */
#include "base/trace.h"
#include "phone/monitor.h"
#include "phone/state.h"

#include <inttypes.h>
#include <stdio.h>

enum { MAX_THREADS = 256, SPIN_MILLISECONDS = 10 };

static void visit_thread(const void *object, const MidpVisitor *visitor)
{
    const MidpThread *thread = object;
    midp_visit_context(visitor, thread->is_own ? NULL : thread->context);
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
    const MidpThread *parent = phone->scheduler.running;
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

static void live(void *argument)
{
    MidpThread *thread = argument;
    MidpPhone *phone = thread->object.phone;
    thread->pace = (MidpPace){.step_began = phone->scheduler.now};
    midp_report_uncaught(phone, midp_thread_run(thread), thread->name);
    midp_monitors_give_up_all(phone);
    for (MidpThread *other = phone->scheduler.threads; other; other = other->next)
        if (other->joins == thread)
            other->due = phone->scheduler.now; /* they keep their tickets, and so their order */
}

static MidpStatus bring_to_life(MidpThread *thread)
{
    MidpPhone *phone = thread->object.phone;
    thread->coroutine = midp_coroutine_new(live, thread);
    if (!thread->coroutine)
        return midp_fail_memory(phone);
    thread->started = true;
    thread->next = phone->scheduler.threads;
    phone->scheduler.threads = midp_retain(thread);
    midp_scheduler_queue(thread, phone->scheduler.now);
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
    MIDP_TRY(bring_to_life(thread));
    snprintf(thread->name, sizeof thread->name, "thread %" PRId64,
             ++phone->scheduler.threads_started);
    return MIDP_OK;
}

MidpStatus midp_thread_start_own(MidpPhone *phone, const char *name, MidpRunnable run,
                                 MidpThread **thread)
{
    MIDP_TRY(midp_thread_new(phone, run, phone, thread));
    snprintf((*thread)->name, sizeof(*thread)->name, "%s", name);
    (*thread)->is_own = true;
    MidpStatus status = bring_to_life(*thread);
    midp_release(*thread);
    return status;
}

void midp_thread_join(MidpThread *thread)
{
    MidpPhone *phone = thread->object.phone;
    MidpThread *self = phone->scheduler.running;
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
    return phone->scheduler.running;
}

int32_t midp_thread_active_count(const MidpPhone *phone)
{
    int32_t count = 0;
    for (const MidpThread *thread = phone->scheduler.threads; thread; thread = thread->next)
        count++;
    return count;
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
    midp_scheduler_block(phone, midp_scheduler_time_in(phone, SPIN_MILLISECONDS));
}
