/* The virtual clock, and whose turn it is.
 *
 * Every living thread has a time at which it is due. The scheduler moves the clock to the earliest
 * of them and runs that thread until it blocks, which is to name its next time. A thread that waits
 * for another is due MIDP_NEVER, until the other wakes it. */
#ifndef MIDP_PHONE_SCHEDULER_H
#define MIDP_PHONE_SCHEDULER_H

#include "base/object.h"
#include "phone/pacing.h"
#include "phone/taps.h"
#include "platform/coroutine.h"

#include <midp/thread.h>

struct MidpThread {
    MidpObject object;
    MidpRunnable run;
    void *context;
    char name[32]; /* for reports */
    int32_t priority;
    bool started;
    bool is_own;              /* the phone's, whose context is not the game's */
    MidpCoroutine *coroutine; /* while it is alive */
    MidpThread *next;

    int64_t due;
    int64_t turns;         /* that it has had */
    uint64_t ticket;       /* its place in the queue, whichever queue it is in */
    MidpThread *joins;     /* the thread whose end it waits for */
    MidpMonitor *wants;    /* the monitor that it waits to own */
    MidpMonitor *waits_in; /* the monitor in which it waits for a notify */
    MidpMonitor *owned;    /* a list, the latest first */
    MidpPace pace;
    MidpRhythm rhythm;
    /* How often the Java machine has lately preempted it, and since when. */
    int32_t preemptions;
    int64_t first_preempted;
};

typedef struct {
    int64_t now;
    int32_t turns, clock_reads; /* at this instant */
    bool instant_has_begun;
    MidpThread *threads;     /* the living ones, each retained */
    MidpThread *running;     /* NULL while the host has control */
    MidpThread *interrupted; /* in the middle of its turn, which it goes on with first */
    int64_t frame_limit;
    uint64_t tickets;
    int64_t threads_started;
} MidpScheduler;

/* Starts one of the phone's own threads, which the scheduler alone keeps alive. */
MidpStatus midp_thread_start_own(MidpPhone *phone, const char *name, MidpRunnable run,
                                 MidpThread **thread);

/* The time `milliseconds` from now; MIDP_NEVER if that is beyond counting. */
int64_t midp_scheduler_time_in(const MidpPhone *phone, int64_t milliseconds);

/* Ends the running thread's turn until `due`, or until it is woken. Outside the phone's threads
 * there is no turn to end, and it does nothing. */
void midp_scheduler_block(MidpPhone *phone, int64_t due);

/* Lets that much time pass within the running thread's turn, so no other thread runs meanwhile. */
void midp_scheduler_work(MidpPhone *phone, int64_t milliseconds);

/* Makes a blocked thread due at another time, behind those that are queued already. */
void midp_scheduler_queue(MidpThread *thread, int64_t due);

/* Called after each frame. If the host asked to stop at it, gives the host control in a way that
 * the MIDlet cannot notice. */
void midp_scheduler_frame_painted(MidpPhone *phone);

#endif
