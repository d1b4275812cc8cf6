#include "cases.h"

#include "pixels.h"
#include "system.h"

#include <string.h>

/* ---- Choosing numbers ---- */

Chooser chooser_from_seed(int32_t seed)
{
    return (Chooser){.is_random = true, .position = (uint64_t)seed * 0x9E3779B97F4A7C15U};
}

int64_t choose(Chooser *chooser, int64_t low, int64_t high)
{
    uint64_t values = (uint64_t)(high - low) + 1, shown = chooser->position;
    if (chooser->is_random) {
        /* A linear congruential generator, whose low bits are the poor ones. */
        chooser->position = chooser->position * 6364136223846793005U + 1442695040888963407U;
        shown = chooser->position >> 24;
    } else {
        chooser->position /= values;
        chooser->combinations *= (int)values;
    }
    return low + (int64_t)(shown % values);
}

int32_t choose_size(Chooser *chooser, int32_t limit)
{
    int bits = 1;
    while (limit >> bits)
        bits++;
    /* An overflow needs several large numbers at once, so a third come from the top. */
    int64_t fewest_bits = choose(chooser, 0, 2) == 0 ? bits - 1 : 0;
    int64_t power = INT64_C(1) << choose(chooser, fewest_bits, bits);
    int64_t size = choose(chooser, 0, 3) == 0 ? power + choose(chooser, -1, 1)
                                              : choose(chooser, power / 2, lesser(power, limit));
    return (int32_t)clamped(size, 1, limit);
}

int32_t choose_signed(Chooser *chooser, int32_t limit)
{
    int32_t size = choose_size(chooser, limit);
    return choose(chooser, 0, 1) ? size : -size;
}

/* ---- Two boxes ---- */

Case case_transposed(Case it)
{
    it.a = (Box){it.a.y, it.a.x, it.a.h, it.a.w};
    it.b = (Box){it.b.y, it.b.x, it.b.h, it.b.w};
    it.move = (Move){it.move.dy, it.move.dx};
    return it;
}

/* Sets the x and the w of both boxes. */
static void small_spans(Chooser *chooser, const Round *round, int32_t start, Case *it)
{
    int64_t scale = round->scale ? round->scale : 1;
    int64_t offset = choose(chooser, -round->apart, round->apart);
    it->a.x = (int32_t)(scale * (start + greater(-offset, 0)));
    it->b.x = (int32_t)(scale * (start + greater(offset, 0)));
    it->a.w = (int32_t)(scale * choose(chooser, round->smallest, round->largest));
    it->b.w = (int32_t)(scale * choose(chooser, round->smallest, round->largest));
}

Case small_boxes(Chooser *chooser, const Round *round)
{
    Case it = {0};
    small_spans(chooser, round, round->top, &it);
    it = case_transposed(it);
    small_spans(chooser, round, round->left, &it);
    return it;
}

/* How far b starts after a. Rounding shows where two edges, or the centres, nearly agree. A narrow
 * type shows where they would agree but for a power of two. */
static int64_t choose_offset(Chooser *chooser, int64_t a_size, int64_t b_size, int32_t limit)
{
    int64_t slack = a_size - b_size, agreeing[] = {-b_size, a_size, 0, slack, slack / 2};
    int64_t offset = agreeing[choose(chooser, 0, COUNT_OF(agreeing) - 1)];
    switch (choose(chooser, 0, 7)) {
    case 0:
        return offset + choose_signed(chooser, limit);
    case 1:
    case 2:
        return choose(chooser, lesser(slack, 0), greater(slack, 0));
    default:
        return offset + choose(chooser, -2, 2);
    }
}

static void large_spans(Chooser *chooser, int32_t limit, Case *it)
{
    it->a.w = choose_size(chooser, limit);
    it->b.w = choose_size(chooser, limit);
    it->a.x = choose_signed(chooser, limit);
    int64_t offset = choose_offset(chooser, it->a.w, it->b.w, limit);
    it->b.x = (int32_t)clamped(it->a.x + offset, -limit, limit);
}

Case large_boxes(Chooser *chooser, const Round *round)
{
    Case it = {0};
    large_spans(chooser, round->largest, &it);
    Case across = it;
    it = case_transposed(it);
    if (choose(chooser, 0, 4) > 0) {
        large_spans(chooser, round->largest, &it);
        return it;
    }
    /* Both axes nearly alike, for an answer that has to choose between them. */
    it.a.x = across.a.x;
    it.a.w = across.a.w;
    it.b.w = across.b.w;
    it.b.x = (int32_t)clamped(across.b.x + choose(chooser, -1, 1), -round->largest, round->largest);
    return it;
}

Case large_boxes_one_empty(Chooser *chooser, const Round *round)
{
    Case it = large_boxes(chooser, round);
    int32_t *sizes[] = {&it.a.w, &it.a.h, &it.b.w, &it.b.h};
    for (int64_t count = choose(chooser, 1, 2); count > 0; count--) {
        int64_t size = 1 - choose_size(chooser, round->largest);
        /* Only the least int32_t has no positive twin, and wraps round when 1 is taken off. */
        *sizes[choose(chooser, 0, 3)] = size == 1 - INT32_MAX ? INT32_MIN : (int32_t)size;
    }
    return it;
}

/* Small boxes near each other, anywhere in the range. */
static Case outlying_boxes(Chooser *chooser, const Round *round)
{
    Case it = large_boxes(chooser, round);
    Move both = {0, 0};
    both.dx = choose_signed(chooser, USUAL_LIMIT - round->largest);
    both.dy = choose_signed(chooser, USUAL_LIMIT - round->largest);
    return (Case){.a = box_moved(it.a, both), .b = box_moved(it.b, both)};
}

/* Long boxes with so few pixels that one loop over them ends in time. */
static Case thin_boxes(Chooser *chooser, const Round *round)
{
    Case it = {0};
    large_spans(chooser, round->largest, &it);
    it = case_transposed(it);
    large_spans(chooser, 2, &it);
    return choose(chooser, 0, 1) ? it : case_transposed(it);
}

const char hint_elsewhere[] = "The same shapes pass near 0, 0. A far edge is at x + w, not at w; "
                              "x and y may differ, and may be negative.";
const char hint_large[] = "Small shapes pass. Does a number overflow its type, or get rounded, or "
                          "does your answer count on small sizes?";
const char hint_empty[] = "A box whose w or h is 0 or less has no pixels, so it hits nothing.";

const Round round_near = {small_boxes, .apart = 4, .smallest = 1, .largest = 4};
const Round round_empty = {small_boxes, .apart = 2, .smallest = -1, .largest = 3,
                           .hint = hint_empty};
const Round round_elsewhere = {small_boxes, .left = -2, 20, 3, 1, 3, .hint = hint_elsewhere};
const Round round_turned = {small_boxes, .left = 20, -2, 3, 1, 3, .hint = hint_elsewhere};
/* A product of two of these sizes can wrap round to exactly 0. */
const Round round_scaled = {small_boxes, .left = -1, -2, 2, 1, 2, 1 << 15, .hint = hint_large};
const Round round_large = {large_boxes, 6000, .largest = USUAL_LIMIT, .hint = hint_large};

const Round round_outlying = {outlying_boxes, 500, .largest = 4, .hint = hint_large};
const Round round_thin = {
    thin_boxes,        600, .largest = USUAL_LIMIT, .cases_per_second = 10, .may_be_slow = true,
    .hint = hint_large};
const Round round_scaled_if_fast = {small_boxes,         .left = -1,        -2, 2, 1, 2, 1 << 15,
                                    .may_be_slow = true, .hint = hint_large};
const Round round_large_if_fast = {large_boxes, 6000, .largest = USUAL_LIMIT, .may_be_slow = true,
                                   .hint = hint_large};

/* ---- A round's cases, smallest first ---- */

/* A size below 1 is harder to picture than its number suggests. */
static int64_t weight_of_size(int64_t size)
{
    return size > 0 ? size : 2 - 3 * size;
}

static int64_t weight_of(const Case *it)
{
    Margins margins = it->margins;
    int64_t weight = weight_of_size(it->a.w) + weight_of_size(it->a.h) + weight_of_size(it->b.w) +
                     weight_of_size(it->b.h) + llabs((int64_t)it->a.x - it->b.x) +
                     llabs((int64_t)it->a.y - it->b.y) + move_length(it->move);
    return it->weight + weight + abs(margins.left) + abs(margins.top) + abs(margins.right) +
           abs(margins.bottom);
}

/* Ties are broken too, because each libc's qsort would break them in its own way. */
static int compare_weights(const void *first, const void *second)
{
    int64_t difference = ((const Case *)first)->weight - ((const Case *)second)->weight;
    return difference ? (difference > 0) - (difference < 0) : memcmp(first, second, sizeof(Case));
}

Cases cases_of(const Round *round)
{
    Chooser lot = chooser_from_seed(1), wheels = {.combinations = 1};
    if (!round->samples)
        round->make(&wheels, round);
    int count = round->samples ? round->samples : wheels.combinations;
    Cases cases = {allocate(count, sizeof(Case)), count};
    for (int index = 0; index < count; index++) {
        wheels = (Chooser){.position = (uint64_t)index, .combinations = 1};
        cases.at[index] = round->make(round->samples ? &lot : &wheels, round);
        cases.at[index].weight = weight_of(&cases.at[index]);
    }
    qsort(cases.at, (size_t)count, sizeof(Case), compare_weights);
    return cases;
}
