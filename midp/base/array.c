#include "base/array.h"

#include <stdint.h>
#include <stdlib.h>

void *midp_array_make_room(void *array, size_t count, size_t *capacity, size_t element_size)
{
    if (count < *capacity)
        return array;
    size_t grown = *capacity ? 2 * *capacity : 4;
    void *moved =
        *capacity <= SIZE_MAX / 2 / element_size ? realloc(array, grown * element_size) : NULL;
    if (moved)
        *capacity = grown;
    return moved;
}
