/* java.util's collections: Vector, Stack and Hashtable, and the Enumeration of each. */
#include "cldc/cldc.h"

#include "base/base.h"
#include "cldc/sticky.h"

#include <midp/enumeration.h>
#include <midp/hashtable.h>
#include <midp/vector.h>
#include <stdlib.h>
#include <string.h>

/* ---- Enumeration, and what the collections share ---- */

/* Each kind of enumeration begins with this. */
struct MidpEnumeration {
    MidpObject object;
    bool (*has_more)(MidpEnumeration *enumeration);
    void *(*next)(MidpEnumeration *enumeration); /* called only when there is more */
};

bool midp_enumeration_has_more_elements(MidpEnumeration *enumeration)
{
    return enumeration->has_more(enumeration);
}

void *midp_enumeration_next_element(MidpEnumeration *enumeration)
{
    return enumeration->has_more(enumeration) ? enumeration->next(enumeration) : NULL;
}

/* Compares UTF-16 units, since UTF-8 and modified UTF-8 spell some characters differently. */
bool midp_equal_strings(const void *first, const void *second)
{
    return midp_units_equal(midp_text_from_string(first), midp_text_from_string(second));
}

/* With NULL for `equals`, only the same pointer is equal. */
static bool elements_equal(MidpEquals equals, const void *first, const void *second)
{
    return equals && first && second ? equals(first, second) : first == second;
}

static MidpStatus check_capacity(MidpPhone *phone, int32_t capacity)
{
    if (capacity >= 0)
        return MIDP_OK;
    return midp_throw(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, MIDP_BAD_CAPACITY_MESSAGE, capacity);
}

/* ---- Vector ---- */

struct MidpVector {
    MidpObject object;
    void **elements;
    int32_t size, capacity, increment;
    MidpEquals equals;
    MidpSticky error;
};

static void free_vector(void *object)
{
    free((void *)((MidpVector *)object)->elements);
}

static const MidpClass vector_class = {.size = sizeof(MidpVector), .free = free_vector};

static MidpStatus check_index(const MidpVector *vector, int32_t index, int64_t limit)
{
    if (0 <= index && index < limit)
        return MIDP_OK;
    return midp_throw(vector->object.phone, MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION,
                      MIDP_OUTSIDE_VECTOR_MESSAGE, index);
}

static void move_elements(void *to, const void *from, int32_t count)
{
    if (count > 0)
        memmove(to, from, (size_t)count * sizeof(void *));
}

static MidpStatus resize_vector(MidpVector *vector, int64_t capacity)
{
    void **elements =
        capacity < INT32_MAX ? (void **)calloc((size_t)capacity + 1, sizeof *elements) : NULL;
    if (!elements)
        return midp_fail_memory(vector->object.phone);
    move_elements((void *)elements, (void *)vector->elements, vector->size);
    free_vector(vector);
    vector->elements = elements;
    vector->capacity = (int32_t)capacity;
    return MIDP_OK;
}

MidpStatus midp_vector_new_with_increment(MidpPhone *phone, int32_t capacity, int32_t increment,
                                          MidpVector **vector)
{
    MIDP_TRY(check_capacity(phone, capacity));
    MidpVector *made = midp_object_new(phone, &vector_class);
    if (!made)
        return midp_fail_memory(phone);
    made->increment = increment;
    MIDP_TRY(midp_object_check(made, resize_vector(made, capacity)));
    *vector = made;
    return MIDP_OK;
}

MidpStatus midp_vector_new_with_capacity(MidpPhone *phone, int32_t capacity, MidpVector **vector)
{
    return midp_vector_new_with_increment(phone, capacity, 0, vector);
}

MidpStatus midp_vector_new(MidpPhone *phone, MidpVector **vector)
{
    return midp_vector_new_with_capacity(phone, MIDP_VECTOR_DEFAULT_CAPACITY, vector);
}

int32_t midp_vector_size(const MidpVector *vector)
{
    return vector->size;
}

bool midp_vector_is_empty(const MidpVector *vector)
{
    return vector->size == 0;
}

int32_t midp_vector_capacity(const MidpVector *vector)
{
    return vector->capacity;
}

MidpStatus midp_vector_ensure_capacity(MidpVector *vector, int32_t capacity)
{
    if (capacity <= vector->capacity)
        return MIDP_OK;
    return resize_vector(vector,
                         midp_vector_grown_capacity(vector->capacity, vector->increment, capacity));
}

MidpStatus midp_vector_trim_to_size(MidpVector *vector)
{
    return resize_vector(vector, vector->size);
}

MidpStatus midp_vector_set_size(MidpVector *vector, int32_t size)
{
    MIDP_TRY(check_index(vector, size, INT64_MAX));
    MIDP_TRY(midp_vector_ensure_capacity(vector, size));
    for (int32_t index = vector->size; index < size; index++)
        vector->elements[index] = NULL;
    vector->size = size;
    return MIDP_OK;
}

/* ---- Vector: reading ---- */

void *midp_vector_element_at(MidpVector *vector, int32_t index)
{
    if (0 <= index && index < vector->size)
        return vector->elements[index];
    midp_sticky_fail(&vector->error, MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION,
                     MIDP_OUTSIDE_VECTOR_MESSAGE, index);
    return NULL;
}

static void *end_element(MidpVector *vector, int32_t index)
{
    if (vector->size == 0)
        midp_sticky_fail(&vector->error, MIDP_NO_SUCH_ELEMENT_EXCEPTION, MIDP_NO_ELEMENT_MESSAGE);
    return midp_vector_element_at(vector, index);
}

void *midp_vector_first_element(MidpVector *vector)
{
    return end_element(vector, 0);
}

void *midp_vector_last_element(MidpVector *vector)
{
    return end_element(vector, vector->size - 1);
}

MidpStatus midp_vector_catch(MidpVector *vector)
{
    return midp_sticky_catch(&vector->error, vector->object.phone);
}

MidpStatus midp_vector_copy_into(const MidpVector *vector, void *array, int32_t length)
{
    if (!array && (length != 0 || vector->size > 0))
        return midp_throw_null(vector->object.phone);
    MIDP_TRY(check_index(vector, vector->size, (int64_t)length + 1));
    move_elements(array, (void *)vector->elements, vector->size);
    return MIDP_OK;
}

/* ---- Vector: changing ---- */

MidpStatus midp_vector_set_element_at(MidpVector *vector, const void *element, int32_t index)
{
    MIDP_TRY(check_index(vector, index, vector->size));
    vector->elements[index] = (void *)element;
    return MIDP_OK;
}

MidpStatus midp_vector_insert_element_at(MidpVector *vector, const void *element, int32_t index)
{
    MIDP_TRY(check_index(vector, index, vector->size + 1));
    MIDP_TRY(midp_vector_ensure_capacity(vector, vector->size + 1));
    void **place = &vector->elements[index];
    move_elements((void *)(place + 1), (void *)place, vector->size++ - index);
    *place = (void *)element;
    return MIDP_OK;
}

MidpStatus midp_vector_add_element(MidpVector *vector, const void *element)
{
    return midp_vector_insert_element_at(vector, element, vector->size);
}

MidpStatus midp_vector_remove_element_at(MidpVector *vector, int32_t index)
{
    MIDP_TRY(check_index(vector, index, vector->size));
    void **place = &vector->elements[index];
    move_elements((void *)place, (void *)(place + 1), --vector->size - index);
    return MIDP_OK;
}

void midp_vector_remove_all_elements(MidpVector *vector)
{
    vector->size = 0;
}

/* ---- Vector: searching ---- */

void midp_vector_set_equals(MidpVector *vector, MidpEquals equals)
{
    vector->equals = equals;
}

static int32_t search(const MidpVector *vector, const void *element, int32_t start, int32_t step)
{
    for (int32_t index = start; 0 <= index && index < vector->size; index += step)
        if (elements_equal(vector->equals, element, vector->elements[index]))
            return index;
    return -1;
}

int32_t midp_vector_index_of(const MidpVector *vector, const void *element)
{
    return search(vector, element, 0, 1);
}

int32_t midp_vector_last_index_of(const MidpVector *vector, const void *element)
{
    return search(vector, element, vector->size - 1, -1);
}

int32_t midp_vector_index_of_from(MidpVector *vector, const void *element, int32_t start)
{
    if (start < 0)
        midp_sticky_fail(&vector->error, MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION,
                         MIDP_OUTSIDE_VECTOR_MESSAGE, start);
    return search(vector, element, start, 1);
}

int32_t midp_vector_last_index_of_from(MidpVector *vector, const void *element, int32_t start)
{
    if (start >= vector->size)
        midp_sticky_fail(&vector->error, MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION,
                         MIDP_PAST_VECTOR_MESSAGE, start);
    return search(vector, element, start, -1);
}

bool midp_vector_contains(const MidpVector *vector, const void *element)
{
    return midp_vector_index_of(vector, element) >= 0;
}

bool midp_vector_remove_element(MidpVector *vector, const void *element)
{
    int32_t index = midp_vector_index_of(vector, element);
    return index >= 0 && midp_vector_remove_element_at(vector, index) == MIDP_OK;
}

/* ---- Vector: enumerating ---- */

typedef struct {
    MidpEnumeration enumeration;
    MidpVector *vector;
    int32_t index;
} VectorEnumerator;

static void visit_vector_enumerator(const void *object, const MidpVisitor *visitor)
{
    midp_visit_object(visitor, ((const VectorEnumerator *)object)->vector);
}

static const MidpClass vector_enumerator_class = {.size = sizeof(VectorEnumerator),
                                                  .visit = visit_vector_enumerator};

static bool vector_has_more(MidpEnumeration *enumeration)
{
    const VectorEnumerator *self = (VectorEnumerator *)enumeration;
    return self->index < self->vector->size;
}

static void *vector_next(MidpEnumeration *enumeration)
{
    VectorEnumerator *self = (VectorEnumerator *)enumeration;
    return self->vector->elements[self->index++];
}

MidpStatus midp_vector_elements(MidpVector *vector, MidpEnumeration **elements)
{
    VectorEnumerator *made = midp_object_new(vector->object.phone, &vector_enumerator_class);
    if (!made)
        return midp_fail_memory(vector->object.phone);
    made->enumeration.has_more = vector_has_more;
    made->enumeration.next = vector_next;
    made->vector = midp_retain(vector);
    *elements = &made->enumeration;
    return MIDP_OK;
}

/* ---- Stack ---- */

MidpStatus midp_stack_new(MidpPhone *phone, MidpVector **stack)
{
    return midp_vector_new(phone, stack);
}

bool midp_stack_empty(const MidpVector *stack)
{
    return midp_vector_is_empty(stack);
}

MidpStatus midp_stack_push(MidpVector *stack, const void *element)
{
    return midp_vector_add_element(stack, element);
}

void *midp_stack_peek(MidpVector *stack)
{
    if (stack->size > 0)
        return stack->elements[stack->size - 1];
    midp_sticky_fail(&stack->error, MIDP_EMPTY_STACK_EXCEPTION, MIDP_EMPTY_STACK_MESSAGE);
    return NULL;
}

void *midp_stack_pop(MidpVector *stack)
{
    void *top = midp_stack_peek(stack);
    if (stack->size > 0)
        stack->size--;
    return top;
}

int32_t midp_stack_search(const MidpVector *stack, const void *element)
{
    int32_t index = midp_vector_last_index_of(stack, element);
    return index < 0 ? -1 : stack->size - index;
}

/* ---- Hashtable: entries and buckets ----
 *
 * Both are counted objects, because in Java an Enumeration goes on through them after the table
 * has dropped them. */

typedef struct Entry {
    MidpObject object;
    struct Entry *next;
    const void *key, *value;
    int32_t hash;
    char string[]; /* a copy of the key, if the key is a string */
} Entry;

typedef struct {
    MidpObject object;
    int32_t count;
    Entry *heads[];
} Buckets;

static void visit_entry(const void *object, const MidpVisitor *visitor)
{
    midp_visit_object(visitor, ((const Entry *)object)->next);
}

static const MidpClass entry_class = {.size = sizeof(Entry), .visit = visit_entry};

static Entry *new_entry(MidpPhone *phone, const void *key, bool is_string, int32_t hash)
{
    size_t size = is_string ? strlen(key) + 1 : 0;
    Entry *entry = midp_object_new_with_extra(phone, &entry_class, size);
    if (entry) {
        entry->key = is_string ? memcpy(entry->string, key, size) : key;
        entry->hash = hash;
    }
    return entry;
}

/* Makes a link hold another entry, which may be NULL. */
static void set_link(Entry **link, Entry *entry)
{
    Entry *old = *link;
    *link = midp_retain(entry);
    midp_release(old);
}

static void visit_buckets(const void *object, const MidpVisitor *visitor)
{
    const Buckets *buckets = object;
    for (int32_t index = 0; index < buckets->count; index++)
        midp_visit_object(visitor, buckets->heads[index]);
}

static const MidpClass buckets_class = {.size = sizeof(Buckets), .visit = visit_buckets};

static Buckets *new_buckets(MidpPhone *phone, int64_t count)
{
    if (count > INT32_MAX / (int64_t)sizeof(void *))
        return NULL;
    Buckets *buckets =
        midp_object_new_with_extra(phone, &buckets_class, (size_t)count * sizeof(void *));
    if (buckets)
        buckets->count = (int32_t)count;
    return buckets;
}

/* Puts the entry at the head of its bucket. */
static void add_to_bucket(Buckets *buckets, Entry *entry)
{
    Entry **head = &buckets->heads[midp_hashtable_bucket(entry->hash, buckets->count)];
    set_link(&entry->next, *head);
    set_link(head, entry);
}

/* Adds the old entries, in the order that cldc.h describes. */
static void move_entries(Buckets *buckets, const Buckets *old)
{
    Entry *next = NULL; /* held, because moving an entry drops its link to the next */
    for (int32_t index = old->count - 1; index >= 0; index--) {
        set_link(&next, old->heads[index]);
        while (next) {
            Entry *entry = next;
            next = midp_retain(entry->next);
            add_to_bucket(buckets, entry);
            midp_release(entry);
        }
    }
}

/* ---- Hashtable: enumerating ---- */

typedef struct {
    MidpEnumeration enumeration;
    Buckets *buckets;
    int32_t buckets_left;
    Entry *next, *given; /* `given` is held so that its key outlasts its removal */
    bool gives_keys;
} TableEnumerator;

static void visit_table_enumerator(const void *object, const MidpVisitor *visitor)
{
    const TableEnumerator *self = object;
    midp_visit_object(visitor, self->buckets);
    midp_visit_object(visitor, self->next);
    midp_visit_object(visitor, self->given);
}

static const MidpClass table_enumerator_class = {.size = sizeof(TableEnumerator),
                                                 .visit = visit_table_enumerator};

static bool table_has_more(MidpEnumeration *enumeration)
{
    TableEnumerator *self = (TableEnumerator *)enumeration;
    while (!self->next && self->buckets_left > 0)
        set_link(&self->next, self->buckets->heads[--self->buckets_left]);
    return self->next != NULL;
}

static void *table_next(MidpEnumeration *enumeration)
{
    TableEnumerator *self = (TableEnumerator *)enumeration;
    set_link(&self->given, self->next);
    set_link(&self->next, self->given->next);
    return (void *)(self->gives_keys ? self->given->key : self->given->value);
}

static MidpStatus enumerate_buckets(Buckets *buckets, bool gives_keys, MidpEnumeration **result)
{
    TableEnumerator *made = midp_object_new(buckets->object.phone, &table_enumerator_class);
    if (!made)
        return midp_fail_memory(buckets->object.phone);
    made->enumeration.has_more = table_has_more;
    made->enumeration.next = table_next;
    made->buckets = midp_retain(buckets);
    made->buckets_left = buckets->count;
    made->gives_keys = gives_keys;
    *result = &made->enumeration;
    return MIDP_OK;
}

/* ---- Hashtable: the whole table ---- */

struct MidpHashtable {
    MidpObject object;
    Buckets *buckets;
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
    return midp_text_hash(midp_text_from_string(string));
}

static MidpStatus rehash(MidpHashtable *table, int64_t capacity)
{
    Buckets *buckets = new_buckets(table->object.phone, capacity);
    if (!buckets)
        return midp_fail_memory(table->object.phone);
    if (table->buckets)
        move_entries(buckets, table->buckets);
    midp_release(table->buckets);
    table->buckets = buckets;
    return MIDP_OK;
}

MidpStatus midp_hashtable_new_with_methods(MidpPhone *phone, MidpHashCode hash_code,
                                           MidpEquals equals, int32_t capacity,
                                           MidpHashtable **table)
{
    MIDP_TRY(check_capacity(phone, capacity));
    MidpHashtable *made = midp_object_new(phone, &table_class);
    if (!made)
        return midp_fail_memory(phone);
    made->hash_code = hash_code;
    made->equals = equals;
    MIDP_TRY(midp_object_check(made, rehash(made, midp_hashtable_first_capacity(capacity))));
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
        set_link(&table->buckets->heads[index], NULL);
    table->size = 0;
}

bool midp_hashtable_contains_equal(const MidpHashtable *table, const void *value, MidpEquals equals)
{
    for (int32_t index = 0; index < table->buckets->count; index++)
        for (const Entry *entry = table->buckets->heads[index]; entry; entry = entry->next)
            if (elements_equal(equals, entry->value, value))
                return true;
    return false;
}

bool midp_hashtable_contains(const MidpHashtable *table, const void *value)
{
    return midp_hashtable_contains_equal(table, value, NULL);
}

MidpStatus midp_hashtable_keys(const MidpHashtable *table, MidpEnumeration **keys)
{
    return enumerate_buckets(table->buckets, true, keys);
}

MidpStatus midp_hashtable_elements(const MidpHashtable *table, MidpEnumeration **values)
{
    return enumerate_buckets(table->buckets, false, values);
}

/* ---- Hashtable: one key ---- */

/* Where pointers have 32 bits, midp_box turns one number into NULL. That number is a valid key. */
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
static Entry **find_link(const MidpHashtable *table, const void *key, int32_t hash)
{
    Entry **link = &table->buckets->heads[midp_hashtable_bucket(hash, table->buckets->count)];
    while (*link && !((*link)->hash == hash && elements_equal(table->equals, (*link)->key, key)))
        link = &(*link)->next;
    return link;
}

/* The link that leads to the key's entry, or NULL. A key that cannot get a hash code has no entry.
 */
static Entry **find_entry(const MidpHashtable *table, const void *key)
{
    int32_t hash = 0;
    if (is_null_key(table, key) || hash_key(table, key, &hash) != MIDP_OK)
        return NULL;
    Entry **link = find_link(table, key, hash);
    return *link ? link : NULL;
}

void *midp_hashtable_get(const MidpHashtable *table, const void *key)
{
    Entry **link = find_entry(table, key);
    return link ? (void *)(*link)->value : NULL;
}

bool midp_hashtable_contains_key(const MidpHashtable *table, const void *key)
{
    return find_entry(table, key) != NULL;
}

void *midp_hashtable_remove(MidpHashtable *table, const void *key)
{
    Entry **link = find_entry(table, key);
    if (!link)
        return NULL;
    void *value = (void *)(*link)->value;
    set_link(link, (*link)->next);
    table->size--;
    return value;
}

static MidpStatus add_entry(MidpHashtable *table, const void *key, int32_t hash, const void *value)
{
    if (midp_hashtable_is_full(table->size, table->buckets->count))
        MIDP_TRY(rehash(table, midp_hashtable_grown_capacity(table->buckets->count)));
    bool is_string = table->hash_code == hash_string;
    Entry *entry = new_entry(table->object.phone, key, is_string, hash);
    if (!entry)
        return midp_fail_memory(table->object.phone);
    entry->value = value;
    add_to_bucket(table->buckets, entry);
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
    Entry *entry = *find_link(table, key, hash);
    if (!entry)
        return add_entry(table, key, hash, value);
    entry->value = value;
    return MIDP_OK;
}
