/* How many empty pixels part boxes a and b? Count those that a chess king steps on, on his shortest
 * way from one box to the other: he may step diagonally. The answer is 0 if the boxes touch or
 * overlap. A game asks this to wake a guard, or to reward a near miss. All sizes are 1 or more.
 *
 *     a a . . . b  3          a . . .
 *                             . . . .  2
 *     a a b b . .  0          . . . b
 *
 * No number is beyond 100,000, either way.
 *
 * Check it with: sh check.sh gap.c */
#include "exercise.h"

int32_t gap_between(Box a, Box b)
{
    not_written_yet(); /* Replace this line with your answer. */
}
