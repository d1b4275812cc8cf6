/* margins.c. The body is what the margins leave of frame a. */
#include "../catalogue.h"

#include <stdio.h>

static Answer ask(Function function, const Case *it)
{
    return (Answer){.yes = ((bool (*)(Box, Margins, Box))function)(it->a, it->margins, it->b)};
}

static Box body_of(const Case *it)
{
    return box_within(it->a, it->margins);
}

static Answer truth(const Case *it)
{
    return (Answer){.yes = share_a_pixel(body_of(it), it->b)};
}

/* Chooses the body first, so that it is the body's edges that come near those of b. */
static Case framed(Case it, Margins margins)
{
    it.a =
        box_within(it.a, (Margins){-margins.left, -margins.top, -margins.right, -margins.bottom});
    it.margins = margins;
    return it;
}

static Case small_case(Chooser *chooser, const Round *round)
{
    Case it = small_boxes(chooser, round);
    int32_t sides[4];
    for (int side = 0; side < COUNT_OF(sides); side++)
        sides[side] = (int32_t)choose(chooser, 0, 1);
    return framed(it, (Margins){sides[0], sides[1], sides[2], sides[3]});
}

static Case large_case(Chooser *chooser, const Round *round)
{
    for (;;) {
        Case it =
            round->variant ? large_boxes_one_empty(chooser, round) : large_boxes(chooser, round);
        int32_t sides[4];
        for (int side = 0; side < COUNT_OF(sides); side++)
            sides[side] = choose_size(chooser, round->largest) - 1;
        it = framed(it, (Margins){sides[0], sides[1], sides[2], sides[3]});
        if (lesser(lesser(it.a.w, it.a.h), lesser(it.b.w, it.b.h)) > 0 &&
            greater(greater(it.a.w, it.a.h), -lesser(it.a.x, it.a.y)) <= USUAL_LIMIT)
            return it;
    }
}

static const char hint_nothing_left[] =
    "These margins leave no pixel of a, so it hits nothing. Look out for a size of 0 or less.";

static const Round near = {small_case, .left = 1, 1, 3, 1, 2};
static const Round wider = {large_case, 2000, .largest = 6};
static const Round nothing_left = {large_case, 1000, .largest = 6, .variant = true,
                                   .hint = hint_nothing_left};
static const Round large = {large_case, 6000, .largest = USUAL_LIMIT, .hint = hint_large};

static bool answers_as_with(const Failure *failure, Margins margins)
{
    return failure->given.yes == share_a_pixel(box_within(failure->it.a, margins), failure->it.b);
}

static bool ignores_them(const Failure *failure)
{
    return answers_as_with(failure, (Margins){0, 0, 0, 0});
}

static bool grows_the_box(const Failure *failure)
{
    Margins m = failure->it.margins;
    return answers_as_with(failure, (Margins){-m.left, -m.top, -m.right, -m.bottom});
}

static bool moves_the_box(const Failure *failure)
{
    Margins m = failure->it.margins;
    return answers_as_with(failure, (Margins){m.left, m.top, -m.left, -m.top}) ||
           answers_as_with(failure, (Margins){m.left, m.top, m.right - m.left, m.bottom - m.top});
}

static bool doubles_one_side(const Failure *failure)
{
    Margins m = failure->it.margins;
    return answers_as_with(failure, (Margins){m.left, m.top, m.left, m.top});
}

static bool touches_the_body(const Failure *failure)
{
    return failure->given.yes && share_a_pixel(box_grown(body_of(&failure->it), 1), failure->it.b);
}

static const Hint hints[] = {
    {ignores_them, "That is the answer for the whole frame. Take the margins off it first."},
    {grows_the_box, "Your margins have the wrong sign: they make the box larger."},
    {doubles_one_side, "The four margins may all differ. The right and the bottom have their own."},
    {moves_the_box, "Adding to x moves the whole box, and its right edge too. So the width has to "
                    "lose both the left and the right margin. The same goes for y."},
    {touches_the_body, "Box b only touches what is left of a. Look at your < and <=, and at which "
                       "margin goes with which side."},
    {NULL, "Work out the four edges of what is left of a, and compare them with the picture."},
};

static char mark_at(const Case *it, int64_t x, int64_t y)
{
    return mark_of(covers(body_of(it), x, y), covers(it->b, x, y), covers(it->a, x, y) ? '-' : '.');
}

static void show_case(const Case *it)
{
    Margins m = it->margins;
    show_box("a", it->a);
    printf("    margins = {left = %d, top = %d, right = %d, bottom = %d}\n", m.left, m.top, m.right,
           m.bottom);
    show_box("b", it->b);
    show_picture(it, mark_at, (Box[]){it->a, body_of(it), it->b}, 3,
                 "Each mark is 1 pixel wide. - is a margin, a is what is left, and # is in both "
                 "that and b.");
}

/* The lesson on margins has only its knight and its bat, so another lesson shows the boxes. */
static void show_in_lab(const char *lesson, const Case *it)
{
    show_boxes_in_lab("touching", &(Case){.a = body_of(it), .b = it->b});
    printf("    There, a is what the margins leave.\n");
    show_lab_command(lesson, NULL, 0);
}

const Exercise exercise_margins = {
    .file = "margins.c",
    .function = "hits_within_margins",
    .lesson = "margins",
    .ask = ask,
    .truth = truth,
    .rounds = {&near, &wider, &nothing_left, &large},
    .hints = hints,
    .show_case = show_case,
    .show_answer = show_yes_or_no,
    .show_in_lab = show_in_lab,
};
