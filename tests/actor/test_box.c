/* The five box tests, against sets of pixels and against 128-bit arithmetic. */
#include "actor/cases.h"
#include "support/suite.h"

#include <actor/box.h>

#include <stdlib.h>

enum { GRID = 8, BOX_COUNT = 1296 };

/* One bit for each point of an 11x11 grid, which leaves room for the classic tests' extra pixel. */
typedef struct {
    uint64_t halves[2];
} Pixels;

static Pixels pixels_of(int32_t x, int32_t y, int32_t width, int32_t height)
{
    Pixels pixels = {{0, 0}};
    for (int32_t row = y; row < y + height; row++)
        for (int32_t bit = row * 11 + x; bit < row * 11 + x + width; bit++)
            pixels.halves[bit / 64] |= UINT64_C(1) << bit % 64;
    return pixels;
}

static bool share(Pixels a, Pixels b)
{
    return (a.halves[0] & b.halves[0]) || (a.halves[1] & b.halves[1]);
}

typedef struct {
    ActorBox box;
    Pixels covered, reached, corners;
} Sample;

static Sample sample_of(ActorBox box)
{
    Sample sample = {box,
                     pixels_of(box.x, box.y, box.w, box.h),
                     pixels_of(box.x, box.y, box.w + 1, box.h + 1),
                     {{0, 0}}};
    for (int32_t corner = 0; corner < 4; corner++) {
        Pixels point = pixels_of(box.x + corner % 2 * box.w, box.y + corner / 2 * box.h, 1, 1);
        sample.corners.halves[0] |= point.halves[0];
        sample.corners.halves[1] |= point.halves[1];
    }
    return sample;
}

static void list_every_box(Sample samples[BOX_COUNT])
{
    int32_t count = 0;
    for (int32_t x = 0; x < GRID; x++)
        for (int32_t y = 0; y < GRID; y++)
            for (int32_t w = 1; x + w <= GRID; w++)
                for (int32_t h = 1; y + h <= GRID; h++)
                    samples[count++] = sample_of((ActorBox){x, y, w, h});
    ck_assert_int_eq(count, BOX_COUNT);
}

/* Check's own assertions are too slow to make millions of. */
static void expect(bool right, const char *test, ActorBox a, ActorBox b)
{
    if (!right)
        ck_abort_msg("%s is wrong for {%d, %d, %d, %d} and {%d, %d, %d, %d}", test, a.x, a.y, a.w,
                     a.h, b.x, b.y, b.w, b.h);
}

/* Whether two spans, given by centre and size, have a point in common, in steps of half a pixel. */
static bool centred_spans_meet(int32_t a, int32_t a_size, int32_t b, int32_t b_size)
{
    for (int32_t half = 2 * a - a_size; half <= 2 * a + a_size; half++)
        if (abs(half - 2 * b) <= b_size)
            return true;
    return false;
}

TEST(every_pair_in_the_grid_agrees_with_its_pixels)
{
    Sample samples[BOX_COUNT];
    list_every_box(samples);
    for (int32_t pair = 0; pair < BOX_COUNT * BOX_COUNT; pair++) {
        const Sample *first = &samples[pair / BOX_COUNT], *second = &samples[pair % BOX_COUNT];
        ActorBox a = first->box, b = second->box;
        expect(actor_box_overlaps(a, b) == share(first->covered, second->covered), "overlaps", a,
               b);
        expect(actor_box_hits_edges(a, b) == share(first->reached, second->reached), "edges", a, b);
        expect(actor_box_hits_corners(a, b) == share(first->reached, second->corners), "corners", a,
               b);
        expect(actor_box_has_point(a, b.x, b.y) == share(first->reached, pixels_of(b.x, b.y, 1, 1)),
               "point", a, b);
        expect(actor_box_hits_centres(a, b) == (centred_spans_meet(a.x, a.w, b.x, b.w) &&
                                                centred_spans_meet(a.y, a.h, b.y, b.h)),
               "centres", a, b);
    }
}

static int32_t corners_inside(ActorBox a, ActorBox b)
{
    return actor_box_has_point(b, a.x, a.y) + actor_box_has_point(b, a.x + a.w, a.y) +
           actor_box_has_point(b, a.x, a.y + a.h) + actor_box_has_point(b, a.x + a.w, a.y + a.h);
}

TEST(the_classic_faults_are_as_many_as_the_manual_says)
{
    Sample samples[BOX_COUNT];
    list_every_box(samples);
    int32_t overlapping = 0, touching = 0, missed_both_ways = 0, missed[5] = {0};
    for (int32_t pair = 0; pair < BOX_COUNT * BOX_COUNT; pair++) {
        ActorBox a = samples[pair / BOX_COUNT].box, b = samples[pair % BOX_COUNT].box;
        bool overlaps = actor_box_overlaps(a, b);
        overlapping += overlaps;
        touching += !overlaps && actor_box_hits_edges(a, b);
        if (overlaps && !actor_box_hits_corners(a, b)) {
            missed[corners_inside(a, b)]++;
            missed_both_ways += !actor_box_hits_corners(b, a);
        }
    }
    ck_assert_int_eq(overlapping, 767376);
    ck_assert_int_eq(touching, 322560);
    ck_assert_int_eq(missed[2], 105840);
    ck_assert_int_eq(missed[4], 67284);
    ck_assert_int_eq(missed[0], 31752);
    ck_assert_int_eq(missed[1] + missed[3], 0);
    ck_assert_int_eq(missed_both_ways, missed[0]);
}

static int32_t count_offsets(ActorBoxTest test, int32_t a_size, int32_t b_size)
{
    int32_t hits = 0;
    for (int32_t x = -20; x <= 20; x++)
        for (int32_t y = -20; y <= 20; y++)
            hits += test((ActorBox){x, y, a_size, a_size}, (ActorBox){0, 0, b_size, b_size});
    return hits;
}

static bool corners_miss_an_overlap(ActorBox a, ActorBox b)
{
    return actor_box_overlaps(a, b) && !actor_box_hits_corners(a, b);
}

static bool centres_differ_from_edges(ActorBox a, ActorBox b)
{
    return actor_box_hits_centres(a, b) != actor_box_hits_edges(a, b);
}

static bool centred_differs_from_edges(ActorBox a, ActorBox b)
{
    return actor_box_hits_centres(actor_box_centred(a), actor_box_centred(b)) !=
           actor_box_hits_edges(a, b);
}

TEST(a_small_bullet_misses_most_of_a_large_enemy_by_corners)
{
    ck_assert_int_eq(count_offsets(actor_box_overlaps, 4, 16), 361);
    ck_assert_int_eq(count_offsets(corners_miss_an_overlap, 4, 16), 297);
}

TEST(inclusive_bounds_let_touching_boxes_hit)
{
    ck_assert_int_eq(count_offsets(actor_box_hits_edges, 16, 16), 1089);
    ck_assert_int_eq(count_offsets(actor_box_overlaps, 16, 16), 961);
}

TEST(the_centre_test_needs_centres_when_sizes_differ)
{
    ck_assert_int_eq(count_offsets(centres_differ_from_edges, 16, 16), 0);
    ck_assert_int_gt(count_offsets(centres_differ_from_edges, 4, 16), 0);
    ck_assert_int_eq(count_offsets(centred_differs_from_edges, 4, 16), 0);
}

static const ActorBox empty_boxes[] = {{2, 2, 0, 3}, {2, 2, 3, 0}, {5, 5, -2, 2}, {5, 5, -2, -2}};

TEST_EACH(an_empty_box_overlaps_nothing, empty_boxes)
{
    ActorBox around = {0, 0, GRID, GRID};
    ck_assert(!actor_box_overlaps(empty_boxes[_i], around));
    ck_assert(!actor_box_overlaps(around, empty_boxes[_i]));
    ck_assert(actor_box_hits_edges(around, empty_boxes[_i]));
}

static bool spans(Wide start, Wide size, Wide point)
{
    return point - start >= 0 && point - start <= size;
}

/* Tries one axis. On the other, both boxes are the same. */
static void compare_at_the_limits(Wide a, Wide a_size, Wide b, Wide b_size, bool upright)
{
    ActorBox first = {(int32_t)a, 0, (int32_t)a_size, 2},
             second = {(int32_t)b, 0, (int32_t)b_size, 2};
    if (upright) {
        first = (ActorBox){0, first.x, 2, first.w};
        second = (ActorBox){0, second.x, 2, second.w};
    }
    Wide later_start = a > b ? a : b;
    Wide earlier_end = a + a_size < b + b_size ? a + a_size : b + b_size;
    Wide distance = a > b ? a - b : b - a;

    expect(actor_box_overlaps(first, second) == (later_start < earlier_end), "overlaps", first,
           second);
    expect(actor_box_hits_edges(first, second) == (b - a <= a_size && a - b <= b_size), "edges",
           first, second);
    expect(actor_box_hits_centres(first, second) == (2 * distance <= a_size + b_size), "centres",
           first, second);
    expect(actor_box_has_point(first, second.x, second.y) == spans(a, a_size, b), "point", first,
           second);
    expect(actor_box_hits_corners(first, second) ==
               (spans(a, a_size, b) || spans(a, a_size, b + b_size)),
           "corners", first, second);
}

TEST_TIMES(nothing_overflows_at_the_limits_of_int32, 2)
{
    static const int32_t values[] = {
        INT32_MIN,     INT32_MIN + 1,     INT32_MIN / 2, -2,       -1, 0, 1, 2,
        INT32_MAX / 2, INT32_MAX / 2 + 1, INT32_MAX - 1, INT32_MAX};
    const int32_t n = COUNT(values);
    for (int32_t index = 0; index < n * n * n * n; index++)
        compare_at_the_limits(values[index % n], values[index / n % n], values[index / n / n % n],
                              values[index / n / n / n], _i == 1);
}

static bool reaches(ActorBox box, Wide x, Wide y)
{
    return spans(box.x, box.w, x) && spans(box.y, box.h, y);
}

/* With the extra pixel that the classic tests give it. */
static WideBox classic(ActorBox box)
{
    return (WideBox){box.x, box.y, (Wide)box.w + 1, (Wide)box.h + 1};
}

static bool centres_are_close(ActorBox a, ActorBox b)
{
    return 2 * wide_abs((Wide)a.x - b.x) <= (Wide)a.w + b.w &&
           2 * wide_abs((Wide)a.y - b.y) <= (Wide)a.h + b.h;
}

TEST(near_misses_of_any_size_agree_with_128_bits)
{
    enum { CASES = 200000 };
    Dice dice = {11};
    int32_t hits = 0;
    for (int32_t i = 0; i < CASES; i++) {
        ActorBox b = roll_box(&dice), a = roll_box_beside(&dice, b);
        bool overlaps = wide_share_pixel(wide_box(a, 0, 0), wide_box(b, 0, 0));
        Wide right = (Wide)b.x + b.w, bottom = (Wide)b.y + b.h;
        bool has_corner = reaches(a, b.x, b.y) || reaches(a, right, b.y) ||
                          reaches(a, b.x, bottom) || reaches(a, right, bottom);
        expect(actor_box_overlaps(a, b) == overlaps, "overlaps", a, b);
        expect(actor_box_has_point(a, b.x, b.y) == reaches(a, b.x, b.y), "point", a, b);
        expect(actor_box_hits_corners(a, b) == has_corner, "corners", a, b);
        expect(actor_box_hits_edges(a, b) == wide_share_pixel(classic(a), classic(b)), "edges", a,
               b);
        hits += overlaps;

        a = actor_box_centred(a);
        b = actor_box_centred(b);
        expect(actor_box_hits_centres(a, b) == centres_are_close(a, b), "centres", a, b);
    }
    assert_mixed(hits, CASES);
}

TEST(centring_drops_half_a_pixel_and_wraps_as_java_does)
{
    ActorBox box = actor_box_centred((ActorBox){-7, INT32_MAX, 5, 4});
    ck_assert_int_eq(box.x, -5);
    ck_assert_int_eq(box.y, INT32_MIN + 1);
    ck_assert(box.w == 5 && box.h == 4);
}
