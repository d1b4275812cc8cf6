/* Classifies a test of two boxes by its answers.
 *
 * For boxes of given sizes, an answer can change only where one of the test's comparisons does, or
 * where an edge meets an edge. So b is put on both sides of every such place, along both axes. For
 * those sizes that is as good as trying every position. */
#include "vm/collisions/internal.h"

#include <stdlib.h>
#include <string.h>

typedef struct Prober Prober;

/* Sees one answer, for the prober's present values. Returns false to stop. */
typedef bool Examiner(Prober *prober, int64_t outcome);

/* Each rule, with touching or without at each of four edges. An odd number stands for the model
 * before it with a and b swapped, which only the corner test can tell. */
enum { MODEL_COUNT = VM_RULE_COUNT * 16 * 2 };

struct Prober {
    VmSource source;
    VmFormulaPool *pool;
    const VmOutline *outline;
    VmComparisonSet used;
    VmCollisionTest *test;
    VmLayout layout;
    int64_t values[VM_MOST_INPUTS];
    VmSum moves[2][2]; /* what to add to the inputs to move each box by 1 along each axis */
    bool knows_miss, has_hit;
    uint8_t fitting[MODEL_COUNT]; /* the models that have given all the answers so far */
    int32_t fitting_count;
    VmModel models[MODEL_COUNT / 2];
};

static bool read_input(VmSource *source, const VmFormula *part, int64_t *value)
{
    const Prober *prober = (const Prober *)source;
    for (int32_t input = 0; input < prober->outline->inputs.count; input++) {
        if (prober->outline->inputs.at[input] == part) {
            *value = prober->values[input];
            return true;
        }
    }
    return false;
}

/* ---- Choosing the boxes ---- */

static bool moves_only(const VmLayout *layout, const VmSum *move, int32_t box, int32_t axis)
{
    VmBoxes before = vm_boxes_of(layout, (VmSum){{0}}.terms),
            after = vm_boxes_of(layout, move->terms);
    before.edges[box][axis][VM_NEAR] += VM_WHOLE;
    before.edges[box][axis][VM_FAR] += VM_WHOLE;
    return memcmp(&before, &after, sizeof before) == 0;
}

/* A box moves by one input, or else by the two that give its edges. */
static bool find_move(Prober *prober, int32_t box, int32_t axis)
{
    const VmSum *edges = prober->layout.edges[box][axis];
    VmSum *move = &prober->moves[box][axis];
    for (int32_t near = 0; near < VM_MOST_INPUTS; near++) {
        for (int32_t far = 0; edges[VM_NEAR].terms[near] != 0 && far < VM_MOST_INPUTS; far++) {
            *move = (VmSum){{0}};
            move->terms[near] = edges[VM_NEAR].terms[near] / VM_WHOLE;
            move->terms[far] = edges[VM_FAR].terms[far] / VM_WHOLE;
            if (move->terms[far] != 0 && moves_only(&prober->layout, move, box, axis))
                return true;
        }
    }
    return false;
}

static bool set_layout(Prober *prober, const VmLayout *layout)
{
    prober->layout = *layout;
    for (int32_t index = 0; index < 4; index++)
        if (!find_move(prober, index / 2, index % 2))
            return false;
    return true;
}

static void move_box(Prober *prober, int32_t box, int32_t axis, int64_t distance)
{
    for (int32_t input = 0; input < VM_MOST_INPUTS; input++)
        prober->values[input] += distance * prober->moves[box][axis].terms[input];
}

/* A size that is a constant stays as it is. */
static void resize_box(Prober *prober, int32_t box, int32_t axis, int64_t wanted)
{
    VmSum size = vm_size_of(&prober->layout, box, axis);
    int32_t input = 0;
    while (input < VM_MOST_INPUTS && size.terms[input] <= 0)
        input++;
    if (input < VM_MOST_INPUTS)
        prober->values[input] +=
            (wanted * VM_WHOLE - vm_sum_value(&size, prober->values)) / size.terms[input];
}

/* Gives the boxes these sizes, a's width and height first, and puts both at `place`. Any other
 * input gets an even number that depends on `salt`, or 0 without. */
static bool choose_boxes(Prober *prober, const int64_t sizes[4], int64_t place, int32_t salt)
{
    for (int32_t input = 0; input < VM_MOST_INPUTS; input++)
        prober->values[input] = 2 * (salt * (input + 3) % 5);
    for (int32_t index = 0; index < 4; index++)
        resize_box(prober, index / 2, index % 2, sizes[index]);
    VmBoxes boxes = vm_boxes_of(&prober->layout, prober->values);
    for (int32_t index = 0; index < 4; index++) {
        const int64_t *edges = boxes.edges[index / 2][index % 2];
        if (edges[VM_FAR] < edges[VM_NEAR])
            return false; /* sizes that share an input may not allow this choice */
        move_box(prober, index / 2, index % 2, place - edges[VM_NEAR] / VM_WHOLE);
    }
    return true;
}

/* ---- Choosing the positions ---- */

enum { MOST_STOPS = 3 * (VM_MOST_COMPARISONS + 4) };

/* The distances to move b by, along one axis. The first is the lowest. */
typedef struct {
    int64_t at[MOST_STOPS];
    int32_t count;
} Stops;

/* Adds those around the place where `difference` becomes 0, if moving b changes it. */
static void add_stops(const Prober *prober, int32_t axis, const VmSum *difference, Stops *stops)
{
    int64_t slope = vm_sum_value(difference, prober->moves[1][axis].terms) -
                    difference->terms[VM_CONSTANT_TERM];
    for (int64_t step = -1; slope != 0 && step <= 1; step++) {
        int64_t stop = -vm_sum_value(difference, prober->values) / slope + step;
        int32_t index = 0;
        while (index < stops->count && stops->at[index] < stop)
            index++;
        if (index < stops->count && stops->at[index] == stop)
            continue;
        memmove(&stops->at[index + 1], &stops->at[index],
                (size_t)(stops->count++ - index) * sizeof stop);
        stops->at[index] = stop;
    }
}

static void find_stops(const Prober *prober, int32_t axis, Stops *stops)
{
    const VmOutline *outline = prober->outline;
    stops->count = 0;
    for (int32_t index = 0; index < outline->count; index++) {
        VmSum difference = vm_sum_add(outline->sides[index][0], -1, &outline->sides[index][1]);
        if (prober->used >> index & 1)
            add_stops(prober, axis, &difference, stops);
    }
    for (int32_t index = 0; index < 4; index++) {
        VmSum gap = vm_sum_add(prober->layout.edges[0][axis][index / 2], -1,
                               &prober->layout.edges[1][axis][index % 2]);
        add_stops(prober, axis, &gap, stops);
    }
}

/* Shows the examiner the answer at every stop, beginning with b above and left of a. */
static bool probe_positions(Prober *prober, Examiner *examine)
{
    enum { WORK_OF_A_PROBE = 40 };
    Stops stops[2];
    find_stops(prober, VM_X, &stops[VM_X]);
    find_stops(prober, VM_Y, &stops[VM_Y]);
    for (int32_t index = 0; index < stops[VM_X].count * stops[VM_Y].count; index++) {
        int64_t dx = stops[VM_X].at[index % stops[VM_X].count];
        int64_t dy = stops[VM_Y].at[index / stops[VM_X].count];
        move_box(prober, 1, VM_X, dx);
        move_box(prober, 1, VM_Y, dy);
        if (!vm_pool_spend(prober->pool, WORK_OF_A_PROBE) ||
            !examine(prober, vm_formula_value(prober->test->formula, &prober->source)))
            return false;
        move_box(prober, 1, VM_X, -dx);
        move_box(prober, 1, VM_Y, -dy);
    }
    return true;
}

/* ---- Finding the model that gives the same answers ---- */

/* In order of preference, which matters where constant sizes make two models agree. */
static void list_models(Prober *prober)
{
    static const VmRule plain_first[] = {VM_RULE_EDGES, VM_RULE_CORNERS, VM_RULE_CORNERS_BOTH_WAYS,
                                         VM_RULE_STARTS, VM_RULE_ENDS};
    static const VmRule corners_first[] = {VM_RULE_CORNERS, VM_RULE_EDGES,
                                           VM_RULE_CORNERS_BOTH_WAYS, VM_RULE_STARTS, VM_RULE_ENDS};
    /* Touching at all edges or at none, and then at the same edges along both axes. */
    static const uint8_t touching[16] = {15, 0, 3, 12, 1, 2, 4, 5, 6, 7, 8, 9, 10, 11, 13, 14};
    const VmAxis *axes = prober->outline->axes;
    bool has_as_many_as_corners =
        __builtin_popcountll(prober->used & (axes[0].comparisons | axes[1].comparisons)) == 8;
    for (int32_t number = 0; number < MODEL_COUNT / 2; number++) {
        VmModel *model = &prober->models[number];
        model->rule = (has_as_many_as_corners ? corners_first : plain_first)[number / 16];
        for (int32_t index = 0; index < 4; index++)
            model->reach[index / 2][index % 2] = touching[number % 16] >> index & 1;
    }
}

static void swap_halves(void *pair, size_t size)
{
    char *first = pair, *second = first + size / 2;
    for (size_t index = 0; index < size / 2; index++) {
        char byte = first[index];
        first[index] = second[index];
        second[index] = byte;
    }
}

static bool drop_models_that_differ(Prober *prober, int64_t outcome)
{
    if (!prober->knows_miss)
        prober->test->miss = outcome;
    prober->knows_miss = true;
    bool is_hit = outcome != prober->test->miss;
    prober->has_hit |= is_hit;
    VmBoxes boxes[2] = {vm_boxes_of(&prober->layout, prober->values)};
    boxes[1] = boxes[0];
    swap_halves(&boxes[1], sizeof boxes[1]);
    int32_t kept = 0;
    vm_pool_spend(prober->pool, 2 * prober->fitting_count);
    for (int32_t index = 0; index < prober->fitting_count; index++) {
        uint8_t number = prober->fitting[index];
        if (vm_model_hits(&prober->models[number / 2], &boxes[number % 2]) == is_hit)
            prober->fitting[kept++] = prober->fitting[index];
    }
    prober->fitting_count = kept;
    return kept > 0;
}

/* An even size that is larger than all the test's constants together. */
static int64_t large_size(const Prober *prober)
{
    const VmOutline *outline = prober->outline;
    int64_t size = 20;
    for (int32_t index = 0; index < 2 * outline->count; index++)
        if (prober->used >> index / 2 & 1)
            size +=
                2 * llabs(outline->sides[index / 2][index % 2].terms[VM_CONSTANT_TERM] / VM_WHOLE);
    return size;
}

/* Tries boxes of equal sizes, one inside the other, and crosses. `odd` is 1 to try odd sizes. */
static bool probe_sizes(Prober *prober, int64_t odd)
{
    int64_t small = 4 - odd, large = large_size(prober) + odd;
    const int64_t sizes[][4] = {
        {large, large + 2, small, small + 2}, {small, small + 2, large, large + 2},
        {large, small, small, large},         {small, large, large, small},
        {small, small, small, small},         {large, large, large, large},
        {2 - odd, 6, 8 - odd, 2 - odd},       {10, 2 - odd, 2 - odd, 12 - odd},
    };
    for (int32_t trial = 0; trial < (int32_t)(sizeof sizes / sizeof sizes[0]); trial++)
        if (choose_boxes(prober, sizes[trial], trial % 2 ? 100 : -60, trial) &&
            !probe_positions(prober, drop_models_that_differ))
            return false;
    return prober->has_hit;
}

/* A VmLayoutJudge. It leaves the layout and its model in the test. */
static bool fits_a_model(void *context, const VmLayout *layout)
{
    Prober *prober = context;
    VmBoxTest *test = &prober->test->boxes;
    prober->knows_miss = prober->has_hit = false;
    prober->fitting_count = 0;
    for (int32_t number = 0; number < MODEL_COUNT; number++)
        if (number % 2 == 0 || prober->models[number / 2].rule == VM_RULE_CORNERS)
            prober->fitting[prober->fitting_count++] = (uint8_t)number;
    if (!vm_pool_spend(prober->pool, 200) || !set_layout(prober, layout) || !probe_sizes(prober, 0))
        return false;
    int32_t for_even_sizes = prober->fitting[0];
    test->rounds_halves = !probe_sizes(prober, 1);
    if (test->rounds_halves && !prober->outline->sees_through_halves)
        return false;
    int32_t number = test->rounds_halves ? for_even_sizes : prober->fitting[0];
    test->model = prober->models[number / 2];
    test->layout = *layout;
    if (number % 2)
        swap_halves(&test->layout, sizeof test->layout);
    return true;
}

/* Of the inputs that move the box, the one that is declared first. */
static const VmFormula *position_of(const VmBoxTest *test, int32_t box, int32_t axis)
{
    const VmSum *edges = test->layout.edges[box][axis];
    const VmFormula *best = NULL;
    bool best_moves_both = false;
    for (int32_t input = 0; input < test->inputs.count; input++) {
        const VmFormula *formula = test->inputs.at[input];
        bool moves_both = edges[VM_NEAR].terms[input] == edges[VM_FAR].terms[input];
        if (edges[VM_NEAR].terms[input] != 0 &&
            (!best ||
             (moves_both != best_moves_both ? moves_both
                                            : vm_formula_rank(formula) < vm_formula_rank(best)))) {
            best = formula;
            best_moves_both = moves_both;
        }
    }
    return best;
}

static void put_x_first(VmCollisionTest *test)
{
    VmBoxTest *boxes = &test->boxes;
    const VmFormula *positions[2][2];
    for (int32_t index = 0; index < 4; index++)
        positions[index / 2][index % 2] = position_of(boxes, index / 2, index % 2);
    for (int32_t box = 0; box < 2 && !vm_are_x_and_y(test, positions, 2); box++) {
        swap_halves(boxes->layout.edges[box], sizeof boxes->layout.edges[box]);
        swap_halves(boxes->model.reach[box], sizeof boxes->model.reach[box]);
    }
}

/* ---- Describing the boxes as their author meant them ---- */

static int64_t *constant_of(VmBoxTest *test, int32_t box, int32_t axis, int32_t edge)
{
    return &test->layout.edges[box][axis][edge].terms[VM_CONSTANT_TERM];
}

static bool has_fixed_size(const VmBoxTest *test, int32_t box, int32_t axis)
{
    VmSum size = vm_size_of(&test->layout, box, axis);
    return !vm_sum_has_inputs(&size);
}

static bool is_flat(const VmBoxTest *test, int32_t box, int32_t axis)
{
    return has_fixed_size(test, box, axis) &&
           vm_size_of(&test->layout, box, axis).terms[VM_CONSTANT_TERM] == 0;
}

static bool is_point(const VmBoxTest *test, int32_t box)
{
    return is_flat(test, box, VM_X) && is_flat(test, box, VM_Y);
}

static bool counts_touching(const VmBoxTest *test)
{
    for (int32_t side = 0; side < 4; side++)
        if (vm_reach_at(&test->model, side) > 0)
            return true;
    return false;
}

/* Whether the box reaches equally far to both sides of its position. */
static bool is_centred_along(const VmBoxTest *test, int32_t box, int32_t axis)
{
    const VmSum *edges = test->layout.edges[box][axis];
    VmSum size = vm_size_of(&test->layout, box, axis), both = vm_sum_add(edges[0], 1, &edges[1]);
    for (int32_t term = 0; term <= VM_CONSTANT_TERM; term++)
        if (size.terms[term] != 0 && both.terms[term] != 0)
            return false;
    /* x + margin to x + w - margin has been ruled out by w. Two plain edges are not centred. */
    return !is_flat(test, box, axis) && memcmp(&both, &(VmSum){{0}}, sizeof both) != 0;
}

/* `x > b.x - 16 && x < b.x + b.w` is about a box that is 16 wide, and not about a point. */
static void give_back_moved_size(VmBoxTest *test, int32_t box, int32_t axis)
{
    int64_t *others_near = constant_of(test, !box, axis, VM_NEAR);
    if (!is_flat(test, box, axis) || has_fixed_size(test, !box, axis) || *others_near >= 0 ||
        *constant_of(test, !box, axis, VM_FAR) != 0)
        return;
    *constant_of(test, box, axis, VM_FAR) -= *others_near;
    *others_near = 0;
}

/* `x > b.x - 16 && x < b.x + 16` is the exact test of two boxes that are 16 wide, though it reads
 * as a point in a box of 32. The same goes for a variable in place of either 16. */
static void split_between_two_boxes(VmBoxTest *test, int32_t box, int32_t axis)
{
    VmSum *others = test->layout.edges[!box][axis], moved = {{0}};
    bool has_more_beyond = false;
    for (int32_t term = 0; term <= VM_CONSTANT_TERM; term++) {
        int64_t near = others[VM_NEAR].terms[term], far = others[VM_FAR].terms[term];
        bool is_plain =
            term == VM_CONSTANT_TERM
                ? has_fixed_size(test, !box, axis)
                : term < test->inputs.count && !vm_formula_is_arithmetic(test->inputs.at[term]);
        if (near != far && (!is_plain || near > 0 || far < 0))
            return;
        moved.terms[term] = near != far ? -near : 0;
        has_more_beyond |= near != far && far > 0;
    }
    if (!has_more_beyond)
        return;
    others[VM_NEAR] = vm_sum_add(others[VM_NEAR], 1, &moved);
    test->layout.edges[box][axis][VM_FAR] =
        vm_sum_add(test->layout.edges[box][axis][VM_FAR], 1, &moved);
}

/* `x + w - 1 >= b.x` compares a's last pixel, and so does not count touching. `x + 15 >= b.x` is
 * taken to do so too, since pictures mostly have even sizes. A point is its own last pixel. */
static bool ends_at_last_pixel(VmBoxTest *test, int32_t box, int32_t axis)
{
    int64_t near = *constant_of(test, box, axis, VM_NEAR),
            far = *constant_of(test, box, axis, VM_FAR);
    if (is_flat(test, box, axis))
        return true;
    if (test->model.reach[box][axis] == 0 || test->is_centred[box])
        return false;
    return has_fixed_size(test, box, axis) ? (far - near + VM_WHOLE) % (2 * VM_WHOLE) == 0
                                           : near + far == -VM_WHOLE;
}

static VmMarginFault margin_fault(const int32_t margins[4])
{
    bool has_negative = false, is_moved = false;
    for (int32_t side = 0; side < 4; side++) {
        has_negative |= margins[side] < 0;
        is_moved |= margins[side] < 0 && margins[(side + 2) % 4] > 0;
    }
    if (has_negative)
        return is_moved ? VM_MARGINS_MOVE : VM_MARGINS_GROW;
    for (int32_t near = 0; near <= 2; near += 2)
        if (margins[near] > 0 && margins[near + 1] > 0 && !margins[2 - near] && !margins[3 - near])
            return VM_MARGINS_ON_TWO_SIDES;
    return VM_MARGINS_SOUND;
}

/* `x + 1 <= b.x + b.w` is only another way to write `x < b.x + b.w`. */
static bool margins_only_undo_touching(const VmBoxTest *test)
{
    for (int32_t side = 0; side < 4; side++)
        if (test->margins[side] != vm_reach_at(&test->model, side) || test->margins[side] < 0)
            return false;
    return test->model.rule == VM_RULE_EDGES && counts_touching(test);
}

/* The constants of a box whose size is an input are its margins. The left one of a has the same
 * effect as the right one of b. */
static void find_margins(VmBoxTest *test)
{
    int64_t quarters[4] = {0};
    for (int32_t index = 0; index < 8; index++) {
        int32_t box = index / 4, axis = index / 2 % 2, edge = index % 2;
        if (!has_fixed_size(test, box, axis))
            quarters[axis + 2 * (edge != box)] +=
                (edge == VM_NEAR ? 1 : -1) * *constant_of(test, box, axis, edge);
    }
    for (int32_t side = 0; side < 4; side++)
        test->margins[side] = midp_clamp(quarters[side] / VM_WHOLE, INT32_MIN / 4, INT32_MAX / 4);
    bool are_no_margins = margins_only_undo_touching(test);
    if (are_no_margins) {
        memset(test->margins, 0, sizeof test->margins);
        memset(test->model.reach, 0, sizeof test->model.reach);
    }
    test->margin_fault = margin_fault(test->margins);
    bool leaves_them_out = are_no_margins || test->margin_fault != VM_MARGINS_SOUND;
    for (int32_t index = 0; leaves_them_out && index < 8; index++)
        if (!has_fixed_size(test, index / 4, index / 2 % 2))
            *constant_of(test, index / 4, index / 2 % 2, index % 2) = 0;
}

static VmTestKind kind_of(const VmBoxTest *test, bool has_point)
{
    VmRule rule = test->model.rule;
    if (rule != VM_RULE_EDGES)
        return rule == VM_RULE_STARTS || rule == VM_RULE_ENDS ? VM_TEST_ENDS : VM_TEST_CORNERS;
    if (has_point)
        return VM_TEST_POINT;
    if (test->is_centred[0] && test->is_centred[1])
        return VM_TEST_CENTRES;
    return counts_touching(test) ? VM_TEST_EDGES : VM_TEST_OVERLAP;
}

static VmTestKind describe(VmBoxTest *test)
{
    for (int32_t index = 0; test->model.rule == VM_RULE_EDGES && index < 4; index++)
        give_back_moved_size(test, index / 2, index % 2);
    for (int32_t index = 0; test->model.rule == VM_RULE_EDGES && index < 4; index++)
        if (is_flat(test, index / 2, index % 2) && !counts_touching(test))
            split_between_two_boxes(test, index / 2, index % 2);
    if (test->model.rule == VM_RULE_EDGES && is_point(test, 0)) {
        swap_halves(&test->layout, sizeof test->layout);
        swap_halves(test->model.reach, sizeof test->model.reach);
    }
    bool has_point = is_point(test, 1);
    for (int32_t box = 0; box < 2; box++)
        test->is_centred[box] =
            is_centred_along(test, box, VM_X) && is_centred_along(test, box, VM_Y);
    for (int32_t index = 0; index < 4; index++) {
        if (ends_at_last_pixel(test, index / 2, index % 2)) {
            *constant_of(test, index / 2, index % 2, VM_FAR) += VM_WHOLE;
            test->model.reach[index / 2][index % 2]--;
        }
    }
    find_margins(test);
    return kind_of(test, has_point);
}

/* ---- The smallest cases that it gets wrong ---- */

static int64_t bulk_of(const MidpCollision *collision)
{
    const MidpBox *a = &collision->boxes[0], *b = &collision->boxes[1];
    return (int64_t)a->w + a->h + b->w + b->h;
}

/* Of equal sizes, boxes that are nearer to each other make the plainer picture. */
static bool is_smaller(const MidpCollision *one, const MidpCollision *other)
{
    const MidpCollision *cases[2] = {one, other};
    int64_t distances[2];
    for (int32_t index = 0; index < 2; index++) {
        const MidpBox *a = &cases[index]->boxes[0], *b = &cases[index]->boxes[1];
        distances[index] = llabs((int64_t)b->x - a->x) + 2 * llabs((int64_t)b->y - a->y);
    }
    return bulk_of(one) != bulk_of(other) ? bulk_of(one) < bulk_of(other)
                                          : distances[0] <= distances[1];
}

static bool keep_if_wrong(Prober *prober, int64_t outcome)
{
    VmCollisionTest *test = prober->test;
    MidpCollision found = vm_judge_answer(test, prober->values, outcome != test->miss);
    MidpCollision *known = &test->boxes.wrong_cases[!found.is_hit];
    bool has_pixels = found.boxes[0].w > 0 && found.boxes[0].h > 0 && found.boxes[1].w > 0 &&
                      found.boxes[1].h > 0;
    if (found.is_wrong && has_pixels && (!known->is_wrong || is_smaller(&found, known)))
        *known = found;
    return true;
}

/* Tries squares and crosses. A box is kept larger than any faulty margins that it loses. */
static void find_wrong_cases(Prober *prober)
{
    enum { LARGEST = 3 };
    const VmBoxTest *test = &prober->test->boxes;
    int64_t extra[2] = {0, 0};
    for (int32_t axis = 0; test->margin_fault != VM_MARGINS_SOUND && axis < 2; axis++)
        extra[axis] = midp_max(test->margins[axis], 0) + midp_max(test->margins[axis + 2], 0);
    bool is_usable = set_layout(prober, &test->layout);
    for (int32_t trial = 0; is_usable && trial < 2 * LARGEST * LARGEST; trial++) {
        int64_t one = 1 + trial / 2 % LARGEST, other = 1 + trial / 2 / LARGEST;
        bool is_cross = trial % 2;
        int64_t sizes[4] = {one + extra[VM_X], (is_cross ? other : one) + extra[VM_Y],
                            other + extra[VM_X], (is_cross ? one : other) + extra[VM_Y]};
        if (choose_boxes(prober, sizes, 0, 0))
            probe_positions(prober, keep_if_wrong);
    }
}

bool vm_classify_boxes(VmFormulaPool *pool, const VmOutline *outline, VmCollisionTest *test)
{
    Prober prober = {{read_input}, pool, outline, .test = test};
    VmFormula *left[VM_MOST_COMPARISONS];
    int32_t count = vm_formula_comparisons(pool, test->formula, left, VM_MOST_COMPARISONS);
    for (int32_t index = 0; index < outline->count; index++)
        for (int32_t other = 0; other < count; other++)
            prober.used |= (VmComparisonSet)(outline->comparisons[index] == left[other]) << index;
    list_models(&prober);
    test->boxes = (VmBoxTest){.inputs = outline->inputs};
    if (!vm_try_layouts(outline, prober.used, fits_a_model, &prober))
        return false;
    put_x_first(test);
    test->kind = describe(&test->boxes);
    find_wrong_cases(&prober);
    return !pool->has_failed;
}
