/* Processes, signals, crashes and locks, for a program that is alone: it has one thread, can start
 * nothing, and gets no signal. A session then works without its watchdog, whose job the page does
 * from outside, and only a program with `has_no_globals` can rewind. */
#include "platform/crash.h"
#include "platform/lock.h"
#include "platform/process.h"
#include "platform/signals.h"

#include <errno.h>
#include <stddef.h>

/* NOLINTBEGIN(misc-unused-parameters) */
#pragma clang diagnostic ignored "-Wunused-parameter"

/* ---- process.h ---- */

bool midp_process_start(MidpProcess *process, const MidpProcessSetup *setup)
{
    errno = ENOSYS;
    return false;
}

MidpProcessEnd midp_process_wait(MidpProcess *process)
{
    return (MidpProcessEnd){.status = -1};
}

bool midp_process_exists(int id)
{
    return false;
}

/* ---- signals.h and crash.h ---- */

MidpSignalAction midp_signal_catch(int number, void (*handler)(int number))
{
    return (MidpSignalAction){0};
}

MidpSignalAction midp_signal_ignore(int number)
{
    return (MidpSignalAction){0};
}

bool midp_signal_is_default(int number)
{
    return true;
}

unsigned midp_signal_set_time_limit(unsigned seconds)
{
    return 0;
}

MidpCrash midp_crash_examine(MidpCrashCatcher *catcher, const siginfo_t *signal, void *thread,
                             const void *handler_return)
{
    return (MidpCrash){.cause = "abort"};
}

/* clang-format off */
void midp_signal_restore(const MidpSignalAction *before) {}
void midp_signal_end_process(int number) {}
void midp_crash_catch(MidpCrashCatcher *catcher, MidpCrashHandler *handler) {}
void midp_crash_stop_catching(MidpCrashCatcher *catcher) {}
/* clang-format on */

/* ---- lock.h ---- */

/* The page holds a lock on the game, against other tabs, before it starts the program. */
bool midp_lock_file(int descriptor)
{
    return true;
}

MidpMutex *midp_mutex_new(void)
{
    return NULL;
}

MidpOsThread *midp_os_thread_start(void (*function)(void *argument), void *argument)
{
    return NULL;
}

/* clang-format off */
void midp_mutex_free(MidpMutex *mutex) {}
void midp_mutex_lock(MidpMutex *mutex) {}
void midp_mutex_unlock(MidpMutex *mutex) {}
void midp_os_thread_join(MidpOsThread *thread) {}
/* clang-format on */

/* NOLINTEND(misc-unused-parameters) */
