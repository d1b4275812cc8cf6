#include "vm/arena.h"

#include "lang/sanitizer.h"

#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

enum { CHUNK_SIZE = 32 * 1024, ALIGNMENT = 8 };

struct VmChunk {
    VmChunk *previous;
};

static bool add_chunk(VmArena *arena, size_t size)
{
    size = size > CHUNK_SIZE ? size : CHUNK_SIZE;
    VmChunk *chunk = size <= arena->limit - arena->used ? calloc(1, sizeof *chunk + size) : NULL;
    if (!chunk)
        return false;
    chunk->previous = arena->chunks;
    arena->chunks = chunk;
    arena->used += size;
    arena->next = (char *)(chunk + 1);
    arena->room = size;
    MIDP_FORBID_MEMORY(arena->next, size);
    return true;
}

void *vm_arena_allocate(VmArena *arena, size_t count, size_t size)
{
    arena->is_exhausted |= count > arena->limit / size;
    size_t bytes = (count * size + ALIGNMENT) / ALIGNMENT * ALIGNMENT;
    arena->is_exhausted = arena->is_exhausted || (bytes > arena->room && !add_chunk(arena, bytes));
    if (arena->is_exhausted)
        return NULL;
    MIDP_ALLOW_MEMORY(arena->next, count * size);
    arena->next += bytes;
    arena->room -= bytes;
    return arena->next - bytes;
}

char *vm_arena_copy(VmArena *arena, const char *text, size_t length)
{
    char *copy = vm_arena_allocate(arena, length + 1, 1);
    return copy ? memcpy(copy, text, length) : NULL;
}

void vm_arena_free(VmArena *arena)
{
    while (arena->chunks) {
        VmChunk *chunk = arena->chunks;
        arena->chunks = chunk->previous;
        free(chunk);
    }
    *arena = (VmArena){.limit = arena->limit};
}

/* ---- The table ---- */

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
