/* Guesses which of a test's inputs make up its two boxes.
 *
 * Moving both boxes together changes no answer. So along one axis, every comparison has the
 * position of one box with a plus and that of the other with a minus:
 *
 *     x + w > b.x            x - b.x + w   > 0
 *     x < b.x + b.w          x - b.x - b.w < 0
 *
 * Such a pair of inputs gives the axis away. Each of its comparisons then sets an edge of one box
 * against an edge of the other, and what is left to guess is which edge is which. */
#include "vm/collisions/internal.h"

#include <stdlib.h>
#include <string.h>

enum { NONE = -1 };

/* ---- Sums ---- */

VmSum vm_sum_add(VmSum sum, int64_t times, const VmSum *other)
{
    for (int32_t term = 0; term <= VM_CONSTANT_TERM; term++)
        sum.terms[term] += times * other->terms[term];
    return sum;
}

/* `sign` is 1 or -1 for the inputs with that sign, and 0 for all. */
static int32_t count_inputs(const VmSum *sum, int64_t sign)
{
    int32_t count = 0;
    for (int32_t input = 0; input < VM_MOST_INPUTS; input++)
        count += sum->terms[input] != 0 && sum->terms[input] * sign >= 0;
    return count;
}

bool vm_sum_has_inputs(const VmSum *sum)
{
    return count_inputs(sum, 0) > 0;
}

int64_t vm_sum_value(const VmSum *sum, const int64_t values[VM_MOST_INPUTS])
{
    int64_t value = sum->terms[VM_CONSTANT_TERM];
    for (int32_t input = 0; input < VM_MOST_INPUTS; input++)
        value = midp_long_add(value, midp_long_multiply(sum->terms[input], values[input]));
    return value;
}

VmSum vm_size_of(const VmLayout *layout, int32_t box, int32_t axis)
{
    return vm_sum_add(layout->edges[box][axis][VM_FAR], -1, &layout->edges[box][axis][VM_NEAR]);
}

static bool add_input(VmInputs *inputs, VmSum *sum, VmFormula *formula, int64_t factor)
{
    int32_t input = 0;
    while (input < inputs->count && inputs->at[input] != formula)
        input++;
    if (input == VM_MOST_INPUTS)
        return false;
    inputs->at[input] = formula;
    inputs->count += input == inputs->count;
    sum->terms[input] += factor;
    return true;
}

static bool is_number(const VmFormula *formula, int64_t number)
{
    return formula && vm_formula_is_number(formula) && formula->number == number;
}

/* Doubling is seen through, and halving may be, because the centre test does them. Any other
 * product, such as a column times the size of a tile, is an input. False if the inputs are too
 * many. */
static bool add_formula(VmOutline *outline, VmSum *sum, VmFormula *formula, int64_t factor)
{
    VmOpcode opcode = formula->opcode;
    VmFormula *a = formula->operands[0], *b = formula->operands[1];
    bool is_product = opcode == JAVA_IMUL || opcode == JAVA_LMUL;
    bool doubles_a = is_product ? is_number(b, 2) : opcode == JAVA_ISHL && is_number(b, 1);
    if (vm_formula_is_number(formula) && formula->number == midp_to_int(formula->number)) {
        sum->terms[VM_CONSTANT_TERM] += factor * formula->number;
        return true;
    }
    if (opcode == JAVA_IADD || opcode == JAVA_LADD)
        return add_formula(outline, sum, a, factor) && add_formula(outline, sum, b, factor);
    if (opcode == JAVA_ISUB || opcode == JAVA_LSUB)
        return add_formula(outline, sum, a, factor) && add_formula(outline, sum, b, -factor);
    if (opcode == JAVA_INEG || opcode == JAVA_LNEG)
        return add_formula(outline, sum, a, -factor);
    if (opcode == JAVA_I2S || opcode == JAVA_L2I)
        return add_formula(outline, sum, a, factor);
    if (llabs(factor) <= VM_WHOLE && (doubles_a || (is_product && is_number(a, 2))))
        return add_formula(outline, sum, doubles_a ? a : b, 2 * factor);
    if (llabs(factor) >= VM_WHOLE &&
        ((opcode == JAVA_IDIV && is_number(b, 2)) || (opcode == JAVA_ISHR && is_number(b, 1)))) {
        outline->has_halves = true;
        if (outline->sees_through_halves)
            return add_formula(outline, sum, a, factor / 2);
    }
    return add_input(&outline->inputs, sum, formula, factor);
}

/* ---- Finding the axes ---- */

static VmComparisonSet only(int32_t comparison)
{
    return UINT64_C(1) << comparison;
}

static int64_t factor_in(const VmOutline *outline, int32_t comparison, int32_t term)
{
    return outline->sides[comparison][0].terms[term] - outline->sides[comparison][1].terms[term];
}

static uint64_t rank_of(const VmOutline *outline, int32_t input)
{
    return vm_formula_rank(outline->inputs.at[input]);
}

static const VmFormula *owner_of(const VmOutline *outline, int32_t input)
{
    return input == NONE ? NULL : vm_formula_owner(outline->inputs.at[input]);
}

/* Those that put one value before another. `w <= 0` and `kind == b.kind` do not. */
static VmComparisonSet orderings(const VmOutline *outline)
{
    VmComparisonSet set = 0;
    for (int32_t index = 0; index < outline->count; index++) {
        VmSum difference = vm_sum_add(outline->sides[index][0], -1, &outline->sides[index][1]);
        if (outline->comparisons[index]->opcode == JAVA_IF_ICMPLT &&
            count_inputs(&difference, 1) > 0 && count_inputs(&difference, -1) > 0)
            set |= only(index);
    }
    return set;
}

/* With an `opposite` input, only the comparisons in which the two cancel. */
static VmComparisonSet uses_of(const VmOutline *outline, int32_t input, int32_t opposite)
{
    VmComparisonSet set = 0;
    for (int32_t index = 0; index < outline->count; index++) {
        int64_t factor = factor_in(outline, index, input);
        if (factor != 0 && (opposite == NONE || factor == -factor_in(outline, index, opposite)))
            set |= only(index);
    }
    return set;
}

typedef struct {
    VmAxis at[VM_MOST_INPUTS];
    int32_t count;
} Pairs;

/* Of pairs with the same comparisons, one from two objects is best, and then the earliest: a box
 * may be placed by several inputs, as in x + offset - scroll. */
static bool is_better_pair(const VmOutline *outline, const VmAxis *one, const VmAxis *other)
{
    const int32_t *a = one->positions, *b = other->positions;
    bool a_is_apart = owner_of(outline, a[0]) != owner_of(outline, a[1]);
    if (a_is_apart != (owner_of(outline, b[0]) != owner_of(outline, b[1])))
        return a_is_apart;
    int32_t box = a[0] == b[0];
    return rank_of(outline, a[box]) < rank_of(outline, b[box]);
}

static void add_pair(const VmOutline *outline, Pairs *pairs, VmAxis pair)
{
    int32_t index = 0;
    while (index < pairs->count && pairs->at[index].comparisons != pair.comparisons)
        index++;
    if (index < pairs->count ? is_better_pair(outline, &pair, &pairs->at[index])
                             : index < VM_MOST_INPUTS)
        pairs->at[index] = pair;
    pairs->count += index == pairs->count && index < VM_MOST_INPUTS;
}

static Pairs find_pairs(const VmOutline *outline, VmComparisonSet ordered)
{
    Pairs pairs = {.count = 0};
    for (int32_t a = 0; a < outline->inputs.count; a++) {
        for (int32_t b = 0; b < a; b++) {
            VmComparisonSet set = uses_of(outline, a, b);
            if (__builtin_popcountll(set & ordered) < 2)
                continue;
            bool a_is_first = rank_of(outline, a) < rank_of(outline, b);
            add_pair(outline, &pairs, (VmAxis){set, {a_is_first ? a : b, a_is_first ? b : a}});
        }
    }
    return pairs;
}

static bool is_part_of(VmComparisonSet part, VmComparisonSet whole)
{
    return part != whole && (part & ~whole) == 0;
}

static bool lies_within(const VmAxis *part, const VmAxis *whole)
{
    for (int32_t index = 0; index < 4; index++)
        if (part->positions[index / 2] == whole->positions[index % 2])
            return false;
    return is_part_of(part->comparisons, whole->comparisons);
}

/* A size and a margin that both axes share look like a pair too. */
static bool spans_two(const Pairs *pairs, const VmAxis *pair)
{
    for (const VmAxis *one = pairs->at; one < pairs->at + pairs->count; one++)
        for (const VmAxis *other = pairs->at; other < one; other++)
            if (lies_within(one, pair) && lies_within(other, pair) &&
                !(one->comparisons & other->comparisons))
                return true;
    return false;
}

static void find_axes_of_pairs(VmOutline *outline, VmComparisonSet ordered)
{
    Pairs pairs = find_pairs(outline, ordered);
    for (const VmAxis *pair = pairs.at; pair < pairs.at + pairs.count; pair++) {
        bool is_axis = !spans_two(&pairs, pair);
        for (const VmAxis *other = pairs.at; is_axis && other < pairs.at + pairs.count; other++)
            is_axis =
                !is_part_of(pair->comparisons, other->comparisons) || spans_two(&pairs, other);
        if (is_axis && outline->axis_count < VM_MOST_AXES)
            outline->axes[outline->axis_count++] = *pair;
    }
}

/* If one box is given by its edges, as in `x < right && x + w > left`, only the other has a
 * position. */
static bool find_axes_of_one_box(VmOutline *outline, VmComparisonSet ordered)
{
    for (int32_t a = 0; a < outline->inputs.count; a++) {
        VmComparisonSet one = uses_of(outline, a, NONE) & ordered;
        for (int32_t b = a + 1; __builtin_popcountll(one) == 2 && b < outline->inputs.count; b++) {
            if ((uses_of(outline, b, NONE) & ordered) != (ordered & ~one) ||
                __builtin_popcountll(ordered) != 4)
                continue;
            outline->axes[0] = (VmAxis){one, {a, NONE}};
            outline->axes[1] = (VmAxis){ordered & ~one, {b, NONE}};
            outline->axis_count = 2;
            return true;
        }
    }
    return false;
}

/* Lists the inputs of those comparisons in the order of their declaration. */
static int32_t list_inputs(const VmOutline *outline, VmComparisonSet set, int32_t *inputs)
{
    int32_t count = 0;
    for (int32_t input = 0; input < outline->inputs.count; input++) {
        if (!(uses_of(outline, input, NONE) & set))
            continue;
        int32_t place = count++;
        for (; place > 0 && rank_of(outline, inputs[place - 1]) > rank_of(outline, input); place--)
            inputs[place] = inputs[place - 1];
        inputs[place] = input;
    }
    return count;
}

/* If both boxes are given by their edges, the first four inputs are taken for one box. The axes are
 * not told apart yet, so the first has all the comparisons. */
static void find_two_sets_of_edges(VmOutline *outline, VmComparisonSet ordered)
{
    int32_t inputs[VM_MOST_INPUTS];
    VmComparisonSet uses[2] = {0, 0};
    if (list_inputs(outline, ordered, inputs) != 8)
        return;
    for (int32_t index = 0; index < 8; index++)
        uses[index / 4] |= uses_of(outline, inputs[index], NONE) & ordered;
    if (__builtin_popcountll(uses[0] & uses[1]) < 4)
        return;
    outline->axes[0] = (VmAxis){uses[0] & uses[1], {NONE, NONE}};
    outline->axes[1] = (VmAxis){0, {NONE, NONE}};
    outline->axis_count = 2;
}

bool vm_outline(VmFormulaPool *pool, VmFormula *formula, VmOutline *outline)
{
    outline->inputs.count = outline->axis_count = 0;
    outline->has_halves = false;
    outline->count =
        vm_formula_comparisons(pool, formula, outline->comparisons, VM_MOST_COMPARISONS);
    for (int32_t index = 0; index < outline->count; index++) {
        for (int32_t side = 0; side < 2; side++) {
            outline->sides[index][side] = (VmSum){{0}};
            if (!add_formula(outline, &outline->sides[index][side],
                             outline->comparisons[index]->operands[side], VM_WHOLE))
                return false;
        }
    }
    VmComparisonSet ordered = orderings(outline);
    if (__builtin_popcountll(ordered) < 4)
        return outline->count >= 0;
    find_axes_of_pairs(outline, ordered);
    if (outline->axis_count < 2 && !find_axes_of_one_box(outline, ordered))
        find_two_sets_of_edges(outline, ordered);
    return vm_pool_spend(pool, outline->count * outline->inputs.count * outline->inputs.count / 4);
}

/* A check for an empty box, such as `w <= 0`, belongs to the test. */
static bool is_about_a_size(const VmOutline *outline, int32_t comparison)
{
    const VmAxis *axes = outline->axes;
    for (int32_t input = 0; input < outline->inputs.count; input++) {
        bool is_position = input == axes[0].positions[0] || input == axes[0].positions[1] ||
                           input == axes[1].positions[0] || input == axes[1].positions[1];
        bool is_of_a_box =
            uses_of(outline, input, NONE) & (axes[0].comparisons | axes[1].comparisons);
        if (factor_in(outline, comparison, input) != 0 && (is_position || !is_of_a_box))
            return false;
    }
    return llabs(factor_in(outline, comparison, VM_CONSTANT_TERM)) <= VM_WHOLE;
}

bool vm_is_guard(const VmOutline *outline, int32_t comparison)
{
    return !((outline->axes[0].comparisons | outline->axes[1].comparisons) & only(comparison)) &&
           !is_about_a_size(outline, comparison);
}

/* ---- Sharing out a comparison's terms between the boxes ---- */

enum { BOX_A, BOX_B, HALF_EACH };

/* A term's factor when the comparison is written as a - b, with a's position as VM_WHOLE. */
static int64_t normalised(const VmOutline *outline, const VmAxis *axis, int32_t comparison,
                          int64_t factor)
{
    return factor * VM_WHOLE / factor_in(outline, comparison, axis->positions[BOX_A]);
}

/* Whether the axis has the term with both signs, as the centre test has a size. */
static bool reaches_both_ways(const VmOutline *outline, const VmAxis *axis, int32_t term)
{
    int64_t least = 0, most = 0;
    for (int32_t index = 0; index < outline->count; index++) {
        if (!(axis->comparisons & only(index)))
            continue;
        int64_t factor = normalised(outline, axis, index, factor_in(outline, index, term));
        least = midp_min(least, factor);
        most = midp_max(most, factor);
    }
    return most > 0 && least == -most;
}

/* For the sizes of the centre test: of two, the first is a's. A single one is shared. */
static int32_t box_of_centred_size(const VmOutline *outline, const VmAxis *axis, int32_t term)
{
    for (int32_t other = 0; term != VM_CONSTANT_TERM && other < outline->inputs.count; other++)
        if (other != term && reaches_both_ways(outline, axis, other))
            return rank_of(outline, term) < rank_of(outline, other) ? BOX_A : BOX_B;
    return HALF_EACH;
}

/* The box that a term belongs to whichever side it is written on, or NONE. */
static int32_t box_by_owner(const VmOutline *outline, const VmAxis *axis, int32_t term)
{
    const int32_t *positions = axis->positions;
    if (term == positions[BOX_A] || term == positions[BOX_B])
        return term == positions[BOX_B];
    const VmFormula *a = owner_of(outline, positions[BOX_A]), *b = owner_of(outline, positions[1]);
    const VmFormula *owner = term == VM_CONSTANT_TERM ? NULL : owner_of(outline, term);
    if (!owner || a == b || positions[BOX_B] == NONE)
        return NONE;
    return owner == a ? BOX_A : owner == b ? BOX_B : NONE;
}

/* Where the positions are on opposite sides, a term goes with the position on its side. But in
 * `ax > bx - aw`, aw is declared with a, and has only been moved across. Arithmetic, such
 * as the half in `bx - bw / 2`, is declared nowhere. */
static int32_t box_by_side(const VmOutline *outline, const VmAxis *axis, int32_t term,
                           int64_t written_factor, int32_t box)
{
    if (written_factor > 0 || term == VM_CONSTANT_TERM || axis->positions[BOX_B] == NONE ||
        reaches_both_ways(outline, axis, term) ||
        vm_formula_is_arithmetic(outline->inputs.at[term]))
        return box;
    uint64_t rank = rank_of(outline, term);
    bool follows_a = rank > rank_of(outline, axis->positions[BOX_A]) &&
                     rank < rank_of(outline, axis->positions[BOX_B]);
    return follows_a ? BOX_A : box;
}

/* Gives the edge of each box that the comparison is between. */
static void split(const VmOutline *outline, const VmAxis *axis, int32_t comparison, VmSum edges[2])
{
    const VmSum *sides = outline->sides[comparison];
    int32_t side_of_a = sides[1].terms[axis->positions[BOX_A]] != 0, b = axis->positions[BOX_B];
    bool are_opposite = b == NONE || sides[side_of_a].terms[b] == 0;
    edges[BOX_A] = edges[BOX_B] = (VmSum){{0}};
    for (int32_t side = 0; side < 2; side++) {
        for (int32_t term = 0; term <= VM_CONSTANT_TERM; term++) {
            int64_t written = sides[side].terms[term];
            if (written == 0)
                continue;
            int64_t factor = normalised(outline, axis, comparison, side ? -written : written);
            int32_t box = box_by_owner(outline, axis, term);
            if (box == NONE && are_opposite)
                box = box_by_side(outline, axis, term, written, side != side_of_a);
            else if (box == NONE && reaches_both_ways(outline, axis, term))
                box = box_of_centred_size(outline, axis, term);
            else if (box == NONE)
                box = factor > 0 ? BOX_A : BOX_B;
            int64_t for_a = box == BOX_A ? factor : box == HALF_EACH ? factor / 2 : 0;
            edges[BOX_A].terms[term] += for_a;
            edges[BOX_B].terms[term] -= factor - for_a;
        }
    }
}

/* ---- Which edge is which ---- */

enum { MOST_EDGES = 3 }; /* the centre test also compares the centres */

/* The ways in which one box's edges along one axis can be a near and a far one. */
typedef struct {
    VmSum at[MOST_EDGES * MOST_EDGES][2];
    int32_t count;
} Spans;

/* A size must be able to be positive. Of two plain edges, the near one is declared first. Without
 * these rules, a test for lying wholly inside would pass for an overlap of a box turned inside out.
 */
static bool is_span(const VmOutline *outline, const VmSum *near, const VmSum *far)
{
    VmSum size = vm_sum_add(*far, -1, near);
    if (!vm_sum_has_inputs(&size))
        return size.terms[VM_CONSTANT_TERM] > 0;
    uint64_t ranks[2] = {0, 0};
    for (int32_t input = 0; input < outline->inputs.count; input++)
        if (size.terms[input] != 0)
            ranks[size.terms[input] > 0] = rank_of(outline, input);
    return count_inputs(&size, 1) > 0 && (count_inputs(near, 0) > 1 || ranks[0] <= ranks[1]);
}

static void list_spans(const VmOutline *outline, const VmSum *edges, int32_t count, Spans *spans)
{
    spans->count = 0;
    for (int32_t near = 0; near < count; near++) {
        for (int32_t far = 0; far < count; far++) {
            if (count > 1 && !is_span(outline, &edges[near], &edges[far]))
                continue;
            spans->at[spans->count][VM_NEAR] = edges[near];
            spans->at[spans->count++][VM_FAR] = edges[far];
        }
    }
}

/* Fills in the spans of both boxes. A box with too many different edges gets none. */
static void find_spans(const VmOutline *outline, const VmAxis *axis, Spans spans[2])
{
    VmSum edges[2][MOST_EDGES + 1], pair[2];
    int32_t counts[2] = {0, 0};
    for (int32_t index = 0; index < outline->count; index++) {
        if (!(axis->comparisons & only(index)))
            continue;
        split(outline, axis, index, pair);
        for (int32_t box = 0; box < 2; box++) {
            int32_t known = 0;
            while (known < counts[box] && memcmp(&edges[box][known], &pair[box], sizeof *pair) != 0)
                known++;
            if (known == counts[box] && known <= MOST_EDGES)
                edges[box][counts[box]++] = pair[box];
        }
    }
    for (int32_t box = 0; box < 2; box++)
        list_spans(outline, edges[box], counts[box] > MOST_EDGES ? 0 : counts[box], &spans[box]);
}

/* ---- The layouts ---- */

/* Makes a the same object along both axes. */
static void match_boxes(const VmOutline *outline, VmAxis axes[2])
{
    const int32_t *second = axes[1].positions;
    const VmFormula *a = owner_of(outline, axes[0].positions[BOX_A]);
    if (second[BOX_B] != NONE && owner_of(outline, second[BOX_A]) != a &&
        owner_of(outline, second[BOX_B]) == a)
        axes[1] = (VmAxis){axes[1].comparisons, {second[BOX_B], second[BOX_A]}};
}

/* Edges are declared as left, top, right, bottom, or as left, right, top, bottom. */
static bool try_given_edges(const VmOutline *outline, VmLayoutJudge *accepts, void *context)
{
    int32_t inputs[VM_MOST_INPUTS];
    if (list_inputs(outline, outline->axes[0].comparisons, inputs) != 8)
        return false;
    for (int32_t order = 0; order < 2; order++) {
        VmLayout layout = {0};
        for (int32_t index = 0; index < 8; index++) {
            int32_t low = index & 1, high = index >> 1 & 1;
            layout.edges[index / 4][order ? high : low][order ? low : high].terms[inputs[index]] =
                VM_WHOLE;
        }
        if (accepts(context, &layout))
            return true;
    }
    return false;
}

bool vm_try_layouts(const VmOutline *outline, VmComparisonSet used, VmLayoutJudge *accepts,
                    void *context)
{
    VmAxis axes[2] = {outline->axes[0], outline->axes[1]};
    if (axes[0].positions[BOX_A] == NONE)
        return try_given_edges(outline, accepts, context);
    match_boxes(outline, axes);
    Spans spans[2][2]; /* by axis, and then by box */
    int32_t count = 1;
    for (int32_t axis = 0; axis < 2; axis++) {
        axes[axis].comparisons &= used;
        find_spans(outline, &axes[axis], spans[axis]);
        count *= spans[axis][BOX_A].count * spans[axis][BOX_B].count;
    }
    for (int32_t number = 0; number < count; number++) {
        VmLayout layout;
        for (int32_t index = 0, rest = number; index < 4; index++) {
            const Spans *choices = &spans[index / 2][index % 2];
            memcpy(layout.edges[index % 2][index / 2], choices->at[rest % choices->count],
                   sizeof choices->at[0]);
            rest /= choices->count;
        }
        if (accepts(context, &layout))
            return true;
    }
    return false;
}
