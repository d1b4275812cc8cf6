#include "base/name_index.h"

#include "base/array.h"

#include <stdlib.h>
#include <string.h>

bool midp_name_index_add(MidpNameIndex *index, const char *name, const void *row)
{
    MidpNamedRow *rows =
        midp_array_make_room(index->rows, index->count, &index->capacity, sizeof *rows);
    if (!rows)
        return false;
    index->rows = rows;
    rows[index->count++] = (MidpNamedRow){name, row};
    return true;
}

static int compare(const void *first, const void *second)
{
    const MidpNamedRow *a = first, *b = second;
    int order = strcmp(a->name, b->name);
    return order != 0 ? order : (a->row > b->row) - (a->row < b->row);
}

void midp_name_index_sort(MidpNameIndex *index)
{
    if (index->count > 0)
        qsort(index->rows, index->count, sizeof *index->rows, compare);
}

const void *midp_name_index_find(const MidpNameIndex *index, const char *name)
{
    size_t low = 0, high = index->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (strcmp(index->rows[middle].name, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    bool is_there = low < index->count && strcmp(index->rows[low].name, name) == 0;
    return is_there ? index->rows[low].row : NULL;
}

void midp_name_index_free(MidpNameIndex *index)
{
    free(index->rows);
}
