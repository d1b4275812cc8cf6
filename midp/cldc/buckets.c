#include "cldc/buckets.h"

#include "base/failure.h"
#include "cldc/collections.h"

#include <string.h>

/* ---- Entries ---- */

static void visit_entry(const void *object, const MidpVisitor *visitor)
{
    midp_visit_object(visitor, ((const MidpEntry *)object)->next);
}

static const MidpClass entry_class = {.size = sizeof(MidpEntry), .visit = visit_entry};

MidpEntry *midp_entry_new(MidpPhone *phone, const void *key, bool is_string, int32_t hash)
{
    size_t size = is_string ? strlen(key) + 1 : 0;
    MidpEntry *entry = midp_object_new_with_extra(phone, &entry_class, size);
    if (entry) {
        entry->key = is_string ? memcpy(entry->string, key, size) : key;
        entry->hash = hash;
    }
    return entry;
}

void midp_entry_link(MidpEntry **link, MidpEntry *entry)
{
    MidpEntry *old = *link;
    *link = midp_retain(entry);
    midp_release(old);
}

/* ---- Buckets ---- */

static void visit_buckets(const void *object, const MidpVisitor *visitor)
{
    const MidpBuckets *buckets = object;
    for (int32_t index = 0; index < buckets->count; index++)
        midp_visit_object(visitor, buckets->heads[index]);
}

static const MidpClass buckets_class = {.size = sizeof(MidpBuckets), .visit = visit_buckets};

MidpBuckets *midp_buckets_new(MidpPhone *phone, int64_t count)
{
    if (count > INT32_MAX / (int64_t)sizeof(void *))
        return NULL;
    MidpBuckets *buckets =
        midp_object_new_with_extra(phone, &buckets_class, (size_t)count * sizeof(void *));
    if (buckets)
        buckets->count = (int32_t)count;
    return buckets;
}

void midp_buckets_add(MidpBuckets *buckets, MidpEntry *entry)
{
    MidpEntry **head = &buckets->heads[midp_hashtable_bucket(entry->hash, buckets->count)];
    midp_entry_link(&entry->next, *head);
    midp_entry_link(head, entry);
}

void midp_buckets_add_all(MidpBuckets *buckets, const MidpBuckets *old)
{
    MidpEntry *next = NULL; /* held, because moving an entry drops its link to the next */
    for (int32_t index = old->count - 1; index >= 0; index--) {
        midp_entry_link(&next, old->heads[index]);
        while (next) {
            MidpEntry *entry = next;
            next = midp_retain(entry->next);
            midp_buckets_add(buckets, entry);
            midp_release(entry);
        }
    }
}

/* ---- Enumerating ---- */

typedef struct {
    MidpEnumeration enumeration;
    MidpBuckets *buckets;
    int32_t buckets_left;
    MidpEntry *next, *given; /* the latter so that its key outlasts its removal */
    bool gives_keys;
} Enumerator;

static void visit_enumerator(const void *object, const MidpVisitor *visitor)
{
    const Enumerator *self = object;
    midp_visit_object(visitor, self->buckets);
    midp_visit_object(visitor, self->next);
    midp_visit_object(visitor, self->given);
}

static const MidpClass enumerator_class = {.size = sizeof(Enumerator), .visit = visit_enumerator};

static bool has_more(MidpEnumeration *enumeration)
{
    Enumerator *self = (Enumerator *)enumeration;
    while (!self->next && self->buckets_left > 0)
        midp_entry_link(&self->next, self->buckets->heads[--self->buckets_left]);
    return self->next != NULL;
}

static void *give_next(MidpEnumeration *enumeration)
{
    Enumerator *self = (Enumerator *)enumeration;
    midp_entry_link(&self->given, self->next);
    midp_entry_link(&self->next, self->given->next);
    return (void *)(self->gives_keys ? self->given->key : self->given->value);
}

MidpStatus midp_buckets_enumerate(MidpBuckets *buckets, bool gives_keys, MidpEnumeration **result)
{
    Enumerator *made = midp_object_new(buckets->object.phone, &enumerator_class);
    if (!made)
        return midp_fail_memory(buckets->object.phone);
    made->enumeration.has_more = has_more;
    made->enumeration.next = give_next;
    made->buckets = midp_retain(buckets);
    made->buckets_left = buckets->count;
    made->gives_keys = gives_keys;
    *result = &made->enumeration;
    return MIDP_OK;
}
