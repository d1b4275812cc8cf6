/* Threads on a virtual clock: whose turn it is, monitors, and the pacing of a game's loop.
 *
 * Every living thread has a time at which it is due. The scheduler moves the clock to the earliest
 * of them, and runs that thread until it blocks by naming its next time. A thread that waits for
 * another is due MIDP_NEVER, until the other wakes it. Each time that a thread is queued it takes
 * a ticket, the next number of a count, so threads that are due together run in that order. */
#ifndef MIDP_PHONE_THREAD_H
#define MIDP_PHONE_THREAD_H

#include "base/base.h"
#include "platform/coroutine.h"

#include <midp/monitor.h>
#include <midp/thread.h>

/* A thread's current step, for pacing.c. A step is one round of a game's loop. */
typedef struct {
    int64_t step_began;
    bool has_repainted; /* in this step */
    bool has_uncounted_paint;
    int32_t paints, merged_requests; /* since the thread last rested */
    /* Whether the game itself made the step as long as the frame interval, or longer. */
    bool step_is_long, previous_step_was_long;
} MidpStep;

/* How often a thread repaints, from which input.c learns how long to hold a short key press. */
typedef struct {
    bool has_repainted;
    int64_t step_began;
    int64_t period; /* the length of its last step with no key press in it, or 0 */
} MidpRepaintRate;

struct MidpThread {
    MidpObject object;
    MidpRunnable run;
    void *context;
    char name[32]; /* for reports */
    int32_t priority;
    bool started;
    bool is_system;           /* started by the phone, so `context` is not the game's */
    MidpCoroutine *coroutine; /* while it is alive */
    MidpThread *next;

    int64_t due;
    MidpHeap *queue;       /* the heap that holds `node`, or NULL */
    MidpHeapNode node;     /* its ticket orders the threads that wait for one thing */
    int64_t turns;         /* how many turns it has had */
    MidpThread *joins;     /* the thread whose end it waits for */
    MidpMonitor *wants;    /* the monitor that it waits to own */
    MidpMonitor *waits_in; /* the monitor in which it waits for a notify */
    MidpMonitor *owned;    /* a list, the latest first */
    MidpStep pace;
    MidpRepaintRate repaint_rate;
    /* How often the Java machine has lately preempted it, and since when. */
    int32_t preemptions;
    int64_t first_preempted;
};

typedef struct MidpScheduler {
    MidpThread *threads; /* a list of the living ones, each retained */
    int32_t thread_count;
    /* Each living thread but the event thread is in one of these two. */
    MidpHeap waiting;        /* by the time at which they are due, which is now or later */
    MidpHeap overdue;        /* by their tickets alone, since the clock has passed their time */
    MidpThread *running;     /* NULL while the host has control */
    MidpThread *interrupted; /* suspended in the middle of its turn, so it runs next */
    int64_t frame_limit;
    uint64_t tickets;
    int64_t threads_started;

    bool instant_has_begun;     /* a thread has had a turn at this time of the clock */
    int32_t turns, clock_reads; /* counted since the clock last moved */

    /* What decides the cost of the next reading of the clock (pacing.c) */
    int64_t after_last_read; /* the time of the last reading, plus 1 ms */
    bool has_painted;        /* a paint was asked for, or ended, since that reading */
    int32_t reads_in_paint;
} MidpScheduler;

/* ---- The scheduler: thread.c ---- */

/* Starts one of the phone's own threads, which the scheduler alone keeps alive. */
MidpStatus midp_thread_start_system(MidpPhone *phone, const char *name, MidpRunnable run,
                                    MidpThread **thread);

/* Ends the running thread's turn until `due`, or until it is woken. Outside the phone's threads
 * there is no turn to end, and it does nothing. */
void midp_scheduler_block(MidpPhone *phone, int64_t due);

/* Lets that much time pass within the running thread's turn, so no other thread runs meanwhile. */
void midp_scheduler_work(MidpPhone *phone, int64_t milliseconds);

/* Makes a blocked thread due at another time, behind those that are queued already. */
void midp_scheduler_queue(MidpThread *thread, int64_t due);

/* Called after each frame. If the host asked to stop at that frame, this gives the host control in
 * a way that the MIDlet cannot notice. */
void midp_scheduler_frame_painted(MidpPhone *phone);

/* ---- Monitors: monitor.c ---- */

/* Java leaves a `synchronized` block however it ends, but a C callback that fails just returns.
 * So the core gives up the running thread's monitors for it: all of them, or, for a callback
 * inside other code, the entries made since a mark. */
void midp_monitors_give_up_all(MidpPhone *phone);
void midp_monitors_mark(MidpPhone *phone);
void midp_monitors_give_up_since_mark(MidpPhone *phone);

/* Whether midp_monitor_enter would block. */
bool midp_monitor_is_contended(const MidpMonitor *monitor);

/* The monitors that a thread owns or waits for. */
void midp_monitors_visit(const MidpThread *thread, const MidpVisitor *visitor);

/* ---- Pacing: pacing.c ---- */

/* The frame interval: a step that is at least this long is not stretched. */
int32_t midp_pacing_interval(const MidpPhone *phone);

/* When a step ends that the game would end at `wanted`. */
int64_t midp_pacing_end_of_step(const MidpPhone *phone, int64_t began, int64_t wanted);

/* Sleeps for that long, or for longer if the running thread's step has to be stretched. */
void midp_pacing_rest(MidpPhone *phone, int64_t milliseconds);

/* The two halves of midp_pacing_rest, for a rest that may be cut short. */
int64_t midp_pacing_end_of_rest(MidpThread *thread, int64_t milliseconds);
void midp_pacing_rested(MidpThread *thread);

/* These two may block. A repaint `merges` if it brings no frame of its own: a paint is already
 * pending, or the Canvas is hidden. */
void midp_pacing_before_repaint(MidpPhone *phone, bool merges, bool whole_canvas);
void midp_pacing_after_service(MidpPhone *phone);

/* Forgets a thread's paints, when one of the phone's own threads starts on a new callback. */
void midp_pacing_reset(MidpThread *thread);

/* Exempts the thread's next step, because a repaint caused by input is never paced. */
void midp_pacing_skip_step(MidpThread *thread);

/* Called when a paint is asked for and when it ends, since a game may be timing it. */
void midp_clock_note_paint(MidpPhone *phone);

#endif
