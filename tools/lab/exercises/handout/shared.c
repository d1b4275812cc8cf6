/* Which pixels do boxes a and b share? Return them as a box, or (Box){0, 0, 0, 0} if there are
 * none. A game draws its sparks there. All sizes are 1 or more.
 *
 *     a a a a .
 *     a a # # b     With a at 0, 0, the answer is (Box){2, 1, 2, 1}.
 *     . . b b b
 *
 * No number is beyond 100,000, either way.
 *
 * Check it with: sh check.sh shared.c */
#include "exercise.h"

Box shared_box(Box a, Box b)
{
    not_written_yet(); /* Replace this line with your answer. */
}
