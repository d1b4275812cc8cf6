/* Tries script after script, and at the first difference gathers the evidence. */
#include "verify.h"

#include "host/files.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>

/* A wrong value may take this long to show on the screen. */
enum { TIME_TO_SHOW = 3000 };

typedef struct {
    int64_t scripts, frames, calls, time;
} Totals;

static void add_to(Totals *totals, const Comparison *comparison)
{
    totals->frames += comparison->frames;
    totals->calls += comparison->calls;
    totals->time += comparison->time;
}

static void print_totals(const char *start, Totals totals)
{
    printf("%s %" PRId64 " frames and %" PRId64 " calls, in %" PRId64 ".%" PRId64 " s of play.\n",
           start, totals.frames, totals.calls, totals.time / 1000, totals.time % 1000 / 100);
}

static Path output_file(const Verification *verification, const char *name)
{
    Path path;
    snprintf(path.text, sizeof path.text, "%.4000s%s%s", verification->out ? verification->out : "",
             verification->out ? "/" : "", name);
    if (verification->out)
        mkdir(verification->out, 0777);
    return path;
}

static bool has_crashed(const Trial *trial)
{
    int status = trial->statuses[PORT];
    return trial->traces[PORT].state == TRACE_ENDED &&
           (WIFSIGNALED(status) || WEXITSTATUS(status) > 1);
}

static void print_port_failure(const Verification *verification, const Trial *trial)
{
    if (!has_crashed(trial) && trial->comparison.lines[PORT])
        return;
    if (WIFSIGNALED(trial->statuses[PORT]) && has_crashed(trial))
        printf("\nThe port crashed: %s.", strsignal(WTERMSIG(trial->statuses[PORT])));
    puts("\nThe port's standard error:");
    trial_print_errors(verification, PORT, stdout);
}

/* Of the first frame in which the difference can be seen, or else the one in which it arose. */
static void save_picture(Verification *verification, Keys keys, Trial *trial)
{
    int64_t frame = trial->comparison.frames + 1;
    keys.end += TIME_TO_SHOW;
    *trial = (Trial){.pixels_only = true};
    bool shows =
        trial_run(verification, &keys, trial) == TRACES_DIFFER && trial->comparison.lines[PORT];
    if (trial->traces[PORT].state == TRACE_STALLED || has_crashed(trial))
        return;
    frame = shows ? trial->comparison.frames + 1 : frame;
    Path path = output_file(verification, "difference.png");
    if (picture_write(verification, frame, path.text))
        printf("%s shows frame %" PRId64 ": the original, the port, and %s.\n", path.text, frame,
               shows ? "in red where they differ" : "that no pixel differs yet");
}

static Verdict investigate(Verification *verification, Keys *keys, Trial *trial)
{
    shrink(verification, keys, trial);
    *trial =
        (Trial){.has_places = true, .pixels_only = trial->pixels_only, .is_hasty = trial->is_hasty};
    Verdict verdict = trial_run(verification, keys, trial);
    if (verdict == TRACES_AGREE)
        puts("Played again, they agree. So the port depends on something besides its input: a "
             "variable that is never set, rand, or the real clock.");
    if (verdict == TRACES_DIFFER) {
        putchar('\n');
        explain(stdout, &trial->comparison, &verification->names);
        print_port_failure(verification, trial);
    }
    Path path = output_file(verification, "difference.keys");
    if (verdict == TRACES_UNREADABLE || !keys_write(verification, keys, ORIGINAL, path.text))
        return TRACES_UNREADABLE;
    printf("\n%s leads there, with %zu of the inputs; give it to --keys.\n", path.text,
           keys->count);
    if (verdict == TRACES_DIFFER && trial->traces[PORT].state != TRACE_STALLED)
        save_picture(verification, *keys, trial);
    return TRACES_DIFFER;
}

static void print_match(const Verification *verification, Totals before,
                        const Comparison *comparison)
{
    Totals here = {0};
    add_to(&here, comparison);
    if (verification->scripts > 0)
        printf("They differ on random script %" PRId64 " (--seed %" PRId64 ")", before.scripts + 1,
               verification->seed + before.scripts);
    else
        printf("They differ on the recording");
    print_totals(", after agreeing on", here);
    if (before.scripts > 0)
        print_totals("On the scripts before it they agree:", before);
}

Verdict verify_all(Verification *verification)
{
    Trial *trial = malloc(sizeof *trial);
    Keys keys = {NULL, 0, 0, 0};
    Totals totals = {0};
    Verdict verdict = trial ? TRACES_AGREE : TRACES_UNREADABLE;
    while (verdict == TRACES_AGREE &&
           (totals.scripts == 0 || totals.scripts < verification->scripts)) {
        *trial = (Trial){.pixels_only = verification->pixels != NULL};
        bool has_keys = keys_make(verification, verification->seed + totals.scripts, &keys);
        verdict = has_keys ? trial_run(verification, &keys, trial) : TRACES_UNREADABLE;
        if (verdict == TRACES_AGREE) {
            add_to(&totals, &trial->comparison);
            totals.scripts++;
        }
    }
    if (verdict == TRACES_AGREE) {
        printf("The port equals the original on %" PRId64 " script%s", totals.scripts,
               totals.scripts == 1 ? "" : "s");
        print_totals(":", totals);
    } else if (verdict == TRACES_DIFFER) {
        print_match(verification, totals, &trial->comparison);
        verdict = investigate(verification, &keys, trial);
    }
    free(keys.inputs);
    free(trial);
    return verdict;
}
