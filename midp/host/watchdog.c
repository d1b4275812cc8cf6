#include "host/watchdog.h"

#include "host/files.h"

#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

enum { TICK_MILLISECONDS = 250, TICKS_TO_REPORT = 20, TICKS_TO_GIVE_UP = 8, SIGNAL_COUNT = 3 };

static const int signals[SIGNAL_COUNT] = {SIGINT, SIGTERM, SIGHUP};

/* The library's one global: a signal belongs to the whole process. */
static atomic_int received_signal;

struct MidpWatchdog {
    const char *program;
    atomic_uint changes; /* odd while the phone is busy */
    int stop_pipe[2];
    pthread_t thread;
    struct sigaction previous[SIGNAL_COUNT];
};

static void on_signal(int number)
{
    atomic_store(&received_signal, number);
}

static void end_process(const MidpWatchdog *watchdog, int number)
{
    midp_complain(watchdog->program, "the MIDlet has not stopped in two seconds; ending it");
    signal(number, SIG_DFL);
    raise(number);
}

static void *watch(void *argument)
{
    MidpWatchdog *watchdog = argument;
    struct pollfd stop = {.fd = watchdog->stop_pipe[0], .events = POLLIN};
    unsigned seen = 0;
    int stuck_ticks = 0, ticks_since_signal = 0;
    while (poll(&stop, 1, TICK_MILLISECONDS) <= 0) {
        unsigned changes = atomic_load(&watchdog->changes);
        stuck_ticks = changes == seen && changes % 2 == 1 ? stuck_ticks + 1 : 0;
        seen = changes;
        if (stuck_ticks == TICKS_TO_REPORT)
            midp_complain(watchdog->program,
                          "the MIDlet has not let another thread run for five seconds; "
                          "if it is written in C, a loop that waits has to call midp_thread_spin");
        int number = atomic_load(&received_signal);
        if (number && ++ticks_since_signal > TICKS_TO_GIVE_UP && changes % 2 == 1)
            end_process(watchdog, number);
    }
    return NULL;
}

static void catch_signals(MidpWatchdog *watchdog)
{
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    atomic_store(&received_signal, 0);
    for (int index = 0; index < SIGNAL_COUNT; index++) {
        sigaction(signals[index], NULL, &watchdog->previous[index]);
        bool is_under_nohup =
            signals[index] == SIGHUP && watchdog->previous[index].sa_handler == SIG_IGN;
        if (!is_under_nohup)
            sigaction(signals[index], &action, NULL);
    }
}

MidpWatchdog *midp_watchdog_start(const char *program)
{
    MidpWatchdog *watchdog = calloc(1, sizeof *watchdog);
    if (watchdog && pipe(watchdog->stop_pipe) == 0) {
        watchdog->program = program;
        if (pthread_create(&watchdog->thread, NULL, watch, watchdog) == 0) {
            catch_signals(watchdog);
            return watchdog;
        }
        close(watchdog->stop_pipe[0]);
        close(watchdog->stop_pipe[1]);
    }
    free(watchdog);
    return NULL;
}

void midp_watchdog_stop(MidpWatchdog *watchdog)
{
    if (!watchdog)
        return;
    if (write(watchdog->stop_pipe[1], "", 1) == 1)
        pthread_join(watchdog->thread, NULL);
    close(watchdog->stop_pipe[0]);
    close(watchdog->stop_pipe[1]);
    for (int index = 0; index < SIGNAL_COUNT; index++)
        sigaction(signals[index], &watchdog->previous[index], NULL);
    free(watchdog);
}

void midp_watchdog_set_busy(MidpWatchdog *watchdog, bool busy)
{
    if (watchdog && atomic_load(&watchdog->changes) % 2 != busy)
        atomic_fetch_add(&watchdog->changes, 1);
}

bool midp_watchdog_saw_signal(void)
{
    return atomic_load(&received_signal) != 0;
}

bool midp_watchdog_was_signalled(const MidpWatchdog *watchdog)
{
    return watchdog && midp_watchdog_saw_signal();
}
