/* Is every pixel of box b also in box a? A game asks this to keep an actor on the screen. All sizes
 * are 1 or more.
 *
 *     a a # #  true           a a # # b  false
 *
 * No number is beyond 100,000, either way.
 *
 * Check it with: sh check.sh contains.c */
#include "exercise.h"

bool box_contains(Box a, Box b)
{
    not_written_yet(); /* Replace this line with your answer. */
}
