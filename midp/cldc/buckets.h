/* The inside of a Hashtable. Buckets and entries are counted objects, because in Java an
 * Enumeration goes on through them after the table has dropped them. */
#ifndef MIDP_CLDC_BUCKETS_H
#define MIDP_CLDC_BUCKETS_H

#include "cldc/enumeration.h"

typedef struct MidpEntry {
    MidpObject object;
    struct MidpEntry *next;
    const void *key, *value;
    int32_t hash;
    char string[]; /* the copy of a key that is one */
} MidpEntry;

typedef struct {
    MidpObject object;
    int32_t count;
    MidpEntry *heads[];
} MidpBuckets;

/* Both return NULL if there is no memory. */
MidpEntry *midp_entry_new(MidpPhone *phone, const void *key, bool is_string, int32_t hash);
MidpBuckets *midp_buckets_new(MidpPhone *phone, int64_t count);

/* Makes a link hold another entry, which may be NULL. */
void midp_entry_link(MidpEntry **link, MidpEntry *entry);

/* Puts the entry at the head of its bucket. */
void midp_buckets_add(MidpBuckets *buckets, MidpEntry *entry);

/* Adds the old entries, in the order that cldc/collections.h describes. */
void midp_buckets_add_all(MidpBuckets *buckets, const MidpBuckets *old);

MidpStatus midp_buckets_enumerate(MidpBuckets *buckets, bool gives_keys, MidpEnumeration **result);

#endif
