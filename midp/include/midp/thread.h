/* java.lang.Thread, on a virtual clock.
 *
 *     static MidpStatus run(void *context)
 *     {
 *         Game *game = context;
 *         while (game->running) {
 *             update(game);
 *             midp_canvas_repaint(game->canvas);
 *             MIDP_TRY(midp_canvas_service_repaints(game->canvas));
 *             MIDP_TRY(midp_thread_sleep(game->phone, 50));
 *         }
 *         return MIDP_OK;
 *     }
 *
 * Only one thread runs at a time, and it runs until it sleeps, waits, joins, yields, meets a
 * locked monitor or makes a call that costs time. Computation takes no time. So the same keys
 * always give the same run. docs/behaviour.md has the rules in full.
 *
 * Calls that block belong in the MIDlet's callbacks and threads, not in the host's code. */
#ifndef MIDP_THREAD_H
#define MIDP_THREAD_H

#include <midp/status.h>

MIDP_BEGIN_DECLARATIONS

enum {
    MIDP_THREAD_MIN_PRIORITY = 1,
    MIDP_THREAD_NORM_PRIORITY = 5,
    MIDP_THREAD_MAX_PRIORITY = 10,
};

/* java.lang.Runnable's one method. */
typedef MidpStatus (*MidpRunnable)(void *context);

/* A thread that will call `run`, which may be NULL. */
MidpStatus midp_thread_new(MidpPhone *phone, MidpRunnable run, void *context, MidpThread **thread);

/* The thread first runs when the caller blocks. IllegalThreadStateException the second time;
 * OutOfMemoryError if 256 threads are alive. */
MidpStatus midp_thread_start(MidpThread *thread);

/* Calls the thread's runnable directly. */
MidpStatus midp_thread_run(MidpThread *thread);

/* Blocks until the thread is not alive. */
void midp_thread_join(MidpThread *thread);

bool midp_thread_is_alive(const MidpThread *thread);

/* Priorities are kept but do not affect the order. IllegalArgumentException outside 1..10. */
MidpStatus midp_thread_set_priority(MidpThread *thread, int32_t priority);
int32_t midp_thread_get_priority(const MidpThread *thread);

MidpThread *midp_thread_current_thread(MidpPhone *phone);

/* The threads that are alive, including the phone's two: one for events, one for the life cycle. */
int32_t midp_thread_active_count(const MidpPhone *phone);

/* Sleeps for 1 ms at least. After a repaint it is lengthened if the step is shorter than the
 * device's frame interval, so that a loop runs at the phone's speed (docs/behaviour.md).
 * IllegalArgumentException for a negative time. */
MidpStatus midp_thread_sleep(MidpPhone *phone, int64_t milliseconds);

/* The same as a sleep of 1 ms. */
void midp_thread_yield(MidpPhone *phone);

/* Lets the other threads run for 10 ms. C code is never preempted, so Java's `while (!flag);`
 * becomes `while (!flag) midp_thread_spin(phone);`. */
void midp_thread_spin(MidpPhone *phone);

MIDP_END_DECLARATIONS

#endif
