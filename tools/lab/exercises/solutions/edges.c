#include "exercise.h"

/* x + w is the first pixel outside a box, so equal edges are a miss. */
bool ship_is_rammed(Box a, Box b)
{
    bool b_is_above = b.y + b.h <= a.y;
    bool b_is_below = b.y >= a.y + a.h;
    bool b_is_left = b.x + b.w <= a.x;
    bool b_is_right = b.x >= a.x + a.w;
    return !(b_is_above || b_is_below || b_is_left || b_is_right);
}
