/* contains.c. A box that has the four corners of another has all of it. */
#include "../catalogue.h"

static Answer truth(const Case *it)
{
    return (Answer){.yes = corners_covered(it->a, it->b) == 4};
}

static bool refuses_a_flush_fit(const Failure *failure)
{
    return !failure->given.yes && corners_covered(box_grown(failure->it.a, -1), failure->it.b) < 4;
}

static bool has_them_swapped(const Failure *failure)
{
    return failure->given.yes == (corners_covered(failure->it.b, failure->it.a) == 4);
}

static bool accepts_a_part(const Failure *failure)
{
    return failure->given.yes && share_a_pixel(failure->it.a, failure->it.b);
}

static const Hint hints[] = {
    {refuses_a_flush_fit, "A box that lies flush against an edge is still inside."},
    {has_them_swapped, "That is the answer for a inside b. The question is the other way round."},
    {accepts_a_part, "Only a part of b is inside. All four of its edges have to be."},
    {hits_on_one_axis, hint_one_axis},
    {NULL, hint_by_hand},
};

const Exercise exercise_contains = {
    .file = "contains.c",
    .function = "box_contains",
    .lesson = "touching",
    .ask = ask_about_boxes,
    .truth = truth,
    .rounds = {&round_near, &round_elsewhere, &round_turned, &round_large, &round_scaled},
    .hints = hints,
    .show_case = show_two_boxes,
    .show_answer = show_yes_or_no,
    .show_in_lab = show_boxes_in_lab,
};
