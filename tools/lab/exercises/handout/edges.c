/* This is the edge test with which the shooter decides whether a rock b has rammed the ship a. It
 * has a fault: the player loses a life when the boxes only touch. Mend it, so that it is true just
 * when they share a pixel.
 *
 *     a a # b b  true         a a a b b b  false, but the shooter says true
 *
 * Sizes are 1 or more, and no number is beyond 100,000, either way.
 *
 * Check it with: sh check.sh edges.c */
#include "exercise.h"

bool ship_is_rammed(Box a, Box b)
{
    not_written_yet(); /* Delete this line, check the file to see the test fail, and mend it. */
    bool b_is_above = b.y + b.h < a.y;
    bool b_is_below = b.y > a.y + a.h;
    bool b_is_left = b.x + b.w < a.x;
    bool b_is_right = b.x > a.x + a.w;
    return !(b_is_above || b_is_below || b_is_left || b_is_right);
}
