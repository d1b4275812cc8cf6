#include "platform/coroutine.h"

#include "platform/sanitizer.h"

#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <ucontext.h>

#ifdef __APPLE__ /* which still has ucontext, but frowns on it */
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
#endif

/* AddressSanitizer has to be told of each change of stack. */
#ifdef MIDP_HAS_SANITIZER
#define START_SWITCH(saved, bottom, size) __sanitizer_start_switch_fiber(saved, bottom, size)
#define FINISH_SWITCH(saved, bottom, size) __sanitizer_finish_switch_fiber(saved, bottom, size)

/* It does not trust swapcontext: it warns, and forgets what it knew of the stack. */
static void switch_context(ucontext_t *from, const ucontext_t *to)
{
    volatile bool has_left = false;
    getcontext(from);
    if (!has_left) {
        has_left = true;
        setcontext(to);
    }
}
#else
#define START_SWITCH(saved, bottom, size) (void)(saved)
#define FINISH_SWITCH(saved, bottom, size) (void)(saved)
#define switch_context swapcontext
#endif

/* Only the pages that get used take memory. The guard is whole pages on any machine. */
enum { GUARD_SIZE = 64 * 1024 };

/* Unoptimised, AddressSanitizer pads every local: a call of the interpreter takes 28 KB. */
#if defined(MIDP_HAS_SANITIZER) && !defined(__OPTIMIZE__)
enum { STACK_SIZE = 8 * 1024 * 1024 };
#else
enum { STACK_SIZE = 1024 * 1024 };
#endif

struct MidpCoroutine {
    ucontext_t inside, outside;
    void (*function)(void *argument);
    void *argument;
    bool finished;
    char *stack; /* with the guard below it */
    const void *outside_stack;
    size_t outside_stack_size;
};

/* makecontext passes only ints, so the pointer comes in halves. */
static void enter(unsigned high, unsigned low)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    MidpCoroutine *coroutine = (MidpCoroutine *)(uintptr_t)((uint64_t)high << 32 | low);
    FINISH_SWITCH(NULL, &coroutine->outside_stack, &coroutine->outside_stack_size);
    coroutine->function(coroutine->argument);
    coroutine->finished = true;
    START_SWITCH(NULL, coroutine->outside_stack, coroutine->outside_stack_size);
    setcontext(&coroutine->outside);
}

static char *map_stack(void)
{
    char *guard = mmap(NULL, GUARD_SIZE + STACK_SIZE, PROT_NONE, MAP_PRIVATE | MAP_ANON, -1, 0);
    if (guard == MAP_FAILED)
        return NULL;
    if (mprotect(guard + GUARD_SIZE, STACK_SIZE, PROT_READ | PROT_WRITE) == 0)
        return guard + GUARD_SIZE;
    munmap(guard, GUARD_SIZE + STACK_SIZE);
    return NULL;
}

static void prepare_entry(MidpCoroutine *coroutine)
{
    getcontext(&coroutine->inside);
    coroutine->inside.uc_stack = (stack_t){.ss_sp = coroutine->stack, .ss_size = STACK_SIZE};
    coroutine->inside.uc_link = NULL;
    uint64_t address = (uintptr_t)coroutine;
    makecontext(&coroutine->inside, (void (*)(void))enter, 2, (unsigned)(address >> 32),
                (unsigned)address);
}

MidpCoroutine *midp_coroutine_new(void (*function)(void *argument), void *argument)
{
    MidpCoroutine *coroutine = calloc(1, sizeof *coroutine);
    if (!coroutine)
        return NULL;
    coroutine->function = function;
    coroutine->argument = argument;
    coroutine->stack = map_stack();
    if (!coroutine->stack) {
        free(coroutine);
        return NULL;
    }
    prepare_entry(coroutine);
    return coroutine;
}

void midp_coroutine_free(MidpCoroutine *coroutine)
{
    if (!coroutine)
        return;
    MIDP_ALLOW_MEMORY(coroutine->stack, STACK_SIZE);
    munmap(coroutine->stack - GUARD_SIZE, GUARD_SIZE + STACK_SIZE);
    free(coroutine);
}

bool midp_coroutine_resume(MidpCoroutine *coroutine)
{
    void *saved = NULL;
    START_SWITCH(&saved, coroutine->stack, STACK_SIZE);
    switch_context(&coroutine->outside, &coroutine->inside);
    FINISH_SWITCH(saved, NULL, NULL);
    return !coroutine->finished;
}

void midp_coroutine_suspend(MidpCoroutine *coroutine)
{
    void *saved = NULL;
    START_SWITCH(&saved, coroutine->outside_stack, coroutine->outside_stack_size);
    switch_context(&coroutine->inside, &coroutine->outside);
    FINISH_SWITCH(saved, &coroutine->outside_stack, &coroutine->outside_stack_size);
}
