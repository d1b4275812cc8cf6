/* A first-in, first-out queue of elements of one size, which lie side by side in memory. */
#ifndef MIDP_BASE_QUEUE_H
#define MIDP_BASE_QUEUE_H

#include <stddef.h>

/* All zero is an empty queue. */
typedef struct {
    char *elements;
    size_t element_size, first, count, capacity;
} MidpQueue;

/* The place for one more element, at the end; NULL if there is no memory. */
void *midp_queue_push(MidpQueue *queue, size_t element_size);

/* These are valid until the next push. `at` gives NULL past the end; `pop` needs an element. */
void *midp_queue_at(const MidpQueue *queue, size_t index);
void *midp_queue_pop(MidpQueue *queue);

void midp_queue_free(MidpQueue *queue);

#endif
