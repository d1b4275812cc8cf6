#include "vm/table.h"

#include <string.h>
#include <xxhash.h>

typedef struct VmTableEntry {
    const char *key;
    void *value;
} Entry;

static Entry *entry_for(const VmTable *table, const char *key)
{
    size_t index = (size_t)XXH3_64bits(key, strlen(key));
    for (;; index++) {
        Entry *entry = &table->entries[index & (table->capacity - 1)];
        if (!entry->key || strcmp(entry->key, key) == 0)
            return entry;
    }
}

void *vm_table_get(const VmTable *table, const char *key)
{
    return table->count > 0 ? entry_for(table, key)->value : NULL;
}

static bool grow(VmTable *table, VmArena *arena)
{
    VmTable grown = {.count = table->count, .capacity = table->capacity ? 2 * table->capacity : 16};
    grown.entries = vm_arena_allocate(arena, grown.capacity, sizeof(Entry));
    if (!grown.entries)
        return false;
    for (size_t index = 0; index < table->capacity; index++)
        if (table->entries[index].key)
            *entry_for(&grown, table->entries[index].key) = table->entries[index];
    *table = grown;
    return true;
}

bool vm_table_put(VmTable *table, VmArena *arena, const char *key, void *value)
{
    if (2 * table->count >= table->capacity && !grow(table, arena))
        return false;
    Entry *entry = entry_for(table, key);
    table->count += !entry->key;
    *entry = (Entry){key, value};
    return true;
}

bool vm_table_next(const VmTable *table, size_t *position, const char **key)
{
    while (*position < table->capacity)
        if ((*key = table->entries[(*position)++].key))
            return true;
    return false;
}
