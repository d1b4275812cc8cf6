/* The sweep, against an oracle that steps through the move. */
#include "actor/sweep_oracle.h"
#include "support/suite.h"

#include <actor/sweep.h>

static bool check_sweep(Move move, ActorBox wall, Observation seen)
{
    ActorContact contact = {.dx = 77};
    bool is_hit = actor_box_sweep(move.box, move.dx, move.dy, wall, &contact);
    EXPECT(oracle_agrees(seen, is_hit, contact) && (is_hit || contact.dx == 77) &&
               actor_box_sweep(move.box, move.dx, move.dy, wall, NULL) == is_hit,
           MOVE_FORMAT " at " BOX_FORMAT ": hit %d, side %d, after %d, %d", MOVE_FIELDS(move),
           BOX_FIELDS(wall), is_hit, contact.side, contact.dx, contact.dy);
    return is_hit;
}

TEST(every_short_move_agrees_with_the_oracle)
{
    for (int32_t number = 0;; number++) {
        int32_t rest = number;
        int32_t x = take_digit(&rest, -5, 5), y = take_digit(&rest, -5, 5);
        int32_t dx = take_digit(&rest, -5, 5), dy = take_digit(&rest, -5, 5);
        int32_t w = take_digit(&rest, 0, 2), h = take_digit(&rest, 0, 2);
        int32_t wall_w = take_digit(&rest, 0, 2), wall_h = take_digit(&rest, 0, 2);
        if (rest)
            break;
        Move move = {{x, y, w, h}, dx, dy};
        ActorBox wall = {0, 0, wall_w, wall_h};
        check_sweep(move, wall, oracle_every_frame(move, wide_box(wall, 0, 0)));
    }
}

TEST(near_misses_of_any_size_agree_with_their_key_frames)
{
    enum { CASES = 300000 };
    Dice dice = {1};
    int32_t hits = 0, corners = 0;
    for (int32_t i = 0; i < CASES; i++) {
        ActorBox wall = roll_box(&dice);
        Move move = roll_move_at(&dice, wide_box(wall, 0, 0));
        Observation seen = oracle_key_frames(move, wide_box(wall, 0, 0));
        hits += check_sweep(move, wall, seen);
        corners += seen.is_corner;
    }
    assert_mixed(hits, CASES);
    ck_assert_int_gt(corners, 1000);
}

static const int32_t extremes[] = {INT32_MIN, -1, 0, 1, INT32_MAX};

TEST(every_mix_of_extreme_values_agrees_with_its_key_frames)
{
    for (int32_t number = 0;; number++) {
        int32_t rest = number, values[7];
        for (int i = 0; i < COUNT(values); i++)
            values[i] = extremes[take_digit(&rest, 0, COUNT(extremes) - 1)];
        if (rest)
            break;
        Move move = {{values[0], values[1], values[2], INT32_MAX}, values[3], values[4]};
        ActorBox wall = {values[5], values[6], INT32_MAX, 1};
        check_sweep(move, wall, oracle_key_frames(move, wide_box(wall, 0, 0)));
    }
}

TEST(times_that_barely_differ_are_put_in_order)
{
    Dice dice = {2};
    for (int32_t i = 0; i < 100000; i++) {
        ActorTime a = {0, roll_size(&dice) + roll(&dice, 0, 1)};
        ActorTime b = {0, roll_size(&dice) + roll(&dice, 0, 1)};
        a.numerator = roll(&dice, 0, a.denominator);
        b.numerator = a.numerator * b.denominator / a.denominator; /* a, rounded down */
        bool was_rounded = a.numerator * b.denominator % a.denominator != 0;
        EXPECT(actor_time_is_before(b, a) == was_rounded && !actor_time_is_before(a, b), "case %d",
               i);
    }
}

TEST(a_fast_bullet_hits_a_thin_wall)
{
    ActorContact contact;
    ck_assert(actor_box_sweep((ActorBox){0, 0, 2, 2}, 16, 0, (ActorBox){9, 0, 1, 2}, &contact));
    ck_assert_int_eq(contact.time.numerator * 16, contact.time.denominator * 7);
    ck_assert_int_eq(contact.side, ACTOR_SIDE_LEFT);
    ck_assert_int_eq(contact.dx, 7);
}

/* ---- Faults that users report in other libraries. Seams are in test_slide.c. ---- */

static const ActorBox block = {0, 0, 10, 10};

static const Move corners_in_line[] = {
    {{-20, 0, 10, 10}, 20, -20},  /* brushes the top left corner */
    {{0, 20, 10, 10}, 20, -20},   /* brushes the bottom right corner */
    {{-20, -20, 10, 10}, 10, 10}, /* ends corner to corner */
    {{10, 10, 10, 10}, 5, 5},     /* leaves from corner to corner */
    {{-10, -10, 10, 10}, 40, 0},  /* from the corner along the top */
    {{-10, -10, 10, 10}, 0, 40},  /* from the corner along the left */
};

TEST_EACH(corners_that_line_up_exactly_are_no_false_hit, corners_in_line)
{
    Move move = corners_in_line[_i];
    ck_assert(!actor_box_sweep(move.box, move.dx, move.dy, block, NULL));
}

TEST(a_corner_that_runs_into_a_corner_is_a_hit)
{
    ActorContact contact;
    ck_assert(actor_box_sweep((ActorBox){-20, -20, 10, 10}, 11, 11, block, &contact));
    ck_assert(contact.is_corner && contact.side == ACTOR_SIDE_TOP);
    ck_assert(contact.dx == 10 && contact.dy == 10);
}

TEST_TIMES(a_move_that_starts_overlapping_does_not_jump_backwards, 9)
{
    ActorContact contact;
    int32_t dx = (_i % 3 - 1) * 30, dy = (_i / 3 - 1) * 30;
    ck_assert(actor_box_sweep((ActorBox){-2, 3, 4, 4}, dx, dy, block, &contact));
    ck_assert(contact.time.numerator == 0 && contact.dx == 0 && contact.dy == 0);
    ck_assert_int_eq(contact.side, ACTOR_SIDE_NONE);
}

TEST(an_axis_that_does_not_move_divides_nothing_by_zero)
{
    ActorContact contact;
    ck_assert(actor_box_sweep((ActorBox){9, -9, 4, 4}, 0, 20, block, &contact));
    ck_assert(contact.side == ACTOR_SIDE_TOP && contact.dx == 0 && contact.dy == 5);
    ck_assert(actor_box_sweep((ActorBox){15, 9, 4, 4}, -20, 0, block, &contact));
    ck_assert(contact.side == ACTOR_SIDE_RIGHT && contact.dx == -5 && contact.dy == 0);
    ck_assert(!actor_box_sweep((ActorBox){10, -9, 4, 4}, 0, 20, block, &contact));
    ck_assert(!actor_box_sweep((ActorBox){10, 0, 4, 4}, 0, 0, block, &contact));
}

TEST(the_yes_or_no_test_never_disagrees_with_the_contact_tests)
{
    Dice dice = {4};
    for (int32_t i = 0; i < 100000; i++) {
        ActorBox b = roll_box(&dice), a = roll_box_beside(&dice, b);
        a.w = i % 8 ? a.w : (int32_t)roll(&dice, -1, 0);
        ActorContact contact;
        bool overlaps = actor_box_overlaps(a, b);
        EXPECT(actor_box_sweep(a, 0, 0, b, &contact) == overlaps &&
                   (actor_box_push_out(a, b).side != ACTOR_SIDE_NONE) == overlaps,
               BOX_FORMAT " and " BOX_FORMAT, BOX_FIELDS(a), BOX_FIELDS(b));
    }
}
