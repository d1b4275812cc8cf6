#include "host/play/pace.h"

#include "base/base.h"

/* Quarters of a virtual millisecond for each real one. */
static const uint32_t rates[] = {
    [MIDP_SPEED_NORMAL] = 4, [MIDP_SPEED_FAST] = 16, [MIDP_SPEED_SLOW] = 1};

int32_t midp_pace_plan_sleep(MidpPace *pace, uint32_t now, int64_t wanted)
{
    if (wanted < INT32_MAX)
        wanted = (4 * wanted + rates[pace->speed] - 1) / rates[pace->speed];
    pace->expected =
        (uint32_t)midp_clamp(wanted, MIDP_PACE_SHORTEST_SLEEP, MIDP_PACE_LONGEST_SLEEP);
    uint32_t spent = now - pace->counted_until;
    return spent < pace->expected ? (int32_t)(pace->expected - spent) : 0;
}

int32_t midp_pace_take(MidpPace *pace, uint32_t now)
{
    uint32_t passed = now - pace->counted_until, most = pace->expected + MIDP_PACE_LONGEST_LAG;
    uint32_t quarters =
        (passed < most ? passed : most) * rates[pace->speed] + pace->quarters_left_over;
    *pace = (MidpPace){now, 0, pace->speed, quarters % 4};
    return (int32_t)(quarters / 4);
}
