/* The key scripts that both programs play: making them, writing them, and shrinking one that shows
 * a difference. */
#include "../common/random_keys.h"
#include "verify.h"

#include "host/util/files.h"
#include "host/util/values.h"

#include <stdlib.h>
#include <string.h>

/* ---- Making ---- */

/* Drops the inputs after the recording's stop time, and sets that time if there is none. */
bool keys_read_recording(Verification *verification)
{
    MidpScript *script = &verification->recording;
    if (!midp_script_read(VERIFY, verification->recording_file, script))
        return false;
    while (script->count > 0 && script->inputs[script->count - 1].time > script->stop_time)
        script->count--;
    if (script->stop_time != MIDP_NEVER)
        script->stop_time += script->stop_frame != MIDP_NEVER;
    else
        script->stop_time = (script->count > 0 ? script->inputs[script->count - 1].time : 0) + 1000;
    return true;
}

static bool add(MidpScript *keys, MidpInput input)
{
    bool is_added = midp_script_insert_input(keys, input);
    if (!is_added)
        midp_complain(VERIFY, "out of memory");
    return is_added;
}

static bool add_random(MidpScript *keys, uint64_t seed, int64_t start)
{
    RandomKeys random = {.style = &player_key_style, .state = seed, .time = start + 200};
    for (KeyStroke stroke; (stroke = random_keys_next(&random)).down.time < keys->stop_time;)
        if (!add(keys, stroke.down) || !add(keys, stroke.up))
            return false;
    return true;
}

bool keys_make(const Verification *verification, int64_t seed, MidpScript *keys)
{
    const MidpScript *recording = &verification->recording;
    keys->count = 0;
    keys->stop_time = recording->stop_time + verification->duration;
    for (size_t index = 0; index < recording->count; index++)
        if (!add(keys, recording->inputs[index]))
            return false;
    return verification->scripts == 0 || add_random(keys, (uint64_t)seed, recording->stop_time);
}

/* ---- Writing ---- */

static size_t count_before(const MidpScript *keys, int64_t time)
{
    size_t count = keys->count;
    while (count > 0 && keys->inputs[count - 1].time >= time)
        count--;
    return count;
}

/* The recording's header with a trial's keys. It borrows their memory, so it must not be freed. */
static MidpScript whole_script(const Verification *verification, const MidpScript *keys)
{
    MidpScript script = verification->recording;
    if (!script.timing_model)
        script.timing_model = MIDP_TIMING_MODEL;
    script.inputs = keys->inputs;
    script.count = count_before(keys, keys->stop_time);
    script.check_count = 0;
    script.stop_time = keys->stop_time;
    script.stop_frame = MIDP_NEVER;
    return script;
}

static void borrow_option(MidpScript *script, const char *name, const char *value)
{
    if (value && !midp_script_find_option(script, name) &&
        script->option_count < MIDP_SCRIPT_MAX_OPTIONS)
        script->options[script->option_count++] = (MidpScriptOption){(char *)name, (char *)value};
}

static void print_script(FILE *file, void *script)
{
    midp_script_write(file, script);
}

/* Unlike keys_save, this does not sync the file, which is rewritten for every trial. */
bool keys_write(const Verification *verification, const MidpScript *keys, const char *path)
{
    FILE *file = midp_file_create(VERIFY, path);
    MidpScript script = whole_script(verification, keys);
    if (file)
        midp_script_write(file, &script);
    return file && midp_file_close(VERIFY, path, file);
}

/* The original has run with these options, so their values are known to be good. */
bool keys_save(const Verification *verification, const MidpScript *keys, const char *path)
{
    MidpScript script = whole_script(verification, keys);
    if (verification->device && !script.device)
        script.device = midp_device_find(verification->device);
    if (verification->screen && !script.canvas_width)
        midp_value_size(verification->screen, &script.canvas_width, &script.canvas_height);
    if (verification->locale && !script.locale[0])
        snprintf(script.locale, sizeof script.locale, "%s", verification->locale);
    MidpScriptOption options[MIDP_SCRIPT_MAX_OPTIONS];
    for (size_t index = 0; index < script.option_count; index++)
        options[index] = script.options[index];
    script.options = options;
    borrow_option(&script, "--midlet", verification->midlet);
    borrow_option(&script, "--heap", verification->heap);
    return midp_whole_file_print(VERIFY, path, print_script, &script);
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
        keys->stop_time = time + 1;
    keys->count = count_before(keys, keys->stop_time);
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
