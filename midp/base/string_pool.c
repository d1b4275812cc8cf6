#include "base/string_pool.h"

#include "base/units.h"
#include "phone/state.h"

#include <midp/string.h>

#include <stdlib.h>

enum { FIRST_BUCKET_COUNT = 64 };

typedef struct Entry {
    struct Entry *next;
    int64_t references;
    uint32_t hash;
    char string[];
} Entry;

struct MidpStringPool {
    MidpObject object;
    Entry **buckets;
    size_t bucket_count, count;
};

static void free_pool(void *object)
{
    MidpStringPool *pool = object;
    for (size_t index = 0; index < pool->bucket_count; index++)
        for (Entry *entry = pool->buckets[index], *next; entry; entry = next) {
            next = entry->next;
            free(entry);
        }
    free((void *)pool->buckets);
}

static const MidpClass pool_class = {.size = sizeof(MidpStringPool), .free = free_pool};

static void link_entry(Entry **buckets, size_t bucket_count, Entry *entry)
{
    entry->next = buckets[entry->hash % bucket_count];
    buckets[entry->hash % bucket_count] = entry;
}

static bool make_room(MidpStringPool *pool)
{
    if (pool->count < pool->bucket_count)
        return true;
    size_t bucket_count = 2 * pool->bucket_count + FIRST_BUCKET_COUNT;
    Entry **buckets = (Entry **)calloc(bucket_count, sizeof(Entry *));
    if (!buckets)
        return false;
    for (size_t index = 0; index < pool->bucket_count; index++)
        for (Entry *entry = pool->buckets[index], *next; entry; entry = next) {
            next = entry->next;
            link_entry(buckets, bucket_count, entry);
        }
    free((void *)pool->buckets);
    pool->buckets = buckets;
    pool->bucket_count = bucket_count;
    return true;
}

static Entry *find_or_add(MidpStringPool *pool, MidpText text)
{
    uint32_t hash = (uint32_t)midp_units_hash(text);
    for (Entry *entry = pool->buckets[hash % pool->bucket_count]; entry; entry = entry->next)
        if (entry->hash == hash && midp_units_equal(midp_text_from_string(entry->string), text))
            return entry;

    Entry *entry = calloc(1, sizeof *entry + midp_text_size(text));
    if (!entry)
        return NULL;
    entry->hash = hash;
    midp_text_write(text, entry->string);
    link_entry(pool->buckets, pool->bucket_count, entry);
    pool->count++;
    return entry;
}

static const char *keep(MidpPhone *phone, MidpText text)
{
    if (!phone->strings)
        phone->strings = midp_object_new(phone, &pool_class);
    Entry *entry =
        phone->strings && make_room(phone->strings) ? find_or_add(phone->strings, text) : NULL;
    if (!entry)
        return NULL;
    entry->references++;
    return entry->string;
}

MidpStatus midp_string_keep(MidpPhone *phone, MidpText text, const char **string)
{
    const char *kept = keep(phone, text);
    if (!kept)
        return midp_fail_memory(phone);
    *string = kept;
    return MIDP_OK;
}

const char *midp_string_kept(MidpPhone *phone, MidpText text)
{
    const char *kept = keep(phone, text);
    return kept ? kept : midp_string_lost(phone);
}

const char *midp_string_lost(MidpPhone *phone)
{
    midp_report_uncaught(phone, midp_fail_memory(phone), "a string operation");
    return "";
}

size_t midp_string_pool_count(const MidpPhone *phone)
{
    return phone->strings ? phone->strings->count : 0;
}

void midp_string_release(MidpPhone *phone, const char *string)
{
    MidpStringPool *pool = phone->strings;
    if (!string || midp_string_pool_count(phone) == 0)
        return;
    Entry **link = &pool->buckets[(uint32_t)midp_string_hash_code(string) % pool->bucket_count];
    while (*link && (*link)->string != string)
        link = &(*link)->next;
    Entry *entry = *link;
    if (!entry || --entry->references > 0)
        return;
    *link = entry->next;
    pool->count--;
    free(entry);
}
