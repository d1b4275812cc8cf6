#include "exercise.h"

/* No box is larger than a cell. A spare cell on each side gives all the others eight neighbours. */
enum { CELL = 16, COLUMNS = 4096 / CELL + 2 };

static bool overlap(Box a, Box b)
{
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

int32_t count_overlapping_pairs(const Box *boxes, int32_t count)
{
    /* A list for each cell. A box is its index plus 1, so that 0 ends a list. */
    int32_t *first = calloc((size_t)COLUMNS * COLUMNS, sizeof *first);
    int32_t *next = calloc((size_t)count + 1, sizeof *next);
    int32_t pairs = 0;
    for (int32_t index = 0; first && next && index < count; index++) {
        int32_t home = (boxes[index].y / CELL + 1) * COLUMNS + boxes[index].x / CELL + 1;
        for (int32_t near = 0; near < 9; near++) {
            int32_t cell = home + (near / 3 - 1) * COLUMNS + near % 3 - 1;
            for (int32_t other = first[cell]; other; other = next[other])
                pairs += overlap(boxes[index], boxes[other - 1]);
        }
        /* Filed after its tests, so that each pair is met once. */
        next[index + 1] = first[home];
        first[home] = index + 1;
    }
    free(first);
    free(next);
    return pairs;
}
