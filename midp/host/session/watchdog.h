/* Watches the real time that the phone takes, and the signals that ask the process to stop.
 *
 * C code cannot be preempted. If a MIDlet runs for five seconds without yielding, the watchdog says
 * so. After a signal to stop, or once a countdown begins, the MIDlet has two seconds. If it has
 * still not yielded then, the watchdog calls `rescue` to finish the session's files, and ends the
 * process.
 *
 * This is the only part of a session that needs a second thread. A session works without it. */
#ifndef MIDP_HOST_SESSION_WATCHDOG_H
#define MIDP_HOST_SESSION_WATCHDOG_H

#include <stdbool.h>

typedef struct MidpWatchdog MidpWatchdog;

/* NULL if it cannot start. The other functions accept a NULL watchdog. */
MidpWatchdog *midp_watchdog_start(const char *program);
void midp_watchdog_stop(MidpWatchdog *watchdog);

/* To be called before and after each run of the phone. */
void midp_watchdog_set_busy(MidpWatchdog *watchdog, bool busy);

/* `rescue` is called on the watchdog's thread, just before the process ends. The phone is busy
 * then, and the lock is held and never given back; state.h says what that lets it use. `rescue`
 * returns the exit status. But if a signal came and no countdown has begun, the process ends by
 * that signal. */
void midp_watchdog_set_rescue(MidpWatchdog *watchdog, int (*rescue)(void *context), void *context);

/* For an atexit handler. Blocks for ever if a rescue has begun, and otherwise prevents one. */
void midp_watchdog_before_exit(MidpWatchdog *watchdog);

/* The phone's thread holds the lock while it touches anything that `rescue` uses. A wait with the
 * lock held, for a disk or a pipe, is not the MIDlet's fault, so the watchdog counts that time only
 * after a signal. */
void midp_watchdog_lock(MidpWatchdog *watchdog);
void midp_watchdog_unlock(MidpWatchdog *watchdog);

/* Time that is spent on saving to the disk never counts towards a time limit, even after a signal
 * or during a rescue. To be called with the lock held. */
void midp_watchdog_set_on_disk(MidpWatchdog *watchdog, bool is_on_disk);

/* Starts the two seconds without a signal, for destroyApp. */
void midp_watchdog_begin_countdown(MidpWatchdog *watchdog);
/* Gives the two seconds again, unless the countdown began twenty seconds ago. */
void midp_watchdog_extend_countdown(MidpWatchdog *watchdog);
bool midp_watchdog_is_overdue(const MidpWatchdog *watchdog);

bool midp_watchdog_was_signalled(const MidpWatchdog *watchdog);

/* Whether the latest watchdog caught a signal, even if it has since stopped. */
bool midp_watchdog_saw_signal(void);
/* That signal's number, or 0. */
int midp_watchdog_signal(void);

/* Stops the program as SIGHUP does, even where that signal is ignored. */
void midp_watchdog_hang_up(void);

#endif
