/* many.c. A crowd is boxes a and b, and then others that a seed scatters. */
#include "../catalogue.h"

#include <stdio.h>

/* The case's numbers. The others lie within SPREAD pixels of the corner of box a. */
enum { COUNT, SPREAD, SEED };
enum { WORLD = 4096, LARGEST = 16, MOST = 60000, MOST_SHOWN = 8 };

/* For the caller to free. */
static Box *crowd_of(const Case *it)
{
    Box *boxes = allocate(it->numbers[COUNT] + 2, sizeof *boxes);
    Chooser chooser = chooser_from_seed(it->numbers[SEED]);
    int32_t spread = it->numbers[SPREAD];
    boxes[0] = it->a;
    boxes[1] = it->b;
    for (int32_t index = 2; index < it->numbers[COUNT]; index++) {
        boxes[index].x = (int32_t)(it->a.x + choose(&chooser, 0, spread - 1)) % WORLD;
        boxes[index].y = (int32_t)(it->a.y + choose(&chooser, 0, spread - 1)) % WORLD;
        boxes[index].w = (int32_t)choose(&chooser, 1, lesser(spread, LARGEST));
        boxes[index].h = (int32_t)choose(&chooser, 1, lesser(spread, LARGEST));
    }
    return boxes;
}

static Answer ask(Function function, const Case *it)
{
    Box *boxes = crowd_of(it);
    int32_t pairs = ((int32_t(*)(const Box *, int32_t))function)(boxes, it->numbers[COUNT]);
    free(boxes);
    return (Answer){.number = pairs};
}

/* The boxes of a band of rows come together, and within a band they go from left to right. */
static int32_t place_in_bands(const Box *box)
{
    return box->y / LARGEST * 2 * WORLD + box->x;
}

static int compare_places(const void *first, const void *second)
{
    return place_in_bands(first) - place_in_bands(second);
}

/* Tests a box against each from `next` on that is no further right than it can reach. */
static int32_t hits_from(Box box, const Box *next, const Box *end, int32_t place)
{
    int32_t hits = 0;
    for (; next < end && place_in_bands(next) < place + LARGEST; next++)
        hits += share_a_pixel(box, *next);
    return hits;
}

static Answer truth(const Case *it)
{
    Box *boxes = crowd_of(it);
    const Box *end = boxes + it->numbers[COUNT], *below = boxes;
    qsort(boxes, (size_t)it->numbers[COUNT], sizeof *boxes, compare_places);
    int32_t pairs = 0;
    for (const Box *box = boxes; box < end; box++) {
        int32_t place = place_in_bands(box), place_below = place + 2 * WORLD;
        while (below < end && place_in_bands(below) < place_below - LARGEST)
            below++;
        pairs += hits_from(*box, box + 1, end, place) + hits_from(*box, below, end, place_below);
    }
    free(boxes);
    return (Answer){.number = pairs};
}

/* ---- Cases ---- */

/* The pair lies at a power of two, where the cells of most grids meet. */
static Case pair_case(Chooser *chooser, const Round *round)
{
    Case it = large_boxes(chooser, round);
    Move move = {0, 0};
    move.dx = choose_size(chooser, WORLD) - it.a.x - 1;
    move.dy = choose_size(chooser, WORLD) - it.a.y - 1;
    it.a = box_moved(it.a, move);
    it.b = box_moved(it.b, move);
    it.b.x = (int32_t)clamped(it.b.x, 0, WORLD - 1);
    it.b.y = (int32_t)clamped(it.b.y, 0, WORLD - 1);
    it.weight = (it.a.x + it.a.y) / LARGEST;
    it.numbers[COUNT] = 2;
    return it;
}

/* From `smallest` to `variant` boxes, within `apart` pixels. */
static Case crowd_case(Chooser *chooser, const Round *round)
{
    Case it = pair_case(chooser, round);
    it.numbers[COUNT] = (int32_t)choose(chooser, round->smallest, round->variant);
    it.numbers[SPREAD] = round->apart;
    it.numbers[SEED] = (int32_t)choose(chooser, 0, USUAL_LIMIT);
    it.weight += (int64_t)it.numbers[COUNT] * WORLD;
    return it;
}

static const char hint_crowd[] =
    "Small crowds pass. Any number of boxes may lie in one place: is a "
    "list too short, or a count or an index of too narrow a type?";

static const Round pairs = {pair_case, 250, .largest = LARGEST, .cases_per_second = 10};
static const Round few = {
    crowd_case, 100, .apart = 8, 0, 6, .variant = MOST_SHOWN, .cases_per_second = 10};
static const Round heap = {crowd_case,        1, .apart = 2, 600, LARGEST, .variant = 600,
                           .hint = hint_crowd};
static const Round throng = {crowd_case,
                             1,
                             .apart = WORLD,
                             MOST,
                             LARGEST,
                             .variant = MOST,
                             .hint =
                                 "Small crowds pass, but not one that fills the world. Does "
                                 "your grid reach its edges? Can a box meet one that is filed "
                                 "diagonally, or further off? Is an index of too narrow a type?"};

/* ---- Hints ---- */

static bool counts_both_orders(const Failure *failure)
{
    return failure->given.number == 2 * failure->truth.number;
}

static bool counts_a_box_with_itself(const Failure *failure)
{
    int32_t pairs_found = failure->given.number - failure->it.numbers[COUNT];
    return pairs_found == failure->truth.number || pairs_found == 2 * failure->truth.number;
}

static bool counts_a_pair_again(const Failure *failure)
{
    return failure->truth.number > 0 && failure->given.number > failure->truth.number;
}

static bool counts_too_many(const Failure *failure)
{
    return failure->given.number > failure->truth.number;
}

static const Hint hints[] = {
    {counts_a_box_with_itself, "A box does not make a pair with itself."},
    {counts_both_orders, "Each pair counts once: a with b is the same pair as b with a."},
    {counts_a_pair_again, "A pair counts more than once. Two boxes that are filed in every cell "
                          "that they cover can meet in several cells."},
    {counts_too_many, "Boxes that are near each other, or that only touch, are no pair. They have "
                      "to share a pixel."},
    {NULL, "A pair is missed. A box can reach from its own cell into any of the cells next to it, "
           "the diagonal ones too."},
};

/* ---- Showing a case ---- */

static char mark_at(const Case *it, int64_t x, int64_t y)
{
    Box *boxes = crowd_of(it);
    int depth = 0;
    for (int32_t index = 0; index < it->numbers[COUNT]; index++)
        depth += covers(boxes[index], x, y);
    free(boxes);
    return ".123456789+"[lesser(depth, 10)];
}

static void show_case(const Case *it)
{
    int32_t count = it->numbers[COUNT], shown = (int32_t)lesser(count, MOST_SHOWN);
    Box *boxes = crowd_of(it);
    printf("    count = %d\n", count);
    for (int32_t index = 0; index < shown; index++) {
        char name[32];
        snprintf(name, sizeof name, "boxes[%d]", index);
        show_box(name, boxes[index]);
    }
    if (shown < count)
        printf("    and %d more. The picture has only the first box and what is near it.\n",
               count - shown);
    show_picture(it, mark_at, boxes, shown < count || count == 0 ? 1 : count,
                 "Each mark is 1 pixel wide, and says how many boxes cover it.");
    free(boxes);
}

static void show_in_lab(const char *lesson, const Case *it)
{
    if (it->numbers[COUNT] == 2)
        show_boxes_in_lab(lesson, it);
    else
        show_lab_command(lesson, NULL, 0);
}

const Exercise exercise_many = {
    .file = "many.c",
    .function = "count_overlapping_pairs",
    .lesson = "many",
    .ask = ask,
    .truth = truth,
    .rounds = {&pairs, &few, &heap, &throng},
    .hints = hints,
    .show_case = show_case,
    .show_answer = show_number,
    .show_in_lab = show_in_lab,
    .forbids_floating_point = true,
};
