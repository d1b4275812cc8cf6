#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for sched_getaffinity */
#include "platform/process.h"

#include "platform/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
enum { BYTES_PER_RESIDENT_UNIT = 1 };
#else
enum { BYTES_PER_RESIDENT_UNIT = 1024 };
#endif

/* ---- In the child ---- */

/* The handlers of crashes stay, because they are the sanitizers'. */
static void drop_signal_handlers(void)
{
    static const int numbers[] = {SIGINT,  SIGTERM, SIGPIPE, SIGHUP,  SIGQUIT,
                                  SIGUSR1, SIGUSR2, SIGALRM, SIGXCPU, SIGXFSZ};
    for (size_t index = 0; index < sizeof numbers / sizeof numbers[0]; index++)
        if (!midp_signal_is_ignored(numbers[index]))
            signal(numbers[index], SIG_DFL);
}

static bool move_descriptor(int from, int to)
{
    return from >= 0 && (from == to || (dup2(from, to) == to && close(from) == 0));
}

static bool redirect(int descriptor, const char *path, int flags)
{
    if (!path || move_descriptor(open(path, flags, 0666), descriptor))
        return true;
    fprintf(stderr, "%s: %s\n", path, strerror(errno));
    return false;
}

static int run_child(const MidpProcessSetup *setup, const int ends[2])
{
    enum { WRITE = O_WRONLY | O_CREAT | O_TRUNC };
    if ((setup->piped && (close(ends[0]) != 0 || !move_descriptor(ends[1], setup->piped))) ||
        !redirect(STDERR_FILENO, setup->errors, WRITE) ||
        !redirect(STDOUT_FILENO, setup->output, WRITE) ||
        !redirect(STDIN_FILENO, setup->input, O_RDONLY))
        return MIDP_CANNOT_START;
    midp_signal_set_time_limit(setup->seconds);
    if (setup->function)
        return setup->function(setup->argument);
    int error = midp_process_exec(setup->command, true);
    fprintf(stderr, "%s: cannot run it: %s\n", setup->command[0], strerror(error));
    return MIDP_CANNOT_START;
}

int midp_process_exec(const char *const *command, bool searches_path)
{
    (searches_path ? execvp : execv)(command[0], (char *const *)command);
    return errno;
}

/* ---- In the parent ---- */

/* Not posix_spawn, which runs no function, and whose child takes over the parent's peak memory. */
static int fork_with_signals_held(MidpProcess *process, bool keeps_handlers)
{
    sigset_t all, before;
    sigfillset(&all);
    fflush(NULL);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    int id = fork();
    int error = errno;
    process->id = id > 0 ? id : 0;
    if (id == 0 && !keeps_handlers)
        drop_signal_handlers();
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    errno = error;
    return id;
}

bool midp_process_start(MidpProcess *process, const MidpProcessSetup *setup)
{
    int ends[2] = {-1, -1};
    *process = (MidpProcess){.pipe = -1};
    if (setup->piped && pipe(ends) != 0)
        return false;
    int id = fork_with_signals_held(process, setup->keeps_signal_handlers);
    if (id == 0) {
        int status = run_child(setup, ends);
        fflush(NULL);
        _exit(status);
    }
    if (setup->piped) {
        close(ends[1]);
        if (id < 0)
            close(ends[0]);
        else
            fcntl(process->pipe = ends[0], F_SETFD, FD_CLOEXEC);
    }
    return id > 0;
}

void midp_process_kill(const MidpProcess *process, int signal_number)
{
    int id = process->id;
    if (id > 0)
        kill(id, signal_number);
}

static int64_t microseconds(struct timeval time)
{
    return (int64_t)time.tv_sec * 1000000 + time.tv_usec;
}

static int wait_for(int id, MidpProcessEnd *end)
{
    int status, ended;
    struct rusage usage;
    *end = (MidpProcessEnd){.status = -1};
    while ((ended = wait4(id, &status, 0, &usage)) < 0)
        if (errno != EINTR)
            return 0;
    if (WIFSIGNALED(status))
        end->signal = WTERMSIG(status);
    else
        end->status = WEXITSTATUS(status);
    end->processor_microseconds = microseconds(usage.ru_utime) + microseconds(usage.ru_stime);
    end->peak_bytes = (int64_t)usage.ru_maxrss * BYTES_PER_RESIDENT_UNIT;
    return ended;
}

MidpProcessEnd midp_process_wait(MidpProcess *process)
{
    MidpProcessEnd end = {.status = -1};
    int id = process->id;
    if (id > 0)
        wait_for(id, &end);
    process->id = 0;
    return end;
}

int midp_process_wait_any(MidpProcessEnd *end)
{
    return wait_for(-1, end);
}

clockid_t midp_process_clock(const MidpProcess *process)
{
#ifndef __APPLE__
    clockid_t clock;
    if (process->id > 0 && clock_getcpuclockid(process->id, &clock) == 0)
        return clock;
#endif
    (void)process;
    return CLOCK_MONOTONIC;
}

bool midp_process_exists(int id)
{
    return kill(id, 0) == 0 || errno != ESRCH;
}

int64_t midp_process_own_peak_bytes(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (int64_t)usage.ru_maxrss * BYTES_PER_RESIDENT_UNIT;
}

int midp_process_count_cores(void)
{
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 1 ? (int)count : 1;
}
