/* compiler.c puts this before each answer. It holds the answer to the agreed parameters, and shows
 * the checker these functions alone, so that a learner's helper may share a name with libc. */
#pragma GCC visibility push(default)
#include "../exercise.h"
#pragma GCC visibility pop
