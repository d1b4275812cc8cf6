#include "base/queue.h"

#include "base/array.h"

#include <stdlib.h>
#include <string.h>

void *midp_queue_push(MidpQueue *queue, size_t element_size)
{
    /* Moving the elements down only when half are gone keeps the cost of each one constant. */
    if (queue->first > queue->count) {
        memcpy(queue->elements, queue->elements + queue->first * element_size,
               queue->count * element_size);
        queue->first = 0;
    }
    char *elements = midp_array_make_room(queue->elements, queue->first + queue->count,
                                          &queue->capacity, element_size);
    if (!elements)
        return NULL;
    queue->elements = elements;
    queue->element_size = element_size;
    return elements + (queue->first + queue->count++) * element_size;
}

void *midp_queue_at(const MidpQueue *queue, size_t index)
{
    return index < queue->count ? queue->elements + (queue->first + index) * queue->element_size
                                : NULL;
}

void *midp_queue_pop(MidpQueue *queue)
{
    queue->count--;
    return queue->elements + queue->first++ * queue->element_size;
}

void midp_queue_free(MidpQueue *queue)
{
    free(queue->elements);
}
