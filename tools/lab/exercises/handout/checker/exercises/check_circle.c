/* circle.c. The x and y of a are the centre, and its w is the radius. */
#include "../catalogue.h"

#include <stdio.h>

enum { LIMIT = 1000000 };

static Answer ask(Function function, const Case *it)
{
    Circle a = {it->a.x, it->a.y, it->a.w};
    return (Answer){.yes = ((bool (*)(Circle, Box))function)(a, it->b)};
}

/* Negative within the circle, and 0 on it. */
static int64_t excess_at(const Case *it, int64_t x, int64_t y)
{
    int64_t across = x - it->a.x, down = y - it->a.y, radius = it->a.w;
    return across * across + down * down - radius * radius;
}

static Box points_of(Box box)
{
    return (Box){box.x, box.y, box.w + 1, box.h + 1};
}

/* It is level with an edge of the box or with the centre, which leaves nine points to try. */
static Box nearest_point(const Case *it)
{
    Box b = it->b, nearest = {b.x, b.y, 1, 1};
    int32_t columns[] = {b.x, b.x + b.w, it->a.x}, rows[] = {b.y, b.y + b.h, it->a.y};
    for (int point = 0; point < 9; point++) {
        int32_t x = columns[point % 3], y = rows[point / 3];
        if (covers(points_of(b), x, y) && excess_at(it, x, y) < excess_at(it, nearest.x, nearest.y))
            nearest = (Box){x, y, 1, 1};
    }
    return nearest;
}

static int64_t least_excess(const Case *it)
{
    Box nearest = nearest_point(it);
    return excess_at(it, nearest.x, nearest.y);
}

static Answer truth(const Case *it)
{
    return (Answer){.yes = least_excess(it) < 0};
}

/* ---- Cases ---- */

static Case small_case(Chooser *chooser, const Round *round)
{
    Case it = {.a = {round->left, round->top}};
    it.b.x = it.a.x + (int32_t)choose(chooser, -round->apart, round->apart);
    it.b.y = it.a.y + (int32_t)choose(chooser, -round->apart, round->apart);
    it.a.w = it.a.h = (int32_t)choose(chooser, round->smallest, round->largest);
    it.b.w = (int32_t)choose(chooser, round->smallest, round->largest);
    it.b.h = (int32_t)choose(chooser, round->smallest, round->largest);
    return it;
}

/* Puts the box beside the square round the circle, or within it, or far away. */
static Case large_case(Chooser *chooser, const Round *round)
{
    Case it = large_boxes(chooser, round);
    int32_t radius = (it.a.w + 1) / 2;
    it.a = (Box){(int32_t)lesser(it.a.x + radius, LIMIT), (int32_t)lesser(it.a.y + radius, LIMIT),
                 radius, radius};
    return it;
}

typedef struct {
    int64_t across, down, radius;
} Triangle;

/* A triangle in which across^2 + down^2 - radius^2 is -1, 0 or 1. Berggren's step, which makes one
 * Pythagorean triple from another, leaves that sum as it is. */
static Triangle nearly_right_triangle(Chooser *chooser, int32_t longest)
{
    static const Triangle seeds[] = {{0, 0, 1}, {1, 0, 1}, {1, 1, 1}};
    Triangle now = seeds[choose(chooser, 0, COUNT_OF(seeds) - 1)];
    for (;;) {
        int64_t negated = choose(chooser, 0, 2);
        int64_t x = negated == 1 ? -now.across : now.across,
                y = negated == 2 ? -now.down : now.down;
        int64_t step = 2 * (x + y + now.radius);
        if (step + now.radius > longest)
            return now;
        now = (Triangle){llabs(step - x), llabs(step - y), step + now.radius};
    }
}

/* Sets the x of the centre, and the x and w of a box that starts `gap` to one side of it. */
static void place_beside(Chooser *chooser, int64_t gap, Case *it)
{
    do {
        it->a.x = choose_signed(chooser, LIMIT);
        it->b.w = choose_size(chooser, LIMIT);
        it->b.x = (int32_t)(choose(chooser, 0, 1) ? it->a.x + gap : it->a.x - gap - it->b.w);
    } while (abs(it->b.x) > LIMIT);
}

/* A corner of the box lies on the circle, or as near to it as whole numbers allow. */
static Case grazing_case(Chooser *chooser, const Round *round)
{
    Triangle triangle = nearly_right_triangle(chooser, choose_size(chooser, round->largest));
    Case it = {.a = {.w = (int32_t)triangle.radius, .h = (int32_t)triangle.radius}};
    place_beside(chooser, triangle.down, &it);
    it = case_transposed(it);
    place_beside(chooser, triangle.across, &it);
    return it;
}

static const Round near = {small_case, .apart = 7, .smallest = 1, .largest = 5};
static const Round elsewhere = {small_case, .left = -2, 20, 4, 1, 3, .hint = hint_elsewhere};
static const Round turned = {small_case, .left = 20, -2, 4, 1, 3, .hint = hint_elsewhere};
static const Round large = {large_case, 4000, .largest = LIMIT,
                            .hint = "Small shapes pass. The square of a number above 46340 "
                                    "overflows 32 bits. Widen before you multiply, and round "
                                    "nothing."};
static const Round grazing = {grazing_case, 4000, .largest = LIMIT,
                              .hint = "The nearest corner of the box is on the circle, or a hair "
                                      "from it. An estimate of the distance cannot tell: compare "
                                      "the exact squares, in 64 bits."};

/* ---- Hints ---- */

static bool hits_on_the_circle(const Failure *failure)
{
    return failure->given.yes && least_excess(&failure->it) == 0;
}

static Box square_round(Box a)
{
    return (Box){a.x - a.w, a.y - a.w, 2 * a.w + 1, 2 * a.w + 1};
}

static bool hits_the_square(const Failure *failure)
{
    return failure->given.yes &&
           share_a_pixel(square_round(failure->it.a), points_of(failure->it.b));
}

static bool misses_a_side(const Failure *failure)
{
    Box b = failure->it.b;
    for (int corner = 0; corner < 4; corner++)
        if (excess_at(&failure->it, b.x + corner % 2 * b.w, b.y + corner / 2 * b.h) < 0)
            return false;
    return !failure->given.yes;
}

static bool misses_at_the_far_edge(const Failure *failure)
{
    Case smaller = failure->it;
    smaller.b.w--;
    smaller.b.h--;
    return !failure->given.yes && !truth(&smaller).yes;
}

static const Hint hints[] = {
    {hits_on_the_circle, "The box is exactly one radius away. It only touches, which is a miss."},
    {hits_the_square, "The box meets the square round the circle, but not the circle. Which point "
                      "of the box is nearest to the centre?"},
    {misses_a_side, "No corner of the box is in the circle, but another part of it is. Which "
                    "point of the box is nearest to the centre?"},
    {misses_at_the_far_edge, "Here the box reaches all the way to x + w and y + h."},
    {NULL, "Find the point of the box that is nearest to the centre. If you square its distance, "
           "square the radius too."},
};

/* ---- Showing a case ---- */

static char mark_at(const Case *it, int64_t x, int64_t y)
{
    return mark_of(excess_at(it, x, y) < 0, covers(points_of(it->b), x, y), '.');
}

static void show_case(const Case *it)
{
    enum { LARGEST_WHOLE_RADIUS = 8, AROUND = 4 };
    Box nearest = nearest_point(it), closeup = box_grown(nearest, AROUND);
    printf("    a = {x = %d, y = %d, radius = %d}\n", it->a.x, it->a.y, it->a.w);
    show_box("b", it->b);
    if (it->a.w <= LARGEST_WHOLE_RADIUS) {
        show_picture(it, mark_at, (Box[]){square_round(it->a), points_of(it->b)}, 2,
                     "The marks are points, 1 pixel apart. # is in both a and b.");
        return;
    }
    show_picture(it, mark_at, &closeup, 1,
                 "The marks are points, 1 pixel apart. # is in both a and b. In the middle is the "
                 "point of b that is nearest to the centre.");
}

static void show_in_lab(const char *lesson, const Case *it)
{
    Box a = it->a, b = it->b;
    show_lab_command(lesson, (int32_t[]){a.x, a.y, a.w, b.x, b.y, b.w, b.h}, 7);
}

const Exercise exercise_circle = {
    .file = "circle.c",
    .function = "circle_overlaps_box",
    .lesson = "circles",
    .ask = ask,
    .truth = truth,
    .rounds = {&near, &elsewhere, &turned, &large, &grazing},
    .hints = hints,
    .show_case = show_case,
    .show_answer = show_yes_or_no,
    .show_in_lab = show_in_lab,
    .forbids_floating_point = true,
};
