/* Lines the tested boxes up with the picture.
 *
 * A game tests in its world's coordinates, which may scroll and may be in fixed point, and never
 * says how they become pixels. But it draws a figure wherever it has a box. So each box and each
 * figure of about its size vote for the placement that would bring them together. The placements
 * with most votes are then scored in full, and the best wins. */
#include "host/overlay/frame.h"

#include <stdlib.h>

/* Fixed point, or a small screen that shows a large world. The plainest come first, and win ties.
 */
static const int32_t units[] = {1,  256, 2,   3,   4,    8,    10,   16,
                                32, 64,  100, 128, 1000, 1024, 4096, 65536};

enum {
    MOST_BOXES = 24,
    MOST_VOTES = (MOST_BOXES + MIDP_MOST_LANDMARKS) * MIDP_MOST_FIGURES,
    FINALISTS = 10,
    /* Scores. A box that is exactly a figure gets WHOLE. */
    WHOLE = 100,
    LANDMARK = 60,
    SIZED_LANDMARK = 200,
    WEIGHT_OF_PRESENT = 4,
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
    enum { SMALLEST = 3 };
    MidpBox canvas = evidence->frame->canvas;
    for (const MidpBox *box = evidence->boxes; box < evidence->boxes + evidence->count; box++)
        if (midp_max(box->w, box->h) / unit >= SMALLEST && box->w / unit <= canvas.w &&
            box->h / unit <= canvas.h)
            return true;
    return unit == 1;
}

enum { MOST_EVIDENCE = 8 };

typedef struct {
    Evidence evidence[MOST_EVIDENCE];
    int32_t count;
    MidpPlacement best;
    int64_t best_score;
    Votes votes;
} Choice;

/* A placement that also suits earlier frames is less likely to be chance. Most games do not scroll,
 * and most that scale do so by a power of two, so those get a start. */
static void consider(Choice *choice, MidpPlacement placement)
{
    int64_t score = WEIGHT_OF_PRESENT * score_in(&choice->evidence[0], placement);
    for (int32_t index = 1; index < choice->count; index++)
        score += score_in(&choice->evidence[index], placement);
    score = score * (8 + (placement.dx == 0) + (placement.dy == 0)) / 8;
    if (score > choice->best_score) {
        choice->best_score = score;
        choice->best = placement;
    }
}

bool midp_find_placement(const MidpOverlayFrame *const *frames, int32_t count,
                         MidpPlacement *placement)
{
    Choice *choice = malloc(sizeof *choice);
    if (!choice)
        return false;
    choice->count = (int32_t)midp_min(count, MOST_EVIDENCE);
    choice->best_score = 0;
    for (int32_t index = 0; index < choice->count; index++)
        choice->evidence[index] = evidence_of(frames[index]);
    for (size_t index = 0; index < sizeof units / sizeof units[0]; index++) {
        if (!suits_unit(&choice->evidence[0], units[index]))
            continue;
        consider(choice, (MidpPlacement){units[index], 0, 0});
        count_votes(&choice->evidence[0], units[index], &choice->votes);
        for (size_t place = 0; place < choice->votes.count && place < FINALISTS; place++)
            consider(choice, (MidpPlacement){units[index], choice->votes.at[place].dx,
                                             choice->votes.at[place].dy});
    }
    bool is_found = choice->best_score > 0;
    if (is_found)
        *placement = choice->best;
    free(choice);
    return is_found;
}
