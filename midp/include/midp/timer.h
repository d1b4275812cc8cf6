/* java.util.Timer and TimerTask, on the virtual clock.
 *
 *     MIDP_TRY(midp_timer_new(phone, &game->timer));
 *     MIDP_TRY(midp_timer_task_new(phone, step, game, &task));
 *     MIDP_TRY(midp_timer_schedule_repeating(game->timer, task, 0, 50));
 *
 * A Timer runs its tasks one at a time, on a thread of its own, so they may overlap events. A task
 * that fails is reported as an uncaught exception and cancelled, and the other tasks go on. Only an
 * OutOfMemoryError ends the Timer. Tasks that repaint are paced as a game's loop is
 * (docs/behaviour.md). Releasing a Timer or a task does not cancel it.
 *
 * Times are in milliseconds: a `delay` from now, or a `date` since 1970 in place of Java's Date. A
 * date in the past means at once. */
#ifndef MIDP_TIMER_H
#define MIDP_TIMER_H

#include <midp/thread.h>

MIDP_BEGIN_DECLARATIONS

MidpStatus midp_timer_new(MidpPhone *phone, MidpTimer **timer);

/* These give NullPointerException for a NULL task; IllegalArgumentException for a negative delay or
 * date, or a period of 0 or less; and IllegalStateException if the task was ever scheduled or
 * cancelled, or the Timer has ended. */

/* Once. */
MidpStatus midp_timer_schedule(MidpTimer *timer, MidpTimerTask *task, int64_t delay);
MidpStatus midp_timer_schedule_on_date(MidpTimer *timer, MidpTimerTask *task, int64_t date);

/* Each run comes a period after the previous one began, so a late run delays all the rest. */
MidpStatus midp_timer_schedule_repeating(MidpTimer *timer, MidpTimerTask *task, int64_t delay,
                                         int64_t period);
MidpStatus midp_timer_schedule_repeating_on_date(MidpTimer *timer, MidpTimerTask *task,
                                                 int64_t date, int64_t period);

/* The runs keep to the first one's plan, and catch up in a burst when they are late. */
MidpStatus midp_timer_schedule_at_fixed_rate(MidpTimer *timer, MidpTimerTask *task, int64_t delay,
                                             int64_t period);
MidpStatus midp_timer_schedule_at_fixed_rate_on_date(MidpTimer *timer, MidpTimerTask *task,
                                                     int64_t date, int64_t period);

/* Ends the Timer and drops its tasks. One that is running goes on to its end. */
void midp_timer_cancel(MidpTimer *timer);

/* `run` is the method that a Java subclass overrides. */
MidpStatus midp_timer_task_new(MidpPhone *phone, MidpRunnable run, void *context,
                               MidpTimerTask **task);

/* Calls the task's runnable directly. */
MidpStatus midp_timer_task_run(MidpTimerTask *task);

/* Returns whether that prevented a run. */
bool midp_timer_task_cancel(MidpTimerTask *task);

/* The date for which its latest run was planned. */
int64_t midp_timer_task_scheduled_execution_time(const MidpTimerTask *task);

MIDP_END_DECLARATIONS

#endif
