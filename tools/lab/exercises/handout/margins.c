/* Box a is the frame of a picture, and the figure in it is smaller. Take the four margins off the
 * sides of a. Does what is left share a pixel with b? The margins may leave nothing.
 *
 *     - - - - - .
 *     - a a - b b     With margins {left = 1, top = 1, right = 2, bottom = 0}, the answer
 *     - a a - b b     is false: b is in the frame, but only in its margin.
 *
 * Margins are 0 or more, sizes are 1 or more, and no number is beyond 100,000, either way.
 *
 * Check it with: sh check.sh margins.c */
#include "exercise.h"

bool hits_within_margins(Box a, Margins margins, Box b)
{
    not_written_yet(); /* Replace this line with your answer. */
}
