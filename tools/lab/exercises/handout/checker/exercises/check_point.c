/* point.c. The point is a box b of one pixel. */
#include "../catalogue.h"

#include <stdio.h>

static Answer ask(Function function, const Case *it)
{
    return (Answer){.yes = ((bool (*)(Box, int32_t, int32_t))function)(it->a, it->b.x, it->b.y)};
}

static Case small_case(Chooser *chooser, const Round *round)
{
    int32_t across = (int32_t)choose(chooser, -round->apart, round->apart);
    int32_t down = (int32_t)choose(chooser, -round->apart, round->apart);
    Case it = {
        .a = {round->left + (across < 0 ? -across : 0), round->top + (down < 0 ? -down : 0)}};
    it.b = (Box){it.a.x + across, it.a.y + down, 1, 1};
    it.a.w = (int32_t)choose(chooser, round->smallest, round->largest);
    it.a.h = (int32_t)choose(chooser, round->smallest, round->largest);
    return it;
}

static Case large_case(Chooser *chooser, const Round *round)
{
    Case it = large_boxes(chooser, round);
    it.b.w = it.b.h = 1;
    return it;
}

static const Round near = {small_case, .apart = 4, .smallest = 1, .largest = 4};
static const Round elsewhere = {small_case, .left = -2, 20, 3, 1, 3, .hint = hint_elsewhere};
static const Round turned = {small_case, .left = 20, -2, 3, 1, 3, .hint = hint_elsewhere};
static const Round large = {large_case, 6000, .largest = USUAL_LIMIT, .hint = hint_large};

static const Hint hints[] = {
    {hits_when_touching, "The point is one pixel outside. The last pixel of a box is x + w - 1, "
                         "so x + w is the first one beyond it."},
    {is_not_square, hint_not_square},
    {misses_at_the_rim, "The outermost pixels belong to the box too. Look at your < and <=."},
    {hits_on_one_axis, hint_one_axis},
    {NULL, hint_by_hand},
};

static char mark_at(const Case *it, int64_t x, int64_t y)
{
    if (covers(it->b, x, y) && !covers(it->a, x, y))
        return 'p';
    return mark_two_boxes(it, x, y);
}

static void show_case(const Case *it)
{
    show_box("a", it->a);
    printf("    px = %d, py = %d\n", it->b.x, it->b.y);
    show_picture(it, mark_at, (Box[]){it->a, it->b}, 2,
                 "Each mark is 1 pixel wide. p is the point, or # if it is in a.");
}

static void show_in_lab(const char *lesson, const Case *it)
{
    show_lab_command(lesson, (int32_t[]){it->a.x, it->a.y, it->a.w, it->a.h, it->b.x, it->b.y}, 6);
}

const Exercise exercise_point = {
    .file = "point.c",
    .function = "box_has_point",
    .lesson = "point",
    .ask = ask,
    .truth = truth_share_a_pixel,
    .rounds = {&near, &elsewhere, &turned, &large},
    .hints = hints,
    .show_case = show_case,
    .show_answer = show_yes_or_no,
    .show_in_lab = show_in_lab,
};
