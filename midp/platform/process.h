/* Child processes: another program, or a function of this one run in a copy of the process.
 *
 *     const char *command[] = {"addr2line", "-e", program, address, NULL};
 *     MidpProcess child;
 *     MidpProcessSetup setup = {.command = command, .errors = MIDP_NO_FILE, .piped = 1};
 *     if (midp_process_start(&child, &setup)) {
 *         ... read child.pipe to its end, and close it ...
 *         bool has_worked = midp_process_wait(&child).status == 0;
 *     }
 */
#ifndef MIDP_PLATFORM_PROCESS_H
#define MIDP_PLATFORM_PROCESS_H

#include <stdbool.h>
#include <stdint.h>
#include <time.h>

/* As input it is empty, and as output it swallows everything. */
#define MIDP_NO_FILE "/dev/null"

/* The exit status of a child whose program cannot be run or whose files cannot be opened. */
enum { MIDP_CANNOT_START = 127 };

/* A field that is left zero means "as in the parent" or "none". */
typedef struct {
    /* Either a program and its arguments, up to a NULL. A name with no slash is sought in PATH. */
    const char *const *command;
    /* Or a function, which returns the exit status. The child flushes its streams and ends without
     * calling the functions of atexit. Of the parent's threads, it has only the calling one. */
    int (*function)(void *argument);
    void *argument;

    const char *input, *output, *errors; /* files for the three standard streams */
    int piped;        /* the child's descriptor, 1 or more, that writes into MidpProcess.pipe */
    unsigned seconds; /* a time limit, after which SIGALRM ends the child */
    /* If false, the child resets SIGINT, SIGTERM and the like to their default actions. */
    bool keeps_signal_handlers;
} MidpProcessSetup;

typedef struct {
    volatile int id; /* 0 if it has not started, or has been waited for */
    int pipe;        /* the caller reads and closes it; -1 if there is none */
} MidpProcess;

typedef struct {
    int status; /* the exit status; -1 if a signal ended it, or if there was nothing to wait for */
    int signal; /* or 0 */
    int64_t processor_microseconds;
    int64_t peak_bytes; /* resident. A child begins with as much as its parent had at the start */
} MidpProcessEnd;

/* Flushes all streams first. False, with errno, if the system refuses. No signal handler runs
 * between the child's start and the setting of process->id, so a handler can end every child. */
bool midp_process_start(MidpProcess *process, const MidpProcessSetup *setup);

/* For a child's function that has more to prepare, or its own words for a failure: replaces the
 * process with the program, sought in PATH only if asked. Returns errno if that fails. */
int midp_process_exec(const char *const *command, bool searches_path);

/* Both are safe in a signal handler, and do nothing to a process whose id is 0. */
void midp_process_kill(const MidpProcess *process, int signal_number);
MidpProcessEnd midp_process_wait(MidpProcess *process);

/* Waits for whichever child ends first, and returns its id, or 0 if there is no child. The caller
 * sets the id in that child's MidpProcess to 0. */
int midp_process_wait_any(MidpProcessEnd *end);

/* A clock of the child's time on the processor, or the monotonic one if the system has none. */
clockid_t midp_process_clock(const MidpProcess *process);

/* Whether any process has this id, be it a child or not. */
bool midp_process_exists(int id);

/* The cores that this process may use; at least 1. */
int midp_process_count_cores(void);

/* The most memory that this very process has had resident. */
int64_t midp_process_own_peak_bytes(void);

#endif
