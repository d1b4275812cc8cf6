/* Shrunk boxes and figures of several boxes, against their pixels. */
#include "actor/cases.h"
#include "support/suite.h"

#include <actor/compound.h>

#define SHRINKING_FORMAT BOX_FORMAT " less %d, %d, %d, %d is " BOX_FORMAT
#define MARGIN_FIELDS(margins) (margins).left, (margins).top, (margins).right, (margins).bottom

/* Whether a pixel has at least the margins between it and the ends of its span. */
static bool is_kept(Wide pixel, Wide start, Wide size, Wide before, Wide after)
{
    return pixel - start >= before && start + size - 1 - pixel >= after;
}

TEST(every_small_shrunk_box_has_the_pixels_inside_the_margins)
{
    for (int32_t number = 0;; number++) {
        int32_t rest = number;
        int32_t w = take_digit(&rest, 0, 4), h = take_digit(&rest, 0, 4);
        int32_t left = take_digit(&rest, -2, 3), top = take_digit(&rest, -2, 3);
        int32_t right = take_digit(&rest, -2, 3), bottom = take_digit(&rest, -2, 3);
        if (rest)
            break;
        ActorMargins margins = {left, top, right, bottom};
        ActorBox box = {1, -1, w, h}, shrunk = actor_box_shrunk(box, margins);
        for (int32_t i = -5; i < 10; i++)
            EXPECT(shrunk.w >= 0 && shrunk.h >= 0 &&
                       is_kept(i, shrunk.x, shrunk.w, 0, 0) == is_kept(i, box.x, w, left, right) &&
                       is_kept(i, shrunk.y, shrunk.h, 0, 0) == is_kept(i, box.y, h, top, bottom),
                   SHRINKING_FORMAT, BOX_FIELDS(box), MARGIN_FIELDS(margins), BOX_FIELDS(shrunk));
    }
}

/* Cutting adds no pixel, and loses one only for want of room in an int32_t. */
static bool is_cut_to_fit(int32_t start, int32_t size, Wide first, Wide last)
{
    if (first > last || first > INT32_MAX || last < INT32_MIN)
        return size == 0;
    Wide end = (Wide)start + size - 1;
    return start == fitted(first) && (end == last || (end < last && size == INT32_MAX));
}

TEST(a_shrunk_box_of_any_size_is_cut_to_fit)
{
    Dice dice = {6};
    for (int32_t i = 0; i < 100000; i++) {
        ActorBox box = roll_box(&dice);
        int32_t left = roll_int32(&dice), top = roll_int32(&dice);
        int32_t right = i % 2 ? roll_int32(&dice) : roll_near(&dice, (Wide)box.w - left);
        int32_t bottom = i % 3 ? roll_int32(&dice) : roll_near(&dice, (Wide)box.h - top);
        ActorMargins margins = {left, top, right, bottom};
        ActorBox shrunk = actor_box_shrunk(box, margins);
        WideBox wide = wide_box(box, 0, 0);
        EXPECT(is_cut_to_fit(shrunk.x, shrunk.w, wide.x + left, wide.x + wide.w - 1 - right) &&
                   is_cut_to_fit(shrunk.y, shrunk.h, wide.y + top, wide.y + wide.h - 1 - bottom),
               SHRINKING_FORMAT, BOX_FIELDS(box), MARGIN_FIELDS(margins), BOX_FIELDS(shrunk));
    }
}

TEST(a_box_shrunk_to_beyond_int32_gains_no_pixel)
{
    ActorBox box = {INT32_MAX - 1, INT32_MAX - 1, 10, 10};
    ActorBox shrunk = actor_box_shrunk(box, (ActorMargins){2, 1, 0, 0});
    ck_assert_int_eq(shrunk.w, 0);
    ck_assert_int_eq(shrunk.y, INT32_MAX);
    ck_assert_int_eq(shrunk.h, 9);
}

/* One bit for each pixel of an 8x8 grid. */
static uint64_t pixels_of(const ActorBox *boxes, int32_t count, int32_t x, int32_t y)
{
    uint64_t pixels = 0;
    for (int32_t i = 0; i < count; i++)
        for (int32_t row = 0; row < boxes[i].h; row++)
            for (int32_t column = 0; column < boxes[i].w; column++)
                pixels |= UINT64_C(1) << ((y + boxes[i].y + row) * 8 + x + boxes[i].x + column);
    return pixels;
}

TEST(every_small_figure_of_two_boxes_agrees_with_its_pixels)
{
    static const ActorBox hook[] = {{0, 0, 1, 3}, {0, 2, 3, 1}, {2, 0, 1, 1}};
    ActorCompound b = actor_compound(hook, COUNT(hook));
    uint64_t hook_pixels = pixels_of(hook, COUNT(hook), 2, 2);
    for (int32_t number = 0;; number++) {
        int32_t rest = number;
        ActorBox boxes[2];
        for (int i = 0; i < COUNT(boxes); i++) {
            int32_t x = take_digit(&rest, -1, 1), y = take_digit(&rest, -1, 1);
            int32_t w = take_digit(&rest, 0, 2), h = take_digit(&rest, 0, 2);
            boxes[i] = (ActorBox){x, y, w, h};
        }
        int32_t x = take_digit(&rest, 1, 5), y = take_digit(&rest, 1, 5);
        if (rest)
            break;
        ActorCompound a = actor_compound(boxes, COUNT(boxes));
        bool is_hit = (pixels_of(boxes, COUNT(boxes), x, y) & hook_pixels) != 0;
        EXPECT(actor_compound_overlaps(&a, x, y, &b, 2, 2) == is_hit &&
                   actor_compound_overlaps(&b, 2, 2, &a, x, y) == is_hit,
               BOX_FORMAT " and " BOX_FORMAT " at %d, %d", BOX_FIELDS(boxes[0]),
               BOX_FIELDS(boxes[1]), x, y);
    }
}

enum { MOST_BOXES = 3 };

static ActorCompound roll_figure(Dice *dice, ActorBox boxes[MOST_BOXES])
{
    for (int32_t i = 0; i < MOST_BOXES; i++) {
        boxes[i] = roll_box(dice);
        boxes[i].h = roll(dice, 0, 7) ? boxes[i].h : roll_int32(dice);
    }
    return actor_compound(boxes, (int32_t)roll(dice, 1, MOST_BOXES));
}

TEST(figures_of_any_size_agree_with_every_pair_of_their_boxes)
{
    enum { CASES = 100000 };
    Dice dice = {7};
    int32_t hits = 0;
    for (int32_t i = 0; i < CASES; i++) {
        ActorBox a_boxes[MOST_BOXES], b_boxes[MOST_BOXES];
        ActorCompound a = roll_figure(&dice, a_boxes), b = roll_figure(&dice, b_boxes);
        int32_t bx = roll_int32(&dice), by = roll_int32(&dice);
        ActorBox near = a_boxes[roll(&dice, 0, a.count - 1)];
        WideBox target = wide_box(b_boxes[roll(&dice, 0, b.count - 1)], bx, by);
        int32_t ax = fitted(roll_beside(&dice, near.w, target.x, target.w) - near.x);
        int32_t ay = fitted(roll_beside(&dice, near.h, target.y, target.h) - near.y);
        bool is_hit = false;
        for (int32_t pair = 0; pair < a.count * b.count; pair++)
            is_hit |= wide_share_pixel(wide_box(a_boxes[pair % a.count], ax, ay),
                                       wide_box(b_boxes[pair / a.count], bx, by));
        EXPECT(actor_compound_overlaps(&a, ax, ay, &b, bx, by) == is_hit, "case %d", i);
        hits += is_hit;
    }
    assert_mixed(hits, CASES);
}

TEST(a_figure_of_no_boxes_hits_nothing)
{
    static const ActorBox around = {-9, -9, 18, 18};
    ActorCompound none = actor_compound(NULL, 0), other = actor_compound(&around, 1);
    ck_assert(!actor_compound_overlaps(&none, 0, 0, &other, 0, 0));
    ck_assert(!actor_compound_overlaps(&other, 0, 0, &none, 0, 0));
    ck_assert(!actor_compound_overlaps(&none, INT32_MIN, INT32_MAX, &none, INT32_MAX, INT32_MIN));
}
