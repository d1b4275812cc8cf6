/* Do boxes a and b overlap or touch? In this exercise alone, x, y is the CENTRE of a box, and
 * touching counts. All sizes are 1 or more.
 *
 * A box at x = 5 with w = 3 reaches from 3.5 to 6.5. The phones had no float or double, so do
 * without them.
 *
 * No number is beyond 100,000, either way.
 *
 * Check it with: sh check.sh centres.c */
#include "exercise.h"

bool centred_boxes_meet(Box a, Box b)
{
    not_written_yet(); /* Replace this line with your answer. */
}
