#include "base/loading.h"

#include "base/integers.h"
#include "phone/state.h"

#include <string.h>
#include <xxhash.h>

enum {
    PAUSE = 1000,       /* milliseconds without a load that end a spell */
    LONGEST_STEP = 120, /* milliseconds between two loads of one bar */
    LAST_PAINTS = 2,    /* milliseconds in which the bar may paint again for the same file */
    MOST_STEPS = 400,   /* a game that makes a new picture for every frame is no loading bar */
};

void midp_loading_note_bytes(MidpPhone *phone, const void *bytes, size_t size)
{
    MidpLoading *loading = &phone->loading;
    int64_t now = phone->scheduler.now;
    if (now - loading->last_load > PAUSE)
        *loading = (MidpLoading){0};
    loading->last_load = now;

    uint64_t bit = XXH3_64bits(bytes, size) % MIDP_LOADING_BITS;
    bool is_new = !(loading->seen[bit / 8] & 1 << bit % 8);
    loading->seen[bit / 8] |= 1 << bit % 8;
    if (!is_new || (loading->steps > 0 && loading->latest == now) || loading->steps == MOST_STEPS)
        return;
    loading->steps++;
    loading->previous = loading->latest;
    loading->latest = now;
}

void midp_loading_note_file(MidpPhone *phone, const char *name)
{
    midp_loading_note_bytes(phone, name, strlen(name));
}

int64_t midp_loading_end_of_step(const MidpPhone *phone)
{
    const MidpLoading *loading = &phone->loading;
    int32_t step = phone->model->loading_step;
    int64_t since = phone->scheduler.now - loading->latest;
    if (step == 0 || loading->steps < 2 || loading->latest - loading->previous > LONGEST_STEP ||
        since > step + LAST_PAINTS)
        return MIDP_NEVER;
    return midp_scheduler_time_in(phone, midp_larger(step - since, 1));
}
