/* Watches the real time that the phone takes, and the signals that ask the process to stop.
 *
 * C code cannot be preempted. If a MIDlet keeps the phone for five seconds, the watchdog says so.
 * If it then keeps it for two seconds after SIGINT, SIGTERM or SIGHUP, the signal ends the process.
 */
#ifndef MIDP_HOST_WATCHDOG_H
#define MIDP_HOST_WATCHDOG_H

#include <stdbool.h>

typedef struct MidpWatchdog MidpWatchdog;

/* NULL if it cannot start. The other functions accept that. */
MidpWatchdog *midp_watchdog_start(const char *program);
void midp_watchdog_stop(MidpWatchdog *watchdog);

/* To be called before and after each run of the phone. */
void midp_watchdog_set_busy(MidpWatchdog *watchdog, bool busy);

bool midp_watchdog_was_signalled(const MidpWatchdog *watchdog);

/* The same of the latest watchdog, even after it has stopped. */
bool midp_watchdog_saw_signal(void);

#endif
