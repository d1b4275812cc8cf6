/* edges.c. The learner mends the shooter's edge test. */
#include "../catalogue.h"

static bool touches_from(const Failure *failure, Move towards_a)
{
    return failure->given.yes && share_a_pixel(failure->it.a, box_moved(failure->it.b, towards_a));
}

static bool touches_above(const Failure *failure)
{
    return touches_from(failure, (Move){0, 1});
}

static bool touches_below(const Failure *failure)
{
    return touches_from(failure, (Move){0, -1});
}

static bool touches_left(const Failure *failure)
{
    return touches_from(failure, (Move){1, 0});
}

static bool touches_right(const Failure *failure)
{
    return touches_from(failure, (Move){-1, 0});
}

/* These name one side at a time, so that each run shows the learner one comparison to mend. */
static const Hint hints[] = {
    {touches_above, "Box b only touches the top of a, and the player loses a life. b.y + b.h is "
                    "the first row below b. If that row is a.y, b is still wholly above."},
    {touches_below, "Box b only touches the bottom of a, and the player loses a life. a.y + a.h is "
                    "the first row below a. If b starts there, it is wholly below."},
    {touches_left, "Box b only touches the left of a, and the player loses a life. b.x + b.w is "
                   "the first column beyond b. If that column is a.x, b is still wholly left."},
    {touches_right, "Box b only touches the right of a, and the player loses a life. a.x + a.w is "
                    "the first column beyond a. If b starts there, it is wholly right."},
    {misses_at_the_rim, "Now the test is too kind: these boxes do share a pixel. Did you both "
                        "change a comparison and take 1 off? Either is enough."},
    {NULL, hint_by_hand},
};

const Exercise exercise_edges = {
    .file = "edges.c",
    .function = "ship_is_rammed",
    .lesson = "edges",
    .ask = ask_about_boxes,
    .truth = truth_share_a_pixel,
    .rounds = {&round_near, &round_elsewhere, &round_turned, &round_large, &round_scaled},
    .hints = hints,
    .show_case = show_two_boxes,
    .show_answer = show_yes_or_no,
    .show_in_lab = show_boxes_in_lab,
    .moral = "You have mended the shooter. Its test rams the 8x8 ship with a 16x16 rock at 625 "
             "positions, and in 96 of them no pixel is shared. Yours hits at the other 529. Many "
             "phone games had the same fault.",
};
