/* corners.c. A corner is a pixel of b. */
#include "../catalogue.h"

static Answer truth(const Case *it)
{
    return (Answer){.yes = corners_covered(it->a, it->b) > 0};
}

static bool hits_without_a_corner(const Failure *failure)
{
    return failure->given.yes && share_a_pixel(failure->it.a, failure->it.b);
}

static bool has_them_swapped(const Failure *failure)
{
    return failure->given.yes == (corners_covered(failure->it.b, failure->it.a) > 0);
}

static bool misses_a_lone_corner(const Failure *failure)
{
    return !failure->given.yes && !covers(failure->it.a, failure->it.b.x, failure->it.b.y);
}

static bool has_the_far_corners_outside(const Failure *failure)
{
    Box b = failure->it.b;
    b.w++;
    b.h++;
    return failure->given.yes == (corners_covered(failure->it.a, b) > 0);
}

static const Hint hints[] = {
    {has_them_swapped,
     "That is the answer for the corners of a. The question is about those of b."},
    {has_the_far_corners_outside, "A corner is a pixel of b, so the far ones are at x + w - 1 and "
                                  "y + h - 1."},
    {hits_without_a_corner, "They do overlap, but no corner of b is in a. This exercise asks for "
                            "the corner test, blind spots and all."},
    {hits_when_touching, hint_touching},
    {misses_a_lone_corner, "The top left corner of b is outside a, but another one is inside. Any "
                           "one of the four is enough."},
    {is_not_square, hint_not_square},
    {hits_on_one_axis, hint_one_axis},
    {NULL, hint_by_hand},
};

static char mark_at(const Case *it, int64_t x, int64_t y)
{
    if (corners_covered((Box){(int32_t)x, (int32_t)y, 1, 1}, it->b) == 0)
        return mark_two_boxes(it, x, y);
    return covers(it->a, x, y) ? '@' : 'B';
}

static void show_case(const Case *it)
{
    show_box("a", it->a);
    show_box("b", it->b);
    show_picture(it, mark_at, (Box[]){it->a, it->b}, 2,
                 "Each mark is 1 pixel wide. # is in both a and b. A corner of b is @ if it is in "
                 "a, and B if it is not.");
}

const Exercise exercise_corners = {
    .file = "corners.c",
    .function = "box_has_a_corner_of",
    .lesson = "corners",
    .ask = ask_about_boxes,
    .truth = truth,
    .rounds = {&round_near, &round_elsewhere, &round_turned, &round_large, &round_scaled},
    .hints = hints,
    .show_case = show_case,
    .show_answer = show_yes_or_no,
    .show_in_lab = show_boxes_in_lab,
    .moral = "You have the test that many games used, and it is blind. Lay a thin box across "
             "another, like a plus sign: they overlap, and no corner of either is in the other.",
};
