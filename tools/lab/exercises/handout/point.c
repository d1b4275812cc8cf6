/* Is the pixel px, py one of the pixels that box a covers?
 *
 *     . . . . .
 *     . a a a .     This box is {x = 1, y = 1, w = 3, h = 2}.
 *     . a a a .     It has the pixel 3, 2, but not 4, 2.
 *     . . . . .
 *
 * Sizes are 1 or more, and no number is beyond 100,000, either way.
 *
 * Check it with: sh check.sh point.c */
#include "exercise.h"

bool box_has_point(Box a, int32_t px, int32_t py)
{
    not_written_yet(); /* Replace this line with your answer. */
}
