#include "truth.h"

#include <string.h>

static Box half_pixel_points(Box box)
{
    return (Box){box.x + box.x - box.w, box.y + box.y - box.h, 2 * box.w + 1, 2 * box.h + 1};
}

Dots dots_of(Case it, Form form)
{
    Box a = it.a, b = it.b;
    if (form == FORM_CENTRES)
        return (Dots){half_pixel_points(a), half_pixel_points(b), false};
    if (form == FORM_CIRCLE)
        return (Dots){
            {a.x - a.w, a.y - a.w, 2 * a.w + 1, 2 * a.w + 1}, {b.x, b.y, b.w + 1, b.h + 1}, true};
    return (Dots){a, b, false};
}

static bool counts_past(long long first, int32_t count, long long wanted)
{
    for (int32_t step = 0; step < count; step++)
        if (first + step == wanted)
            return true;
    return false;
}

bool dot_is_in(Box box, long long x, long long y)
{
    return counts_past(box.x, box.w, x) && counts_past(box.y, box.h, y);
}

bool dot_is_in_a(Dots dots, long long x, long long y)
{
    if (!dots.a_is_round)
        return dot_is_in(dots.a, x, y);
    long long radius = dots.a.w / 2, across = x - dots.a.x - radius, down = y - dots.a.y - radius;
    return across * across + down * down < radius * radius;
}

static int count_shared_dots(Dots dots)
{
    int count = 0;
    for (long long row = 0; row < dots.b.h; row++)
        for (long long column = 0; column < dots.b.w; column++)
            count += dot_is_in_a(dots, dots.b.x + column, dots.b.y + row);
    return count;
}

int count_shared(Box a, Box b)
{
    return count_shared_dots((Dots){a, b, false});
}

Box box_moved(Box box, Move move)
{
    return (Box){box.x + move.dx, box.y + move.dy, box.w, box.h};
}

Box box_grown(Box box, int32_t margin)
{
    return (Box){box.x - margin, box.y - margin, box.w + 2 * margin, box.h + 2 * margin};
}

long long move_length(Move move)
{
    return llabs(move.dx) + llabs(move.dy);
}

/* A box that stops between two pixels lies on both. */
static void move_part_way(int32_t *start, int32_t *size, int32_t distance, int frame, int frames)
{
    int rest = distance * frame % frames;
    *start += distance * frame / frames - (rest < 0);
    *size += rest != 0;
}

/* Films the move, with a frame whenever the box enters a row or a column, and one between. */
bool trail_meets(Case it, Box target)
{
    int frames = 2 * abs(it.move.dx ? it.move.dx : 1) * abs(it.move.dy ? it.move.dy : 1);
    for (int frame = 0; frame <= frames; frame++) {
        Box now = it.a;
        move_part_way(&now.x, &now.w, it.move.dx, frame, frames);
        move_part_way(&now.y, &now.h, it.move.dy, frame, frames);
        if (count_shared(now, target))
            return true;
    }
    return false;
}

Answer truth_any_shared(Case it, Form form)
{
    return (Answer){.yes = count_shared_dots(dots_of(it, form)) > 0};
}

Answer truth_all_shared(Case it, Form form)
{
    return (Answer){.yes = count_shared_dots(dots_of(it, form)) == it.b.w * it.b.h};
}

Answer truth_shared_box(Case it, Form form)
{
    Dots dots = dots_of(it, form);
    Box found = {0, 0, 0, 0};
    for (int32_t y = it.b.y; y != it.b.y + it.b.h; y++)
        for (int32_t x = it.b.x; x != it.b.x + it.b.w; x++)
            if (dot_is_in_a(dots, x, y)) {
                Box first = found.w ? found : (Box){x, y, 1, 1};
                found = (Box){first.x, first.y, x - first.x + 1, y - first.y + 1};
            }
    return (Answer){.box = found};
}

/* Each ring of pixels round box a is one more step for a king. */
Answer truth_gap(Case it, Form form)
{
    Dots dots = dots_of(it, form);
    int32_t empty_rings = 0;
    while (!count_shared(box_grown(dots.a, empty_rings + 1), dots.b))
        empty_rings++;
    return (Answer){.gap = empty_rings};
}

Answer truth_way_out(Case it, Form form)
{
    Dots dots = dots_of(it, form);
    for (int32_t steps = 0;; steps++) {
        Move ways[] = {{0, -steps}, {0, steps}, {-steps, 0}, {steps, 0}};
        for (int way = 0; way < 4; way++)
            if (!count_shared(box_moved(dots.a, ways[way]), dots.b))
                return (Answer){.move = ways[way]};
    }
}

Answer truth_trail(Case it, Form form)
{
    return (Answer){.yes = trail_meets(it, dots_of(it, form).b)};
}

bool answers_are_equal(Answer first, Answer second)
{
    return first.yes == second.yes && first.gap == second.gap &&
           memcmp(&first.box, &second.box, sizeof(Box)) == 0 && first.move.dx == second.move.dx &&
           first.move.dy == second.move.dy;
}

bool answer_is_right(Case it, Answer given, Answer truth)
{
    if (move_length(truth.move) == 0)
        return answers_are_equal(given, truth);
    /* There may be several shortest ways out. */
    return move_length(given.move) == move_length(truth.move) &&
           !count_shared(box_moved(it.a, given.move), it.b);
}
