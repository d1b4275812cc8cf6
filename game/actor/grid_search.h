/* What the grid and the sweep behind it share: working memory, and a list of the pairs found. */
#ifndef ACTOR_GRID_SEARCH_H
#define ACTOR_GRID_SEARCH_H

#include <actor/grid.h>

/* Something to sort. For a pair, the key is the lower index and the value is the higher. */
typedef struct {
    uint32_t key, value;
} Item;

/* The list and its spare take 32 words a box. That leaves 16 for the grid, or for the sweep. */
enum { PAIRS_PER_BOX = 8 };

typedef struct {
    const ActorBox *boxes;
    uint32_t count;
    int32_t *memory;     /* the part that the lists leave free */
    Item *found, *spare; /* `found` is full at `capacity`; `spare` is room to sort it */
    uint32_t found_count, capacity;
    ActorPairHandler handler;
    void *context;
    ActorGridResult result;
} Search;

/* Cuts an array off the front of the working memory. */
static inline void *take(int32_t **memory, size_t count, size_t size)
{
    void *array = *memory;
    *memory += count * size / sizeof **memory;
    return array;
}

static inline bool has_pixels(ActorBox box)
{
    return box.w > 0 && box.h > 0;
}

static inline Item pair_of(uint32_t a, uint32_t b)
{
    return (Item){a < b ? a : b, a < b ? b : a};
}

/* Sorts by key. Items with equal keys keep their order. */
void actor_grid_sort(Item *items, Item *spare, uint32_t count, uint32_t largest_key);

/* Hands the pairs in `found` to the handler, in order. */
void actor_grid_report(Search *search);

/* Finds and reports every pair, without cells. */
void actor_grid_sweep(Search *search);

#endif
