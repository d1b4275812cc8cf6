#include "cases.h"

#include <string.h>

/* Counts through every combination of some ranges, as the wheels of a mileage counter do. */
typedef struct {
    int position;     /* what the wheels that are still to be read show */
    int combinations; /* of the wheels read so far */
} Counter;

static int32_t read_wheel(Counter *counter, int32_t low, int32_t high)
{
    int values = high - low + 1, shown = counter->position % values;
    counter->position /= values;
    counter->combinations *= values;
    return low + shown;
}

static void place(int32_t start, int32_t offset, int32_t *a, int32_t *b)
{
    *a = start + (offset < 0 ? -offset : 0);
    *b = start + (offset > 0 ? offset : 0);
}

static Case read_case(Counter *counter, const Round *round, Form form)
{
    Case next = {.b = {.w = 1, .h = 1}};
    place(round->left, read_wheel(counter, -round->apart, round->apart), &next.a.x, &next.b.x);
    place(round->top, read_wheel(counter, -round->apart, round->apart), &next.a.y, &next.b.y);
    next.a.w = next.a.h = read_wheel(counter, round->smallest, round->largest);
    if (form != FORM_CIRCLE)
        next.a.h = read_wheel(counter, round->smallest, round->largest);
    if (form != FORM_POINT) {
        next.b.w = read_wheel(counter, round->smallest, round->largest);
        next.b.h = read_wheel(counter, round->smallest, round->largest);
    }
    next.move.dx = read_wheel(counter, -round->fastest, round->fastest);
    next.move.dy = read_wheel(counter, -round->fastest, round->fastest);
    next.a.x -= round->run_up;
    next.move.dx += 2 * round->run_up + round->run_up / 3;
    return next;
}

/* A size below 1 is harder to picture than its number suggests. */
static int weight_of(int32_t size)
{
    return size > 0 ? size : 2 - 3 * size;
}

static int size_of(const Case *it)
{
    return weight_of(it->a.w) + weight_of(it->a.h) + weight_of(it->b.w) + weight_of(it->b.h) +
           abs(it->a.x - it->b.x) + abs(it->a.y - it->b.y) + abs(it->move.dx) + abs(it->move.dy);
}

/* Ties are broken too, because each libc's qsort would break them in its own way. */
static int compare_sizes(const void *first, const void *second)
{
    int difference = size_of(first) - size_of(second);
    return difference ? difference : memcmp(first, second, sizeof(Case));
}

Cases cases_of(const Round *round, Form form)
{
    Counter all = {0, 1};
    read_case(&all, round, form);
    Cases cases = {calloc((size_t)all.combinations, sizeof(Case)), all.combinations};
    if (!cases.at)
        return cases;
    for (int index = 0; index < cases.count; index++)
        cases.at[index] = read_case(&(Counter){index, 1}, round, form);
    qsort(cases.at, (size_t)cases.count, sizeof(Case), compare_sizes);
    return cases;
}

static Box box_scaled(Box box, int32_t scale)
{
    return (Box){box.x * scale, box.y * scale, box.w * scale, box.h * scale};
}

Case case_scaled(Case small, const Round *round)
{
    int32_t scale = round->scale ? round->scale : 1;
    return (Case){box_scaled(small.a, scale),
                  box_scaled(small.b, scale),
                  {small.move.dx * scale, small.move.dy * scale}};
}
