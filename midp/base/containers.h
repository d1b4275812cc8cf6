/* The library's own containers: a growing array, a queue, a priority queue and a hash table.
 *
 * No game sees these. java.util.Vector and Hashtable, whose order games depend on, are in cldc/. */
#ifndef MIDP_BASE_CONTAINERS_H
#define MIDP_BASE_CONTAINERS_H

#include "base/arena.h"

#include <stddef.h>
#include <stdint.h>

/* ---- Arrays ---- */

/* Returns the array with room for one more than `count` elements, moving it if need be. Returns
 * NULL, and leaves it alone, if there is no memory. */
void *midp_array_make_room(void *array, size_t count, size_t *capacity, size_t element_size);

/* ---- A first-in, first-out queue of elements of one size ---- */

/* All zero is an empty queue. */
typedef struct {
    char *elements;
    size_t element_size, first, count, capacity;
} MidpQueue;

/* The place for one more element, at the end; NULL if there is no memory. */
void *midp_queue_push(MidpQueue *queue, size_t element_size);

/* These are valid until the next push. `at` gives NULL past the end; `pop` needs an element. */
void *midp_queue_at(const MidpQueue *queue, size_t index);
void *midp_queue_pop(MidpQueue *queue);

void midp_queue_free(MidpQueue *queue);

/* ---- A priority queue, as a binary heap ---- */

/* A member of whatever is queued. The lowest `due` comes first, and then the lowest `ticket`. */
typedef struct {
    int64_t due;
    uint64_t ticket;
    size_t index; /* in the heap */
} MidpHeapNode;

/* All zero is an empty heap. Its owner frees `nodes`. */
typedef struct {
    MidpHeapNode **nodes;
    size_t count, capacity;
} MidpHeap;

/* The struct of `Type` that contains the node as its `member`. */
#define MIDP_NODE_OWNER(node, Type, member)                                                        \
    ((Type *)(void *)((char *)(node)-offsetof(Type, member)))

/* Makes room for one more than `count` nodes, so that a push cannot fail. False without memory. */
bool midp_heap_make_room(MidpHeap *heap, size_t count);
void midp_heap_push(MidpHeap *heap, MidpHeapNode *node);
void midp_heap_remove(MidpHeap *heap, MidpHeapNode *node);

/* ---- A hash table from keys, which it does not copy, to pointers ---- */

/* All zero is an empty table whose keys are strings. No key is NULL. */
typedef struct {
    struct MidpTableEntry *entries;
    size_t count, capacity;
    bool keys_are_addresses; /* keys are compared as pointers, and not as strings */
} MidpTable;

/* NULL if the key is not there. */
void *midp_table_get(const MidpTable *table, const void *key);

/* Adds or replaces, and returns false if there is no memory. The table lives in `arena`; with NULL
 * it lives on the heap, until midp_table_free. */
bool midp_table_put(MidpTable *table, MidpArena *arena, const void *key, void *value);

void midp_table_remove(MidpTable *table, const void *key);

/* Gives each key in turn, from a `position` of 0, and then false. */
bool midp_table_next(const MidpTable *table, size_t *position, const char **key);

/* Empties a table that is in no arena. */
void midp_table_free(MidpTable *table);

#endif
