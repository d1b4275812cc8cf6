#include "phone/taps.h"

#include "base/integers.h"
#include "phone/state.h"

/* What a thread does within this many milliseconds belongs to one step. */
enum { SAME_STEP = 10 };

/* A loop that repaints only what has changed has no period, but it does wake up. */
static int64_t step_of(const MidpPhone *phone, const MidpThread *thread)
{
    int64_t now = phone->scheduler.now, period = thread->rhythm.period;
    if (now - thread->rhythm.step_began > period + SAME_STEP)
        period = 0;
    if (thread == phone->events.thread || thread->due - now > phone->model->longest_tap)
        return period;
    return midp_larger(period, midp_larger(thread->due - now, 0) + (period ? 1 : SAME_STEP));
}

static int64_t shortest_step(const MidpPhone *phone, bool has_repainted)
{
    int64_t shortest = 0;
    for (const MidpThread *thread = phone->scheduler.threads; thread; thread = thread->next) {
        int64_t step = thread->rhythm.has_repainted == has_repainted ? step_of(phone, thread) : 0;
        if (step > 0 && (shortest == 0 || step < shortest))
            shortest = step;
    }
    return shortest;
}

/* The game's loop is the fastest thread that repaints, or if none does, the fastest of the rest. */
int64_t midp_taps_hold_time(const MidpPhone *phone)
{
    int64_t step = shortest_step(phone, true);
    return midp_smaller(step ? step : shortest_step(phone, false), phone->model->longest_tap);
}

void midp_taps_note_repaint(MidpPhone *phone)
{
    MidpThread *thread = phone->scheduler.running;
    MidpRhythm *rhythm = &thread->rhythm;
    int64_t now = phone->scheduler.now, step = now - rhythm->step_began;
    bool is_for_input = thread == phone->events.thread && phone->input.is_delivering;
    if (is_for_input || (rhythm->has_repainted && step < SAME_STEP))
        return;
    if (rhythm->has_repainted) {
        midp_input_hold_at_most(phone, step);
        /* Otherwise the rhythm might be the player's own. */
        if (phone->input.last_press <= rhythm->step_began)
            rhythm->period = step;
    }
    rhythm->has_repainted = true;
    rhythm->step_began = now;
}
