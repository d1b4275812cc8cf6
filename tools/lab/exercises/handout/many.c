/* How many pairs of these boxes share a pixel? There may be 60,000 boxes, and you have a second.
 * Testing every pair takes too long, so test only those that are near each other: with a grid, or
 * by sorting a copy. You may use malloc, or static arrays.
 *
 *     a a # b # c     The answer is 2: a with b, and b with c.
 *
 * The count is from 0 to 60,000, each x and y from 0 to 4,095, and each size from 1 to 16. Hundreds
 * of boxes may lie in one place. Do without float and double.
 *
 * Check it with: sh check.sh many.c */
#include "exercise.h"

int32_t count_overlapping_pairs(const Box *boxes, int32_t count)
{
    not_written_yet(); /* Replace this line with your answer. */
}
