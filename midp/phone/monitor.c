/* Monitors: Java's synchronized, wait and notify.
 *
 * A monitor keeps no queues. Each thread records what it waits for, and its ticket says since when.
 */
#include "phone/phone.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* A monitor is retained from the first enter to the last exit, waits included. */
struct MidpMonitor {
    MidpObject object;
    MidpThread *owner;
    int64_t entries, entries_at_mark;
    int32_t wanted_by; /* how many threads wait to own it */
    MidpMonitor *next_owned;
};

static const MidpClass monitor_class = {.size = sizeof(MidpMonitor)};

MidpStatus midp_monitor_new(MidpPhone *phone, MidpMonitor **monitor)
{
    MidpMonitor *made = midp_object_new(phone, &monitor_class);
    if (!made)
        return midp_fail_memory(phone);
    *monitor = made;
    return MIDP_OK;
}

static MidpThread *longest_waiting(const MidpMonitor *monitor, bool for_notify)
{
    MidpThread *first = NULL;
    for (MidpThread *thread = monitor->object.phone->scheduler->threads; thread;
         thread = thread->next)
        if ((for_notify ? thread->waits_in : thread->wants) == monitor &&
            (!first || thread->node.ticket < first->node.ticket))
            first = thread;
    return first;
}

static void give_to(MidpMonitor *monitor, MidpThread *thread)
{
    monitor->owner = thread;
    monitor->entries = 1;
    monitor->entries_at_mark = 0;
    monitor->next_owned = thread->owned;
    thread->owned = monitor;
}

static void unlock(MidpMonitor *monitor)
{
    MidpMonitor **link = &monitor->owner->owned;
    while (*link != monitor)
        link = &(*link)->next_owned;
    *link = monitor->next_owned;
    monitor->owner = NULL;

    if (monitor->wanted_by == 0)
        return;
    MidpThread *next = longest_waiting(monitor, false);
    next->wants = NULL;
    monitor->wanted_by--;
    give_to(monitor, next);
    midp_scheduler_queue(next, monitor->object.phone->now);
}

/* Whether the chain of monitors' owners leads back to the thread. The steps are limited, because
 * the chain may lead into an older deadlock that the thread is not part of. */
static bool closes_cycle(const MidpThread *thread)
{
    const MidpThread *other = thread;
    for (int32_t steps = midp_thread_active_count(thread->object.phone); steps > 0 && other->wants;
         steps--) {
        other = other->wants->owner;
        if (other == thread)
            return true;
    }
    return false;
}

static void report_deadlock(const MidpThread *first)
{
    MidpPhone *phone = first->object.phone;
    const MidpVmHooks *vm_hooks = &phone->failure.vm_hooks;
    char message[MIDP_REPORT_SIZE] = "deadlock";
    const MidpThread *thread = first;
    do {
        size_t used = strlen(message);
        bool wants_events = thread->wants == phone->events->lock;
        snprintf(message + used, sizeof message - used, "%s %s waits for %s %s",
                 thread == first        ? ":"
                 : vm_hooks->deadlocked ? "\nand"
                                        : ";",
                 thread->name, wants_events ? "the end of an event on" : "a monitor owned by",
                 thread->wants->owner->name);
        used = strlen(message);
        if (vm_hooks->deadlocked)
            vm_hooks->deadlocked(vm_hooks->context, thread, message + used, sizeof message - used);
        thread = thread->wants->owner;
    } while (thread != first);
    midp_mark_if_full(message, sizeof message);
    midp_report(phone, message);
}

static void lock(MidpMonitor *monitor, MidpThread *thread)
{
    if (!monitor->owner) {
        give_to(monitor, thread);
        return;
    }
    thread->wants = monitor;
    monitor->wanted_by++;
    if (closes_cycle(thread))
        report_deadlock(thread);
    midp_scheduler_block(monitor->object.phone, MIDP_NEVER);
}

void midp_monitor_enter(MidpMonitor *monitor)
{
    MidpThread *thread = monitor->object.phone->scheduler->running;
    if (!thread)
        return;
    if (monitor->owner == thread)
        monitor->entries++;
    else
        lock(midp_retain(monitor), thread);
}

bool midp_monitor_is_contended(const MidpMonitor *monitor)
{
    return monitor->owner && monitor->owner != monitor->object.phone->scheduler->running;
}

static MidpStatus check_owner(const MidpMonitor *monitor)
{
    MidpPhone *phone = monitor->object.phone;
    if (monitor->owner && monitor->owner == phone->scheduler->running)
        return MIDP_OK;
    return midp_fail(phone, MIDP_ILLEGAL_MONITOR_STATE_EXCEPTION,
                     "the thread does not own the monitor");
}

MidpStatus midp_monitor_exit(MidpMonitor *monitor)
{
    MIDP_TRY(check_owner(monitor));
    if (--monitor->entries == 0) {
        unlock(monitor);
        midp_release(monitor);
    }
    return MIDP_OK;
}

MidpStatus midp_monitor_wait(MidpMonitor *monitor)
{
    return midp_monitor_wait_millis(monitor, 0);
}

MidpStatus midp_monitor_wait_millis(MidpMonitor *monitor, int64_t milliseconds)
{
    MidpPhone *phone = monitor->object.phone;
    if (milliseconds < 0)
        return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "cannot wait for %" PRId64 " ms",
                         milliseconds);
    MIDP_TRY(check_owner(monitor));
    MIDP_TRACE(phone, "wait %" PRId64, milliseconds);

    MidpThread *thread = monitor->owner;
    int64_t entries = monitor->entries, entries_at_mark = monitor->entries_at_mark;
    unlock(monitor);
    thread->waits_in = monitor;
    midp_scheduler_block(phone,
                         milliseconds ? midp_pacing_end_of_rest(thread, milliseconds) : MIDP_NEVER);
    if (thread->waits_in) { /* the time ran out; after a notify it owns the monitor already */
        thread->waits_in = NULL;
        midp_pacing_rested(thread);
        lock(monitor, thread);
    }
    monitor->entries = entries;
    monitor->entries_at_mark = entries_at_mark;
    return MIDP_OK;
}

MidpStatus midp_monitor_wait_nanos(MidpMonitor *monitor, int64_t milliseconds, int32_t nanoseconds)
{
    if (nanoseconds < 0 || nanoseconds > 999999)
        return midp_fail(monitor->object.phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                         "%d nanoseconds is not from 0 to 999999", nanoseconds);
    bool rounds_up = nanoseconds >= 500000 || (nanoseconds > 0 && milliseconds == 0);
    if (rounds_up && milliseconds >= 0 && milliseconds < INT64_MAX)
        milliseconds++;
    return midp_monitor_wait_millis(monitor, milliseconds);
}

/* Moves a thread from waiting for a notify to waiting for the monitor. */
static bool notify_one(MidpMonitor *monitor)
{
    MidpThread *thread = longest_waiting(monitor, true);
    if (!thread)
        return false;
    thread->waits_in = NULL;
    thread->wants = monitor;
    monitor->wanted_by++;
    midp_scheduler_queue(thread, MIDP_NEVER);
    return true;
}

MidpStatus midp_monitor_notify(MidpMonitor *monitor)
{
    MIDP_TRY(check_owner(monitor));
    notify_one(monitor);
    return MIDP_OK;
}

MidpStatus midp_monitor_notify_all(MidpMonitor *monitor)
{
    MIDP_TRY(check_owner(monitor));
    while (notify_one(monitor))
        continue;
    return MIDP_OK;
}

static MidpMonitor *first_owned(const MidpPhone *phone)
{
    return phone->scheduler->running ? phone->scheduler->running->owned : NULL;
}

static void give_up(MidpPhone *phone, bool all)
{
    for (MidpMonitor *monitor = first_owned(phone), *next; monitor; monitor = next) {
        next = monitor->next_owned;
        monitor->entries = all ? 0 : midp_min(monitor->entries, monitor->entries_at_mark);
        if (monitor->entries == 0) {
            unlock(monitor);
            midp_release(monitor);
        }
    }
}

void midp_monitors_give_up_all(MidpPhone *phone)
{
    give_up(phone, true);
}

void midp_monitors_mark(MidpPhone *phone)
{
    for (MidpMonitor *monitor = first_owned(phone); monitor; monitor = monitor->next_owned)
        monitor->entries_at_mark = monitor->entries;
}

void midp_monitors_give_up_since_mark(MidpPhone *phone)
{
    give_up(phone, false);
}

void midp_monitors_visit(const MidpThread *thread, const MidpVisitor *visitor)
{
    midp_visit_object(visitor, thread->wants);
    midp_visit_object(visitor, thread->waits_in);
    for (MidpMonitor *monitor = thread->owned; monitor; monitor = monitor->next_owned)
        midp_visit_object(visitor, monitor);
}
