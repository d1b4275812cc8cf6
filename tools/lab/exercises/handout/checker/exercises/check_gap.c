/* gap.c. Each ring of pixels round box a is one more step for a king. */
#include "../catalogue.h"

static Answer ask(Function function, const Case *it)
{
    return (Answer){.number = ((int32_t(*)(Box, Box))function)(it->a, it->b)};
}

static bool next_ring_reaches_b(const void *question, int32_t empty_rings)
{
    const Case *it = question;
    return share_a_pixel(box_grown(it->a, empty_rings + 1), it->b);
}

static Answer truth(const Case *it)
{
    return (Answer){.number = fewest_steps(next_ring_reaches_b, it)};
}

/* Far apart along both axes, which boxes whose edges nearly meet never are. */
static Case distant_case(Chooser *chooser, const Round *round)
{
    Case it = large_boxes(chooser, round);
    it.b.x = choose_signed(chooser, round->largest);
    it.b.y = choose(chooser, 0, 1) ? choose_signed(chooser, round->largest) : it.b.x;
    return it;
}

static const Round spread = {small_boxes, .apart = 9, .smallest = 1, .largest = 2};
static const Round distant = {distant_case, 1000, .largest = USUAL_LIMIT, .may_be_slow = true,
                              .hint = hint_large};

static bool gap_is_negative(const Failure *failure)
{
    return failure->given.number < 0 && failure->truth.number == 0;
}

static bool walks_like_a_rook(const Failure *failure)
{
    Box a = failure->it.a, b = failure->it.b;
    int32_t columns = truth(&(Case){.a = a, .b = {b.x, a.y, b.w, a.h}}).number;
    int32_t rows = truth(&(Case){.a = a, .b = {a.x, b.y, a.w, b.h}}).number;
    return failure->given.number == columns + rows;
}

static bool counts_the_last_step(const Failure *failure)
{
    return failure->given.number == failure->truth.number + 1;
}

static bool gap_is_too_small(const Failure *failure)
{
    return failure->given.number < failure->truth.number;
}

static const Hint hints[] = {
    {gap_is_negative, "Boxes that touch or overlap have a gap of 0, and never less."},
    {walks_like_a_rook, "You add the empty columns to the empty rows. A diagonal step crosses one "
                        "of each at once."},
    {counts_the_last_step, "One too many. Count only the empty pixels, and none of a box."},
    {gap_is_too_small, "The king has to cross every empty column and every empty row, on "
                       "whichever side of a box b lies."},
    {NULL, "Measure between the edges that face each other, along one axis at a time."},
};

const Exercise exercise_gap = {
    .file = "gap.c",
    .function = "gap_between",
    .lesson = "touching",
    .ask = ask,
    .truth = truth,
    .rounds = {&round_near, &spread, &round_elsewhere, &round_turned, &round_outlying, &round_thin,
               &round_large_if_fast, &round_scaled_if_fast, &distant},
    .hints = hints,
    .show_case = show_two_boxes,
    .show_answer = show_number,
    .show_in_lab = show_boxes_in_lab,
};
