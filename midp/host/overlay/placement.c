/* Lines the tested boxes up with the picture.
 *
 * A game tests in its world's coordinates, which may scroll and may be in fixed point, and never
 * says how they become pixels. But it draws a figure wherever it has a box. So each box and each
 * figure of about its size vote for the placement that would bring them together. The placements
 * with most votes are then scored in full.
 *
 * One frame often allows several: the hero's box may also fit a digit of the score. But a camera
 * moves smoothly, if at all. So the best guesses are carried from frame to frame, and a guess pays
 * for each jerk of the camera. This is the Viterbi algorithm, cut to a beam. */
#include "host/overlay/frame.h"

#include <stdlib.h>

/* The units are fixed point, or a small screen that shows a large world. One that few games use is
 * believed less, in percent, since shrunken boxes fit something all too easily. */
typedef struct {
    int32_t unit, y_direction, belief;
} Scale;

static const Scale scales[] = {
    {1, 1, 100},   {256, 1, 100}, {65536, 1, 90}, {1024, 1, 70}, {1, -1, 100}, {256, -1, 70},
    {1000, 1, 60}, {100, 1, 60},  {16, 1, 60},    {10, 1, 60},   {2, 1, 50},   {3, 1, 50},
    {4, 1, 50},    {8, 1, 50},    {32, 1, 50},    {64, 1, 50},   {128, 1, 50}, {4096, 1, 50},
};

enum {
    MOST_BOXES = 32,
    MOST_VOTES = (MOST_BOXES + MIDP_MOST_LANDMARKS) * MIDP_MOST_FIGURES,
    FINALISTS = 8,

    /* Scores. A box that is exactly a figure gets WHOLE. */
    WHOLE = 100,
    LANDMARK = 60,
    SIZED_LANDMARK = 200,
    VIEW_ON_CANVAS = 200,

    /* What a guess pays along one axis, to scroll steadily or to change its speed. */
    COST_OF_SCROLLING = 6,
    COST_OF_A_JERK = 20,
    COST_OF_A_PIXEL = 10,
    COST_OF_A_CUT = 600, /* the most that it pays */
    COST_OF_ANOTHER_SCALE = 1500,
    MEMORY = 32, /* frames, after which a score counts for about a third */
};

static int32_t rounded_down(int64_t value, int32_t unit)
{
    return midp_clamp(value / unit - (value % unit < 0), INT32_MIN / 4, INT32_MAX / 4);
}

/* A box that has any size keeps at least a pixel. */
static int32_t scaled_size(int32_t size, int32_t unit)
{
    return (int32_t)midp_max(rounded_down((int64_t)size + unit / 2, unit), size > 0);
}

MidpBox midp_placed(MidpPlacement placement, MidpBox box)
{
    int32_t unit = placement.unit;
    int64_t top = placement.y_direction > 0 ? box.y : -((int64_t)box.y + box.h);
    return (MidpBox){rounded_down(box.x, unit) + placement.dx,
                     rounded_down(top, unit) + placement.dy, scaled_size(box.w, unit),
                     scaled_size(box.h, unit)};
}

bool midp_is_about_the_view(const MidpOverlayFrame *frame, MidpPlacement placement,
                            const MidpCollision *test)
{
    return midp_fills_canvas(frame, midp_placed(placement, test->boxes[0])) ||
           midp_fills_canvas(frame, midp_placed(placement, test->boxes[1]));
}

/* ---- What one frame shows, at one scale ---- */

typedef struct {
    const MidpOverlayFrame *frame;
    MidpBox boxes[MOST_BOXES], landmarks[MIDP_MOST_LANDMARKS]; /* in pixels, but not yet moved */
    int32_t box_count;
    MidpBox view; /* of no size, unless the game tests whether things are in view */
} Evidence;

static void add_test(Evidence *evidence, MidpPlacement unmoved, const MidpCollision *test)
{
    bool is_about_the_view = midp_is_about_the_view(evidence->frame, unmoved, test);
    for (int32_t index = 0; index < test->box_count; index++) {
        MidpBox box = midp_placed(unmoved, test->boxes[index]);
        if (midp_fills_canvas(evidence->frame, box))
            evidence->view = box;
        else if (!is_about_the_view)
            midp_add_box_once(evidence->boxes, &evidence->box_count, MOST_BOXES, box);
    }
}

static Evidence evidence_of(const MidpOverlayFrame *frame, MidpPlacement unmoved)
{
    Evidence evidence = {.frame = frame};
    for (int32_t index = 0; index < frame->test_count; index++)
        add_test(&evidence, unmoved, &frame->tests[index]);
    for (int32_t index = 0; index < frame->landmark_count; index++)
        evidence.landmarks[index] = midp_placed(unmoved, frame->landmarks[index]);
    return evidence;
}

/* At the right scale, some box is several pixels large, and still fits on the Canvas. */
static bool is_plausible(const Evidence *evidence)
{
    enum { SMALLEST = 5 };
    MidpBox canvas = evidence->frame->canvas;
    for (const MidpBox *box = evidence->boxes; box < evidence->boxes + evidence->box_count; box++)
        if (midp_max(box->w, box->h) >= SMALLEST && box->w <= canvas.w && box->h <= canvas.h)
            return true;
    return false;
}

/* ---- Scoring a placement ---- */

/* A hit box lies inside its figure, and is often much smaller. So sticking out costs more than
 * leaving room. */
static int64_t fit_of_box(MidpBox box, MidpBox figure)
{
    int64_t shared = midp_shared_length(box.x, box.w, figure.x, figure.w) *
                     midp_shared_length(box.y, box.h, figure.y, figure.h);
    if (shared == 0)
        return 0;
    int64_t inside = WHOLE * shared / ((int64_t)box.w * box.h);
    int64_t filled = WHOLE * shared / ((int64_t)figure.w * figure.h);
    int64_t fullness = (midp_min(filled * 4, WHOLE) + filled) / 2;
    return inside * inside * fullness / ((int64_t)WHOLE * WHOLE);
}

/* Rounding may put a figure a pixel away. */
static bool is_near(int64_t a, int64_t b)
{
    return llabs(a - b) <= 1;
}

static int64_t fit_of_landmark(MidpBox landmark, MidpBox figure)
{
    bool has_size = landmark.w > 0;
    if (!is_near(landmark.x, figure.x) || !is_near(landmark.y, figure.y) ||
        (has_size && !(is_near(landmark.w, figure.w) && is_near(landmark.h, figure.h))))
        return 0;
    if (!has_size && (figure.x == 0 || figure.y == 0))
        return 0; /* its corner may have been cut off by the Canvas's edge */
    int32_t misses = (landmark.x != figure.x) + (landmark.y != figure.y);
    return (has_size ? SIZED_LANDMARK : LANDMARK) * (4 - misses) / 4;
}

/* What has stood still on the screen for long is likely to be a score or a gauge. */
static int64_t weighed(const MidpOverlayFrame *frame, int32_t figure, int64_t fit)
{
    enum { LONG = 30 };
    return fit * (3 * LONG - midp_min(frame->still_for[figure], LONG)) / (3 * LONG);
}

static int64_t best_fit(const MidpOverlayFrame *frame, MidpBox box, MidpPlacement placement,
                        int64_t (*fit)(MidpBox, MidpBox))
{
    int64_t best = 0;
    box.x += placement.dx;
    box.y += placement.dy;
    bool is_in_view = box.x + box.w >= -1 && box.x <= frame->canvas.w && box.y + box.h >= -1 &&
                      box.y <= frame->canvas.h;
    for (int32_t index = 0; is_in_view && index < frame->figure_count; index++)
        best = midp_max(best, weighed(frame, index, fit(box, frame->figures[index])));
    return best;
}

/* The game's own view tells where its camera is, to within the border around it. */
static bool has_view_on_canvas(const Evidence *evidence, MidpPlacement placement)
{
    MidpBox view = evidence->view, canvas = evidence->frame->canvas;
    return view.w > 0 && midp_shared_length(view.x + placement.dx, view.w, 0, canvas.w) == view.w &&
           midp_shared_length(view.y + placement.dy, view.h, 0, canvas.h) == view.h;
}

static int64_t score_of(const Evidence *evidence, MidpPlacement placement)
{
    const MidpOverlayFrame *frame = evidence->frame;
    int64_t score = has_view_on_canvas(evidence, placement) ? VIEW_ON_CANVAS : 0;
    for (int32_t index = 0; index < evidence->box_count; index++)
        score += best_fit(frame, evidence->boxes[index], placement, fit_of_box);
    for (int32_t index = 0; index < frame->landmark_count; index++)
        score += best_fit(frame, evidence->landmarks[index], placement, fit_of_landmark);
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

static void cast_vote(Votes *votes, MidpBox from, MidpBox to, int64_t weight)
{
    if (weight >= WHOLE / 8)
        votes->at[votes->count++] = (Vote){to.x - from.x, to.y - from.y, weight};
}

/* A box votes to be in the middle of the figure, and a landmark to be at its corner. */
static void cast_votes(const Evidence *evidence, int32_t number, Votes *votes)
{
    const MidpOverlayFrame *frame = evidence->frame;
    MidpBox figure = frame->figures[number];
    for (const MidpBox *box = evidence->boxes; box < evidence->boxes + evidence->box_count; box++) {
        MidpBox to = {figure.x + (figure.w - box->w) / 2, figure.y + (figure.h - box->h) / 2,
                      box->w, box->h};
        cast_vote(votes, *box, to, weighed(frame, number, fit_of_box(to, figure)));
    }
    for (int32_t index = 0; index < frame->landmark_count; index++) {
        MidpBox from = evidence->landmarks[index], to = {figure.x, figure.y, from.w, from.h};
        cast_vote(votes, from, to, weighed(frame, number, fit_of_landmark(to, figure)));
    }
}

/* Leaves one vote for each offset, the heaviest first. */
static void count_votes(const Evidence *evidence, Votes *votes)
{
    votes->count = 0;
    for (int32_t index = 0; index < evidence->frame->figure_count; index++)
        cast_votes(evidence, index, votes);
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

/* ---- Going on from the earlier frame ---- */

typedef struct {
    MidpOverlayFrame *frame;
    const MidpGuess *earlier; /* the best first */
    int32_t earlier_count;
    int64_t frames_between;
    Scale scale;
    Evidence evidence;
} Guesser;

static bool has_scale(MidpPlacement placement, Scale scale)
{
    return placement.unit == scale.unit && placement.y_direction == scale.y_direction;
}

static int64_t cost_of_move(int64_t distance, int64_t last_distance, int64_t frames)
{
    if (distance == 0)
        return 0;
    int64_t jerk = midp_min(llabs(distance), llabs(distance - last_distance));
    int64_t cost =
        COST_OF_SCROLLING + (jerk > 1 ? COST_OF_A_JERK + COST_OF_A_PIXEL * jerk / frames : 0);
    return midp_min(cost, COST_OF_A_CUT);
}

/* Most games do not scroll, or only along one axis. So a score counts for more with an offset that
 * has long been at rest or is near the game's habit. It counts for most with an offset of 0, since
 * a box is often not in the middle of its figure, and a wrong habit would otherwise last. */
static int64_t worth_of(const Guesser *guesser, const MidpGuess *guess)
{
    enum { PLAIN = 4 * MEMORY, FOR_ZERO = 5 * MEMORY };
    const int32_t offsets[2] = {guess->placement.dx, guess->placement.dy};
    int64_t share = PLAIN;
    for (int32_t axis = 0; axis < 2; axis++) {
        MidpHabit habit = guesser->frame->habits[axis];
        share += offsets[axis] == 0 ? FOR_ZERO : guess->rested[axis];
        share += is_near(offsets[axis], habit.offset) ? habit.lead * 3 / 4 : 0;
    }
    return guess->score * guesser->scale.belief * share / (100 * (int64_t)PLAIN);
}

/* The guess as it would be if it went on from an earlier one. */
static MidpGuess continued(const Guesser *guesser, const MidpGuess *from, MidpGuess guess)
{
    guess.total = from->total - from->total / MEMORY;
    if (has_scale(from->placement, guesser->scale)) {
        guess.moved[0] = (int64_t)guess.placement.dx - from->placement.dx;
        guess.moved[1] = (int64_t)guess.placement.dy - from->placement.dy;
        for (int32_t axis = 0; axis < 2; axis++) {
            guess.rested[axis] =
                guess.moved[axis] == 0 ? midp_clamp(from->rested[axis] + 1, 0, MEMORY) : 0;
            guess.total -=
                cost_of_move(guess.moved[axis], from->moved[axis], guesser->frames_between);
        }
    } else {
        guess.total -= COST_OF_ANOTHER_SCALE;
    }
    guess.total += worth_of(guesser, &guess);
    return guess;
}

/* A guess that is behind but scores well has to be kept long enough to catch up. */
static int64_t promise_of(const MidpGuess *guess)
{
    return guess->total + guess->score * MEMORY / 2;
}

static void keep_if_promising(MidpOverlayFrame *frame, MidpGuess guess)
{
    if (frame->guess_count > 0 && guess.total > frame->guesses[0].total) {
        MidpGuess second = frame->guesses[0];
        frame->guesses[0] = guess;
        guess = second;
    }
    int32_t place = frame->guess_count;
    frame->guess_count += place < MIDP_MOST_GUESSES;
    for (; place > 1 && promise_of(&frame->guesses[place - 1]) < promise_of(&guess); place--)
        if (place < MIDP_MOST_GUESSES)
            frame->guesses[place] = frame->guesses[place - 1];
    if (place < MIDP_MOST_GUESSES)
        frame->guesses[place] = guess;
}

static void consider(const Guesser *guesser, int32_t dx, int32_t dy)
{
    MidpOverlayFrame *frame = guesser->frame;
    for (const MidpGuess *known = frame->guesses; known < frame->guesses + frame->guess_count;
         known++)
        if (has_scale(known->placement, guesser->scale) && known->placement.dx == dx &&
            known->placement.dy == dy)
            return;
    MidpGuess fresh = {.placement = {guesser->scale.unit, guesser->scale.y_direction, dx, dy}};
    fresh.score = score_of(&guesser->evidence, fresh.placement);
    MidpGuess best = fresh;
    best.total = worth_of(guesser, &fresh);
    for (int32_t index = 0; index < guesser->earlier_count; index++) {
        MidpGuess guess = continued(guesser, &guesser->earlier[index], fresh);
        best = guess.total > best.total ? guess : best;
    }
    keep_if_promising(frame, best);
}

/* Each finalist is also tried along one axis alone, with the other as in the best earlier guess. */
static void try_scale(const Guesser *guesser, Votes *votes)
{
    MidpPlacement last = {0};
    const MidpHabit *habits = guesser->frame->habits;
    consider(guesser, 0, 0);
    consider(guesser, habits[0].offset, habits[1].offset);
    for (int32_t index = guesser->earlier_count; index-- > 0;) {
        if (has_scale(guesser->earlier[index].placement, guesser->scale)) {
            last = guesser->earlier[index].placement;
            consider(guesser, last.dx, last.dy);
        }
    }
    if (votes)
        count_votes(&guesser->evidence, votes);
    for (size_t place = 0; votes && place < votes->count && place < FINALISTS; place++) {
        consider(guesser, votes->at[place].dx, votes->at[place].dy);
        consider(guesser, votes->at[place].dx, last.dy);
        consider(guesser, last.dx, votes->at[place].dy);
        consider(guesser, votes->at[place].dx, habits[1].offset);
        consider(guesser, habits[0].offset, votes->at[place].dy);
    }
}

static void note_still_figures(MidpOverlayFrame *frame, const MidpOverlayFrame *earlier)
{
    for (int32_t index = 0; index < frame->figure_count; index++) {
        frame->still_for[index] = 0;
        for (int32_t other = 0; earlier && other < earlier->figure_count; other++)
            if (midp_boxes_are_equal(frame->figures[index], earlier->figures[other]))
                frame->still_for[index] =
                    earlier->still_for[other] + frame->number - earlier->number;
    }
}

/* Boyer and Moore's majority vote. */
static MidpHabit habit_after(MidpHabit habit, int32_t offset)
{
    if (habit.lead == 0)
        habit.offset = offset;
    habit.lead = midp_clamp(habit.lead + (offset == habit.offset ? 1 : -1), 0, 4 * MEMORY);
    return habit;
}

void midp_guess_placement(MidpOverlayFrame *frame, const MidpOverlayFrame *earlier)
{
    Guesser guesser = {.frame = frame};
    if (earlier)
        guesser = (Guesser){frame, earlier->guesses, earlier->guess_count,
                            .frames_between = frame->number - earlier->number};
    note_still_figures(frame, earlier);
    frame->habits[0] = frame->habits[1] = (MidpHabit){0, 0};
    if (earlier) {
        frame->habits[0] = habit_after(earlier->habits[0], earlier->guesses[0].placement.dx);
        frame->habits[1] = habit_after(earlier->habits[1], earlier->guesses[0].placement.dy);
    }
    Votes *votes = malloc(sizeof *votes); /* without it, only old guesses are tried */
    for (const Scale *scale = scales; scale < scales + sizeof scales / sizeof *scale; scale++) {
        guesser.scale = *scale;
        guesser.evidence =
            evidence_of(frame, (MidpPlacement){scale->unit, scale->y_direction, 0, 0});
        bool was_best = earlier && has_scale(earlier->guesses[0].placement, *scale);
        if (scale == scales || was_best || is_plausible(&guesser.evidence))
            try_scale(&guesser, votes);
    }
    free(votes);
}
