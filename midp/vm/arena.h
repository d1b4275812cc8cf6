/* Memory that is all freed at once: classes, their code, and the tables that find them. */
#ifndef MIDP_VM_ARENA_H
#define MIDP_VM_ARENA_H

#include <stdbool.h>
#include <stddef.h>

typedef struct VmChunk VmChunk;

/* All zero but the limit is an empty arena. */
typedef struct {
    size_t limit, used;
    VmChunk *chunks;
    char *next;
    size_t room;
    bool is_exhausted; /* for good, so that what failed once cannot succeed later */
} VmArena;

/* Zeroed and aligned; NULL past the limit. */
void *vm_arena_allocate(VmArena *arena, size_t count, size_t size);
char *vm_arena_copy(VmArena *arena, const char *text, size_t length);
void vm_arena_free(VmArena *arena);

/* A hash table from strings, which it does not copy, to pointers. All zero is an empty one. */
typedef struct {
    struct VmTableEntry *entries;
    size_t count, capacity;
} VmTable;

void *vm_table_get(const VmTable *table, const char *key);
bool vm_table_put(VmTable *table, VmArena *arena, const char *key, void *value);
/* Gives each key in turn, from a `position` of 0, and then false. */
bool vm_table_next(const VmTable *table, size_t *position, const char **key);

#endif
