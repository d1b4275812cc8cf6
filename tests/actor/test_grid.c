/* The grid against brute force, pair for pair and in order. */
#include "support/suite.h"

#include <actor/grid.h>

#include <stdlib.h>
#include <string.h>

enum { GUARD = 0x5a5a5a5a, GUARD_WORDS = 16 };

/* Brute force, advanced one pair at a time. It skips boxes of no width, to be quick over many. */
typedef struct {
    const ActorBox *boxes;
    int32_t count, first, second;
    int64_t pairs;
    ActorBox *to_spoil;
} Oracle;

/* Not actor_box_overlaps, which the grid itself calls. */
static bool spans_meet(int64_t a, int64_t a_size, int64_t b, int64_t b_size)
{
    int64_t later_start = a > b ? a : b;
    return later_start - a < a_size && later_start - b < b_size;
}

static bool share_pixel(const ActorBox *a, const ActorBox *b)
{
    return spans_meet(a->x, a->w, b->x, b->w) && spans_meet(a->y, a->h, b->y, b->h);
}

static bool find_next_pair(Oracle *oracle)
{
    for (; oracle->first < oracle->count; oracle->second = ++oracle->first)
        while (oracle->boxes[oracle->first].w > 0 && ++oracle->second < oracle->count)
            if (share_pixel(&oracle->boxes[oracle->first], &oracle->boxes[oracle->second]))
                return true;
    return false;
}

/* Check's own assertions are too slow to make millions of. */
static void expect_next_pair(void *context, int32_t first, int32_t second)
{
    Oracle *oracle = context;
    if (!find_next_pair(oracle) || first != oracle->first || second != oracle->second)
        ck_abort_msg("of %d boxes, the grid gave %d and %d where brute force gives %d and %d",
                     oracle->count, first, second, oracle->first, oracle->second);
    oracle->pairs++;
    if (oracle->to_spoil)
        oracle->to_spoil[first] = oracle->to_spoil[second] = (ActorBox){0, 0, 0, 0};
}

/* Runs the grid in dirty memory of just the promised size. */
static ActorGridResult run_grid(const ActorBox *boxes, int32_t count, Oracle *oracle)
{
    size_t words = ACTOR_GRID_WORDS(count);
    int32_t *memory = malloc((words + GUARD_WORDS) * sizeof *memory);
    memset(memory, GUARD & 255, (words + GUARD_WORDS) * sizeof *memory);
    ActorGridResult result =
        actor_grid_pairs(boxes, count, memory, words, oracle ? expect_next_pair : NULL, oracle);
    bool is_intact = true;
    for (size_t i = words; i < words + GUARD_WORDS; i++)
        is_intact &= memory[i] == GUARD;
    free(memory);
    if (result.error || !is_intact)
        ck_abort_msg("%d boxes: %s", count, result.error ? result.error : "memory was overrun");
    return result;
}

static ActorGridResult compare_with_brute_force(const ActorBox *boxes, int32_t count)
{
    Oracle oracle = {.boxes = boxes, .count = count};
    ActorGridResult result = run_grid(boxes, count, &oracle);
    if (find_next_pair(&oracle))
        ck_abort_msg("of %d boxes, the grid missed %d and %d", count, oracle.first, oracle.second);
    if (result.pairs != oracle.pairs || result.tests < result.pairs)
        ck_abort_msg("of %d boxes, the counts of pairs and tests are wrong", count);
    return result;
}

/* Numbers every box that has `side` choices for each of x, y, w and h, empty boxes included. */
static ActorBox numbered_box(int32_t number, int32_t side, int32_t origin)
{
    return (ActorBox){origin + number % side, origin + number / side % side,
                      number / side / side % side, number / side / side / side};
}

static const int32_t origins[] = {INT32_MIN, -2, INT32_MAX - 4};

TEST_EACH(every_two_boxes_on_a_small_grid, origins)
{
    for (int32_t a = 0; a < 625; a++)
        for (int32_t b = 0; b < 625; b++)
            compare_with_brute_force(
                (ActorBox[]){numbered_box(a, 5, origins[_i]), numbered_box(b, 5, origins[_i])}, 2);
}

TEST(every_three_boxes_on_a_smaller_grid)
{
    for (int32_t n = 0; n < 81 * 81 * 81; n++)
        compare_with_brute_force((ActorBox[]){numbered_box(n % 81, 3, -1),
                                              numbered_box(n / 81 % 81, 3, -1),
                                              numbered_box(n / 81 / 81, 3, -1)},
                                 3);
}

TEST_EACH(all_the_boxes_of_a_small_grid_at_once, origins)
{
    ActorBox boxes[625];
    for (int32_t i = 0; i < 625; i++)
        boxes[i] = numbered_box(i, 5, origins[_i]);
    ck_assert(compare_with_brute_force(boxes, 625).was_crowded);
}

static int32_t random_in(uint64_t *seed, int64_t low, int64_t high)
{
    *seed = *seed * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (int32_t)(low + (int64_t)(*seed >> 32) % (high - low + 1));
}

static int32_t random_up_to_bits(uint64_t *seed, int32_t bits)
{
    return random_in(seed, 0, (INT64_C(1) << bits) - 1);
}

static int32_t random_extreme(uint64_t *seed)
{
    static const int32_t extremes[] = {INT32_MIN, INT32_MIN + 1, -1,       0, 1, 2,
                                       1 << 30,   INT32_MAX - 1, INT32_MAX};
    return extremes[random_in(seed, 0, 8)];
}

/* A world of any size and place, with boxes of one scale and now and then an extreme one. */
static void scatter(ActorBox *boxes, int32_t count, uint64_t *seed)
{
    int32_t world_bits = random_in(seed, 1, 32), extreme_odds = 1 << random_in(seed, 0, 12);
    int32_t w_bits = random_in(seed, world_bits / 2, world_bits - 1);
    int32_t h_bits = random_in(seed, world_bits / 2, world_bits - 1);
    int64_t span = (INT64_C(1) << world_bits) - 1;
    int64_t low = (int64_t[]){INT32_MIN, -(span + 1) / 2, INT32_MAX - span}[random_in(seed, 0, 2)];
    for (ActorBox *box = boxes; box < boxes + count; box++) {
        bool is_extreme = random_in(seed, 0, extreme_odds) == 0;
        box->x = is_extreme ? random_extreme(seed) : random_in(seed, low, low + span);
        box->y = is_extreme ? random_extreme(seed) : random_in(seed, low, low + span);
        box->w = is_extreme ? random_extreme(seed) : random_up_to_bits(seed, w_bits);
        box->h = is_extreme ? random_extreme(seed) : random_up_to_bits(seed, h_bits);
    }
}

TEST(random_worlds_up_to_the_limits)
{
    enum { WORLDS = 2000, MOST = 300 };
    ActorBox boxes[MOST];
    uint64_t seed = 1;
    int crowded = 0;
    for (int world = 0; world < WORLDS; world++) {
        int32_t count = world % MOST;
        scatter(boxes, count, &seed);
        crowded += compare_with_brute_force(boxes, count).was_crowded;
    }
    /* Both the cells and the sweep had their share. */
    ck_assert_int_gt(crowded, WORLDS / 10);
    ck_assert_int_lt(crowded, WORLDS / 2);
}

/* Worlds that defeat one simple grid or another. Each gives its box number `i`. */
typedef ActorBox (*World)(int32_t i);

static ActorBox carpet(int32_t i)
{
    return (ActorBox){i % 200 * 15, i / 200 * 15, 16, 16};
}

static ActorBox a_few_huge(int32_t i)
{
    return i % 500 == 7 && i < 2000 ? (ActorBox){-i, -i, INT32_MAX, INT32_MAX} : carpet(i);
}

static ActorBox many_huge_far_away(int32_t i)
{
    return i % 10 ? carpet(i) : (ActorBox){-20000 * (i + 1), 0, 100000, 100000};
}

static ActorBox sparse(int32_t i)
{
    return (ActorBox){i % 200 * 9999991 + INT32_MIN, i / 200 * 9999991, 8, 8};
}

static ActorBox all_in_one_slot(int32_t i)
{
    return (ActorBox){i % 200 * (1 << 23), i / 200 * (1 << 23), 8, 8};
}

static ActorBox mostly_empty(int32_t i)
{
    return i % 4 ? (ActorBox){0, 0, INT32_MAX, 1 - i % 4} : carpet(i);
}

static ActorBox lines_that_never_cross(int32_t i)
{
    return i % 2 ? (ActorBox){i, i, 1 << 30, 1} : (ActorBox){-1 - i, i, 1, 1 << 30};
}

static ActorBox every_scale(int32_t i)
{
    int32_t size = 1 << i % 24;
    return (ActorBox){(64 + i / 24 % 64) * size, i / 24 / 64 * size, size + 1, size};
}

static ActorBox heaps(int32_t i)
{
    return (ActorBox){i / 40 * 100, 0, 16, 16};
}

static const World worlds[] = {
    carpet,       a_few_huge,  many_huge_far_away,     sparse, all_in_one_slot,
    mostly_empty, every_scale, lines_that_never_cross, heaps};

static ActorBox *boxes_of(World world, int32_t count)
{
    ActorBox *boxes = malloc((size_t)count * sizeof *boxes);
    for (int32_t i = 0; i < count; i++)
        boxes[i] = world(i);
    return boxes;
}

/* One more than a power of two, the count that needs the most memory. */
TEST_EACH(awkward_worlds_give_the_right_pairs, worlds)
{
    ActorBox *boxes = boxes_of(worlds[_i], 2049);
    compare_with_brute_force(boxes, 2049);
    free(boxes);
}

/* Brute force would make 16,000 tests for each box. */
TEST_EACH(awkward_worlds_take_few_tests, worlds)
{
    enum { MANY = 32769 };
    ActorBox *boxes = boxes_of(worlds[_i], MANY);
    ActorGridResult result = run_grid(boxes, MANY, NULL);
    free(boxes);
    ck_assert_int_le(result.tests, 70 * MANY + 4 * result.pairs);
}

TEST(indexes_beyond_16_bits_keep_their_order)
{
    enum { MANY = 70000, WITH_PIXELS = 100 };
    ActorBox *boxes = calloc(MANY, sizeof *boxes);
    for (int32_t i = 0; i < WITH_PIXELS; i++)
        boxes[i * 700] = (ActorBox){i % 10, i % 7, 3, 3};
    ck_assert_int_gt(compare_with_brute_force(boxes, MANY).pairs, WITH_PIXELS);
    free(boxes);
}

TEST(a_few_huge_boxes_leave_the_cells_small)
{
    ActorBox *boxes = boxes_of(a_few_huge, 2000);
    ActorGridResult result = run_grid(boxes, 2000, NULL);
    free(boxes);
    ck_assert_int_eq(result.cell_size, 16);
    ck_assert(!result.was_crowded);
}

TEST(only_neighbours_are_tested)
{
    ActorBox boxes[] = {{0, 0, 10, 10}, {5, 5, 10, 10}, {19, 0, 10, 10}, {-11, 0, 10, 10}};
    ActorGridResult result = compare_with_brute_force(boxes, 4);
    ck_assert_int_eq(result.cell_size, 10);
    ck_assert_int_eq(result.tests, 3);
    ck_assert_int_eq(result.pairs, 1);
}

static const World for_cells_and_sweep[] = {carpet, heaps};

TEST_EACH(the_handler_may_change_the_boxes, for_cells_and_sweep)
{
    enum { FEW = 400 };
    World world = for_cells_and_sweep[_i];
    ActorBox *before = boxes_of(world, FEW), *boxes = boxes_of(world, FEW);
    Oracle oracle = {.boxes = before, .count = FEW, .to_spoil = boxes};
    ActorGridResult result = run_grid(boxes, FEW, &oracle);
    int64_t pairs_without_handler = run_grid(before, FEW, NULL).pairs;
    bool missed_a_pair = find_next_pair(&oracle);
    free(before);
    free(boxes);
    ck_assert(!missed_a_pair);
    ck_assert(result.was_crowded == (world == heaps));
    ck_assert_int_eq(result.pairs, pairs_without_handler);
}

static void assert_refused(const ActorBox *boxes, int32_t count, int32_t *memory, size_t words,
                           const char *cause)
{
    Oracle no_pairs = {0};
    ActorGridResult result =
        actor_grid_pairs(boxes, count, memory, words, expect_next_pair, &no_pairs);
    ck_assert_ptr_nonnull(result.error);
    ck_assert_ptr_nonnull(strstr(result.error, cause));
}

TEST(bad_arguments_are_named)
{
    enum { WORDS = ACTOR_GRID_WORDS(2) };
    ActorBox boxes[] = {{0, 0, 1, 1}, {0, 0, 1, 1}};
    int32_t memory[WORDS];
    assert_refused(boxes, -1, memory, WORDS, "ACTOR_GRID_MAX_COUNT");
    assert_refused(boxes, ACTOR_GRID_MAX_COUNT + 1, memory, WORDS, "ACTOR_GRID_MAX_COUNT");
    assert_refused(NULL, 2, memory, WORDS, "boxes is NULL");
    assert_refused(boxes, 2, NULL, WORDS, "memory is NULL");
    assert_refused(boxes, 2, memory, WORDS - 1, "ACTOR_GRID_WORDS");
    ck_assert_ptr_null(actor_grid_pairs(NULL, 0, memory, WORDS, NULL, NULL).error);
}
