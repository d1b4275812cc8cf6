/* The key scripts that both programs play: making them, writing them, and shrinking one that shows
 * a difference. */
#include "../common/random_keys.h"
#include "verify.h"

#include "host/util/files.h"

#include <stdlib.h>
#include <string.h>

/* ---- Making ---- */

static bool add(MidpScript *keys, MidpInput input)
{
    bool is_added = midp_script_insert_input(keys, input);
    if (!is_added)
        midp_complain(VERIFY, "out of memory");
    return is_added;
}

bool keys_begin(MidpScript *keys, const MidpScript *script, int64_t extra_time)
{
    MidpScript empty = *script;
    empty.inputs = keys->inputs;
    empty.capacity = keys->capacity;
    empty.count = 0;
    empty.stop_time += extra_time;
    *keys = empty;
    for (size_t index = 0; index < script->count; index++)
        if (!add(keys, script->inputs[index]))
            return false;
    return true;
}

bool keys_add_random(MidpScript *keys, int64_t seed, int64_t start)
{
    RandomKeys random = {.style = &player_key_style, .state = (uint64_t)seed, .time = start + 200};
    for (KeyStroke stroke; (stroke = random_keys_next(&random)).down.time < keys->stop_time;)
        if (!add(keys, stroke.down) || !add(keys, stroke.up))
            return false;
    midp_script_cut(keys, keys->stop_time);
    return true;
}

/* ---- Writing ---- */

bool keys_write(const MidpScript *keys, const char *path)
{
    FILE *file = midp_file_create(VERIFY, path);
    if (file)
        midp_script_write(file, keys);
    return file && midp_file_close(VERIFY, path, file);
}

/* ---- Shrinking ----
 *
 * It tries leaving out all of the presses, then each half, each quarter, and so on down to single
 * ones, and keeps every omission after which the programs still differ. */

/* All attempts together may take BUDGET milliseconds of virtual time, which is some seconds of real
 * time. Starting the programs, and waiting for one that hangs, are charged to it as well. */
enum { BUDGET = 3 * 60 * 60 * 1000, COST_OF_STARTING = 30000, COST_OF_HANGING = BUDGET / 20 };

typedef struct {
    Verification *verification;
    MidpScript *keys, attempt;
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

/* Returns the number of the press that an input is or releases, or SIZE_MAX if there is none. */
static size_t press_number(const MidpScript *keys, size_t index, size_t earlier_presses)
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

static size_t count_presses(const MidpScript *keys)
{
    size_t count = 0;
    for (size_t index = 0; index < keys->count; index++)
        count += !is_ending(keys->inputs[index]);
    return count;
}

/* Drops the inputs after the difference, which cannot have caused it. */
static void cut_at_difference(MidpScript *keys, const Trial *trial)
{
    const Comparison *comparison = &trial->comparison;
    int64_t time = comparison->time;
    for (int side = ORIGINAL; side <= PORT; side++)
        if (comparison->lines[side] && comparison->lines[side]->time > time)
            time = comparison->lines[side]->time;
    /* A brief trace is buffered, so after a hang or crash the port's last time is not known. */
    if ((comparison->lines[PORT] || trial->has_places) && time < keys->stop_time)
        midp_script_cut(keys, time + 1);
}

/* Copies the keys without `count` presses and their releases. */
static void leave_out(const MidpScript *keys, size_t first, size_t count, MidpScript *attempt)
{
    size_t presses = 0;
    attempt->count = 0;
    attempt->stop_time = keys->stop_time;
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
    MidpScript *keys = shrinker->keys, *attempt = &shrinker->attempt;
    bool hung = trial->expects_hang || trial->traces[PORT].state == TRACE_STALLED;
    leave_out(keys, first, count, attempt);
    *trial = (Trial){.pixels_only = trial->pixels_only, .expects_hang = hung};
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

void shrink(Verification *verification, MidpScript *keys, Trial *trial)
{
    cut_at_difference(keys, trial);
    Shrinker shrinker = {verification, keys, *keys, trial, 0};
    shrinker.attempt.inputs = calloc(keys->count + 1, sizeof(MidpInput));
    /* One omission may allow another that was refused before it. */
    for (size_t before = SIZE_MAX; shrinker.attempt.inputs && keys->count < before;) {
        before = keys->count;
        for (size_t count = count_presses(keys); count > 0; count = count > 1 ? (count + 1) / 2 : 0)
            sweep(&shrinker, count);
    }
    free(shrinker.attempt.inputs);
}
