/* What follows a hit? These are the brawler's rules. Return the monster as it is after one step of
 * the game, in which first a blow lands, if `is_struck`, and then `ms` milliseconds pass.
 *
 *     walking --struck--> hurt, 400 ms --loses 10 health--> walking, or with no health left:
 *                         dying, 400 ms --> blinking, 3000 ms --> removed
 *
 * 1. Only a walking monster heeds a blow.
 * 2. Each state starts, with its timer at 0, at the very moment when the one before it ends. So a
 *    hurt monster's timer is never 400. The timer of a walking or a removed monster stays 0.
 * 3. A blinking monster is hidden for the first 250 ms of each 500, and a removed one for good.
 *    Any other is shown.
 *
 * Health is a multiple of 10, up to 100. `ms` is from 0 to 10,000. Do without float and double.
 *
 * Check it with: sh check.sh hurt.c */
#include "exercise.h"

Monster monster_after(Monster monster, bool is_struck, int32_t ms)
{
    not_written_yet(); /* Replace this line with your answer. */
}
