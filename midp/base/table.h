/* A hash table from keys, which it does not copy, to pointers.
 *
 * It is for the library's own bookkeeping, and no game sees its order. java.util.Hashtable, whose
 * order games do depend on, is in cldc/. */
#ifndef MIDP_BASE_TABLE_H
#define MIDP_BASE_TABLE_H

#include "base/arena.h"

/* All zero is an empty table whose keys are strings. No key is NULL. */
typedef struct {
    struct MidpTableEntry *entries;
    size_t count, capacity;
    bool keys_are_addresses; /* so two keys are equal only if they are one pointer */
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
