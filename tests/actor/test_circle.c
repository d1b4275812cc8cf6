/* Circles, against a search for a shared point and against square roots of 128 bits. */
#include "actor/cases.h"
#include "support/suite.h"

#include <actor/circle.h>

#define CIRCLE_FORMAT "{%d, %d, %d}"
#define CIRCLE_FIELDS(circle) (circle).x, (circle).y, (circle).radius

/* Rounded down. */
static int64_t square_root(Wide square)
{
    int64_t root = 0;
    for (int64_t bit = square < 4096 ? 32 : INT64_C(1) << 34; bit > 0; bit /= 2)
        if ((Wide)(root + bit) * (root + bit) <= square)
            root += bit;
    return root;
}

static bool is_within(Wide dx, Wide dy, Wide radius)
{
    return square_root(dx * dx + dy * dy) < radius;
}

static bool has(ActorCircle circle, Wide x, Wide y)
{
    return is_within(x - circle.x, y - circle.y, circle.radius);
}

/* Walks from one centre to the other, in search of a point that is in both. */
static bool share_a_point(ActorCircle a, ActorCircle b)
{
    Wide steps = a.radius + b.radius, dx = b.x - a.x, dy = b.y - a.y;
    for (Wide step = 0; step <= steps && steps > 0; step++)
        if (is_within(dx * step, dy * step, a.radius * steps) &&
            is_within(dx * (steps - step), dy * (steps - step), b.radius * steps))
            return true;
    return false;
}

static bool has_a_corner_of_a_pixel(ActorCircle circle, ActorBox box)
{
    for (int32_t pixel = 0; box.w > 0 && pixel < box.w * box.h; pixel++)
        for (int32_t corner = 0; corner < 4; corner++)
            if (has(circle, box.x + pixel % box.w + corner % 2, box.y + pixel / box.w + corner / 2))
                return true;
    return false;
}

static bool check_point(ActorCircle circle, int32_t x, int32_t y)
{
    bool is_hit = has(circle, x, y);
    EXPECT(actor_circle_has_point(circle, x, y) == is_hit, CIRCLE_FORMAT " and %d, %d",
           CIRCLE_FIELDS(circle), x, y);
    return is_hit;
}

static bool check_circles(ActorCircle a, ActorCircle b, bool is_hit)
{
    EXPECT(actor_circle_overlaps(a, b) == is_hit && actor_circle_overlaps(b, a) == is_hit,
           CIRCLE_FORMAT " and " CIRCLE_FORMAT, CIRCLE_FIELDS(a), CIRCLE_FIELDS(b));
    return is_hit;
}

static bool check_box(ActorCircle circle, ActorBox box, bool is_hit)
{
    EXPECT(actor_circle_overlaps_box(circle, box) == is_hit, CIRCLE_FORMAT " and " BOX_FORMAT,
           CIRCLE_FIELDS(circle), BOX_FIELDS(box));
    return is_hit;
}

TEST(every_small_circle_agrees_with_a_search)
{
    for (int32_t number = 0;; number++) {
        int32_t rest = number;
        int32_t x = take_digit(&rest, -13, 13), y = take_digit(&rest, -13, 13);
        ActorCircle circle = {x, y, take_digit(&rest, -2, 7)};
        if (rest)
            break;
        check_point(circle, 1, -1);
        for (ActorCircle other = {1, -1, -2}; other.radius <= 6; other.radius++)
            check_circles(circle, other, share_a_point(circle, other));
        for (ActorBox box = {-2, -1, -1, 0}; box.w <= 4; box.w++)
            for (box.h = -1; box.h <= 3; box.h++)
                check_box(circle, box, has_a_corner_of_a_pixel(circle, box));
    }
}

typedef struct {
    int32_t x, y;
} Point;

/* A point about this far from the centre or, one time in eight, anywhere. */
static Point roll_point_at(Dice *dice, ActorCircle circle, int64_t distance)
{
    int64_t dx = roll(dice, 0, 3) ? roll(dice, -distance, distance) : distance / 5 * 3;
    int64_t dy = square_root((Wide)distance * distance - (Wide)dx * dx);
    Point point = {fitted((Wide)circle.x + dx), roll_int32(dice)};
    if (roll(dice, 0, 7))
        point.y = roll_near(dice, (Wide)circle.y + (roll(dice, 0, 1) ? dy : -dy));
    else
        point.x = roll_int32(dice);
    return point;
}

/* A box with round corners is two boxes in a cross, and four circles. */
static bool is_in_rounded_box(ActorCircle circle, ActorBox box)
{
    Wide radius = circle.radius, right = (Wide)box.x + box.w, bottom = (Wide)box.y + box.h;
    WideBox wide = {box.x - radius + 1, box.y, box.w + 2 * radius - 1, (Wide)box.h + 1};
    WideBox tall = {box.x, box.y - radius + 1, (Wide)box.w + 1, box.h + 2 * radius - 1};
    return wide_has_pixel(wide, circle.x, circle.y) || wide_has_pixel(tall, circle.x, circle.y) ||
           has(circle, box.x, box.y) || has(circle, right, box.y) || has(circle, box.x, bottom) ||
           has(circle, right, bottom);
}

TEST(near_misses_of_any_size_agree_with_square_roots)
{
    enum { CASES = 60000 };
    Dice dice = {5};
    int32_t points = 0, circles = 0, boxes = 0;
    for (int32_t i = 0; i < CASES; i++) {
        ActorBox seed = roll_box(&dice), box = roll_box(&dice);
        ActorCircle a = {seed.x, seed.y, seed.w};
        Point point = roll_point_at(&dice, a, a.radius);
        points += check_point(a, point.x, point.y);

        box.x = fitted((Wide)point.x - (point.x < a.x ? box.w : 0));
        box.y = fitted((Wide)point.y - (point.y < a.y ? box.h : 0));
        if (i % 4 == 0) {
            box.x = fitted(roll_beside(&dice, box.w, (Wide)a.x - a.radius, (Wide)2 * a.radius));
            box.y = fitted(roll_beside(&dice, box.h, (Wide)a.y - a.radius, (Wide)2 * a.radius));
        }
        boxes += check_box(a, box, is_in_rounded_box(a, box));

        int64_t reach = (int64_t)a.radius + seed.h;
        point = roll_point_at(&dice, a, reach);
        ActorCircle b = {point.x, point.y, seed.h};
        circles += check_circles(a, b, is_within((Wide)a.x - b.x, (Wide)a.y - b.y, reach));
    }
    assert_mixed(points, CASES);
    assert_mixed(circles, CASES);
    assert_mixed(boxes, CASES);
}

TEST(huge_circles_that_only_touch_do_not_collide)
{
    enum { UNIT = 800000000 }; /* a triangle of 3, 4 and 5 units */
    ActorCircle a = {-UNIT, -2 * UNIT, UNIT / 2 * 5}, b = {2 * UNIT, 2 * UNIT, UNIT / 2 * 5};
    ck_assert(!actor_circle_overlaps(a, b));
    b.x--;
    ck_assert(actor_circle_overlaps(a, b));
}
