/* How a Vector and a Hashtable grow, and the order in which a Hashtable gives its keys.
 *
 * Games depend on that order without knowing it, so it is the same as on a phone:
 * - A new entry goes to the head of its bucket, after the table has grown if it was full.
 * - A walk goes from the last bucket down, and through each bucket from its head.
 * - Growing walks the old table in that way, and puts each entry at the head of its new bucket. */
#ifndef MIDP_CLDC_COLLECTIONS_H
#define MIDP_CLDC_COLLECTIONS_H

#include "base/integers.h"

#include <stdbool.h>

enum { MIDP_VECTOR_DEFAULT_CAPACITY = 10, MIDP_HASHTABLE_DEFAULT_CAPACITY = 11 };

/* The messages of exceptions. A game may draw one, so a JAR and its port get the same. */
#define MIDP_BAD_CAPACITY_MESSAGE "the capacity is %d"
#define MIDP_OUTSIDE_VECTOR_MESSAGE "index %d is outside the Vector"
#define MIDP_PAST_VECTOR_MESSAGE "index %d is past the Vector's end"
#define MIDP_NO_ELEMENT_MESSAGE "there is no element to give"
#define MIDP_EMPTY_STACK_MESSAGE "the Stack is empty"

static inline int64_t midp_vector_grown_capacity(int32_t capacity, int32_t increment,
                                                 int64_t needed)
{
    return midp_larger((int64_t)capacity + (increment > 0 ? increment : capacity), needed);
}

/* The capacity is the number of buckets. */
static inline int32_t midp_hashtable_first_capacity(int32_t asked)
{
    return asked > 0 ? asked : 1;
}

static inline bool midp_hashtable_is_full(int32_t count, int32_t capacity)
{
    return count >= (int64_t)capacity * 3 / 4;
}

static inline int64_t midp_hashtable_grown_capacity(int32_t capacity)
{
    return (int64_t)capacity * 2 + 1;
}

static inline int32_t midp_hashtable_bucket(int32_t hash, int32_t capacity)
{
    return (hash & INT32_MAX) % capacity;
}

/* Object.hashCode: by the order of asking, scattered so that a table can use it. Never 0. */
static inline int32_t midp_next_identity_hash(uint32_t *given)
{
    uint32_t hash = 0;
    while (!hash)
        hash = ++*given * 2654435761U & INT32_MAX;
    return (int32_t)hash;
}

#endif
