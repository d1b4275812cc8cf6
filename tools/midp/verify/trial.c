/* A trial runs the two programs as child processes, each with its trace in a pipe. */
#include "../commands.h"
#include "verify.h"

#include "host/util/files.h"
#include "platform/signals.h"

#include <errno.h>
#include <inttypes.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* ---- The children and their scratch folder, which must not outlive the command ---- */

/* Global, because a signal handler takes no context. */
static struct {
    Path folder, files[2][SCRATCH_FILE_COUNT];
    MidpProcess children[2];
} scratch;

void scratch_remove(void)
{
    for (int side = ORIGINAL; side <= PORT; side++) {
        midp_process_kill(&scratch.children[side], SIGKILL);
        midp_process_wait(&scratch.children[side]);
        for (int file = 0; file < SCRATCH_FILE_COUNT; file++)
            unlink(scratch.files[side][file].text);
    }
    rmdir(scratch.folder.text);
}

static void on_signal(int number)
{
    scratch_remove();
    midp_signal_end_process(number);
}

bool scratch_make(void)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    static const char *const endings[SCRATCH_FILE_COUNT] = {"keys", "txt", "png"};
    const char *parent = getenv("TMPDIR");
    char *folder = scratch.folder.text;
    snprintf(folder, sizeof(Path), "%.3900s/midp-verify-XXXXXX",
             parent && parent[0] ? parent : "/tmp");
    if (!mkdtemp(folder)) {
        midp_complain(VERIFY, "%s: cannot make the folder: %s", folder, strerror(errno));
        return false;
    }
    for (int side = ORIGINAL; side <= PORT; side++)
        for (int file = 0; file < SCRATCH_FILE_COUNT; file++)
            snprintf(scratch.files[side][file].text, sizeof(Path), "%.4000s/%s.%s", folder,
                     side == PORT ? "port" : "original", endings[file]);
    for (size_t index = 0; index < sizeof signals / sizeof signals[0]; index++)
        if (!midp_signal_is_ignored(signals[index]))
            midp_signal_catch(signals[index], on_signal);
    return true;
}

const char *scratch_file(int side, ScratchFile file)
{
    return scratch.files[side][file].text;
}

/* ---- Trials ---- */

/* How long a port may work in silence, in milliseconds, before it counts as hanging. */
enum { TIMEOUT = 1500, SHORT_TIMEOUT = 200, SCREENSHOT_SECONDS = 60 };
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

/* The original is run by this very program, so it needs no exec. A signal to stop would end its
 * trace early but cleanly, which would look like a difference in the port. So those signals are
 * blocked, and left to the parent, which kills its children itself. */
static int run_original(void *context)
{
    Arguments *arguments = context;
    midp_signal_block(SIGINT);
    midp_signal_block(SIGTERM);
    midp_signal_block(SIGHUP);
    return run_jar_command(arguments->count, (char **)arguments->at);
}

static int run_port(void *context)
{
    const Arguments *arguments = context;
    int error = midp_process_exec(arguments->at, false);
    midp_complain(VERIFY, "%s: cannot run it: %s", arguments->at[0], strerror(error));
    return MIDP_EXIT_UNUSABLE;
}

/* Adds the options that every run of that side has to `arguments`, and starts it. */
static void start_child(const Verification *verification, int side, Arguments *arguments,
                        MidpProcessSetup setup)
{
    arguments->at[0] = side == ORIGINAL ? "run" : verification->files[PORT];
    arguments->at[arguments->count++] = "--headless";
    add_option(arguments, "--keys", scratch_file(side, SCRATCH_KEYS));
    add_option(arguments, "--watch", verification->watch_options[side]);
    if (side == ORIGINAL)
        add_option(arguments, "--", verification->files[ORIGINAL]);
    setup.function = side == ORIGINAL ? run_original : run_port;
    setup.argument = arguments;
    setup.input = setup.output = MIDP_NO_FILE;
    setup.errors = scratch_file(side, SCRATCH_ERRORS);
    midp_process_start(&scratch.children[side], &setup);
}

/* A hang is measured in the child's processor time, so that a busy machine is not taken for one. */
static void start(const Verification *verification, int side, Trial *trial)
{
    Arguments arguments = {.count = 1};
    add_option(&arguments, trial->has_places ? "--trace" : "--brief-trace", "/dev/fd/3");
    if (trial->has_places && side == ORIGINAL)
        arguments.at[arguments.count++] = "--trace-stacks";
    start_child(verification, side, &arguments, (MidpProcessSetup){.piped = TRACE_DESCRIPTOR});
    trial->traces[side].descriptor = scratch.children[side].pipe;
    trial->traces[side].clock = midp_process_clock(&scratch.children[side]);
}

/* The original's trace is unreadable if it dies in the middle of a line. */
static bool has_ended(const Trace *trace, int side)
{
    struct pollfd end = {trace->descriptor, POLLIN, 0};
    bool is_cut_off = side == ORIGINAL && trace->state == TRACE_UNREADABLE &&
                      poll(&end, 1, 0) == 1 && end.revents & POLLHUP;
    return trace->state == TRACE_ENDED || is_cut_off;
}

/* A child that has closed its trace is ending anyway, and its status is worth having. */
static void stop(Trial *trial, int side)
{
    bool kills = !has_ended(&trial->traces[side], side);
    if (kills)
        midp_process_kill(&scratch.children[side], SIGKILL);
    MidpProcessEnd end = midp_process_wait(&scratch.children[side]);
    trial->ends[side] = kills ? (MidpProcessEnd){0} : end;
    close(trial->traces[side].descriptor);
}

static bool is_crash(MidpProcessEnd end)
{
    return end.signal || end.status > 1;
}

bool trial_port_crashed(const Trial *trial)
{
    return trial->traces[PORT].state == TRACE_ENDED && is_crash(trial->ends[PORT]);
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

static Verdict blame_original(Verification *verification, MidpProcessEnd end)
{
    const char *path = verification->files[ORIGINAL];
    fflush(stdout);
    trial_print_errors(ORIGINAL, "", stderr);
    if (end.signal)
        midp_complain(VERIFY, "%s: the original did not finish its run: %s", path,
                      strsignal(end.signal));
    else
        midp_complain(VERIFY, "%s: the original exited with status %d", path, end.status);
    verification->original_has_failed = true;
    return TRACES_UNREADABLE;
}

Verdict trial_run(Verification *verification, const MidpScript *keys, Trial *trial)
{
    if (verification->original_has_failed)
        return TRACES_UNREADABLE;
    for (int side = ORIGINAL; side <= PORT; side++)
        if (!keys_write(keys, scratch_file(side, SCRATCH_KEYS)))
            return TRACES_UNREADABLE;
    for (int side = ORIGINAL; side <= PORT && trial->has_places; side++)
        trial->traces[side].history = &verification->report.histories[side];
    verification->report.watched = verification->watch;
    trial->traces[ORIGINAL].name = "the original";
    trial->traces[PORT].name = "the port";
    trial->traces[PORT].timeout = trial->expects_hang ? SHORT_TIMEOUT : TIMEOUT;
    trial->comparison = (Comparison){.traces = {&trial->traces[ORIGINAL], &trial->traces[PORT]},
                                     .pixels_only = trial->pixels_only};
    start(verification, ORIGINAL, trial);
    start(verification, PORT, trial);
    Verdict verdict = compare(&trial->comparison);
    stop(trial, ORIGINAL);
    stop(trial, PORT);
    if (is_crash(trial->ends[ORIGINAL]))
        return blame_original(verification, trial->ends[ORIGINAL]);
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
    start_child(verification, side, &arguments, (MidpProcessSetup){.seconds = SCREENSHOT_SECONDS});
    midp_process_wait(&scratch.children[side]);
}
