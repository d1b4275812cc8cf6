#include "host/play/pace.h"

#include "base/base.h"

/* A virtual millisecond has this many parts. */
enum { PARTS = 400 };

/* In parts for each real millisecond. */
static uint32_t rate_of(const MidpPace *pace)
{
    static const uint32_t quarters[] = {
        [MIDP_SPEED_NORMAL] = 4, [MIDP_SPEED_FAST] = 16, [MIDP_SPEED_SLOW] = 1};
    return quarters[pace->speed] * (uint32_t)(pace->percent ? pace->percent : 100);
}

int32_t midp_pace_plan_sleep(MidpPace *pace, uint32_t now, int64_t wanted)
{
    if (wanted < INT32_MAX)
        wanted = (PARTS * wanted + rate_of(pace) - 1) / rate_of(pace);
    pace->expected =
        (uint32_t)midp_clamp(wanted, MIDP_PACE_SHORTEST_SLEEP, MIDP_PACE_LONGEST_SLEEP);
    uint32_t spent = now - pace->counted_until;
    return spent < pace->expected ? (int32_t)(pace->expected - spent) : 0;
}

int32_t midp_pace_take(MidpPace *pace, uint32_t now)
{
    uint32_t passed = now - pace->counted_until, most = pace->expected + MIDP_PACE_LONGEST_LAG;
    uint32_t parts = (passed < most ? passed : most) * rate_of(pace) + pace->parts_left_over;
    *pace = (MidpPace){now, 0, pace->speed, pace->percent, parts % PARTS};
    return (int32_t)(parts / PARTS);
}
