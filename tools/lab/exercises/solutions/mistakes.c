#include "exercise.h"

static bool overlap(Box a, Box b)
{
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

/* With one test for all the hazards, only the hero's box differs. */
bool hazard_hurts(Box a, Box b, Hazard hazard)
{
    if (hazard == HAZARD_BAT || hazard == HAZARD_FIREBALL)
        return overlap((Box){a.x + 2, a.y + 2, a.w - 4, a.h - 4}, b);
    if (hazard == HAZARD_SPIKES)
        return overlap((Box){a.x, a.y + a.h - 1, a.w, 1}, b);
    return overlap(a, b);
}
