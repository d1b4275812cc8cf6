/* A lock on a file, against other processes. A thread of the operating system, and a mutex.
 *
 * These are for the host. The phone's own threads are coroutines, and need no locks. */
#ifndef MIDP_PLATFORM_LOCK_H
#define MIDP_PLATFORM_LOCK_H

#include <stdbool.h>

/* Locks an open file until it is closed or the process ends. It never waits: false, with errno,
 * which is EWOULDBLOCK if the file is locked already. */
bool midp_lock_file(int descriptor);

typedef struct MidpMutex MidpMutex;

/* NULL if there is no memory. */
MidpMutex *midp_mutex_new(void);
/* Ignores NULL. */
void midp_mutex_free(MidpMutex *mutex);
void midp_mutex_lock(MidpMutex *mutex);
void midp_mutex_unlock(MidpMutex *mutex);

typedef struct MidpOsThread MidpOsThread;

/* NULL if the system refuses. */
MidpOsThread *midp_os_thread_start(void (*function)(void *argument), void *argument);
/* Waits until the function has returned, and frees the thread. Ignores NULL. */
void midp_os_thread_join(MidpOsThread *thread);

#endif
