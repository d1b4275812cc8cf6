/* Coroutines in WebAssembly, whose call stack no program can reach.
 *
 * Binaryen's Asyncify pass rewrites each function so that it can unwind: save its locals in a
 * buffer and return at once. Called again while rewinding, it loads them and goes back into the
 * call that it was in. Variables whose address is taken lie on a second stack, in memory, and each
 * coroutine has one of those too. */
#include "platform/coroutine.h"

#include <stdlib.h>

#define ASYNCIFY(name) __attribute__((import_module("asyncify"), import_name(name)))

/* Asyncify's own layout. It traps if the frames do not fit. */
typedef struct {
    char *next, *end;
} SavedFrames;

ASYNCIFY("start_unwind") void asyncify_start_unwind(SavedFrames *frames);
ASYNCIFY("stop_unwind") void asyncify_stop_unwind(void);
ASYNCIFY("start_rewind") void asyncify_start_rewind(SavedFrames *frames);
ASYNCIFY("stop_rewind") void asyncify_stop_rewind(void);

/* Only the pages that get used take memory. */
enum { STACK_SIZE = 1024 * 1024, FRAMES_SIZE = 256 * 1024 };

struct MidpCoroutine {
    char frame_bytes[FRAMES_SIZE];
    _Alignas(16) char stack[STACK_SIZE];
    void (*function)(void *argument);
    void *argument;
    char *stack_pointer;
    SavedFrames frames;
    bool is_suspended;
};

static char *get_stack_pointer(void)
{
    char *pointer;
    __asm__ volatile(".globaltype __stack_pointer, i32\n"
                     "global.get __stack_pointer\n"
                     "local.set %0"
                     : "=r"(pointer));
    return pointer;
}

static void set_stack_pointer(const char *pointer)
{
    __asm__ volatile("local.get %0\n"
                     "global.set __stack_pointer"
                     :
                     : "r"(pointer));
}

MidpCoroutine *midp_coroutine_new(void (*function)(void *argument), void *argument)
{
    MidpCoroutine *coroutine = malloc(sizeof *coroutine);
    if (!coroutine)
        return NULL;
    coroutine->function = function;
    coroutine->argument = argument;
    coroutine->stack_pointer = coroutine->stack + STACK_SIZE;
    coroutine->frames = (SavedFrames){coroutine->frame_bytes, coroutine->frame_bytes + FRAMES_SIZE};
    coroutine->is_suspended = false;
    return coroutine;
}

void midp_coroutine_free(MidpCoroutine *coroutine)
{
    free(coroutine);
}

/* Unwinding ends here, since Asyncify leaves alone a function that stops it. */
bool midp_coroutine_resume(MidpCoroutine *coroutine)
{
    char *outside = get_stack_pointer();
    set_stack_pointer(coroutine->stack_pointer);
    if (coroutine->is_suspended)
        asyncify_start_rewind(&coroutine->frames);
    coroutine->function(coroutine->argument);
    asyncify_stop_unwind();
    coroutine->stack_pointer = get_stack_pointer();
    set_stack_pointer(outside);
    return coroutine->is_suspended;
}

/* Each suspension calls this twice: to begin unwinding, and as the last step of rewinding. */
void midp_coroutine_suspend(MidpCoroutine *coroutine)
{
    coroutine->is_suspended = !coroutine->is_suspended;
    if (coroutine->is_suspended)
        asyncify_start_unwind(&coroutine->frames);
    else
        asyncify_stop_rewind();
}

const void *midp_coroutine_stack_pointer(const MidpCoroutine *coroutine)
{
    return coroutine->stack_pointer;
}
