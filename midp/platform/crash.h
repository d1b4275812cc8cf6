/* Learning where the process crashes, without changing what the crash does.
 *
 * The observer is told first. Then the signal goes where it would have gone: to a sanitizer, to the
 * program's own handler, or to the system, which dumps core at the faulting instruction. */
#ifndef MIDP_PLATFORM_CRASH_H
#define MIDP_PLATFORM_CRASH_H

#include <stdint.h>

enum { MIDP_CRASH_DEPTH = 48 };

typedef struct {
    /* "address", "stack", "division", "instruction" or "abort" */
    const char *cause;
    /* The instruction that crashed, and then the calls that led to it, each only once however
     * deep a recursion is. Only glibc gives any. */
    uintptr_t addresses[MIDP_CRASH_DEPTH];
    int count;
} MidpCrash;

typedef void MidpCrashObserver(void *context, const MidpCrash *crash);

/* The process has one observer, which is told once, in a signal handler. A stack overflow is seen
 * only on the system thread that calls this, which includes its coroutines. */
void midp_crash_observe(MidpCrashObserver *observer, void *context);

/* Does nothing unless the present observer has that context. */
void midp_crash_stop_observing(const void *context);

#endif
