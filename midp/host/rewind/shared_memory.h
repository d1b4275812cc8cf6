#ifndef MIDP_HOST_REWIND_SHARED_MEMORY_H
#define MIDP_HOST_REWIND_SHARED_MEMORY_H

#include <stddef.h>

/* Zeros that a child process shares, and that take up memory only once they are written. NULL if
 * there is no room. */
void *midp_shared_new(size_t size);
/* Ignores NULL. */
void midp_shared_free(void *memory, size_t size);

#endif
