#include "host/session/watchdog.h"

#include "host/util/messages.h"
#include "platform/lock.h"
#include "platform/signals.h"

#include <poll.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

enum { TICK_MILLISECONDS = 250, TICKS_TO_REPORT = 20, TICKS_TO_GIVE_UP = 8, MOST_TICKS = 80 };

/* A rescue may itself get stuck, on a pipe that nobody reads. */
enum { SECONDS_FOR_RESCUE = 5 };

/* The signals that would end the process and are no crash. The first ALWAYS_CAUGHT are always
 * caught. The rest are left alone if the program handles or ignores them, as SIGHUP is under
 * nohup. */
static const int signals[] = {SIGINT,  SIGTERM, SIGPIPE, SIGHUP,  SIGQUIT,
                              SIGUSR1, SIGUSR2, SIGALRM, SIGXCPU, SIGXFSZ};
enum { ALWAYS_CAUGHT = 3, SIGNAL_COUNT = sizeof signals / sizeof signals[0] };

/* A global, because a signal belongs to the whole process. */
static atomic_int received_signal;

struct MidpWatchdog {
    const char *program;
    atomic_uint changes;  /* odd while the phone is busy */
    atomic_uint lockings; /* odd while the phone's thread has the lock */
    atomic_int ticks_waited, ticks_in_countdown;
    atomic_bool is_counting_down, is_on_disk;
    atomic_bool is_ending; /* set by a rescue or by an exit, whichever comes first */
    MidpMutex *lock;
    bool is_rescuing;
    int (*rescue)(void *context);
    void *context;
    int stop_pipe[2];
    MidpOsThread *thread;
    MidpSignalAction previous[SIGNAL_COUNT];
};

static void on_signal(int number)
{
    int none = 0; /* only the first signal counts */
    atomic_compare_exchange_strong(&received_signal, &none, number);
}

/* The lock is never given back, so the phone's thread stops where it next needs it. */
static void end_process_if_busy(MidpWatchdog *watchdog)
{
    midp_signal_set_time_limit(SECONDS_FOR_RESCUE);
    midp_mutex_lock(watchdog->lock);
    if (atomic_load(&watchdog->changes) % 2 == 0) {
        midp_mutex_unlock(watchdog->lock);
        midp_signal_set_time_limit(0);
        return;
    }
    watchdog->is_rescuing = watchdog->rescue && !atomic_exchange(&watchdog->is_ending, true);
    int number = atomic_load(&watchdog->is_counting_down) ? 0 : atomic_load(&received_signal);
    if (number)
        midp_complain(watchdog->program, "the MIDlet has not stopped in two seconds; ending it");
    int status = watchdog->is_rescuing ? watchdog->rescue(watchdog->context) : EXIT_FAILURE;
    if (number)
        midp_signal_end_process(number);
    _exit(status);
}

/* Whether the counter is odd, and as it was at the last look. */
static bool stays_odd(const atomic_uint *counter, unsigned *seen)
{
    unsigned before = *seen;
    *seen = atomic_load(counter);
    return *seen == before && before % 2 == 1;
}

static void watch(void *argument)
{
    MidpWatchdog *watchdog = argument;
    struct pollfd stop = {.fd = watchdog->stop_pipe[0], .events = POLLIN};
    unsigned changes = 0, lockings = 0;
    int stuck_ticks = 0;
    while (poll(&stop, 1, TICK_MILLISECONDS) <= 0) {
        bool is_stuck = stays_odd(&watchdog->changes, &changes);
        if ((stays_odd(&watchdog->lockings, &lockings) && !midp_watchdog_saw_signal()) ||
            atomic_load(&watchdog->is_on_disk))
            continue;
        atomic_fetch_add(&watchdog->ticks_in_countdown, 1);
        stuck_ticks = is_stuck ? stuck_ticks + 1 : 0;
        if (stuck_ticks == TICKS_TO_REPORT)
            midp_complain(watchdog->program,
                          "the MIDlet has not let another thread run for five seconds; "
                          "if it is written in C, a loop that waits has to call midp_thread_spin");
        if (midp_watchdog_saw_signal() || atomic_load(&watchdog->is_counting_down))
            atomic_fetch_add(&watchdog->ticks_waited, 1);
        if (is_stuck && midp_watchdog_is_overdue(watchdog))
            end_process_if_busy(watchdog);
    }
}

static void catch_signals(MidpWatchdog *watchdog)
{
    atomic_store(&received_signal, 0);
    for (int index = 0; index < SIGNAL_COUNT; index++)
        if (index < ALWAYS_CAUGHT || midp_signal_is_default(signals[index]))
            watchdog->previous[index] = midp_signal_catch(signals[index], on_signal);
}

MidpWatchdog *midp_watchdog_start(const char *program)
{
    MidpWatchdog *watchdog = calloc(1, sizeof *watchdog);
    MidpMutex *lock = midp_mutex_new();
    if (watchdog && lock && pipe(watchdog->stop_pipe) == 0) {
        watchdog->program = program;
        watchdog->lock = lock;
        watchdog->thread = midp_os_thread_start(watch, watchdog);
        if (watchdog->thread) {
            catch_signals(watchdog);
            return watchdog;
        }
        close(watchdog->stop_pipe[0]);
        close(watchdog->stop_pipe[1]);
    }
    midp_mutex_free(lock);
    free(watchdog);
    return NULL;
}

void midp_watchdog_stop(MidpWatchdog *watchdog)
{
    if (!watchdog)
        return;
    if (write(watchdog->stop_pipe[1], "", 1) == 1)
        midp_os_thread_join(watchdog->thread);
    close(watchdog->stop_pipe[0]);
    close(watchdog->stop_pipe[1]);
    for (int index = 0; index < SIGNAL_COUNT; index++)
        midp_signal_restore(&watchdog->previous[index]);
    midp_mutex_free(watchdog->lock);
    free(watchdog);
}

void midp_watchdog_lock(MidpWatchdog *watchdog)
{
    if (!watchdog)
        return;
    midp_mutex_lock(watchdog->lock);
    atomic_fetch_add(&watchdog->lockings, 1);
}

void midp_watchdog_unlock(MidpWatchdog *watchdog)
{
    if (!watchdog)
        return;
    atomic_fetch_add(&watchdog->lockings, 1);
    midp_mutex_unlock(watchdog->lock);
}

void midp_watchdog_set_busy(MidpWatchdog *watchdog, bool busy)
{
    midp_watchdog_lock(watchdog);
    if (watchdog && atomic_load(&watchdog->changes) % 2 != busy)
        atomic_fetch_add(&watchdog->changes, 1);
    midp_watchdog_unlock(watchdog);
}

void midp_watchdog_set_rescue(MidpWatchdog *watchdog, int (*rescue)(void *context), void *context)
{
    if (!watchdog)
        return;
    watchdog->rescue = rescue;
    watchdog->context = context;
}

void midp_watchdog_before_exit(MidpWatchdog *watchdog)
{
    if (watchdog && atomic_exchange(&watchdog->is_ending, true))
        for (;;)
            pause();
}

void midp_watchdog_set_on_disk(MidpWatchdog *watchdog, bool is_on_disk)
{
    if (!watchdog)
        return;
    atomic_store(&watchdog->is_on_disk, is_on_disk);
    if (watchdog->is_rescuing)
        midp_signal_set_time_limit(is_on_disk ? 0 : SECONDS_FOR_RESCUE);
}

void midp_watchdog_begin_countdown(MidpWatchdog *watchdog)
{
    if (!watchdog)
        return;
    atomic_store(&watchdog->ticks_waited, 0);
    atomic_store(&watchdog->ticks_in_countdown, 0);
    atomic_store(&watchdog->is_counting_down, true);
}

void midp_watchdog_extend_countdown(MidpWatchdog *watchdog)
{
    if (watchdog && atomic_load(&watchdog->ticks_in_countdown) < MOST_TICKS - TICKS_TO_GIVE_UP)
        atomic_store(&watchdog->ticks_waited, 0);
}

bool midp_watchdog_is_overdue(const MidpWatchdog *watchdog)
{
    return watchdog && atomic_load(&watchdog->ticks_waited) > TICKS_TO_GIVE_UP;
}

int midp_watchdog_signal(void)
{
    return atomic_load(&received_signal);
}

bool midp_watchdog_saw_signal(void)
{
    return midp_watchdog_signal() != 0;
}

void midp_watchdog_hang_up(void)
{
    on_signal(SIGHUP);
}

bool midp_watchdog_was_signalled(const MidpWatchdog *watchdog)
{
    return watchdog && midp_watchdog_saw_signal();
}
