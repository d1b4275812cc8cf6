/* Does box a cover at least one of the four corner pixels of box b? That was many games' whole
 * collision test. You may copy your box_has_point here, and call it.
 *
 *     a a @ b B  true          . B B .
 *     . . B b B                a # # a   false, though they overlap
 *                              . B B .
 *
 * B is a corner of b, and @ is a corner that a covers.
 * Sizes are 1 or more, and no number is beyond 100,000, either way.
 *
 * Check it with: sh check.sh corners.c */
#include "exercise.h"

bool box_has_a_corner_of(Box a, Box b)
{
    not_written_yet(); /* Replace this line with your answer. */
}
