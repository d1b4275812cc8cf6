#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for the names of the registers */
#include "platform/crash.h"

#include <errno.h>
#include <stdbool.h>
#include <stddef.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <execinfo.h>
#else
#define backtrace(frames, count) ((void)(frames), 0)
#endif

static const struct {
    int number;
    const char *cause;
} signals[] = {{SIGSEGV, "address"},    {SIGBUS, "address"},      {SIGFPE, "division"},
               {SIGILL, "instruction"}, {SIGTRAP, "instruction"}, {SIGABRT, "abort"}};

_Static_assert(sizeof signals / sizeof signals[0] == MIDP_CRASH_SIGNALS, "one action for each");

/* The handler's own frames come before those of the crash. */
enum { HANDLER_DEPTH = 8 };

/* ---- The registers at the crash ---- */

#if defined(__GLIBC__) && defined(__x86_64__)
#define PROGRAM_COUNTER(machine) ((machine)->gregs[REG_RIP])
#define STACK_POINTER(machine) ((machine)->gregs[REG_RSP])
#elif defined(__GLIBC__) && defined(__aarch64__)
#define PROGRAM_COUNTER(machine) ((machine)->pc)
#define STACK_POINTER(machine) ((machine)->sp)
#endif

#ifdef STACK_POINTER
/* NOLINTBEGIN(performance-no-int-to-ptr) */

/* A system call reports an address that cannot be read, where reading it would crash again. */
static bool is_unreadable(uintptr_t address)
{
    return access((const char *)address, F_OK) != 0 && errno == EFAULT;
}

static bool is_stack_full(const ucontext_t *thread)
{
    enum { LARGEST_PUSH = 1024 };
    return is_unreadable((uintptr_t)STACK_POINTER(&thread->uc_mcontext) - LARGEST_PUSH);
}

/* A call through a bad pointer crashes where there is no code, and no stack can be unwound from
 * there. So this puts the registers back to the call instruction. */
__attribute__((no_sanitize("address"))) static void undo_bad_call(ucontext_t *thread,
                                                                  const siginfo_t *signal)
{
    mcontext_t *machine = &thread->uc_mcontext;
    if (signal->si_signo != SIGSEGV ||
        (uintptr_t)signal->si_addr != (uintptr_t)PROGRAM_COUNTER(machine))
        return;
#ifdef __x86_64__
    PROGRAM_COUNTER(machine) = *(const greg_t *)STACK_POINTER(machine) - 1;
    STACK_POINTER(machine) += (greg_t)sizeof(greg_t);
#else
    PROGRAM_COUNTER(machine) = machine->regs[30] - 4;
#endif
}

/* NOLINTEND(performance-no-int-to-ptr) */
#else
#define is_stack_full(thread) ((void)(thread), false)
#define undo_bad_call(thread, signal) ((void)(thread), (void)(signal))
#endif

/* ---- The handler ---- */

/* A damaged stack may crash the unwinder. The frames that it has found by then are kept. */
static void unwind(MidpCrashCatcher *catcher, ucontext_t *thread, const siginfo_t *signal)
{
    const ucontext_t original = *thread;
    if (sigsetjmp(catcher->escape, true) == 0) {
        catcher->is_guarded = true;
        undo_bad_call(thread, signal);
        (void)backtrace(catcher->frames, MIDP_CRASH_FRAMES);
    }
    catcher->is_guarded = false;
    thread->uc_mcontext = original.uc_mcontext;
}

static void add_address(MidpCrash *crash, uintptr_t address)
{
    for (int index = 0; index < crash->count; index++)
        if (crash->addresses[index] == address)
            return;
    if (crash->count < MIDP_CRASH_DEPTH)
        crash->addresses[crash->count++] = address;
}

/* The crash's frames follow the one that the handler returns to. The first is the instruction
 * itself, and each of the rest is a return address, which lies just past its call. */
static void take_frames(const MidpCrashCatcher *catcher, MidpCrash *crash,
                        const void *handler_return)
{
    int index = 0;
    while (index < HANDLER_DEPTH && catcher->frames[index++] != handler_return)
        continue;
    for (; index < MIDP_CRASH_FRAMES && catcher->frames[index]; index++)
        add_address(crash, (uintptr_t)catcher->frames[index] - (crash->count > 0));
}

static const char *cause_of(int number, const ucontext_t *thread)
{
    int index = 0;
    while (signals[index].number != number)
        index++;
    return number == SIGSEGV && is_stack_full(thread) ? "stack" : signals[index].cause;
}

/* A fault comes again when the handler returns to its instruction. A signal that was sent, or a
 * trap, has to be raised again, and is held back until then. */
static void pass_on(const siginfo_t *signal)
{
    if (signal->si_code > 0 && signal->si_signo != SIGTRAP && signal->si_signo != SIGABRT)
        return;
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, signal->si_signo);
    pthread_sigmask(SIG_BLOCK, &set, NULL);
    raise(signal->si_signo);
}

MidpCrash midp_crash_examine(MidpCrashCatcher *catcher, const siginfo_t *signal, void *thread,
                             const void *handler_return)
{
    if (catcher->is_guarded)
        siglongjmp(catcher->escape, 1);
    MidpCrash crash = {.cause = cause_of(signal->si_signo, thread)};
    unwind(catcher, thread, signal);
    take_frames(catcher, &crash, handler_return);
    midp_crash_stop_catching(catcher);
    pass_on(signal);
    return crash;
}

/* ---- Beginning and ending ---- */

/* A sanitizer has set up such a stack already, and keeps it. */
static void provide_stack(MidpCrashCatcher *catcher)
{
    stack_t present;
    if (sigaltstack(NULL, &present) == 0 && present.ss_flags & SS_DISABLE)
        sigaltstack(&(stack_t){.ss_sp = catcher->stack, .ss_size = sizeof catcher->stack}, NULL);
}

void midp_crash_catch(MidpCrashCatcher *catcher, MidpCrashHandler *handler)
{
    /* The first backtrace loads a library, which a crashed process may no longer be able to do. */
    void *frame;
    (void)backtrace(&frame, 1);
    midp_crash_stop_catching(catcher);
    provide_stack(catcher);
    catcher->handler = handler;
    struct sigaction action = {.sa_sigaction = handler,
                               .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER};
    for (int index = 0; index < MIDP_CRASH_SIGNALS; index++)
        sigaction(signals[index].number, &action, &catcher->before[index]);
}

/* A handler that the program has set in the meantime stays. */
void midp_crash_stop_catching(MidpCrashCatcher *catcher)
{
    for (int index = 0; catcher->handler && index < MIDP_CRASH_SIGNALS; index++) {
        struct sigaction present;
        if (sigaction(signals[index].number, NULL, &present) == 0 &&
            present.sa_sigaction == catcher->handler)
            sigaction(signals[index].number, &catcher->before[index], NULL);
    }
    catcher->handler = NULL;
}
