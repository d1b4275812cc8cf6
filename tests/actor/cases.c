#include "actor/cases.h"

WideBox wide_box(ActorBox box, Wide dx, Wide dy)
{
    return (WideBox){box.x + dx, box.y + dy, box.w, box.h};
}

bool wide_has_pixel(WideBox box, Wide x, Wide y)
{
    return x >= box.x && x - box.x < box.w && y >= box.y && y - box.y < box.h;
}

/* If they share any pixel, they share the first one that is past both top left corners. */
bool wide_share_pixel(WideBox a, WideBox b)
{
    Wide x = a.x > b.x ? a.x : b.x, y = a.y > b.y ? a.y : b.y;
    return wide_has_pixel(a, x, y) && wide_has_pixel(b, x, y);
}

Wide wide_abs(Wide value)
{
    return value < 0 ? -value : value;
}

int32_t fitted(Wide value)
{
    return (int32_t)(value < INT32_MIN ? INT32_MIN : value > INT32_MAX ? INT32_MAX : value);
}

int32_t take_digit(int32_t *number, int32_t low, int32_t high)
{
    int32_t digit = low + *number % (high - low + 1);
    *number /= high - low + 1;
    return digit;
}

/* SplitMix64. */
int64_t roll(Dice *dice, int64_t low, int64_t high)
{
    uint64_t bits = dice->state += UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return low + (int64_t)((bits ^ bits >> 31) % (uint64_t)(high - low + 1));
}

int32_t roll_size(Dice *dice)
{
    int64_t bits = roll(dice, 0, 39);
    if (bits > 35)
        return (int32_t)(INT32_MAX - roll(dice, 0, 2));
    return (int32_t)roll(dice, 1, bits > 30 ? INT32_MAX : INT64_C(1) << bits);
}

int32_t roll_int32(Dice *dice)
{
    int64_t size = roll_size(dice);
    return roll_near(dice, roll(dice, 0, 1) ? size : -size);
}

ActorBox roll_box(Dice *dice)
{
    int32_t x = roll_int32(dice), y = roll_int32(dice), w = roll_size(dice), h = roll_size(dice);
    return (ActorBox){x, y, w, h};
}

int32_t roll_near(Dice *dice, Wide value)
{
    return fitted(value + roll(dice, -1, 1));
}

Wide roll_beside(Dice *dice, Wide size, Wide other_start, Wide other_size)
{
    Wide slip = roll(dice, -1, 1);
    switch (roll(dice, 0, 2)) {
    case 0:
        return other_start - size + slip;
    case 1:
        return other_start + other_size + slip;
    default:
        return other_start - size + roll(dice, 0, (int64_t)wide_abs(size + other_size));
    }
}

ActorBox roll_box_beside(Dice *dice, ActorBox other)
{
    ActorBox box = roll_box(dice);
    box.x = fitted(roll_beside(dice, box.w, other.x, other.w));
    box.y = fitted(roll_beside(dice, box.h, other.y, other.h));
    return box;
}

void assert_mixed(int32_t hits, int32_t cases)
{
    ck_assert_msg(hits > cases / 10 && cases - hits > cases / 10, "%d hits in %d cases", hits,
                  cases);
}
