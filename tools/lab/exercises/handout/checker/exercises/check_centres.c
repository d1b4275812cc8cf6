/* centres.c. On a grid of half pixels, every edge lies on a point. */
#include "../catalogue.h"

static Box half_pixel_points(Box box)
{
    return (Box){box.x + box.x - box.w, box.y + box.y - box.h, 2 * box.w + 1, 2 * box.h + 1};
}

static Case as_points(const Case *it)
{
    return (Case){.a = half_pixel_points(it->a), .b = half_pixel_points(it->b)};
}

static Answer truth(const Case *it)
{
    Case points = as_points(it);
    return truth_share_a_pixel(&points);
}

static Box centred(Box box)
{
    return (Box){(int32_t)lesser(box.x + box.w / 2, USUAL_LIMIT),
                 (int32_t)lesser(box.y + box.h / 2, USUAL_LIMIT), box.w, box.h};
}

static Case large_case(Chooser *chooser, const Round *round)
{
    Case it = large_boxes(chooser, round);
    return (Case){.a = centred(it.a), .b = centred(it.b)};
}

static const Round large = {large_case, 6000, .largest = USUAL_LIMIT, .hint = hint_large};

static bool misses_when_touching(const Failure *failure)
{
    return misses_at_the_rim(&(Failure){as_points(&failure->it), .given = failure->given});
}

static bool is_level_on_one_axis(const Failure *failure)
{
    return hits_on_one_axis(&(Failure){as_points(&failure->it), .given = failure->given});
}

static bool loses_a_half(const Failure *failure)
{
    Box a = failure->it.a, b = failure->it.b;
    return misses_when_touching(failure) && (a.w % 2 || a.h % 2 || b.w % 2 || b.h % 2);
}

static bool takes_corners(const Failure *failure)
{
    return failure->given.yes == share_a_pixel(box_grown(failure->it.a, 1), failure->it.b);
}

static const Hint hints[] = {
    {loses_a_half, "An odd size reaches half a pixel, but in integers 3 / 2 is 1. Can you compare "
                   "without dividing?"},
    {misses_when_touching, "They just touch, and in this exercise touching counts."},
    {takes_corners, "That is the answer for top left corners. Here x, y is the centre."},
    {is_not_square, hint_not_square},
    {is_level_on_one_axis, hint_one_axis},
    {is_a_false_hit, "A box reaches only half of its size to each side of its centre."},
    {NULL, hint_by_hand},
};

static void show_case(const Case *it)
{
    Case points = as_points(it);
    show_box("a", it->a);
    show_box("b", it->b);
    show_picture(&points, mark_two_boxes, (Box[]){points.a, points.b}, 2,
                 "The marks are points, half a pixel apart. # is in both a and b.");
}

const Exercise exercise_centres = {
    .file = "centres.c",
    .function = "centred_boxes_meet",
    .lesson = "centres",
    .ask = ask_about_boxes,
    .truth = truth,
    .rounds = {&round_near, &round_elsewhere, &round_turned, &large, &round_scaled},
    .hints = hints,
    .show_case = show_case,
    .show_answer = show_yes_or_no,
    .show_in_lab = show_boxes_in_lab,
    .forbids_floating_point = true,
};
