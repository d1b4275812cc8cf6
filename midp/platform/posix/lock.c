#include "platform/lock.h"

#include <pthread.h>
#include <stdlib.h>
#include <sys/file.h>

/* musl's default is 128 KB, less than the host's deepest calls need. */
enum { THREAD_STACK_SIZE = 8 * 1024 * 1024 };

struct MidpMutex {
    pthread_mutex_t mutex;
};

struct MidpOsThread {
    pthread_t thread;
    void (*function)(void *argument);
    void *argument;
};

bool midp_lock_file(int descriptor)
{
    return flock(descriptor, LOCK_EX | LOCK_NB) == 0;
}

MidpMutex *midp_mutex_new(void)
{
    MidpMutex *mutex = malloc(sizeof *mutex);
    if (mutex && pthread_mutex_init(&mutex->mutex, NULL) == 0)
        return mutex;
    free(mutex);
    return NULL;
}

void midp_mutex_free(MidpMutex *mutex)
{
    if (mutex)
        pthread_mutex_destroy(&mutex->mutex);
    free(mutex);
}

void midp_mutex_lock(MidpMutex *mutex)
{
    pthread_mutex_lock(&mutex->mutex);
}

void midp_mutex_unlock(MidpMutex *mutex)
{
    pthread_mutex_unlock(&mutex->mutex);
}

static void *enter(void *argument)
{
    const MidpOsThread *thread = argument;
    thread->function(thread->argument);
    return NULL;
}

MidpOsThread *midp_os_thread_start(void (*function)(void *argument), void *argument)
{
    MidpOsThread *thread = malloc(sizeof *thread);
    pthread_attr_t attributes;
    if (thread && pthread_attr_init(&attributes) == 0) {
        *thread = (MidpOsThread){.function = function, .argument = argument};
        pthread_attr_setstacksize(&attributes, THREAD_STACK_SIZE);
        int error = pthread_create(&thread->thread, &attributes, enter, thread);
        pthread_attr_destroy(&attributes);
        if (!error)
            return thread;
    }
    free(thread);
    return NULL;
}

void midp_os_thread_join(MidpOsThread *thread)
{
    if (thread)
        pthread_join(thread->thread, NULL);
    free(thread);
}
