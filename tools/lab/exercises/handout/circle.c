/* Does circle a overlap box b? It does if some point of the box is nearer to the circle's centre
 * than the radius. Touching does not count.
 *
 * These are true shapes, not pixels: the box reaches from x to x + w, and from y to y + h. Sizes
 * are 1 or more, and no number is beyond a million. Do without sqrt, float and double.
 *
 * Check it with: sh check.sh circle.c */
#include "exercise.h"

bool circle_overlaps_box(Circle a, Box b)
{
    not_written_yet(); /* Replace this line with your answer. */
}
