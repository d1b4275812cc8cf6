#include "recording.h"

#include <inttypes.h>
#include <stdio.h>

bool recording_add(Recording *recording, Step step)
{
    recording->count += recording->count < MAX_STEPS;
    recording->steps[recording->count - 1] = step;
    return step.result;
}

void recording_keep_only(Recording *recording, const Listing *const *listings, int32_t count)
{
    int32_t kept = 0;
    for (int32_t step = 0; step < recording->count; step++)
        for (int32_t index = 0; index < count; index++)
            if (recording->steps[step].listing == listings[index]) {
                recording->steps[kept++] = recording->steps[step];
                break;
            }
    recording->count = kept;
}

static uint64_t gap_of(const Step *step)
{
    uint64_t left = (uint64_t)step->left, right = (uint64_t)step->right;
    if (!*step->site->sign)
        return UINT64_MAX;
    return step->left > step->right ? left - right : right - left;
}

/* The first step of a call that gave `result`, or else its closest comparison. */
static const Step *decider_of_call(const Recording *recording, const Step *first, bool result)
{
    const Step *closest = first;
    for (const Step *step = first; step < recording->steps + recording->count; step++) {
        if (step->call != first->call || step->site->is_loop)
            continue;
        if (step->result == result)
            return step;
        if (gap_of(step) < gap_of(closest))
            closest = step;
    }
    return closest;
}

static const Step *decider_of_calls(const Recording *recording, const Listing *listing, bool result)
{
    const Step *best = NULL;
    int32_t call = 0;
    for (const Step *step = recording->steps; step < recording->steps + recording->count; step++) {
        if (step->listing != listing || step->call == call || step->site->is_loop)
            continue;
        call = step->call;
        const Step *decider = decider_of_call(recording, step, result);
        if (decider->result != result)
            return decider;
        if (!best || gap_of(decider) < gap_of(best))
            best = decider;
    }
    return best;
}

int32_t recording_deciding_step(const Recording *recording, const Listing *listing, DecidedBy rule)
{
    if (rule != DECIDED_BY_LAST) {
        const Step *step = decider_of_calls(recording, listing, rule == DECIDED_BY_FIRST_TRUE);
        if (step)
            return (int32_t)(step - recording->steps);
    }
    for (int32_t index = recording->count - 1; index >= 0; index--)
        if (recording->steps[index].listing == listing && !recording->steps[index].site->is_loop)
            return index;
    return recording_next_step(recording, 0, -1);
}

int32_t recording_next_step(const Recording *recording, int32_t from, int32_t direction)
{
    int32_t count = recording->count;
    for (int32_t distance = 1; distance <= count; distance++) {
        int32_t index = (from + count + direction * distance) % count;
        if (!recording->steps[index].site->is_loop)
            return index;
    }
    return NO_STEP;
}

int32_t recording_count_steps(const Recording *recording, int32_t end)
{
    int32_t count = 0;
    for (int32_t index = 0; index < end; index++)
        count += !recording->steps[index].site->is_loop;
    return count;
}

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

void step_describe(const Step *step, char *text, size_t size)
{
    const char *sign = step->site->sign, *result = step->result ? "yes" : "no";
    if (!*sign) {
        snprintf(text, size, "%s", result);
    } else if (step->site->is_bits) {
        char bits[33] = "";
        for (int bit = 0; bit < 32; bit++)
            bits[bit] = (uint64_t)step->left >> (31 - bit) & 1 ? '1' : '0';
        snprintf(text, size, "%s %s %" PRId64 " %s", bits, sign, step->right, result);
    } else if (step->is_unsigned) {
        snprintf(text, size, "%" PRIu64 " %s %" PRIu64 " %s", (uint64_t)step->left, sign,
                 (uint64_t)step->right, result);
    } else {
        snprintf(text, size, "%" PRId64 " %s %" PRId64 " %s", step->left, sign, step->right,
                 result);
    }
}
