/* Box a may have sunk into box b. Return the shortest move, straight up, down, left or right, after
 * which a shares no pixel with b. Of equally short moves, any will do. If they share none already,
 * return (Move){0, 0}. All sizes are 1 or more.
 *
 *     . a a . .
 *     b # # b b     The answer is (Move){0, -1}: one pixel up.
 *     b b b b b
 *
 * No number is beyond 100,000, either way.
 *
 * Check it with: sh check.sh push.c */
#include "exercise.h"

Move push_out(Box a, Box b)
{
    not_written_yet(); /* Replace this line with your answer. */
}
