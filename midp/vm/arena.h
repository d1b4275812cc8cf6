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

#endif
