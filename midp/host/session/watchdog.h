/* Watches the real time that the phone takes, and the signals that ask the process to stop.
 *
 * C code cannot be preempted. If a MIDlet keeps the phone for five seconds, the watchdog says so.
 * After a signal to stop, or once a countdown begins, the MIDlet has two seconds. If it still keeps
 * the phone then, the watchdog has the files finished, and ends the process.
 *
 * This is the only part of a session that needs a second thread. A session works without it. */
#ifndef MIDP_HOST_SESSION_WATCHDOG_H
#define MIDP_HOST_SESSION_WATCHDOG_H

#include <stdbool.h>

typedef struct MidpWatchdog MidpWatchdog;

/* NULL if it cannot start. The other functions accept that. */
MidpWatchdog *midp_watchdog_start(const char *program);
void midp_watchdog_stop(MidpWatchdog *watchdog);

/* To be called before and after each run of the phone. */
void midp_watchdog_set_busy(MidpWatchdog *watchdog, bool busy);

/* `rescue` is called on the watchdog's thread, just before the process ends. The phone is busy
 * then, and the lock is held and never given back; state.h says what that lets it use. It returns
 * the exit status, which counts unless a signal came before any countdown. */
void midp_watchdog_set_rescue(MidpWatchdog *watchdog, int (*rescue)(void *context), void *context);

/* For a handler of exit. During a rescue it never returns, and after it no rescue begins. */
void midp_watchdog_before_exit(MidpWatchdog *watchdog);

/* The phone's thread holds the lock while it touches anything that `rescue` uses. A wait with the
 * lock held, for a disk or a pipe, is not the MIDlet's fault, so only a signal cuts it short. */
void midp_watchdog_lock(MidpWatchdog *watchdog);
void midp_watchdog_unlock(MidpWatchdog *watchdog);

/* Time that is spent on saving to the disk never counts, even after a signal or during a rescue.
 * To be called with the lock held. */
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
