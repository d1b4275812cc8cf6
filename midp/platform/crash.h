/* Learning where the process crashes, without changing what the crash does.
 *
 *     static MidpCrashCatcher catcher;
 *
 *     static void on_crash(int number, siginfo_t *signal, void *thread)
 *     {
 *         MidpCrash crash = midp_crash_examine(&catcher, signal, thread, MIDP_HANDLER_RETURN);
 *         ... write it down ...
 *     }
 *
 *     midp_crash_catch(&catcher, on_crash);
 *
 * When the handler returns, the signal goes where it would have gone: to a sanitizer, to the
 * program's own handler, or to the system, which dumps core at the faulting instruction. */
#ifndef MIDP_PLATFORM_CRASH_H
#define MIDP_PLATFORM_CRASH_H

#include <setjmp.h>
#include <signal.h>
#include <stdint.h>

enum {
    MIDP_CRASH_SIGNALS = 6,
    MIDP_CRASH_DEPTH = 48,
    /* As many as a coroutine's stack can hold, to reach the code that began an endless recursion.
     */
    MIDP_CRASH_FRAMES = 70000,
};

typedef void MidpCrashHandler(int number, siginfo_t *signal, void *thread);

/* It starts as all zero, and must last as long as the process. Only crash.c reads the fields. */
typedef struct {
    MidpCrashHandler *handler; /* NULL while it catches nothing */
    struct sigaction before[MIDP_CRASH_SIGNALS];

    volatile sig_atomic_t is_guarded; /* a second crash then jumps to `escape` */
    sigjmp_buf escape;
    void *frames[MIDP_CRASH_FRAMES];
    char stack[128 * 1024]; /* for the handler, since a thread's own may be full */
} MidpCrashCatcher;

typedef struct {
    /* "address", "stack", "division", "instruction" or "abort" */
    const char *cause;
    /* The instruction that crashed, and then the calls that led to it, each only once however
     * deep a recursion is. Only glibc gives any. */
    uintptr_t addresses[MIDP_CRASH_DEPTH];
    int count;
} MidpCrash;

/* A stack overflow is caught only on the calling system thread, which includes its coroutines. */
void midp_crash_catch(MidpCrashCatcher *catcher, MidpCrashHandler *handler);
void midp_crash_stop_catching(MidpCrashCatcher *catcher);

#ifdef __wasm__ /* which hides its call stack */
#define MIDP_HANDLER_RETURN NULL
#else
#define MIDP_HANDLER_RETURN __builtin_return_address(0)
#endif

/* The handler calls this first. It also stops the catching, so the handler runs only once. */
MidpCrash midp_crash_examine(MidpCrashCatcher *catcher, const siginfo_t *signal, void *thread,
                             const void *handler_return);

#endif
