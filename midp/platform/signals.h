/* Catching, ignoring and raising signals, by the numbers of <signal.h>.
 *
 *     MidpSignalAction before = midp_signal_ignore(SIGPIPE);
 *     ...
 *     midp_signal_restore(&before);
 */
#ifndef MIDP_PLATFORM_SIGNALS_H
#define MIDP_PLATFORM_SIGNALS_H

#include <signal.h>
#include <stdbool.h>

/* What a signal did before it was caught or ignored. Only midp_signal_restore reads the fields. */
typedef struct {
    int number;
    struct sigaction action;
} MidpSignalAction;

/* The handler stays in place, and a system call that it interrupts is restarted. */
MidpSignalAction midp_signal_catch(int number, void (*handler)(int number));
MidpSignalAction midp_signal_ignore(int number);
/* Ignores an action that is all zeros. */
void midp_signal_restore(const MidpSignalAction *before);

/* Neither is true of a signal that has a handler. */
bool midp_signal_is_default(int number);
bool midp_signal_is_ignored(int number);

/* Holds the signal back from this thread for good. */
void midp_signal_block(int number);

/* Ends the process as if nobody had caught the signal, so that the parent sees the cause. Called
 * from that signal's handler it returns, and the process ends when the handler does. */
void midp_signal_end_process(int number);

/* SIGALRM ends the process after that many seconds, even if it had a handler; 0 lifts the limit.
 * Returns the seconds that were left of the previous limit, or 0 if there was none. */
unsigned midp_signal_set_time_limit(unsigned seconds);

#endif
