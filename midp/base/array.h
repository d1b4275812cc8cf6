/* Growing an array. */
#ifndef MIDP_BASE_ARRAY_H
#define MIDP_BASE_ARRAY_H

#include <stddef.h>

/* Returns the array with room for one more than `count` elements, moving it if need be. Returns
 * NULL, and leaves it alone, if there is no memory. */
void *midp_array_make_room(void *array, size_t count, size_t *capacity, size_t element_size);

#endif
