/* sweep.c. The right answer comes from a film of the move. */
#include "../catalogue.h"

#include <stdio.h>

enum { LIMIT = 10000 };

static Answer ask(Function function, const Case *it)
{
    return (Answer){.yes = ((bool (*)(Box, Box, Move))function)(it->a, it->b, it->move)};
}

static Area magnified(Box box, int64_t times)
{
    Area area = area_of(box);
    return (Area){area.left * times, area.top * times, area.right * times, area.bottom * times};
}

static bool meets_in_frame(const Case *it, Box target, int64_t frame, int64_t frames)
{
    Area a = magnified(it->a, frames);
    int64_t across = it->move.dx * frame, down = it->move.dy * frame;
    a = (Area){a.left + across, a.top + down, a.right + across, a.bottom + down};
    return frame >= 0 && frame <= frames && areas_meet(a, magnified(target, frames));
}

/* The film has a frame whenever box a enters a row or a column, and one between. An overlap begins
 * at the start, or just after an edge of a has passed one of the target, so only those frames need
 * a look. */
static bool trail_meets(const Case *it, Box target)
{
    Box a = it->a;
    int64_t dx = it->move.dx ? it->move.dx : 1, dy = it->move.dy ? it->move.dy : 1;
    int64_t frames = 2 * llabs(dx * dy);
    int64_t passings[] = {
        (target.x - a.x - a.w) * frames / dx, (target.x + target.w - a.x) * frames / dx,
        (target.y - a.y - a.h) * frames / dy, (target.y + target.h - a.y) * frames / dy};
    for (int index = 0; index < COUNT_OF(passings); index++)
        if (passings[index] >= 0 && meets_in_frame(it, target, passings[index] + 1, frames))
            return true;
    return share_a_pixel(a, target);
}

static Answer truth(const Case *it)
{
    return (Answer){.yes = trail_meets(it, it->b)};
}

/* ---- Cases ---- */

/* `variant` is the longest move along one axis. */
static Case small_case(Chooser *chooser, const Round *round)
{
    Case it = small_boxes(chooser, round);
    it.move.dx = (int32_t)choose(chooser, -round->variant, round->variant);
    it.move.dy = (int32_t)choose(chooser, -round->variant, round->variant);
    return it;
}

static bool is_in_range(const Case *it)
{
    return abs(it->a.x) <= LIMIT && abs(it->a.y) <= LIMIT && abs(it->b.x) <= LIMIT &&
           abs(it->b.y) <= LIMIT;
}

static Case mirrored(Case it)
{
    it.a.x = -it.a.x - it.a.w;
    it.b.x = -it.b.x - it.b.w;
    it.move.dx = -it.move.dx;
    return it;
}

/* Any of the eight ways to turn or flip the case. */
static Case turned_by_lot(Chooser *chooser, Case it)
{
    for (int64_t turns = choose(chooser, 0, 3); turns > 0; turns--)
        it = case_transposed(mirrored(it));
    return choose(chooser, 0, 1) ? it : mirrored(it);
}

/* The edges nearly meet at the start, at the end or half way. One move in three is straight. */
static Case large_case(Chooser *chooser, const Round *round)
{
    Case it;
    do {
        it = large_boxes(chooser, round);
        it.move.dx = choose_size(chooser, LIMIT);
        it.move.dy = choose(chooser, 0, 2) ? choose_size(chooser, LIMIT) : 0;
        int32_t halves = (int32_t)choose(chooser, 0, 2);
        it.b = box_moved(it.b, (Move){it.move.dx * halves / 2, it.move.dy * halves / 2});
        it = turned_by_lot(chooser, it);
    } while (!is_in_range(&it));
    return it;
}

/* A whole pixel that lies as near beside the line of the move as any can: dx * y - dy * x is the
 * greatest common divisor of dx and dy. This is Euclid's extended algorithm. */
static Move nearest_beside(Move move)
{
    if (move.dy == 0)
        return (Move){0, 1};
    Move inner = nearest_beside((Move){move.dy, move.dx % move.dy});
    return (Move){-inner.dy - move.dx / move.dy * inner.dx, -inner.dx};
}

static int32_t choose_distance(Chooser *chooser, const Round *round)
{
    return round->variant ? (int32_t)choose(chooser, round->variant, LIMIT)
                          : choose_size(chooser, LIMIT);
}

/* Sets a move to the right and down. Returns a point of it, or one just beside it. */
static Move choose_near_miss(Chooser *chooser, const Round *round, Move *move)
{
    move->dx = choose_distance(chooser, round);
    move->dy = choose_distance(chooser, round);
    if (choose(chooser, 0, 2) == 0) {
        int32_t steps = choose_size(chooser, (int32_t)lesser(move->dx, move->dy));
        int32_t step = (int32_t)choose(chooser, 0, steps);
        Move stride = {move->dx / steps, move->dy / steps};
        *move = (Move){stride.dx * steps, stride.dy * steps};
        return (Move){stride.dx * step, stride.dy * step};
    }
    Move point = nearest_beside(*move);
    if (choose(chooser, 0, 1))
        point = (Move){-point.dx, -point.dy};
    bool is_behind = point.dx < 0 || point.dy < 0;
    return is_behind ? (Move){point.dx + move->dx, point.dy + move->dy} : point;
}

/* A corner of a passes a corner of b. It cuts the thinnest sliver that there is off b, or misses it
 * by as little, or meets it exactly. A sliver can last as little as 1 / (dx * dy) of the move.
 * `variant` is the shortest move along an axis. */
static Case grazing_case(Chooser *chooser, const Round *round)
{
    Case it;
    do {
        it = large_boxes(chooser, round);
        Move point = choose_near_miss(chooser, round, &it.move);
        it.b.x = it.a.x + it.a.w + point.dx;
        it.b.y = it.a.y - it.b.h + point.dy;
        it = turned_by_lot(chooser, it);
    } while (!is_in_range(&it));
    return it;
}

static const char hint_grazing[] =
    "Short moves pass. In this one a corner of a passes very near a corner of b. Trying places on "
    "the way leaves gaps, and a rounded time or an epsilon cannot tell a sliver from a touch. Keep "
    "each time as a fraction, and compare two by multiplying across.";

static const Round moves = {small_case, .apart = 3, .smallest = 1, .largest = 2, .variant = 3};
static const Round elsewhere = {small_case, .left = -2, 20,           2,
                                1,          2,          .variant = 2, .hint = hint_elsewhere};
static const Round grazing = {grazing_case, 4000, .largest = 3, .hint = hint_grazing};
static const Round finest = {grazing_case, 500, .largest = 3, .variant = LIMIT - 200,
                             .hint = hint_grazing};
static const Round large = {large_case, 5000, .largest = LIMIT, .hint = hint_large};
static const Round large_grazing = {grazing_case, 2000, .largest = LIMIT, .hint = hint_large};

/* ---- Hints ---- */

static bool misses_at_an_end(const Failure *failure)
{
    Case it = failure->it;
    return !failure->given.yes &&
           (share_a_pixel(it.a, it.b) || share_a_pixel(box_moved(it.a, it.move), it.b));
}

static bool tunnels(const Failure *failure)
{
    return !failure->given.yes && !misses_at_an_end(failure);
}

static bool misses_a_sliver(const Failure *failure)
{
    return tunnels(failure) && failure->it.move.dx && failure->it.move.dy;
}

static bool hits_beside_the_trail(const Failure *failure)
{
    return failure->given.yes && failure->it.move.dx && failure->it.move.dy;
}

static bool hits_when_grazing(const Failure *failure)
{
    return failure->given.yes && trail_meets(&failure->it, box_grown(failure->it.b, 1));
}

static const Hint hints[] = {
    {misses_at_an_end, "They overlap at the very start or the very end. Every moment of the move "
                       "counts, from the first to the last."},
    {misses_a_sliver, "Box a cuts a corner of b. Whole steps and integer division lose such "
                      "slivers: keep each time as a fraction."},
    {tunnels, "Box a tunnels through b between its start and its end. From when until when do "
              "they overlap along x? And along y?"},
    {hits_beside_the_trail, "The slanting move passes beside b. They must overlap along x and "
                            "along y at the same time."},
    {hits_when_grazing, "Box a only touches b, and never enters it. Look at your < and <=."},
    {NULL, "They never meet during this move. It has a start and an end, and an axis without "
           "movement still has to overlap."},
};

/* ---- Showing a case ---- */

static char mark_at(const Case *it, int64_t x, int64_t y)
{
    bool is_passed = trail_meets(it, (Box){(int32_t)x, (int32_t)y, 1, 1});
    if (covers(it->b, x, y))
        return is_passed ? '#' : 'b';
    if (covers(it->a, x, y))
        return 'a';
    if (is_passed)
        return covers(box_moved(it->a, it->move), x, y) ? 'A' : '+';
    return '.';
}

/* The picture of a long move keeps the trail round b, and little else. */
static void show_case(const Case *it)
{
    enum { SHORT_MOVE = 16 };
    show_box("a", it->a);
    show_box("b", it->b);
    printf("    move = {dx = %d, dy = %d}\n", it->move.dx, it->move.dy);
    Box boxes[] = {it->a, it->b, box_moved(it->a, it->move), box_grown(it->b, 3)};
    show_picture(it, mark_at, boxes, move_length(it->move) > SHORT_MOVE ? 4 : 3,
                 "Each mark is 1 pixel wide. a goes by + to A, and # is where it meets b.");
}

static void show_in_lab(const char *lesson, const Case *it)
{
    Box a = it->a, b = it->b;
    show_lab_command(
        lesson, (int32_t[]){a.x, a.y, a.w, a.h, b.x, b.y, b.w, b.h, it->move.dx, it->move.dy}, 10);
}

const Exercise exercise_sweep = {
    .file = "sweep.c",
    .function = "hits_on_the_way",
    .lesson = "sweep",
    .ask = ask,
    .truth = truth,
    .rounds = {&moves, &elsewhere, &grazing, &finest, &large, &large_grazing},
    .hints = hints,
    .show_case = show_case,
    .show_answer = show_yes_or_no,
    .show_in_lab = show_in_lab,
};
