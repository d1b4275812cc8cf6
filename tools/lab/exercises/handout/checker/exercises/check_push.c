/* push.c. The right answer comes from moving a until it is clear, in each of the four ways. */
#include "../catalogue.h"

#include <stdio.h>

static Answer ask(Function function, const Case *it)
{
    return (Answer){.move = ((Move(*)(Box, Box))function)(it->a, it->b)};
}

/* Returns false if no way out has that many steps. */
static bool find_way_out(const Case *it, int32_t steps, Move *found)
{
    Move ways[] = {{0, -steps}, {0, steps}, {-steps, 0}, {steps, 0}};
    for (int way = 0; way < COUNT_OF(ways); way++) {
        *found = ways[way];
        if (!share_a_pixel(box_moved(it->a, *found), it->b))
            return true;
    }
    return false;
}

static bool has_a_way_out(const void *question, int32_t steps)
{
    return find_way_out(question, steps, &(Move){0, 0});
}

static Answer truth(const Case *it)
{
    Answer answer = {.move = {0, 0}};
    find_way_out(it, fewest_steps(has_a_way_out, it), &answer.move);
    return answer;
}

/* There may be several shortest ways out. */
static bool is_as_good(const Case *it, Answer given, Answer shortest)
{
    return move_length(given.move) == move_length(shortest.move) &&
           !share_a_pixel(box_moved(it->a, given.move), it->b);
}

static bool pushes_for_nothing(const Failure *failure)
{
    return move_length(failure->truth.move) == 0;
}

static bool pushes_on_both_axes(const Failure *failure)
{
    return failure->given.move.dx && failure->given.move.dy;
}

static bool pushes_backwards(const Failure *failure)
{
    Move given = failure->given.move;
    return move_length(given) == move_length(failure->truth.move) &&
           !share_a_pixel(box_moved(failure->it.b, given), failure->it.a);
}

static bool pushes_too_little(const Failure *failure)
{
    return move_length(failure->given.move) < move_length(failure->truth.move);
}

static bool pushes_too_far(const Failure *failure)
{
    return move_length(failure->given.move) > move_length(failure->truth.move);
}

static const Hint hints[] = {
    {pushes_for_nothing, "They share no pixel, so a must stay where it is."},
    {pushes_on_both_axes, "Move along one axis only. That is enough to part them."},
    {pushes_backwards, "The sign is wrong. It is a that moves, and up is a negative dy."},
    {pushes_too_little, "After that move a is still in b. Measure from an edge of a to the "
                        "opposite edge of b."},
    {pushes_too_far, "There is a shorter way out. Measure all four, and stop when they touch."},
    {NULL, hint_by_hand},
};

static void show_answer(const char *label, Answer answer)
{
    printf("    %s = {dx = %d, dy = %d}\n", label, answer.move.dx, answer.move.dy);
}

const Exercise exercise_push = {
    .file = "push.c",
    .function = "push_out",
    .lesson = "response",
    .ask = ask,
    .truth = truth,
    .rounds = {&round_near, &round_elsewhere, &round_turned, &round_outlying, &round_thin,
               &round_large_if_fast, &round_scaled_if_fast},
    .hints = hints,
    .show_case = show_two_boxes,
    .show_answer = show_answer,
    .show_in_lab = show_boxes_in_lab,
    .is_as_good = is_as_good,
};
