/* The search against brute force, on shapes of up to 64 pixels, each of which is one bit. */
#include "midp/hitbox/cover.h"
#include "support/suite.h"

typedef struct {
    int32_t width, height;
    uint64_t pixels;
} Shape;

static uint64_t bits_of(Shape shape, MidpArea box)
{
    uint64_t bits = 0;
    for (int32_t y = box.top; y < box.bottom; y++)
        for (int32_t x = box.left; x < box.right; x++)
            bits |= UINT64_C(1) << (y * shape.width + x);
    return bits;
}

/* Some box must cover the first pixel that is still bare, so try every box that does. */
static int32_t brute_force(Shape shape, uint64_t covered, int32_t boxes, int32_t best)
{
    uint64_t bare = shape.pixels & ~covered;
    if (!bare)
        return (int32_t)midp_min(best, __builtin_popcountll(covered));
    if (boxes == 0 || __builtin_popcountll(covered | bare) >= best)
        return best;
    int32_t x = __builtin_ctzll(bare) % shape.width, y = __builtin_ctzll(bare) / shape.width;
    for (int32_t left = 0; left <= x; left++)
        for (int32_t right = x + 1; right <= shape.width; right++)
            for (int32_t bottom = y + 1; bottom <= shape.height; bottom++)
                best =
                    brute_force(shape, covered | bits_of(shape, (MidpArea){left, y, right, bottom}),
                                boxes - 1, best);
    return best;
}

/* How many pixels the search covers, or -1 if its answer is no cover or misstates its figures. */
static int32_t search(Shape shape, int32_t limit)
{
    uint8_t opaque[64];
    for (int32_t index = 0; index < 64; index++)
        opaque[index] = shape.pixels >> index & 1;
    Workspace *workspace = workspace_new(shape.width, shape.height);
    Cover cover =
        cover_find(workspace, (Frame){opaque, shape.width, shape.height, shape.width}, limit);
    workspace_free(workspace);

    uint64_t covered = 0;
    for (int32_t index = 0; index < cover.count; index++) {
        MidpArea box = cover.boxes[index];
        if (midp_area_is_empty(box) || !area_has(cover.bounds, box.left, box.top) ||
            !area_has(cover.bounds, box.right - 1, box.bottom - 1))
            return -1;
        covered |= bits_of(shape, box);
    }
    bool is_sound = cover.count <= limit && (shape.pixels & ~covered) == 0 &&
                    cover.covered == __builtin_popcountll(covered) &&
                    cover.opaque == __builtin_popcountll(shape.pixels);
    return is_sound ? cover.covered : -1;
}

static uint64_t next_random(uint64_t *state)
{
    *state ^= *state << 13;
    *state ^= *state >> 7;
    return *state ^= *state << 17;
}

/* Each pixel is opaque by an even chance, or by one in four. */
static Shape random_shape(uint64_t *state, int32_t width, int32_t height)
{
    uint64_t pixels = next_random(state);
    if (next_random(state) % 2)
        pixels &= next_random(state);
    return (Shape){width, height, pixels >> (64 - width * height)};
}

static void expect_the_best(Shape shape, int32_t limit)
{
    if (search(shape, limit) != brute_force(shape, 0, limit, INT32_MAX))
        ck_abort_msg("%d boxes on %dx%d, %llx", limit, shape.width, shape.height,
                     (unsigned long long)shape.pixels);
}

TEST_TIMES(one_box_and_two_are_the_best_for_every_shape_of_4_by_4, 2)
{
    for (uint64_t pixels = 0; pixels < 1 << 16; pixels++)
        expect_the_best((Shape){4, 4, pixels}, _i + 1);
}

static const int32_t sizes[][2] = {{8, 8}, {12, 5}, {3, 20}, {64, 1}, {1, 9}};

TEST_EACH(two_boxes_are_the_best_for_random_shapes, sizes)
{
    uint64_t state = 2003;
    for (int32_t run = 0; run < 300; run++)
        expect_the_best(random_shape(&state, sizes[_i][0], sizes[_i][1]), 2);
}

/* These are the figures in docs/actor.md. */
TEST_TIMES(three_boxes_and_four_come_close_to_the_best, 2)
{
    uint64_t state = 2003;
    int32_t limit = 3 + _i, optimal = 0, excess = 0, total = 0;
    for (int32_t run = 0; run < 500; run++) {
        Shape shape = random_shape(&state, 6, 6);
        int32_t found = search(shape, limit), best = brute_force(shape, 0, limit, found + 1);
        ck_assert(found >= 0 && best <= found);
        optimal += found == best;
        excess += found - best;
        total += best;
    }
    ck_assert_msg(optimal >= (limit == 3 ? 414 : 358) &&
                      excess * 100 <= total * (limit == 3 ? 2 : 5),
                  "%d optimal, %d over %d", optimal, excess, total);
}

TEST(more_boxes_are_never_worse)
{
    uint64_t state = 2003;
    for (int32_t run = 0; run < 20; run++) {
        Shape shape = random_shape(&state, 8, 8);
        int32_t before = 64;
        for (int32_t limit = 1; limit <= MAX_BOXES; limit++) {
            int32_t covered = search(shape, limit);
            ck_assert(covered >= 0 && covered <= before);
            before = covered;
        }
    }
}
