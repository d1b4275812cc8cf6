/* shared.c. A corner of the answer is a pixel of both boxes that lies on their edges. */
#include "../catalogue.h"

static Answer ask(Function function, const Case *it)
{
    return (Answer){.box = ((Box(*)(Box, Box))function)(it->a, it->b)};
}

/* Tries the sixteen pixels at which a first or last column meets a first or last row. */
static Answer truth(const Case *it)
{
    Box a = it->a, b = it->b;
    int32_t columns[] = {a.x, b.x, a.x + a.w - 1, b.x + b.w - 1};
    int32_t rows[] = {a.y, b.y, a.y + a.h - 1, b.y + b.h - 1};
    Area found = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    if (!share_a_pixel(a, b))
        return (Answer){.box = {0, 0, 0, 0}};
    for (int pixel = 0; pixel < 16; pixel++) {
        int32_t x = columns[pixel % 4], y = rows[pixel / 4];
        if (covers(a, x, y) && covers(b, x, y))
            found = (Area){lesser(found.left, x), lesser(found.top, y), greater(found.right, x + 1),
                           greater(found.bottom, y + 1)};
    }
    return (Answer){.box = {(int32_t)found.left, (int32_t)found.top,
                            (int32_t)(found.right - found.left),
                            (int32_t)(found.bottom - found.top)}};
}

static bool shares_from_nothing(const Failure *failure)
{
    return failure->truth.box.w == 0;
}

static bool gives_far_edges(const Failure *failure)
{
    Box given = failure->given.box, truth = failure->truth.box;
    return given.x == truth.x && given.y == truth.y &&
           (given.w == truth.w || given.w == truth.x + truth.w) &&
           (given.h == truth.h || given.h == truth.y + truth.h) && truth.w > 0;
}

static bool is_off_by_one(const Failure *failure)
{
    Box given = failure->given.box, truth = failure->truth.box;
    return llabs((long long)given.w - truth.w) <= 1 && llabs((long long)given.h - truth.h) <= 1;
}

static const Hint hints[] = {
    {shares_from_nothing, "They share no pixel, so all four numbers must be 0. Look out for a "
                          "size that comes to 0 or less."},
    {gives_far_edges, "The corner is right. But w and h are sizes, not the places of edges."},
    {is_off_by_one, "Count the pixels marked #. Is a size off by one?"},
    {NULL, "Take each of the four edges by itself: does it come from a or from b? One box may lie "
           "wholly inside the other."},
};

static void show_answer(const char *label, Answer answer)
{
    show_box(label, answer.box);
}

const Exercise exercise_shared = {
    .file = "shared.c",
    .function = "shared_box",
    .lesson = "touching",
    .ask = ask,
    .truth = truth,
    .rounds = {&round_near, &round_elsewhere, &round_turned, &round_outlying, &round_thin,
               &round_large_if_fast, &round_scaled_if_fast},
    .hints = hints,
    .show_case = show_two_boxes,
    .show_answer = show_answer,
    .show_in_lab = show_boxes_in_lab,
};
