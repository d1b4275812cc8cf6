/* A hash table from strings, which it does not copy, to pointers. It lives in an arena. */
#ifndef MIDP_VM_TABLE_H
#define MIDP_VM_TABLE_H

#include "vm/arena.h"

/* All zero is an empty one. */
typedef struct {
    struct VmTableEntry *entries;
    size_t count, capacity;
} VmTable;

void *vm_table_get(const VmTable *table, const char *key);
bool vm_table_put(VmTable *table, VmArena *arena, const char *key, void *value);
/* Gives each key in turn, from a `position` of 0, and then false. */
bool vm_table_next(const VmTable *table, size_t *position, const char **key);

#endif
