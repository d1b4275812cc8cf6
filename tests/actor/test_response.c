/* Push-out, against a search for the shortest move that frees the box. */
#include "actor/cases.h"
#include "support/suite.h"

#include <actor/response.h>

static const ActorPush ways_out[] = {{ACTOR_SIDE_TOP, 0, -1},
                                     {ACTOR_SIDE_BOTTOM, 0, 1},
                                     {ACTOR_SIDE_LEFT, -1, 0},
                                     {ACTOR_SIDE_RIGHT, 1, 0}};

/* The first of the four moves of this length that frees `a`, if any does. */
static ActorPush way_out(ActorBox a, ActorBox b, int64_t length)
{
    for (int i = 0; i < COUNT(ways_out); i++) {
        ActorPush push = {ways_out[i].side, ways_out[i].dx * length, ways_out[i].dy * length};
        if (!wide_share_pixel(wide_box(a, push.dx, push.dy), wide_box(b, 0, 0)))
            return push;
    }
    return (ActorPush){ACTOR_SIDE_NONE, 0, 0};
}

static ActorPush shortest_way_out(ActorBox a, ActorBox b)
{
    if (!wide_share_pixel(wide_box(a, 0, 0), wide_box(b, 0, 0)))
        return (ActorPush){ACTOR_SIDE_NONE, 0, 0};
    int64_t too_short = 0;
    for (int64_t step = INT64_C(1) << 32; step > 0; step /= 2)
        if (way_out(a, b, too_short + step).side == ACTOR_SIDE_NONE)
            too_short += step;
    return way_out(a, b, too_short + 1);
}

static bool check_push(ActorBox a, ActorBox b)
{
    ActorPush push = actor_box_push_out(a, b), right = shortest_way_out(a, b);
    EXPECT(push.side == right.side && push.dx == right.dx && push.dy == right.dy,
           BOX_FORMAT " out of " BOX_FORMAT, BOX_FIELDS(a), BOX_FIELDS(b));
    return push.side != ACTOR_SIDE_NONE;
}

TEST(every_small_push_is_the_shortest_way_out)
{
    for (int32_t number = 0;; number++) {
        int32_t rest = number;
        int32_t x = take_digit(&rest, -5, 5), y = take_digit(&rest, -5, 5);
        int32_t w = take_digit(&rest, -1, 4), h = take_digit(&rest, -1, 4);
        int32_t other_w = take_digit(&rest, -1, 4), other_h = take_digit(&rest, -1, 4);
        if (rest)
            break;
        check_push((ActorBox){x, y, w, h}, (ActorBox){0, 0, other_w, other_h});
    }
}

TEST(a_push_of_any_size_is_the_shortest_way_out)
{
    enum { CASES = 50000 };
    Dice dice = {3};
    int32_t hits = 0;
    for (int32_t i = 0; i < CASES; i++) {
        ActorBox b = roll_box(&dice);
        hits += check_push(roll_box_beside(&dice, b), b);
    }
    assert_mixed(hits, CASES);
}

static const struct {
    ActorBox box;
    ActorPush push;
} pushes_out_of_a_block[] = {
    {{3, -3, 4, 4}, {ACTOR_SIDE_TOP, 0, -1}},  /* sunk into a floor */
    {{3, 8, 4, 4}, {ACTOR_SIDE_BOTTOM, 0, 2}}, /* its head in a ceiling */
    {{-1, 3, 4, 4}, {ACTOR_SIDE_LEFT, -3, 0}}, /* in a wall */
    {{4, 3, 4, 4}, {ACTOR_SIDE_RIGHT, 6, 0}},  /* more than half way through */
    {{3, 3, 4, 4}, {ACTOR_SIDE_TOP, 0, -7}},   /* in the very middle */
    {{8, 8, 4, 4}, {ACTOR_SIDE_BOTTOM, 0, 2}}, /* as far into two sides */
    {{10, 10, 4, 4}, {ACTOR_SIDE_NONE, 0, 0}}, /* corner to corner */
};

TEST_EACH(the_side_is_that_of_the_thing_that_was_hit, pushes_out_of_a_block)
{
    ActorPush push = actor_box_push_out(pushes_out_of_a_block[_i].box, (ActorBox){0, 0, 10, 10});
    ActorPush right = pushes_out_of_a_block[_i].push;
    ck_assert_int_eq(push.side, right.side);
    ck_assert_int_eq(push.dx, right.dx);
    ck_assert_int_eq(push.dy, right.dy);
}
