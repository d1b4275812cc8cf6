/* Which of many boxes overlap? Brute force makes count * (count - 1) / 2 tests to find out. A grid
 * makes a few for each box.
 *
 * Cut the world into square cells, no smaller than the boxes, and file each box in the cell of
 * its top left corner. Boxes that overlap are then in one cell, or in cells that touch:
 *
 *     +---+---+---+
 *     |   |   |   |     `a` is tested against the boxes of its own cell and of the four cells
 *     +---+---+---+     marked *. The boxes of the other four cells come to `a` in their turn,
 *     |   | a | * |     so no pair is tested twice.
 *     +---+---+---+
 *     | * | * | * |     The grid picks the size of its cells. A few boxes may be larger than
 *     +---+---+---+     that, and those are tested against everything.
 *
 * Boxes may have any size and lie anywhere. When no one size of cell suits them, a sweep down the
 * world takes over, so the time still follows the number of boxes plus the number of pairs.
 *
 *     static void collide(void *game, int32_t first, int32_t second) { ... }
 *
 *     int32_t memory[ACTOR_GRID_WORDS(COUNT)];
 *     actor_grid_pairs(boxes, COUNT, memory, ACTOR_GRID_WORDS(COUNT), collide, game);
 */
#ifndef ACTOR_GRID_H
#define ACTOR_GRID_H

#include <actor/box.h>

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

#define ACTOR_GRID_MAX_COUNT (1 << 24)

/* How many int32_t of working memory are enough for any `count` boxes, or fewer. For more than a
 * hundred boxes or so, keep them off the stack. */
#define ACTOR_GRID_WORDS(count) (48 * (size_t)(count) + 128)

/* Told that boxes[first] overlaps boxes[second]. */
typedef void (*ActorPairHandler)(void *context, int32_t first, int32_t second);

typedef struct {
    const char *error; /* NULL, or what is wrong with the arguments; then the rest is 0 */
    int64_t pairs;     /* how many pairs overlap */
    int64_t tests;     /* how many times two boxes were compared to find them */
    int64_t cell_size; /* in pixels; the cells' edges lie at its multiples */
    bool was_crowded;  /* the cells held too many boxes, and the sweep took over */
} ActorGridResult;

/* Calls `handler` once for each pair for which actor_box_overlaps is true, in the very order of
 * brute force:
 *
 *     for (first = 0; first < count; first++)
 *         for (second = first + 1; second < count; second++)
 *
 * The handler may move the boxes: the pairs are those at the start of the call. It may be NULL,
 * if only the result is wanted.
 *
 * `memory` has room for `words` int32_t, at least ACTOR_GRID_WORDS(count). It need not be cleared,
 * and nothing is kept in it between calls. Nothing is allocated. */
ActorGridResult actor_grid_pairs(const ActorBox *boxes, int32_t count, int32_t *memory,
                                 size_t words, ActorPairHandler handler, void *context);

#ifdef __cplusplus
}
#endif

#endif
