/* Holds a game's loop to the speed of the phone.
 *
 * A step is one round of that loop. A rest is a call that pauses the thread: sleep, yield, a timed
 * wait or System.gc. On a real phone a step took time, and many games relied on that: they sleep
 * for 1 ms, or not at all. Here computing is free, so the time is charged in this file.
 *
 * A thread that has asked for a paint has made a step. If that step is shorter than the frame
 * interval, the thread's next rest is stretched. A thread that never rests waits at its paints. */
#include "phone/phone.h"

#include <midp/system.h>

/* What a thread may do without resting, before it is made to wait. One step may repaint hundreds
 * of squares of a board, but not the whole Canvas as often. */
enum {
    FREE_PAINTS = 3,
    FREE_MERGED_REQUESTS = 1024, /* calls of repaint that join a paint which is pending */
    WHOLE_CANVAS_COUNTS_AS = 32, /* a repaint of the whole Canvas, in merged requests */
};

int32_t midp_pacing_interval(const MidpPhone *phone)
{
    return midp_clamp(phone->device.frame_interval, phone->model->least_interval,
                      phone->model->most_interval);
}

/* A short step is stretched only part of the way to the interval, so that a game's faster levels
 * are still faster. Adding `frames % 3` varies the rounding, so that two sleeps which differ by one
 * millisecond still give different speeds on average. */
int64_t midp_pacing_end_of_step(const MidpPhone *phone, int64_t began, int64_t wanted)
{
    if (wanted - midp_pacing_interval(phone) >= began)
        return wanted;
    int64_t shortfall = midp_pacing_interval(phone) - (wanted - began);
    int64_t stretch = (shortfall * phone->model->stretch_thirds + phone->display->frames % 3) / 3;
    int64_t end = midp_min(wanted, MIDP_NEVER - stretch) + stretch;
    return midp_min(end, midp_max(wanted, midp_loading_end_of_step(phone)));
}

static int64_t end_of_threads_step(MidpThread *thread, int64_t wanted)
{
    const MidpPhone *phone = thread->object.phone;
    MidpStep *pace = &thread->pace;
    pace->step_is_long = wanted - midp_pacing_interval(phone) >= pace->step_began;
    if (pace->previous_step_was_long && phone->model->spares_step_after_long_one)
        return wanted;
    return midp_pacing_end_of_step(phone, pace->step_began, wanted);
}

static void begin_step(MidpThread *thread)
{
    thread->pace.step_began = thread->object.phone->now;
    thread->pace.previous_step_was_long = thread->pace.step_is_long;
    thread->pace.has_repainted = false;
}

int64_t midp_pacing_end_of_rest(MidpThread *thread, int64_t milliseconds)
{
    int64_t end = midp_time_in(thread->object.phone, milliseconds);
    return thread->pace.has_repainted ? end_of_threads_step(thread, end) : end;
}

void midp_pacing_rested(MidpThread *thread)
{
    if (thread->pace.has_repainted)
        begin_step(thread);
    midp_pacing_reset(thread);
}

void midp_pacing_reset(MidpThread *thread)
{
    thread->pace = (MidpStep){.step_began = thread->pace.step_began,
                              .previous_step_was_long = thread->pace.previous_step_was_long};
}

void midp_pacing_skip_step(MidpThread *thread)
{
    const MidpPhone *phone = thread->object.phone;
    thread->pace.step_began = phone->now - midp_pacing_interval(phone);
}

void midp_pacing_rest(MidpPhone *phone, int64_t milliseconds)
{
    MidpThread *thread = phone->scheduler->running;
    if (!thread)
        return;
    midp_scheduler_block(phone, midp_pacing_end_of_rest(thread, milliseconds));
    midp_pacing_rested(thread);
}

static void count_paint(MidpThread *thread)
{
    MidpPhone *phone = thread->object.phone;
    MidpStep *pace = &thread->pace;
    if (!pace->has_uncounted_paint)
        return;
    pace->has_uncounted_paint = false;
    if (pace->paints < FREE_PAINTS) {
        pace->paints++;
        return;
    }
    int64_t end = end_of_threads_step(thread, phone->now);
    if (end > phone->now) {
        MIDP_TRACE(phone, "pace");
        midp_scheduler_block(phone, end);
    }
    begin_step(thread);
}

void midp_pacing_before_repaint(MidpPhone *phone, bool merges, bool whole_canvas)
{
    MidpThread *thread = phone->scheduler->running;
    if (!thread)
        return;
    if (merges && thread->pace.merged_requests < FREE_MERGED_REQUESTS)
        thread->pace.merged_requests += whole_canvas ? WHOLE_CANVAS_COUNTS_AS : 1;
    else
        count_paint(thread);
    thread->pace.has_repainted = thread->pace.has_uncounted_paint = true;
    midp_clock_note_paint(phone);
    midp_input_note_repaint(phone);
}

void midp_pacing_after_service(MidpPhone *phone)
{
    MidpThread *thread = phone->scheduler->running;
    if (!thread)
        return;
    thread->pace.merged_requests = 0;
    count_paint(thread);
}

/* ---- Reading the clock ---- */

/* Computing is free, so the clock would stand still for a game that waits on it, and a step that
 * the game times would take 0 ms. So some readings of the clock take a millisecond. */

/* A paint may time itself. It may also read the clock for each sprite, which must stay cheap. */
enum { READS_PER_MILLISECOND = 100, TIMED_READS_IN_PAINT = 2 };

void midp_clock_note_paint(MidpPhone *phone)
{
    phone->scheduler->has_painted = true;
    if (!phone->display->is_painting)
        phone->scheduler->reads_in_paint = 0;
}

static void charge_for_reading(MidpPhone *phone)
{
    MidpScheduler *scheduler = phone->scheduler;
    if (++scheduler->clock_reads % READS_PER_MILLISECOND == 0) {
        MIDP_TRACE(phone, "currentTimeMillis");
        midp_scheduler_block(phone, midp_time_in(phone, 1));
    } else if (phone->model->painting_takes_time && scheduler->has_painted &&
               phone->now < scheduler->after_last_read) {
        MIDP_TRACE(phone, "currentTimeMillis");
        midp_scheduler_work(phone, 1);
    }
    scheduler->after_last_read = midp_time_in(phone, 1);
    scheduler->has_painted =
        phone->display->is_painting && scheduler->reads_in_paint < TIMED_READS_IN_PAINT;
    scheduler->reads_in_paint += scheduler->has_painted;
}

int64_t midp_system_current_time_millis(MidpPhone *phone)
{
    if (phone->scheduler->running)
        charge_for_reading(phone);
    return midp_phone_date(phone);
}
