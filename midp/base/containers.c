#include "base/containers.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

/* ---- Arrays ---- */

void *midp_array_make_room(void *array, size_t count, size_t *capacity, size_t element_size)
{
    if (count < *capacity)
        return array;
    size_t grown = *capacity ? 2 * *capacity : 4;
    void *moved =
        *capacity <= SIZE_MAX / 2 / element_size ? realloc(array, grown * element_size) : NULL;
    if (moved)
        *capacity = grown;
    return moved;
}

/* ---- Queues ---- */

void *midp_queue_push(MidpQueue *queue, size_t element_size)
{
    /* Moving the elements down only when half are gone keeps the cost of each one constant. */
    if (queue->first > queue->count) {
        memcpy(queue->elements, queue->elements + queue->first * element_size,
               queue->count * element_size);
        queue->first = 0;
    }
    char *elements = midp_array_make_room(queue->elements, queue->first + queue->count,
                                          &queue->capacity, element_size);
    if (!elements)
        return NULL;
    queue->elements = elements;
    queue->element_size = element_size;
    return elements + (queue->first + queue->count++) * element_size;
}

void *midp_queue_at(const MidpQueue *queue, size_t index)
{
    return index < queue->count ? queue->elements + (queue->first + index) * queue->element_size
                                : NULL;
}

void *midp_queue_pop(MidpQueue *queue)
{
    queue->count--;
    return queue->elements + queue->first++ * queue->element_size;
}

void midp_queue_free(MidpQueue *queue)
{
    free(queue->elements);
}

/* ---- Heaps ---- */

static bool comes_before(const MidpHeapNode *a, const MidpHeapNode *b)
{
    return a->due != b->due ? a->due < b->due : a->ticket < b->ticket;
}

static void place(MidpHeap *heap, MidpHeapNode *node, size_t index)
{
    heap->nodes[node->index = index] = node;
}

/* Fills the gap at `index` with the node, after moving the gap up or down to where it belongs. */
static void sift(MidpHeap *heap, MidpHeapNode *node, size_t index)
{
    MidpHeapNode **nodes = heap->nodes;
    for (; index > 0 && comes_before(node, nodes[(index - 1) / 2]); index = (index - 1) / 2)
        place(heap, nodes[(index - 1) / 2], index);
    for (size_t child; (child = 2 * index + 1) < heap->count; index = child) {
        child += child + 1 < heap->count && comes_before(nodes[child + 1], nodes[child]);
        if (!comes_before(nodes[child], node))
            break;
        place(heap, nodes[child], index);
    }
    place(heap, node, index);
}

bool midp_heap_make_room(MidpHeap *heap, size_t count)
{
    MidpHeapNode **nodes =
        midp_array_make_room(heap->nodes, count, &heap->capacity, sizeof(MidpHeapNode *));
    if (nodes)
        heap->nodes = nodes;
    return nodes != NULL;
}

void midp_heap_push(MidpHeap *heap, MidpHeapNode *node)
{
    sift(heap, node, heap->count++);
}

void midp_heap_remove(MidpHeap *heap, MidpHeapNode *node)
{
    MidpHeapNode *last = heap->nodes[--heap->count];
    if (last != node)
        sift(heap, last, node->index);
}

/* ---- Hash tables: linear probing, in a capacity that is a power of two and at most half used ----
 */

typedef struct MidpTableEntry {
    const void *key;
    void *value;
} Entry;

/* The entry that holds the key, or else the empty one where it belongs. */
static Entry *entry_for(const MidpTable *table, const void *key)
{
    bool by_address = table->keys_are_addresses;
    size_t index =
        (size_t)(by_address ? XXH3_64bits(&key, sizeof key) : XXH3_64bits(key, strlen(key)));
    for (;; index++) {
        Entry *entry = &table->entries[index & (table->capacity - 1)];
        if (!entry->key || entry->key == key || (!by_address && strcmp(entry->key, key) == 0))
            return entry;
    }
}

void *midp_table_get(const MidpTable *table, const void *key)
{
    return table->count > 0 ? entry_for(table, key)->value : NULL;
}

static bool grow(MidpTable *table, MidpArena *arena)
{
    MidpTable grown = *table;
    grown.capacity = table->capacity ? 2 * table->capacity : 16;
    grown.entries = arena ? midp_arena_allocate(arena, grown.capacity, sizeof(Entry))
                          : calloc(grown.capacity, sizeof(Entry));
    if (!grown.entries)
        return false;
    for (size_t index = 0; index < table->capacity; index++)
        if (table->entries[index].key)
            *entry_for(&grown, table->entries[index].key) = table->entries[index];
    if (!arena)
        free(table->entries);
    *table = grown;
    return true;
}

bool midp_table_put(MidpTable *table, MidpArena *arena, const void *key, void *value)
{
    if (2 * table->count >= table->capacity && !grow(table, arena))
        return false;
    Entry *entry = entry_for(table, key);
    table->count += !entry->key;
    *entry = (Entry){key, value};
    return true;
}

void midp_table_remove(MidpTable *table, const void *key)
{
    Entry *gap = table->count > 0 ? entry_for(table, key) : NULL;
    if (!gap || !gap->key)
        return;
    *gap = (Entry){0};
    table->count--;

    /* A search would stop at the gap, so the entries that follow it are put in again. */
    for (size_t index = (size_t)(gap - table->entries) + 1;; index++) {
        Entry *entry = &table->entries[index & (table->capacity - 1)], moved = *entry;
        if (!moved.key)
            return;
        *entry = (Entry){0};
        *entry_for(table, moved.key) = moved;
    }
}

bool midp_table_next(const MidpTable *table, size_t *position, const char **key)
{
    while (*position < table->capacity)
        if ((*key = table->entries[(*position)++].key))
            return true;
    return false;
}

void midp_table_free(MidpTable *table)
{
    free(table->entries);
    *table = (MidpTable){.keys_are_addresses = table->keys_are_addresses};
}
