/* Lines the tested boxes up with the picture.
 *
 * A game tests in its world's coordinates, which may scroll and may be in fixed point, and never
 * says how they become pixels. But it draws a figure wherever it has a box. So each box and each
 * figure of about its size vote for the placement that would bring them together. The placements
 * with most votes are then scored in full.
 *
 * One frame often allows several: the hero's box may also fit a digit of the score. But a camera
 * moves smoothly, if at all. So the best guesses are carried from frame to frame, and a guess pays
 * for each change of placement. This is the Viterbi algorithm, cut to a beam. */
#include "host/overlay/frame.h"

#include <stdlib.h>
#include <string.h>

/* Fixed point, or a small screen that shows a large world. A unit that few games use is believed
 * less, in percent, since shrunken boxes fit something all too easily. */
static const struct {
    int32_t size, belief;
} units[] = {{1, 100}, {256, 100}, {65536, 90}, {1024, 70}, {1000, 60}, {100, 60},
             {16, 60}, {10, 60},   {2, 50},     {3, 50},    {4, 50},    {8, 50},
             {32, 50}, {64, 50},   {128, 50},   {4096, 50}};

enum { UNIT_COUNT = sizeof units / sizeof units[0] };

enum {
    MOST_BOXES = 24,
    MOST_VOTES = (MOST_BOXES + MIDP_MOST_LANDMARKS) * MIDP_MOST_FIGURES,
    FINALISTS = 8,
    /* Scores. A box that is exactly a figure gets WHOLE. */
    WHOLE = 100,
    LANDMARK = 60,
    SIZED_LANDMARK = 200,
    /* What a guess pays to move along one axis, for each pixel a frame, and at the most. */
    COST_OF_MOVING = 15,
    COST_OF_SPEED = 3,
    COST_OF_A_CUT = 400,
    COST_OF_ANOTHER_UNIT = 1500,
    MEMORY = 32, /* frames, after which a score counts for about a third */
};

static int32_t rounded_down(int64_t value, int32_t unit)
{
    return midp_clamp(value / unit - (value % unit < 0), INT32_MIN / 4, INT32_MAX / 4);
}

/* A box that has any size keeps at least a pixel. */
MidpBox midp_placed(MidpPlacement placement, MidpBox box)
{
    int32_t unit = placement.unit;
    return (MidpBox){rounded_down(box.x, unit) + placement.dx,
                     rounded_down(box.y, unit) + placement.dy,
                     (int32_t)midp_max(rounded_down((int64_t)box.w + unit / 2, unit), box.w > 0),
                     (int32_t)midp_max(rounded_down((int64_t)box.h + unit / 2, unit), box.h > 0)};
}

/* ---- Scoring a placement ---- */

/* A frame, with the different boxes that it tested. */
typedef struct {
    const MidpOverlayFrame *frame;
    MidpBox boxes[MOST_BOXES];
    int32_t count;
} Evidence;

static Evidence evidence_of(const MidpOverlayFrame *frame)
{
    Evidence evidence = {.frame = frame};
    for (const MidpCollision *test = frame->tests; test < frame->tests + frame->test_count;
         test++) {
        for (const MidpBox *box = test->boxes; box < test->boxes + test->box_count; box++) {
            int32_t index = 0;
            while (index < evidence.count && !midp_boxes_are_equal(evidence.boxes[index], *box))
                index++;
            if (index == evidence.count && index < MOST_BOXES)
                evidence.boxes[evidence.count++] = *box;
        }
    }
    return evidence;
}

static int64_t shared_length(int64_t a, int64_t a_size, int64_t b, int64_t b_size)
{
    return midp_max(midp_min(a + a_size, b + b_size) - midp_max(a, b), 0);
}

/* A hit box lies inside its figure, and is often much smaller. So sticking out costs more than
 * leaving room. */
static int64_t fit_of(MidpBox box, MidpBox figure)
{
    int64_t shared = shared_length(box.x, box.w, figure.x, figure.w) *
                     shared_length(box.y, box.h, figure.y, figure.h);
    if (shared == 0)
        return 0;
    int64_t inside = WHOLE * shared / midp_box_area(box),
            filled = WHOLE * shared / midp_box_area(figure);
    int64_t fullness = (midp_min(filled * 4, WHOLE) + filled) / 2;
    return inside * inside * fullness / (WHOLE * WHOLE);
}

static bool is_near(int64_t a, int64_t b)
{
    return llabs(a - b) <= 1;
}

static bool could_be_at(MidpBox landmark, MidpBox figure)
{
    return landmark.w == 0 || (is_near(landmark.w, figure.w) && is_near(landmark.h, figure.h));
}

/* Rounding may put a figure a pixel away. */
static int64_t fit_of_landmark(MidpBox landmark, MidpBox figure)
{
    if (!is_near(landmark.x, figure.x) || !is_near(landmark.y, figure.y) ||
        !could_be_at(landmark, figure))
        return 0;
    int32_t misses = (landmark.x != figure.x) + (landmark.y != figure.y);
    return (landmark.w > 0 ? SIZED_LANDMARK : LANDMARK) * (4 - misses) / 4;
}

static int64_t best_fit(const MidpOverlayFrame *frame, MidpBox box,
                        int64_t (*fit)(MidpBox, MidpBox))
{
    int64_t best = 0;
    for (int32_t index = 0; index < frame->figure_count; index++)
        best = midp_max(best, fit(box, frame->figures[index]));
    return best;
}

static int64_t score_in(const Evidence *evidence, MidpPlacement placement)
{
    const MidpOverlayFrame *frame = evidence->frame;
    int64_t score = 0;
    for (int32_t index = 0; index < evidence->count; index++)
        score += best_fit(frame, midp_placed(placement, evidence->boxes[index]), fit_of);
    for (int32_t index = 0; index < frame->landmark_count; index++)
        score += best_fit(frame, midp_placed(placement, frame->landmarks[index]), fit_of_landmark);
    return score;
}

/* ---- Voting ---- */

typedef struct {
    int32_t dx, dy;
    int64_t weight;
} Vote;

typedef struct {
    Vote at[MOST_VOTES];
    size_t count;
} Votes;

static int by_offset(const void *one, const void *other)
{
    const Vote *a = one, *b = other;
    return a->dx != b->dx ? (a->dx > b->dx) - (a->dx < b->dx) : (a->dy > b->dy) - (a->dy < b->dy);
}

static int by_falling_weight(const void *one, const void *other)
{
    const Vote *a = one, *b = other;
    return a->weight != b->weight ? (a->weight < b->weight) - (a->weight > b->weight)
                                  : by_offset(one, other);
}

/* A box votes to be in the middle of the figure, and a landmark to be at its corner. */
static void cast_votes(const Evidence *evidence, int32_t unit, MidpBox figure, Votes *votes)
{
    const MidpOverlayFrame *frame = evidence->frame;
    MidpPlacement unmoved = {unit, 0, 0};
    for (int32_t index = 0; index < evidence->count; index++) {
        MidpBox box = midp_placed(unmoved, evidence->boxes[index]);
        MidpBox centred = {figure.x + (figure.w - box.w) / 2, figure.y + (figure.h - box.h) / 2,
                           box.w, box.h};
        int64_t fit = fit_of(centred, figure);
        if (fit >= WHOLE / 4)
            votes->at[votes->count++] = (Vote){centred.x - box.x, centred.y - box.y, fit};
    }
    for (int32_t index = 0; index < frame->landmark_count; index++) {
        MidpBox landmark = midp_placed(unmoved, frame->landmarks[index]);
        if (could_be_at(landmark, figure))
            votes->at[votes->count++] = (Vote){figure.x - landmark.x, figure.y - landmark.y,
                                               landmark.w > 0 ? SIZED_LANDMARK : LANDMARK};
    }
}

/* Leaves one vote for each offset, the heaviest first. */
static void count_votes(const Evidence *evidence, int32_t unit, Votes *votes)
{
    votes->count = 0;
    for (int32_t index = 0; index < evidence->frame->figure_count; index++)
        cast_votes(evidence, unit, evidence->frame->figures[index], votes);
    qsort(votes->at, votes->count, sizeof(Vote), by_offset);
    size_t kept = 0;
    for (size_t index = 0; index < votes->count; index++) {
        if (kept > 0 && by_offset(&votes->at[kept - 1], &votes->at[index]) == 0)
            votes->at[kept - 1].weight += votes->at[index].weight;
        else
            votes->at[kept++] = votes->at[index];
    }
    votes->count = kept;
    qsort(votes->at, votes->count, sizeof(Vote), by_falling_weight);
}

/* ---- Choosing ---- */

/* In the right unit, some box is a few pixels large, and not larger than the Canvas. */
static bool suits_unit(const Evidence *evidence, int32_t unit)
{
    enum { SMALLEST = 5 };
    MidpBox canvas = evidence->frame->canvas;
    for (const MidpBox *box = evidence->boxes; box < evidence->boxes + evidence->count; box++)
        if (midp_max(box->w, box->h) / unit >= SMALLEST && box->w / unit <= canvas.w &&
            box->h / unit <= canvas.h)
            return true;
    return unit == 1;
}

static int64_t cost_of_move(int64_t distance, int64_t frames)
{
    return distance == 0
               ? 0
               : midp_min(COST_OF_MOVING + COST_OF_SPEED * llabs(distance) / frames, COST_OF_A_CUT);
}

/* The best total that a placement can take over from the earlier frame. */
static int64_t inherited(const MidpOverlayFrame *earlier, int64_t frames, MidpPlacement to)
{
    int64_t best = 0;
    for (const MidpGuess *guess = earlier->guesses; guess < earlier->guesses + earlier->guess_count;
         guess++) {
        MidpPlacement from = guess->placement;
        int64_t cost = from.unit != to.unit ? COST_OF_ANOTHER_UNIT
                                            : cost_of_move((int64_t)to.dx - from.dx, frames) +
                                                  cost_of_move((int64_t)to.dy - from.dy, frames);
        best = midp_max(best, guess->total - guess->total / MEMORY - cost);
    }
    return best;
}

typedef struct {
    MidpOverlayFrame *frame;
    const MidpOverlayFrame *earlier; /* or NULL */
    Evidence evidence;
    int32_t unit, belief;
} Guesser;

/* Keeps the guess if it is among the best. Most games do not scroll, so that gets a start. */
static void consider(const Guesser *guesser, int32_t dx, int32_t dy)
{
    MidpOverlayFrame *frame = guesser->frame;
    MidpGuess guess = {.placement = {guesser->unit, dx, dy}};
    for (int32_t index = 0; index < frame->guess_count; index++)
        if (memcmp(&frame->guesses[index].placement, &guess.placement, sizeof guess.placement) == 0)
            return;
    guess.score = score_in(&guesser->evidence, guess.placement);
    guess.total = guess.score * guesser->belief * (6 + (dx == 0) + (dy == 0)) / (100 * 6);
    if (guesser->earlier)
        guess.total +=
            inherited(guesser->earlier, frame->number - guesser->earlier->number, guess.placement);
    int32_t place = frame->guess_count;
    frame->guess_count += place < MIDP_MOST_GUESSES;
    for (; place > 0 && frame->guesses[place - 1].total < guess.total; place--)
        if (place < MIDP_MOST_GUESSES)
            frame->guesses[place] = frame->guesses[place - 1];
    if (place < MIDP_MOST_GUESSES)
        frame->guesses[place] = guess;
}

/* Many games scroll along one axis only. So each finalist is also tried with the offset that the
 * best earlier guess has along the other. */
static void try_unit(const Guesser *guesser, Votes *votes)
{
    const MidpOverlayFrame *earlier = guesser->earlier;
    MidpPlacement last = {guesser->unit, 0, 0};
    consider(guesser, 0, 0);
    for (int32_t index = earlier ? earlier->guess_count : 0; index-- > 0;) {
        if (earlier->guesses[index].placement.unit == guesser->unit) {
            last = earlier->guesses[index].placement;
            consider(guesser, last.dx, last.dy);
        }
    }
    count_votes(&guesser->evidence, guesser->unit, votes);
    for (const Vote *vote = votes->at;
         vote < votes->at + midp_min((int64_t)votes->count, FINALISTS); vote++) {
        consider(guesser, vote->dx, vote->dy);
        consider(guesser, vote->dx, last.dy);
        consider(guesser, last.dx, vote->dy);
    }
}

void midp_guess_placement(MidpOverlayFrame *frame, const MidpOverlayFrame *earlier)
{
    Guesser guesser = {frame, earlier, evidence_of(frame), 1, 0};
    Votes *votes = malloc(sizeof *votes);
    for (size_t index = 0; votes && index < UNIT_COUNT; index++) {
        guesser.unit = units[index].size;
        guesser.belief = units[index].belief;
        bool was_best = earlier && earlier->guesses[0].placement.unit == guesser.unit;
        if (was_best || suits_unit(&guesser.evidence, guesser.unit))
            try_unit(&guesser, votes);
    }
    if (!votes)
        consider(&guesser, 0, 0);
    free(votes);
}
