/* Open addressing with linear probing. The capacity is a power of two, and at most half is used. */
#include "base/table.h"

#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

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
