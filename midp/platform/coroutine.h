/* A function with a stack of its own, which can stop in the middle and be resumed.
 *
 * Each of the phone's threads is a coroutine, and all run on the host's one thread. So the phone,
 * not the operating system, decides who runs. */
#ifndef MIDP_PLATFORM_COROUTINE_H
#define MIDP_PLATFORM_COROUTINE_H

#include <stdbool.h>

typedef struct MidpCoroutine MidpCoroutine;

/* NULL if there is no memory. Nothing runs yet. */
MidpCoroutine *midp_coroutine_new(void (*function)(void *argument), void *argument);

/* Drops the stack, even that of a suspended function. Ignores NULL. */
void midp_coroutine_free(MidpCoroutine *coroutine);

/* Runs it until it suspends itself (true) or returns (false). */
bool midp_coroutine_resume(MidpCoroutine *coroutine);

/* From inside: goes back to whoever resumed it. */
void midp_coroutine_suspend(MidpCoroutine *coroutine);

/* For a garbage collector: a suspended function keeps all that it holds, its registers included,
 * on its stack from this address upwards. */
const void *midp_coroutine_stack_pointer(const MidpCoroutine *coroutine);

#endif
