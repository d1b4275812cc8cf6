#include "recording.h"

#include <inttypes.h>
#include <stdio.h>

/* ---- Taking steps ---- */

void recording_start(Recording *recording, const Listing *const shown[MAX_LISTINGS])
{
    recording->shown = shown;
    recording->count = recording->calls = recording->unseen_calls = 0;
    recording->open_call = NO_STEP;
}

static bool is_shown(const Recording *recording, const Listing *listing)
{
    for (int32_t index = 0; index < MAX_LISTINGS; index++)
        if (recording->shown[index] == listing)
            return true;
    return false;
}

bool recording_add(Recording *recording, Step step)
{
    bool is_call = step.site->kind == SITE_CALL;
    if (recording->count == MAX_STEPS || recording->unseen_calls > 0 ||
        !is_shown(recording, step.listing)) {
        recording->unseen_calls += is_call;
        return step.result;
    }
    for (int operand = 0; operand < 2; operand++)
        step.marks[operand] = mark_placed(step.marks[operand], step.values[operand]);
    step.caller = recording->open_call;
    if (is_call)
        recording->open_call = recording->count;
    recording->steps[recording->count++] = step;
    return step.result;
}

bool recording_end_call(Recording *recording, bool result)
{
    if (recording->unseen_calls > 0) {
        recording->unseen_calls--;
    } else {
        Step *call = &recording->steps[recording->open_call];
        call->result = result;
        recording->open_call = call->caller;
    }
    return result;
}

/* ---- Stops ---- */

bool step_is_stop(const Step *step)
{
    SiteKind kind = step->site->kind;
    return kind == SITE_VARIABLE ? step->marks[0].kind != MARK_NONE : kind != SITE_QUIET;
}

int32_t recording_next_stop(const Recording *recording, int32_t from, int32_t direction)
{
    int32_t count = recording->count;
    for (int32_t distance = 1; distance <= count; distance++) {
        int32_t index = (from + count + direction * distance) % count;
        if (step_is_stop(&recording->steps[index]))
            return index;
    }
    return NO_STEP;
}

int32_t recording_count_stops(const Recording *recording, int32_t end)
{
    int32_t count = 0;
    for (int32_t index = 0; index < end; index++)
        count += step_is_stop(&recording->steps[index]);
    return count;
}

/* ---- The step that decided ---- */

static bool is_decision(const Step *step)
{
    return step->site->kind == SITE_COMPARISON || step->site->kind == SITE_CALL;
}

static bool compares_two_marks(const Step *step)
{
    return step->site->kind == SITE_COMPARISON && step->marks[0].kind != MARK_NONE &&
           step->marks[1].kind != MARK_NONE;
}

/* How far a comparison was from going the other way. */
static uint64_t gap_of(const Step *step)
{
    uint64_t left = (uint64_t)step->values[0], right = (uint64_t)step->values[1];
    if (!compares_two_marks(step))
        return UINT64_MAX;
    return step->values[0] > step->values[1] ? left - right : right - left;
}

static int32_t last_decision_of_call(const Recording *recording, int32_t call)
{
    int32_t index = recording->count - 1;
    while (recording->steps[index].call != call || !is_decision(&recording->steps[index]))
        index--;
    return index;
}

static int32_t closest_decision(const Recording *recording, int32_t last, bool hit)
{
    const Step *steps = recording->steps;
    int32_t closest = last;
    for (int32_t index = last; index >= 0; index--) {
        const Step *step = &steps[index];
        if (step->listing != steps[last].listing || !compares_two_marks(step) ||
            gap_of(step) > gap_of(&steps[closest]))
            continue;
        if (hit ? step->call == steps[last].call
                : index == last_decision_of_call(recording, step->call))
            closest = index;
    }
    return closest;
}

int32_t recording_deciding_step(const Recording *recording, DecidedBy rule, bool hit)
{
    for (int32_t index = 0; rule == DECIDED_BY_FIRST_CALL && index < recording->count; index++)
        if (compares_two_marks(&recording->steps[index]))
            return last_decision_of_call(recording, recording->steps[index].call);
    int32_t last = recording->count - 1;
    while (last >= 0 && !is_decision(&recording->steps[last]))
        last--;
    if (last < 0)
        return recording_next_stop(recording, 0, -1);
    return rule == DECIDED_BY_MISS ? closest_decision(recording, last, hit) : last;
}

/* ---- Values ---- */

/* The latest match up to `now`, or else the first one after it. A NULL site matches any. */
static const Step *nearest(const Recording *recording, Step wanted, int32_t now)
{
    const Step *found = NULL;
    for (int32_t index = 0; index < recording->count && (index <= now || !found); index++) {
        const Step *step = &recording->steps[index];
        if (wanted.site ? step->site == wanted.site && step->call == wanted.call
                        : step->listing == wanted.listing)
            found = step;
    }
    return found;
}

const Step *recording_step_at(const Recording *recording, const Listing *listing, const Site *site,
                              int32_t now)
{
    const Step *any = nearest(recording, (Step){.listing = listing}, now);
    return any ? nearest(recording, (Step){.site = site, .call = any->call}, now) : NULL;
}

/* From the top bit down, for as many widths of a figure as hold a 1. */
static void describe_bits(uint64_t bits, char text[VALUE_SIZE])
{
    int length = 0;
    do {
        text[length++] = bits >> 63 ? '1' : '0';
        bits <<= 1;
    } while (bits != 0 || length % FIGURE_SIZE != 0);
    text[length] = '\0';
}

void step_describe_value(const Step *step, int operand, char text[VALUE_SIZE])
{
    if (step->site->is_bits && operand == 0)
        describe_bits((uint64_t)step->values[0], text);
    else
        snprintf(text, VALUE_SIZE, "%" PRId64, step->values[operand]);
}

void step_describe(const Step *step, char *text, size_t size)
{
    const char *result = step->result ? "yes" : "no";
    char left[VALUE_SIZE], right[VALUE_SIZE];
    step_describe_value(step, 0, left);
    step_describe_value(step, 1, right);
    if (step->site->kind == SITE_VARIABLE)
        snprintf(text, size, "= %s", left);
    else if (step->site->kind == SITE_CALL)
        snprintf(text, size, "%s", result);
    else
        snprintf(text, size, "%s %s %s %s", left, step->site->sign, right, result);
}
