/* Does hazard b hurt the hero a? This is what the game's designer asked for:
 *
 *     A bat or a fireball hurts if it shares a pixel with the hero's box, less a margin of 2
 *     pixels on every side.
 *     A rock or a fence hurts if it shares a pixel with his whole box.
 *     Spikes hurt if they share a pixel with his bottom row.
 *
 * The code below has five mistakes, and each comes from a game that was sold. Find and mend them.
 * The hero is at least 5 x 5, a hazard at least 1 x 1, and no number is beyond 100,000, either way.
 *
 * Check it with: sh check.sh mistakes.c */
#include "exercise.h"

static inline bool overlap(Box a, Box b)
{
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

static inline bool is_within(int32_t place, int32_t start, int32_t size)
{
    return place > start && place < start + size;
}

bool hazard_hurts(Box a, Box b, Hazard hazard)
{
    not_written_yet(); /* Delete this line, check the file to see the test fail, and mend it. */
    int32_t feet = a.y + a.h - 1;
    switch (hazard) {
    case HAZARD_BAT:
        return overlap((Box){a.x - 2, a.y - 2, a.w + 4, a.h + 4}, b);
    case HAZARD_FIREBALL:
        return overlap((Box){a.x + 2, a.y + 2, a.w, a.h}, b);
    case HAZARD_ROCK:
        return (is_within(a.x, b.x, b.w) || is_within(b.x, a.x, a.w)) &&
               (is_within(a.y, b.y, b.h) || is_within(b.y, a.y, a.h));
    case HAZARD_FENCE:
        return a.x <= b.x + b.w && b.x <= a.x + a.w && a.y <= b.y + b.h && b.y <= a.y + a.h;
    default: /* HAZARD_SPIKES */
        for (int32_t third = 0; third < 3; third++)
            if (overlap((Box){a.x + third * a.w / 3, feet, 1, 1}, b))
                return true;
        return false;
    }
}
