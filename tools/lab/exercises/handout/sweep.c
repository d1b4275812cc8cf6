/* Box a glides in a straight line by move.dx, move.dy, while b stands still. Do they overlap at any
 * moment, the first and the last included? Touching does not count, and a sliver of a pixel does.
 * Sizes are 1 or more, and no number is beyond ten thousand. This is the hard one.
 *
 *     a . b . A     true, though a is clear of b at the start and at the end (A)
 *
 * Check it with: sh check.sh sweep.c */
#include "exercise.h"

bool hits_on_the_way(Box a, Box b, Move move)
{
    not_written_yet(); /* Replace this line with your answer. */
}
