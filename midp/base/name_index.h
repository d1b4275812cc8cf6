/* Finds a row of a MIDlet's table by its name, without going through thousands of them. */
#ifndef MIDP_BASE_NAME_INDEX_H
#define MIDP_BASE_NAME_INDEX_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *name;
    const void *row;
} MidpNamedRow;

/* All zeros is an empty one. */
typedef struct {
    MidpNamedRow *rows;
    size_t count, capacity;
} MidpNameIndex;

/* The rows are of one array. False if there is no memory. */
bool midp_name_index_add(MidpNameIndex *index, const char *name, const void *row);
/* To be called once all are added. */
void midp_name_index_sort(MidpNameIndex *index);
/* The first row of that name, or NULL. */
const void *midp_name_index_find(const MidpNameIndex *index, const char *name);
void midp_name_index_free(MidpNameIndex *index);

#endif
