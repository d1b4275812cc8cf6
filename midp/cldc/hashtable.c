#include <midp/hashtable.h>

#include "base/failure.h"
#include "base/identity.h"
#include "base/text.h"
#include "base/units.h"
#include "cldc/buckets.h"
#include "cldc/collections.h"

struct MidpHashtable {
    MidpObject object;
    MidpBuckets *buckets;
    int32_t size;
    MidpHashCode hash_code; /* NULL for identity */
    MidpEquals equals;
};

static void visit_table(const void *object, const MidpVisitor *visitor)
{
    midp_visit_object(visitor, ((const MidpHashtable *)object)->buckets);
}

static const MidpClass table_class = {.size = sizeof(MidpHashtable), .visit = visit_table};

static int32_t hash_string(const void *string)
{
    return midp_units_hash(midp_text_from_string(string));
}

/* ---- The whole table ---- */

static MidpStatus set_capacity(MidpHashtable *table, int64_t capacity)
{
    MidpBuckets *buckets = midp_buckets_new(table->object.phone, capacity);
    if (!buckets)
        return midp_fail_memory(table->object.phone);
    if (table->buckets)
        midp_buckets_add_all(buckets, table->buckets);
    midp_release(table->buckets);
    table->buckets = buckets;
    return MIDP_OK;
}

MidpStatus midp_hashtable_new_with_methods(MidpPhone *phone, MidpHashCode hash_code,
                                           MidpEquals equals, int32_t capacity,
                                           MidpHashtable **table)
{
    MIDP_TRY(midp_check_capacity(phone, capacity));
    MidpHashtable *made = midp_object_new(phone, &table_class);
    if (!made)
        return midp_fail_memory(phone);
    made->hash_code = hash_code;
    made->equals = equals;
    MIDP_TRY(midp_object_check(made, set_capacity(made, midp_hashtable_first_capacity(capacity))));
    *table = made;
    return MIDP_OK;
}

MidpStatus midp_hashtable_new_with_capacity(MidpPhone *phone, MidpKeyKind keys, int32_t capacity,
                                            MidpHashtable **table)
{
    switch (keys) {
    case MIDP_STRING_KEYS:
        return midp_hashtable_new_with_methods(phone, hash_string, midp_equal_strings, capacity,
                                               table);
    case MIDP_INTEGER_KEYS:
        return midp_hashtable_new_with_methods(phone, midp_unbox, NULL, capacity, table);
    case MIDP_IDENTITY_KEYS:
        return midp_hashtable_new_with_methods(phone, NULL, NULL, capacity, table);
    }
    return midp_throw(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%d is not a kind of key", (int)keys);
}

MidpStatus midp_hashtable_new(MidpPhone *phone, MidpKeyKind keys, MidpHashtable **table)
{
    return midp_hashtable_new_with_capacity(phone, keys, MIDP_HASHTABLE_DEFAULT_CAPACITY, table);
}

int32_t midp_hashtable_size(const MidpHashtable *table)
{
    return table->size;
}

bool midp_hashtable_is_empty(const MidpHashtable *table)
{
    return table->size == 0;
}

void midp_hashtable_clear(MidpHashtable *table)
{
    for (int32_t index = 0; index < table->buckets->count; index++)
        midp_entry_link(&table->buckets->heads[index], NULL);
    table->size = 0;
}

bool midp_hashtable_contains_equal(const MidpHashtable *table, const void *value, MidpEquals equals)
{
    for (int32_t index = 0; index < table->buckets->count; index++)
        for (const MidpEntry *entry = table->buckets->heads[index]; entry; entry = entry->next)
            if (midp_elements_equal(equals, entry->value, value))
                return true;
    return false;
}

bool midp_hashtable_contains(const MidpHashtable *table, const void *value)
{
    return midp_hashtable_contains_equal(table, value, NULL);
}

MidpStatus midp_hashtable_keys(const MidpHashtable *table, MidpEnumeration **keys)
{
    return midp_buckets_enumerate(table->buckets, true, keys);
}

MidpStatus midp_hashtable_elements(const MidpHashtable *table, MidpEnumeration **values)
{
    return midp_buckets_enumerate(table->buckets, false, values);
}

/* ---- One key ---- */

/* Where pointers have 32 bits, the box of one number is NULL. It is a key like any other number. */
static bool is_null_key(const MidpHashtable *table, const void *key)
{
    return !key && !(table->hash_code == midp_unbox && midp_box(midp_unbox(key)) == key);
}

static MidpStatus hash_key(const MidpHashtable *table, const void *key, int32_t *hash)
{
    if (!table->hash_code)
        return midp_identity_hash(table->object.phone, key, hash);
    *hash = table->hash_code(key);
    return MIDP_OK;
}

/* The link that leads to the key's entry, or else the NULL that ends its bucket. */
static MidpEntry **find_link(const MidpHashtable *table, const void *key, int32_t hash)
{
    MidpEntry **link = &table->buckets->heads[midp_hashtable_bucket(hash, table->buckets->count)];
    while (*link &&
           !((*link)->hash == hash && midp_elements_equal(table->equals, (*link)->key, key)))
        link = &(*link)->next;
    return link;
}

/* The same, or NULL if it has no entry. A key that cannot get a hash code has none. */
static MidpEntry **find_entry(const MidpHashtable *table, const void *key)
{
    int32_t hash = 0;
    if (is_null_key(table, key) || hash_key(table, key, &hash) != MIDP_OK)
        return NULL;
    MidpEntry **link = find_link(table, key, hash);
    return *link ? link : NULL;
}

void *midp_hashtable_get(const MidpHashtable *table, const void *key)
{
    MidpEntry **link = find_entry(table, key);
    return link ? (void *)(*link)->value : NULL;
}

bool midp_hashtable_contains_key(const MidpHashtable *table, const void *key)
{
    return find_entry(table, key) != NULL;
}

void *midp_hashtable_remove(MidpHashtable *table, const void *key)
{
    MidpEntry **link = find_entry(table, key);
    if (!link)
        return NULL;
    void *value = (void *)(*link)->value;
    midp_entry_link(link, (*link)->next);
    table->size--;
    return value;
}

static MidpStatus add_entry(MidpHashtable *table, const void *key, int32_t hash, const void *value)
{
    if (midp_hashtable_is_full(table->size, table->buckets->count))
        MIDP_TRY(set_capacity(table, midp_hashtable_grown_capacity(table->buckets->count)));
    bool is_string = table->hash_code == hash_string;
    MidpEntry *entry = midp_entry_new(table->object.phone, key, is_string, hash);
    if (!entry)
        return midp_fail_memory(table->object.phone);
    entry->value = value;
    midp_buckets_add(table->buckets, entry);
    midp_release(entry);
    table->size++;
    return MIDP_OK;
}

MidpStatus midp_hashtable_put(MidpHashtable *table, const void *key, const void *value)
{
    if (is_null_key(table, key) || !value)
        return midp_throw_null(table->object.phone);
    int32_t hash = 0;
    MIDP_TRY(hash_key(table, key, &hash));
    MidpEntry *entry = *find_link(table, key, hash);
    if (!entry)
        return add_entry(table, key, hash, value);
    entry->value = value;
    return MIDP_OK;
}
