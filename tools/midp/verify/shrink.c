/* Makes a script that shows a difference short enough to think about.
 *
 * It tries leaving out all of the presses, then each half, each quarter, and so on down to single
 * ones, and keeps every omission after which the programs still differ. */
#include "verify.h"

#include <stdlib.h>
#include <string.h>

/* The virtual time that all attempts may take together: some seconds of real time. An attempt that
 * ends in a hang is dearer. */
enum { BUDGET = 3 * 60 * 60 * 1000, COST_OF_STARTING = 30000, COST_OF_HANGING = BUDGET / 20 };

typedef struct {
    Verification *verification;
    Keys *keys, attempt;
    Trial *trial;
    int64_t spent;
} Shrinker;

static bool is_ending(MidpInput input)
{
    return input.kind == MIDP_INPUT_RELEASE || input.kind == MIDP_INPUT_POINTER_RELEASE ||
           input.kind == MIDP_INPUT_RESUME || input.kind == MIDP_INPUT_CODE_RELEASE;
}

static bool ends(MidpInput ending, MidpInput press)
{
    if (ending.kind == MIDP_INPUT_RELEASE)
        return press.kind == MIDP_INPUT_PRESS && press.key == ending.key;
    if (ending.kind == MIDP_INPUT_CODE_RELEASE)
        return press.kind == MIDP_INPUT_CODE_PRESS && press.code == ending.code;
    if (ending.kind == MIDP_INPUT_RESUME)
        return press.kind == MIDP_INPUT_PAUSE;
    return press.kind == MIDP_INPUT_POINTER_PRESS || press.kind == MIDP_INPUT_POINTER_DRAG;
}

/* Which press an input is, or is the end of, given how many come before it. SIZE_MAX if none. */
static size_t press_number(const Keys *keys, size_t index, size_t earlier_presses)
{
    MidpInput input = keys->inputs[index];
    if (!is_ending(input))
        return earlier_presses;
    while (index-- > 0) {
        earlier_presses -= !is_ending(keys->inputs[index]);
        if (ends(input, keys->inputs[index]))
            return earlier_presses;
    }
    return SIZE_MAX;
}

static size_t count_presses(const Keys *keys)
{
    size_t count = 0;
    for (size_t index = 0; index < keys->count; index++)
        count += !is_ending(keys->inputs[index]);
    return count;
}

/* Nothing after the difference matters. */
static void cut_at_difference(Keys *keys, const Trial *trial)
{
    const Comparison *comparison = &trial->comparison;
    int64_t time = comparison->time;
    for (int side = ORIGINAL; side <= PORT; side++)
        if (comparison->lines[side] && comparison->lines[side]->time > time)
            time = comparison->lines[side]->time;
    /* A port that hangs or crashes has lost the end of a brief trace. */
    if ((comparison->lines[PORT] || trial->has_places) && time < keys->end)
        keys->end = time + 1;
    while (keys->count > 0 && keys->inputs[keys->count - 1].time >= keys->end)
        keys->count--;
}

/* A press takes its release along. */
static void leave_out(const Keys *keys, size_t first, size_t count, Keys *attempt)
{
    size_t presses = 0;
    attempt->count = 0;
    attempt->end = keys->end;
    for (size_t index = 0; index < keys->count; index++) {
        size_t press = press_number(keys, index, presses);
        presses += !is_ending(keys->inputs[index]);
        if (press < first || press >= first + count)
            attempt->inputs[attempt->count++] = keys->inputs[index];
    }
}

static bool still_differs_without(Shrinker *shrinker, size_t first, size_t count)
{
    Trial *trial = shrinker->trial;
    Keys *keys = shrinker->keys, *attempt = &shrinker->attempt;
    bool hung = trial->is_hasty || trial->traces[PORT].state == TRACE_STALLED;
    leave_out(keys, first, count, attempt);
    *trial = (Trial){.pixels_only = trial->pixels_only, .is_hasty = hung};
    bool differs = trial_run(shrinker->verification, attempt, trial) == TRACES_DIFFER;
    shrinker->spent += COST_OF_STARTING + trial->comparison.time +
                       (trial->traces[PORT].state == TRACE_STALLED ? COST_OF_HANGING : 0);
    if (!differs)
        return false;
    memcpy(keys->inputs, attempt->inputs, attempt->count * sizeof(MidpInput));
    keys->count = attempt->count;
    cut_at_difference(keys, trial);
    return true;
}

static void sweep(Shrinker *shrinker, size_t count)
{
    for (size_t first = 0; first < count_presses(shrinker->keys) && shrinker->spent < BUDGET;)
        if (!still_differs_without(shrinker, first, count))
            first += count;
}

void shrink(Verification *verification, Keys *keys, Trial *trial)
{
    cut_at_difference(keys, trial);
    Shrinker shrinker = {
        verification, keys, {.inputs = calloc(keys->count + 1, sizeof(MidpInput))}, trial, 0};
    /* One omission may allow another that was refused before it. */
    for (size_t before = SIZE_MAX; shrinker.attempt.inputs && keys->count < before;) {
        before = keys->count;
        for (size_t count = count_presses(keys); count > 0; count = count > 1 ? (count + 1) / 2 : 0)
            sweep(&shrinker, count);
    }
    free(shrinker.attempt.inputs);
}
