/* In a brawler, higher on the screen means further away. Does a's blow land on b? It does if their
 * feet, at y + h, are less than `depth` apart, and their boxes share a pixel.
 *
 *     a a . .
 *     a # b .     Their feet are 2 apart. So the answer is true if depth is 3,
 *     . b b .     and false if it is 2.
 *     . b b .
 *
 * The sizes and the depth are 1 or more, and no number is beyond 100,000, either way.
 *
 * Check it with: sh check.sh lanes.c */
#include "exercise.h"

bool hits_in_its_lane(Box a, Box b, int32_t depth)
{
    not_written_yet(); /* Replace this line with your answer. */
}
