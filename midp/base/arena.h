/* Memory that is all freed at once: classes, their code, and the tables that find them. */
#ifndef MIDP_BASE_ARENA_H
#define MIDP_BASE_ARENA_H

#include <stdbool.h>
#include <stddef.h>

typedef struct MidpChunk MidpChunk;

/* All zero but the limit is an empty arena. */
typedef struct {
    size_t limit, used;
    MidpChunk *chunks;
    char *next;
    size_t room;
    bool is_exhausted; /* never cleared, so an allocation that failed cannot succeed later */
} MidpArena;

/* Zeroed and aligned; NULL past the limit. */
void *midp_arena_allocate(MidpArena *arena, size_t count, size_t size);
char *midp_arena_copy(MidpArena *arena, const char *text, size_t length);
void midp_arena_free(MidpArena *arena);

#endif
