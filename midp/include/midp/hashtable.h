/* java.util.Hashtable, which gives its keys in the same order as it does to a JAR.
 *
 *     MIDP_TRY(midp_hashtable_new(phone, MIDP_STRING_KEYS, &images));
 *     MIDP_TRY(midp_hashtable_put(images, "hero", hero));
 *     MidpImage *image = midp_hashtable_get(images, name);
 *
 * String keys are copied. Other keys, and all values, are pointers that the table never copies,
 * retains or frees, so they must last while they are there. Putting a NULL key or value is a
 * NullPointerException, and looking for one finds nothing. */
#ifndef MIDP_HASHTABLE_H
#define MIDP_HASHTABLE_H

#include <midp/enumeration.h>

MIDP_BEGIN_DECLARATIONS

typedef enum {
    MIDP_STRING_KEYS,
    MIDP_INTEGER_KEYS, /* from midp_box */
    /* Any pointer, for a class with no hashCode(). As for a JAR, the hash code depends on the order
     * in which objects are first used as keys, and not on their addresses. */
    MIDP_IDENTITY_KEYS,
} MidpKeyKind;

MidpStatus midp_hashtable_new(MidpPhone *phone, MidpKeyKind keys, MidpHashtable **table);
/* The capacity affects the order. IllegalArgumentException if it is negative. */
MidpStatus midp_hashtable_new_with_capacity(MidpPhone *phone, MidpKeyKind keys, int32_t capacity,
                                            MidpHashtable **table);
/* For keys of a class with its own methods. Java's default capacity is 11. */
MidpStatus midp_hashtable_new_with_methods(MidpPhone *phone, MidpHashCode hash_code,
                                           MidpEquals equals, int32_t capacity,
                                           MidpHashtable **table);

int32_t midp_hashtable_size(const MidpHashtable *table);
bool midp_hashtable_is_empty(const MidpHashtable *table);

/* Java's put returns the value that it replaces: get that first if it is wanted. */
MidpStatus midp_hashtable_put(MidpHashtable *table, const void *key, const void *value);
/* Both return the key's value, or NULL if it has none. */
void *midp_hashtable_get(const MidpHashtable *table, const void *key);
void *midp_hashtable_remove(MidpHashtable *table, const void *key);
void midp_hashtable_clear(MidpHashtable *table);

bool midp_hashtable_contains_key(const MidpHashtable *table, const void *key);
/* Values are compared as pointers, or by `equals`. */
bool midp_hashtable_contains(const MidpHashtable *table, const void *value);
bool midp_hashtable_contains_equal(const MidpHashtable *table, const void *value,
                                   MidpEquals equals);

/* A string key is lent while it is in the table, and at least until the next one is taken. */
MidpStatus midp_hashtable_keys(const MidpHashtable *table, MidpEnumeration **keys);
MidpStatus midp_hashtable_elements(const MidpHashtable *table, MidpEnumeration **values);

MIDP_END_DECLARATIONS

#endif
