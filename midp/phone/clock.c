#include "phone/clock.h"

#include "base/trace.h"
#include "phone/state.h"

#include <midp/system.h>

/* A paint may time itself. It may also read the clock for each sprite, which must stay cheap. */
enum { READS_PER_MILLISECOND = 100, TIMED_READS_IN_PAINT = 2 };

void midp_clock_note_paint(MidpPhone *phone)
{
    phone->clock.has_painted = true;
    if (!phone->display.is_painting)
        phone->clock.reads_in_paint = 0;
}

static void pay_for_reading(MidpPhone *phone)
{
    MidpScheduler *scheduler = &phone->scheduler;
    MidpClock *clock = &phone->clock;
    if (++scheduler->clock_reads % READS_PER_MILLISECOND == 0) {
        MIDP_TRACE(phone, "currentTimeMillis");
        midp_scheduler_block(phone, midp_scheduler_time_in(phone, 1));
    } else if (phone->model->painting_takes_time && clock->has_painted &&
               scheduler->now < clock->stale_until) {
        MIDP_TRACE(phone, "currentTimeMillis");
        midp_scheduler_work(phone, 1);
    }
    clock->stale_until = midp_scheduler_time_in(phone, 1);
    clock->has_painted = phone->display.is_painting && clock->reads_in_paint < TIMED_READS_IN_PAINT;
    clock->reads_in_paint += clock->has_painted;
}

int64_t midp_system_current_time_millis(MidpPhone *phone)
{
    if (phone->scheduler.running)
        pay_for_reading(phone);
    return midp_phone_date(phone);
}
