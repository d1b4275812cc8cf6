#include "base/arena.h"

#include "platform/sanitizer.h"

#include <stdlib.h>
#include <string.h>

enum { CHUNK_SIZE = 32 * 1024, ALIGNMENT = 8 };

struct MidpChunk {
    _Alignas(ALIGNMENT) MidpChunk *previous; /* so that what follows it is aligned too */
};

static bool add_chunk(MidpArena *arena, size_t size)
{
    size = size > CHUNK_SIZE ? size : CHUNK_SIZE;
    MidpChunk *chunk = size <= arena->limit - arena->used ? calloc(1, sizeof *chunk + size) : NULL;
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

void *midp_arena_allocate(MidpArena *arena, size_t count, size_t size)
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

char *midp_arena_copy(MidpArena *arena, const char *text, size_t length)
{
    char *copy = midp_arena_allocate(arena, length + 1, 1);
    return copy ? memcpy(copy, text, length) : NULL;
}

void midp_arena_free(MidpArena *arena)
{
    while (arena->chunks) {
        MidpChunk *chunk = arena->chunks;
        arena->chunks = chunk->previous;
        free(chunk);
    }
    *arena = (MidpArena){.limit = arena->limit};
}
