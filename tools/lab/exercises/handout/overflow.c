/* Do boxes a and b share a pixel? It is the question of overlap.c, but now the numbers may be any
 * that fit in an int32_t, from -2147483648 to 2147483647. A box may stick out beyond the last of
 * them.
 *
 * The checker makes a sum that is too large wrap round, as it does in Java.
 *
 * Check it with: sh check.sh overflow.c */
#include "exercise.h"

bool far_boxes_overlap(Box a, Box b)
{
    not_written_yet(); /* Replace this line with your answer. */
}
