/* A Timer has a thread, and is held by the phone, only while it has tasks. Games make one Timer
 * after another and never cancel them, and so the old ones cost nothing. */
#ifndef MIDP_PHONE_TIMER_H
#define MIDP_PHONE_TIMER_H

#include "base/object.h"

#include <midp/timer.h>

typedef enum { MIDP_TIMER_ONCE, MIDP_TIMER_FIXED_DELAY, MIDP_TIMER_FIXED_RATE } MidpRepetition;

struct MidpTimerTask {
    MidpObject object;
    MidpRunnable run;
    void *context;
    bool is_used;     /* it has been scheduled or cancelled */
    MidpTimer *timer; /* while it is queued there */
    size_t place;     /* in that Timer's heap */
    uint64_t ticket;  /* of two that are due together, the lower runs first */
    MidpRepetition repetition;
    int64_t period;
    int64_t planned, due; /* the next run, as the game asked for it and as pacing allows */
    int64_t latest_date;  /* for which the latest run was planned */

    MidpTimerTask *next_step, **link; /* its place, if it has one, in a Timer's `next_steps` */
    bool is_mid_step;                 /* it has run, but has not repainted since `step_began` */
    int64_t step_began;
};

struct MidpTimer {
    MidpObject object;
    bool has_ended;
    MidpTimerTask **tasks; /* a binary heap with the first to run on top, each retained */
    size_t count, capacity;
    uint64_t tickets;
    MidpTimerTask *running;    /* retained */
    MidpTimerTask *next_steps; /* a list of those that `running` has queued, on any Timer */
    MidpThread *thread;
    MidpTimer *next; /* among those that have a thread */
};

/* MIDP_NEVER if that is beyond counting. */
static inline int64_t midp_time_after(int64_t time, int64_t milliseconds)
{
    return time > 0 && milliseconds > MIDP_NEVER - time ? MIDP_NEVER : time + milliseconds;
}

/* For a Timer that has none. It ends by itself once the queue is empty. */
MidpStatus midp_timer_start_thread(MidpTimer *timer);

/* The array must have room. */
void midp_timer_enqueue(MidpTimer *timer, MidpTimerTask *task, int64_t time);
void midp_timer_dequeue(MidpTimer *timer, MidpTimerTask *task);
/* Puts a queued task where it belongs, after a change to its `due`. */
void midp_timer_requeue(MidpTimerTask *task);
void midp_timer_leave_next_steps(MidpTimerTask *task);

/* After a change to the queue, a waiting thread must wake for the first task, or else to end. */
void midp_timer_set_alarm(MidpTimer *timer);

void midp_timers_visit(const MidpPhone *phone, const MidpVisitor *visitor);

#endif
