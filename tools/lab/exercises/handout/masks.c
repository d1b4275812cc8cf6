/* Is any pixel opaque in both pictures? exercise.h says what a Mask holds. A loop over the pixels
 * will pass, but a shift and an AND compare a whole row at once.
 *
 *     a a - b b     a.rows = {0xC0000000, 0xF0000000}, and a is 4 x 2 at 0, 0.
 *     a a a # -     b.rows = {0xC0000000, 0x80000000}, and b is 2 x 2 at 3, 0: true.
 *
 * Sizes are from 1 to 32, and no x or y is beyond 100,000, either way.
 *
 * Check it with: sh check.sh masks.c */
#include "exercise.h"

bool masks_overlap(Mask a, Mask b)
{
    not_written_yet(); /* Replace this line with your answer. */
}
