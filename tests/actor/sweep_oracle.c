#include "actor/sweep_oracle.h"

static Wide steps_of(Move move)
{
    return 2 * wide_abs(move.dx ? move.dx : 1) * wide_abs(move.dy ? move.dy : 1);
}

static WideBox magnified(WideBox box, Wide scale)
{
    return (WideBox){box.x * scale, box.y * scale, box.w * scale, box.h * scale};
}

static WideBox box_in_frame(Move move, Wide frame)
{
    WideBox box = magnified(wide_box(move.box, 0, 0), steps_of(move));
    return (WideBox){box.x + move.dx * frame, box.y + move.dy * frame, box.w, box.h};
}

static bool overlaps_in_frame(Move move, WideBox wall, Wide frame)
{
    return wide_share_pixel(box_in_frame(move, frame), magnified(wall, steps_of(move)));
}

/* The contact is in the frame before the first that shows an overlap. */
static Observation observation_before(Move move, WideBox wall, Wide first_overlap)
{
    Observation seen = {.is_hit = true, .steps = steps_of(move)};
    if (first_overlap == 0)
        return seen;
    seen.frame = first_overlap - 1;
    WideBox a = box_in_frame(move, seen.frame), b = magnified(wall, seen.steps);
    bool left = a.x + a.w == b.x, right = a.x == b.x + b.w;
    bool top = a.y + a.h == b.y, bottom = a.y == b.y + b.h;
    if (top || bottom)
        seen.side = top ? ACTOR_SIDE_TOP : ACTOR_SIDE_BOTTOM;
    else
        seen.side = left ? ACTOR_SIDE_LEFT : ACTOR_SIDE_RIGHT;
    seen.is_corner = (left || right) && (top || bottom);
    seen.dx = (int32_t)(move.dx * seen.frame / seen.steps);
    seen.dy = (int32_t)(move.dy * seen.frame / seen.steps);
    return seen;
}

Observation oracle_every_frame(Move move, WideBox wall)
{
    Wide steps = steps_of(move);
    WideBox a = box_in_frame(move, 0), b = magnified(wall, steps);
    for (Wide frame = 0; frame <= steps; frame++, a.x += move.dx, a.y += move.dy)
        if (wide_share_pixel(a, b))
            return observation_before(move, wall, frame);
    return (Observation){.is_hit = false};
}

static Wide frame_after(Move move, Wide distance, Wide speed)
{
    return speed ? distance * (steps_of(move) / speed) + 1 : 0;
}

Observation oracle_key_frames(Move move, WideBox wall)
{
    WideBox a = wide_box(move.box, 0, 0);
    const Wide frames[] = {0, frame_after(move, wall.x - a.x - a.w, move.dx),
                           frame_after(move, wall.x + wall.w - a.x, move.dx),
                           frame_after(move, wall.y - a.y - a.h, move.dy),
                           frame_after(move, wall.y + wall.h - a.y, move.dy)};
    Wide never = steps_of(move) + 1, first = never;
    for (size_t i = 0; i < sizeof frames / sizeof frames[0]; i++)
        if (frames[i] >= 0 && frames[i] < first && overlaps_in_frame(move, wall, frames[i]))
            first = frames[i];
    return first == never ? (Observation){.is_hit = false} : observation_before(move, wall, first);
}

bool oracle_agrees(Observation seen, bool is_hit, ActorContact contact)
{
    if (!is_hit || !seen.is_hit)
        return is_hit == seen.is_hit;
    ActorTime time = contact.time;
    return time.denominator >= 1 && time.denominator <= INT64_C(1) << 31 &&
           time.numerator * seen.steps == seen.frame * time.denominator &&
           contact.side == seen.side && contact.is_corner == seen.is_corner &&
           contact.dx == seen.dx && contact.dy == seen.dy;
}

Move roll_move_at(Dice *dice, WideBox wall)
{
    Move move = {.box = roll_box(dice)};
    /* Whole multiples of one stride pass exactly through corners. */
    int64_t strides = roll(dice, 1, 4), taken = roll(dice, 0, strides);
    int64_t stride_x = roll(dice, 0, 7) ? roll_int32(dice) / strides : 0;
    int64_t stride_y = roll(dice, 0, 7) ? roll_int32(dice) / strides : 0;
    move.dx = fitted(stride_x * strides + (roll(dice, 0, 3) == 0));
    move.dy = fitted(stride_y * strides - (roll(dice, 0, 3) == 0));
    move.box.x = fitted(roll_beside(dice, move.box.w, wall.x, wall.w) - (Wide)stride_x * taken);
    move.box.y = fitted(roll_beside(dice, move.box.h, wall.y, wall.h) - (Wide)stride_y * taken);
    return move;
}
