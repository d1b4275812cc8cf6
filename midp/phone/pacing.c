#include "phone/pacing.h"

#include "base/integers.h"
#include "base/trace.h"
#include "phone/state.h"

/* How much one step of a game may do before it is taken for a loop that never rests. A step may
 * well repaint hundreds of squares of a board, but not the whole Canvas as often. */
enum { FREE_PAINTS = 3, FREE_MERGED_REQUESTS = 1024, WHOLE_CANVAS_COUNTS_AS = 32 };

int32_t midp_pacing_interval(const MidpPhone *phone)
{
    return midp_clamp(phone->device.frame_interval, phone->model->least_interval,
                      phone->model->most_interval);
}

/* Only part of the lack is made up, so that a game's faster levels are still faster. The rounding
 * differs from frame to frame, so that even one millisecond more of rest counts on average. */
int64_t midp_pacing_end_of_step(const MidpPhone *phone, int64_t began, int64_t wanted)
{
    if (wanted - midp_pacing_interval(phone) >= began)
        return wanted;
    int64_t lack = midp_pacing_interval(phone) - (wanted - began);
    int64_t stretch = (lack * phone->model->thirds_made_up + phone->display.frames % 3) / 3;
    int64_t end = midp_smaller(wanted, MIDP_NEVER - stretch) + stretch;
    return midp_smaller(end, midp_larger(wanted, midp_loading_end_of_step(phone)));
}

static int64_t end_of_threads_step(MidpThread *thread, int64_t wanted)
{
    const MidpPhone *phone = thread->object.phone;
    MidpPace *pace = &thread->pace;
    pace->step_is_long = wanted - midp_pacing_interval(phone) >= pace->step_began;
    if (pace->previous_step_was_long && phone->model->spares_step_after_long_one)
        return wanted;
    return midp_pacing_end_of_step(phone, pace->step_began, wanted);
}

static void begin_step(MidpThread *thread)
{
    thread->pace.step_began = thread->object.phone->scheduler.now;
    thread->pace.previous_step_was_long = thread->pace.step_is_long;
    thread->pace.owes = false;
}

int64_t midp_pacing_end_of_rest(MidpThread *thread, int64_t milliseconds)
{
    int64_t end = midp_scheduler_time_in(thread->object.phone, milliseconds);
    return thread->pace.owes ? end_of_threads_step(thread, end) : end;
}

void midp_pacing_rested(MidpThread *thread)
{
    if (thread->pace.owes)
        begin_step(thread);
    midp_pacing_forgive(thread);
}

void midp_pacing_forgive(MidpThread *thread)
{
    thread->pace = (MidpPace){.step_began = thread->pace.step_began,
                              .previous_step_was_long = thread->pace.previous_step_was_long};
}

void midp_pacing_skip_step(MidpThread *thread)
{
    const MidpPhone *phone = thread->object.phone;
    thread->pace.step_began = phone->scheduler.now - midp_pacing_interval(phone);
}

void midp_pacing_rest(MidpPhone *phone, int64_t milliseconds)
{
    MidpThread *thread = phone->scheduler.running;
    if (!thread)
        return;
    midp_scheduler_block(phone, midp_pacing_end_of_rest(thread, milliseconds));
    midp_pacing_rested(thread);
}

static void count_paint(MidpThread *thread)
{
    MidpPhone *phone = thread->object.phone;
    MidpPace *pace = &thread->pace;
    if (!pace->has_uncounted_paint)
        return;
    pace->has_uncounted_paint = false;
    if (pace->paints < FREE_PAINTS) {
        pace->paints++;
        return;
    }
    int64_t end = end_of_threads_step(thread, phone->scheduler.now);
    if (end > phone->scheduler.now) {
        MIDP_TRACE(phone, "pace");
        midp_scheduler_block(phone, end);
    }
    begin_step(thread);
}

void midp_pacing_before_repaint(MidpPhone *phone, bool merges, bool whole_canvas)
{
    MidpThread *thread = phone->scheduler.running;
    if (!thread)
        return;
    if (merges && thread->pace.merged_requests < FREE_MERGED_REQUESTS)
        thread->pace.merged_requests += whole_canvas ? WHOLE_CANVAS_COUNTS_AS : 1;
    else
        count_paint(thread);
    thread->pace.owes = thread->pace.has_uncounted_paint = true;
    midp_clock_note_paint(phone);
    midp_taps_note_repaint(phone);
}

void midp_pacing_after_service(MidpPhone *phone)
{
    MidpThread *thread = phone->scheduler.running;
    if (!thread)
        return;
    thread->pace.merged_requests = 0;
    count_paint(thread);
}
