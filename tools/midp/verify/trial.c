/* Runs the two programs as children, each with its trace in a pipe. */
#include "../commands.h"
#include "host/files.h"
#include "verify.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* How long a port may work in silence, in milliseconds, before it counts as hanging. */
enum { PATIENCE = 1500, HASTY_PATIENCE = 200, SCREENSHOT_SECONDS = 60 };
enum { TRACE_DESCRIPTOR = 3, MAX_ARGUMENTS = 32, MAX_ERROR_LINES = 30 };

typedef struct {
    const char *at[MAX_ARGUMENTS];
    int count;
} Arguments;

static void add_option(Arguments *arguments, const char *name, const char *value)
{
    if (!value)
        return;
    arguments->at[arguments->count++] = name;
    arguments->at[arguments->count++] = value;
}

/* These would end the run early but in good order, and the port would get the blame. They are for
 * the command, which ends its children itself. */
static void block_requests_to_stop(void)
{
    sigset_t requests;
    sigemptyset(&requests);
    sigaddset(&requests, SIGINT);
    sigaddset(&requests, SIGTERM);
    sigaddset(&requests, SIGHUP);
    sigprocmask(SIG_BLOCK, &requests, NULL);
}

/* In the child. The original is run by this very program, so it needs no exec. */
static void become(const Verification *verification, int side, Arguments *arguments)
{
    int nothing = open("/dev/null", O_RDWR);
    dup2(nothing, STDIN_FILENO);
    dup2(nothing, STDOUT_FILENO);
    dup2(open(scratch_file(side, SCRATCH_ERRORS), O_WRONLY | O_CREAT | O_TRUNC, 0600),
         STDERR_FILENO);
    arguments->at[arguments->count++] = "--headless";
    add_option(arguments, "--keys", scratch_file(side, SCRATCH_KEYS));
    add_option(arguments, "--device", verification->device);
    add_option(arguments, "--screen", verification->screen);
    add_option(arguments, "--locale", verification->locale);
    add_option(arguments, "--watch", verification->watch_options[side]);
    if (side == ORIGINAL) {
        add_option(arguments, "--midlet", verification->midlet);
        add_option(arguments, "--heap", verification->heap);
        add_option(arguments, "--", verification->files[ORIGINAL]);
        arguments->at[0] = "run";
        block_requests_to_stop();
        _exit(run_jar_command(arguments->count, (char **)arguments->at));
    }
    arguments->at[0] = verification->files[PORT];
    execv(arguments->at[0], (char *const *)arguments->at);
    midp_complain(VERIFY, "%s: cannot run it: %s", arguments->at[0], strerror(errno));
    _exit(EXIT_UNUSABLE);
}

/* The child's own time on the processor, so that a busy machine is not taken for a hang. */
static clockid_t clock_of(pid_t child)
{
    clockid_t clock = CLOCK_MONOTONIC;
#ifndef __APPLE__
    clock_getcpuclockid(child, &clock);
#endif
    (void)child;
    return clock;
}

static void start(const Verification *verification, int side, Trial *trial)
{
    Arguments arguments = {.count = 1};
    int ends[2] = {-1, -1};
    add_option(&arguments, trial->has_places ? "--trace" : "--brief-trace", "/dev/fd/3");
    pid_t child = pipe(ends) == 0 ? scratch_fork(side) : -1;
    if (child == 0) {
        close(ends[0]);
        if (side == PORT)
            close(trial->traces[ORIGINAL].descriptor);
        if (dup2(ends[1], TRACE_DESCRIPTOR) != ends[1])
            close(ends[1]);
        become(verification, side, &arguments);
    }
    close(ends[1]);
    trial->traces[side].descriptor = ends[0];
    trial->traces[side].clock = clock_of(child);
}

/* The original's trace is unreadable if it dies in the middle of a line. */
static bool has_ended(const Trace *trace, int side)
{
    struct pollfd end = {trace->descriptor, POLLIN, 0};
    bool is_cut_off = side == ORIGINAL && trace->state == TRACE_UNREADABLE &&
                      poll(&end, 1, 0) == 1 && end.revents & POLLHUP;
    return trace->state == TRACE_ENDED || is_cut_off;
}

/* One that has closed its trace is ending anyway, and its status is worth having. */
static void stop(Trial *trial, int side)
{
    bool kills = !has_ended(&trial->traces[side], side);
    int status = scratch_wait(side, kills);
    trial->statuses[side] = kills ? 0 : status;
    close(trial->traces[side].descriptor);
}

static bool is_crash(int status)
{
    return WIFSIGNALED(status) || WEXITSTATUS(status) > 1;
}

bool trial_port_crashed(const Trial *trial)
{
    return trial->traces[PORT].state == TRACE_ENDED && is_crash(trial->statuses[PORT]);
}

void trial_print_errors(int side, const char *heading, FILE *file)
{
    char line[512];
    FILE *errors = fopen(scratch_file(side, SCRATCH_ERRORS), "r");
    for (int count = 0; errors && count < MAX_ERROR_LINES && fgets(line, sizeof line, errors);
         count++) {
        fprintf(file, "%s    ", count == 0 ? heading : "");
        midp_file_write_harmless(file, line, strcspn(line, "\n"));
        fputc('\n', file);
    }
    if (errors)
        fclose(errors);
}

static Verdict refuse(const Verification *verification, const Trial *trial)
{
    int side = trial->traces[ORIGINAL].state == TRACE_UNREADABLE ? ORIGINAL : PORT;
    trial_print_errors(side, "", stderr);
    if (trial->traces[side].line_number > 1)
        midp_complain(VERIFY, "%s: its trace is unreadable: %s", verification->files[side],
                      trial->traces[side].problem);
    else
        midp_complain(VERIFY, "%s wrote no trace%s", verification->files[side],
                      side == PORT ? "; a port is a program that calls midp_main" : "");
    return TRACES_UNREADABLE;
}

static Verdict blame_original(Verification *verification, int status)
{
    const char *path = verification->files[ORIGINAL];
    fflush(stdout);
    trial_print_errors(ORIGINAL, "", stderr);
    if (WIFSIGNALED(status))
        midp_complain(VERIFY, "%s: the original did not finish its run: %s", path,
                      strsignal(WTERMSIG(status)));
    else
        midp_complain(VERIFY, "%s: the original exited with status %d", path, WEXITSTATUS(status));
    verification->original_has_failed = true;
    return TRACES_UNREADABLE;
}

Verdict trial_run(Verification *verification, const Keys *keys, Trial *trial)
{
    if (verification->original_has_failed)
        return TRACES_UNREADABLE;
    for (int side = ORIGINAL; side <= PORT; side++)
        if (!keys_write(verification, keys, scratch_file(side, SCRATCH_KEYS)))
            return TRACES_UNREADABLE;
    trial->traces[ORIGINAL].name = "the original";
    trial->traces[ORIGINAL].method_ran = coverage_note;
    trial->traces[ORIGINAL].context = verification;
    trial->traces[PORT].name = "the port";
    trial->traces[PORT].patience = trial->is_hasty ? HASTY_PATIENCE : PATIENCE;
    trial->comparison = (Comparison){.traces = {&trial->traces[ORIGINAL], &trial->traces[PORT]},
                                     .pixels_only = trial->pixels_only};
    start(verification, ORIGINAL, trial);
    start(verification, PORT, trial);
    Verdict verdict = compare(&trial->comparison);
    stop(trial, ORIGINAL);
    stop(trial, PORT);
    if (is_crash(trial->statuses[ORIGINAL]))
        return blame_original(verification, trial->statuses[ORIGINAL]);
    if (verdict == TRACES_UNREADABLE || trial->traces[PORT].line_number == 1)
        return refuse(verification, trial);
    return trial_port_crashed(trial) ? TRACES_DIFFER : verdict;
}

void trial_screenshot(const Verification *verification, int side, int64_t frame)
{
    Arguments arguments = {.count = 1};
    char frames[32];
    snprintf(frames, sizeof frames, "%" PRId64, frame);
    add_option(&arguments, "--frames", frames);
    add_option(&arguments, "--screenshot", scratch_file(side, SCRATCH_PICTURE));
    if (scratch_fork(side) == 0) {
        alarm(SCREENSHOT_SECONDS);
        become(verification, side, &arguments);
    }
    scratch_wait(side, false);
}
