/* Do boxes a and b share a pixel? A box whose w or h is 0 or less has no pixels.
 *
 *     a a # b b  true         a a a b b b  false: they only touch
 *
 * No number is beyond 100,000, either way.
 *
 * Check it with: sh check.sh overlap.c */
#include "exercise.h"

bool boxes_overlap(Box a, Box b)
{
    not_written_yet(); /* Replace this line with your answer. */
}
