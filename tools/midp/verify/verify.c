/* Tries script after script, and at the first difference gathers the evidence. */
#include "verify.h"

#include "host/overwrite.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

/* A wrong value may take this long to show on the screen. */
enum { TIME_TO_SHOW = 3000 };

typedef struct {
    int64_t scripts, frames, calls, time;
    int64_t cut_short; /* scripts in which the game quit */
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

static void print_port_failure(const Trial *trial)
{
    int status = trial->statuses[PORT];
    if (trial_port_crashed(trial) && WIFSIGNALED(status))
        printf("\nThe port crashed: %s.\n", strsignal(WTERMSIG(status)));
    else if (trial_port_crashed(trial))
        printf("\nThe port exited with status %d.\n", WEXITSTATUS(status));
    if (!trial->comparison.lines[PORT])
        trial_print_errors(PORT, "\nThe port's standard error:\n", stdout);
}

/* Of the first frame in which the difference can be seen, or else the one in which it arose. */
static void save_picture(Verification *verification, Keys keys, Trial *trial, const char *path)
{
    int64_t frame = trial->comparison.frames + 1;
    keys.end += TIME_TO_SHOW;
    *trial = (Trial){.pixels_only = true};
    bool shows = trial_run(verification, &keys, trial) == TRACES_DIFFER;
    if (verification->original_has_failed || trial->traces[PORT].state == TRACE_STALLED ||
        trial_port_crashed(trial))
        return;
    frame = shows ? trial->comparison.frames + 1 : frame;
    if (picture_write(verification, frame, path))
        printf("%s shows frame %" PRId64 ": the original, the port, and %s.\n", path, frame,
               shows ? "in red any pixels that differ" : "that no pixel differs yet");
}

static bool save_evidence(Verification *verification, const Keys *keys, Trial *trial,
                          bool has_picture)
{
    Output output = output_prepare(verification);
    if (!keys_save(verification, keys, output.keys.text))
        return false;
    midp_remove_target(output.picture.text); /* which would show an earlier difference */
    printf("\n%s leads there, with %zu input%s; give it to --keys.\n", output.keys.text,
           keys->count, keys->count == 1 ? "" : "s");
    if (has_picture)
        save_picture(verification, *keys, trial, output.picture.text);
    return !verification->original_has_failed;
}

static Verdict run_again_with_places(Verification *verification, const Keys *keys, Trial *trial)
{
    bool hung = trial->is_hasty || trial->traces[PORT].state == TRACE_STALLED;
    *trial = (Trial){.has_places = true, .pixels_only = trial->pixels_only, .is_hasty = hung};
    return trial_run(verification, keys, trial);
}

/* Whether the port does the same when the trial is run again. */
static bool repeats(Verification *verification, const Keys *keys, const Trial *first)
{
    Trial *second = first->comparison.lines[PORT] ? calloc(1, sizeof *second) : NULL;
    if (!second)
        return true;
    second->pixels_only = first->pixels_only;
    second->has_places = true;
    bool is_same =
        trial_run(verification, keys, second) == TRACES_DIFFER && second->comparison.lines[PORT] &&
        strcmp(first->comparison.lines[PORT]->call, second->comparison.lines[PORT]->call) == 0;
    free(second);
    return is_same;
}

static Verdict investigate(Verification *verification, Keys *keys, Trial *trial)
{
    fflush(stdout);
    shrink(verification, keys, trial);
    Verdict verdict = run_again_with_places(verification, keys, trial);
    if (verdict == TRACES_UNREADABLE)
        return verdict;
    if (verdict == TRACES_DIFFER) {
        puts("\nWith the script cut down:");
        explain(stdout, &trial->comparison, &verification->names);
        print_port_failure(trial);
    }
    bool is_erratic = verdict == TRACES_AGREE || !repeats(verification, keys, trial);
    if (verification->original_has_failed)
        return TRACES_UNREADABLE;
    if (is_erratic)
        puts("\nPlayed again, the port does something else. So it depends on more than its input: "
             "on a variable that is never set, rand, or the real clock.");
    bool has_picture = verdict == TRACES_DIFFER && trial->traces[PORT].state != TRACE_STALLED;
    return save_evidence(verification, keys, trial, has_picture) ? TRACES_DIFFER
                                                                 : TRACES_UNREADABLE;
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
            totals.cut_short += !trial->pixels_only && trial->comparison.time < keys.end;
        }
    }
    if (verdict == TRACES_AGREE) {
        printf("The port equals the original on %" PRId64 " script%s", totals.scripts,
               totals.scripts == 1 ? "" : "s");
        print_totals(":", totals);
        if (totals.cut_short > 0)
            printf("The game quit early in %" PRId64 " of them, so those prove less.\n",
                   totals.cut_short);
    } else if (verdict == TRACES_DIFFER) {
        /* A port that hangs or crashes has lost the end of its brief trace. */
        if (!trial->comparison.lines[PORT])
            run_again_with_places(verification, &keys, trial);
        if (!verification->original_has_failed)
            print_match(verification, totals, &trial->comparison);
        verdict = investigate(verification, &keys, trial);
    }
    free(keys.inputs);
    free(trial);
    return verdict;
}
