#include "phone/pacing.h"

#include "lang/integers.h"
#include "phone/state.h"
#include "phone/trace.h"

/* How much one step of a game may do before it is taken for a loop that never rests. A step may
 * well repaint hundreds of squares of a board, but not the whole Canvas as often. */
enum { FREE_PAINTS = 3, FREE_MERGED_REQUESTS = 1024, WHOLE_CANVAS_COUNTS_AS = 32 };

static int64_t end_of_step(const MidpThread *thread)
{
    int32_t interval = thread->object.phone->device.frame_interval;
    return midp_smaller(thread->pace.step_began, MIDP_NEVER - interval) + interval;
}

int64_t midp_pacing_end_of_rest(const MidpThread *thread, int64_t milliseconds)
{
    int64_t end = midp_scheduler_time_in(thread->object.phone, milliseconds);
    return thread->pace.owes ? midp_larger(end, end_of_step(thread)) : end;
}

void midp_pacing_rested(MidpThread *thread)
{
    if (thread->pace.owes)
        thread->pace.step_began = thread->object.phone->scheduler.now;
    midp_pacing_forgive(thread);
}

void midp_pacing_forgive(MidpThread *thread)
{
    thread->pace = (MidpPace){.step_began = thread->pace.step_began};
}

void midp_pacing_skip_step(MidpThread *thread)
{
    const MidpPhone *phone = thread->object.phone;
    thread->pace.step_began = phone->scheduler.now - phone->device.frame_interval;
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
    if (end_of_step(thread) > phone->scheduler.now) {
        MIDP_TRACE(phone, "pace");
        midp_scheduler_block(phone, end_of_step(thread));
    }
    pace->step_began = phone->scheduler.now;
    pace->owes = false;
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
}

void midp_pacing_after_service(MidpPhone *phone)
{
    MidpThread *thread = phone->scheduler.running;
    if (!thread)
        return;
    thread->pace.merged_requests = 0;
    count_paint(thread);
}
