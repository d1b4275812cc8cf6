#include "exercise.h"

/* Both sides are doubled, so that no half is lost. */
bool centred_boxes_meet(Box a, Box b)
{
    return 2 * abs(a.x - b.x) <= a.w + b.w && 2 * abs(a.y - b.y) <= a.h + b.h;
}
