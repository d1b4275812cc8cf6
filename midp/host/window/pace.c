#include "host/window/pace.h"

int32_t midp_pace_plan_sleep(MidpPace *pace, uint32_t now, int64_t wanted)
{
    pace->expected = wanted < MIDP_PACE_LONGEST_SLEEP ? (uint32_t)wanted : MIDP_PACE_LONGEST_SLEEP;
    uint32_t spent = now - pace->counted_until;
    return spent < pace->expected ? (int32_t)(pace->expected - spent) : 0;
}

int32_t midp_pace_take(MidpPace *pace, uint32_t now)
{
    uint32_t passed = now - pace->counted_until, most = pace->expected + MIDP_PACE_LONGEST_LAG;
    *pace = (MidpPace){.counted_until = now};
    return (int32_t)(passed < most ? passed : most);
}
