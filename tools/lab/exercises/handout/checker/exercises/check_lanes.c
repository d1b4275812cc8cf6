/* lanes.c. The feet of b have to be in a band of rows round those of a. */
#include "../catalogue.h"

#include <stdio.h>

enum { DEPTH }; /* the case's number */

static Answer ask(Function function, const Case *it)
{
    return (Answer){.yes =
                        ((bool (*)(Box, Box, int32_t))function)(it->a, it->b, it->numbers[DEPTH])};
}

static bool is_in_lane(const Case *it, int64_t y)
{
    int32_t depth = it->numbers[DEPTH], feet = it->a.y + it->a.h - 1;
    return covers((Box){0, feet - (depth - 1), 1, 2 * depth - 1}, 0, y);
}

static bool feet_are_in_lane(const Case *it)
{
    return is_in_lane(it, it->b.y + it->b.h - 1);
}

static Answer truth(const Case *it)
{
    return (Answer){.yes = feet_are_in_lane(it) && share_a_pixel(it->a, it->b)};
}

static Case small_case(Chooser *chooser, const Round *round)
{
    Case it = small_boxes(chooser, round);
    it.weight = it.numbers[DEPTH] = (int32_t)choose(chooser, 1, 3);
    return it;
}

static Case large_case(Chooser *chooser, const Round *round)
{
    Case it = large_boxes(chooser, round);
    int64_t depth = abs(it.a.y + it.a.h - it.b.y - it.b.h) + choose(chooser, 0, 1);
    if (choose(chooser, 0, 2) == 0)
        depth = choose_size(chooser, round->largest);
    it.weight = it.numbers[DEPTH] = (int32_t)clamped(depth, 1, round->largest);
    return it;
}

static const Round near = {small_case, .apart = 3, .smallest = 1, .largest = 3};
static const Round elsewhere = {small_case, .left = -2, 20, 2, 1, 2, .hint = hint_elsewhere};
static const Round large = {large_case, 6000, .largest = USUAL_LIMIT, .hint = hint_large};

/* How far the feet of b are below those of a. */
static int32_t feet_apart(const Failure *failure)
{
    return failure->it.b.y + failure->it.b.h - failure->it.a.y - failure->it.a.h;
}

static bool is_about_the_lane(const Failure *failure)
{
    return share_a_pixel(failure->it.a, failure->it.b);
}

static bool hits_at_the_full_depth(const Failure *failure)
{
    return is_about_the_lane(failure) && abs(feet_apart(failure)) == failure->it.numbers[DEPTH];
}

static bool hits_from_below(const Failure *failure)
{
    return is_about_the_lane(failure) && failure->given.yes && feet_apart(failure) > 0;
}

static bool hits_from_above(const Failure *failure)
{
    return is_about_the_lane(failure) && failure->given.yes && feet_apart(failure) < 0;
}

static bool hits_across_the_street(const Failure *failure)
{
    return hits_from_below(failure) || hits_from_above(failure);
}

static bool compares_heads(const Failure *failure)
{
    return is_about_the_lane(failure) && failure->it.a.h != failure->it.b.h;
}

static bool hits_in_the_lane_alone(const Failure *failure)
{
    return failure->given.yes && feet_are_in_lane(&failure->it);
}

static const char hint_one_way[] = "Either fighter may be the nearer one, so the difference of "
                                   "their feet may be negative. Take its size.";

static const Hint hints[] = {
    {hits_at_the_full_depth, "The feet are exactly the depth apart. It has to be less than that."},
    {hits_from_below, hint_one_way},
    {hits_from_above, hint_one_way},
    {compares_heads, "It goes wrong when one fighter is taller. The lane is about their feet, at "
                     "y + h, not their heads."},
    {hits_across_the_street, "The boxes overlap on the screen, but b stands across the street. "
                             "Compare their feet too."},
    {hits_when_touching, hint_touching},
    {hits_in_the_lane_alone, "They are in one lane, but the boxes have to share a pixel as well."},
    {NULL, hint_by_hand},
};

static char mark_at(const Case *it, int64_t x, int64_t y)
{
    return mark_of(covers(it->a, x, y), covers(it->b, x, y), is_in_lane(it, y) ? '=' : '.');
}

static void show_case(const Case *it)
{
    int32_t depth = it->numbers[DEPTH];
    Box lane = {it->a.x, it->a.y + it->a.h - depth, 1, 2 * depth - 1};
    show_box("a", it->a);
    show_box("b", it->b);
    printf("    depth = %d\n", depth);
    show_picture(it, mark_at, (Box[]){it->a, it->b, lane}, 3,
                 "Each mark is 1 pixel wide. # is in both a and b. = marks the lane, which the "
                 "bottom row of b has to be in.");
}

static void show_in_lab(const char *lesson, const Case *it)
{
    Box a = it->a, b = it->b;
    show_lab_command(lesson,
                     (int32_t[]){a.x, a.y, a.w, a.h, b.x, b.y, b.w, b.h, it->numbers[DEPTH]}, 9);
}

const Exercise exercise_lanes = {
    .file = "lanes.c",
    .function = "hits_in_its_lane",
    .lesson = "lanes",
    .ask = ask,
    .truth = truth,
    .rounds = {&near, &elsewhere, &large},
    .hints = hints,
    .show_case = show_case,
    .show_answer = show_yes_or_no,
    .show_in_lab = show_in_lab,
};
