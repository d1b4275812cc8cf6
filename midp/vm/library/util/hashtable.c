/* java.util.Hashtable, in the order that cldc/cldc.h describes.
 *
 * A game's hashCode(), equals() and rehash() may change the table. So no pointer into the buckets
 * is kept across such a call, only an entry. A removed entry keeps its `next`, so a walk can go on
 * from it. */
#include "cldc/cldc.h"
#include "vm/library/util/util.h"

#include <string.h>

#define ENTRY "java/util/HashtableEntry"
#define ENUMERATOR "java/util/HashtableEnumerator"

typedef struct {
    VmObject object;
    VmReference buckets; /* an Object[] of the first entry in each */
    int32_t count;
} Hashtable;

typedef struct {
    VmObject object;
    VmReference key, value, next;
    int32_t hash;
} Entry;

/* ---- Buckets ---- */

static VmObject *buckets_of(VmCall *call)
{
    return vm_load(call->thread, ((Hashtable *)call->self)->buckets);
}

static VmReference *bucket_for(const VmObject *buckets, int32_t hash)
{
    return (VmReference *)vm_elements(buckets) + midp_hashtable_bucket(hash, buckets->length);
}

static void link_entry(VmThread *thread, const VmObject *buckets, Entry *entry)
{
    VmReference *head = bucket_for(buckets, entry->hash);
    entry->next = *head;
    *head = vm_reference(thread, entry);
}

/* Returns whether the entry was still in the table. */
static bool unlink_entry(VmThread *thread, const VmObject *buckets, const Entry *entry)
{
    VmReference *link = bucket_for(buckets, entry->hash);
    for (Entry *other; (other = vm_load(thread, *link)); link = &other->next) {
        if (other == entry) {
            *link = entry->next;
            return true;
        }
    }
    return false;
}

/* ---- Iterating over all the entries ---- */

typedef struct {
    VmReference buckets, next;
    int32_t buckets_left;
} Iterator;

static Iterator start_iterator(VmCall *call)
{
    const VmObject *buckets = buckets_of(call);
    return (Iterator){vm_reference(call->thread, buckets), 0, buckets->length};
}

static bool has_next_entry(VmThread *thread, Iterator *walk)
{
    const VmReference *heads = vm_elements(vm_load(thread, walk->buckets));
    while (!walk->next && walk->buckets_left > 0)
        walk->next = heads[--walk->buckets_left];
    return walk->next != 0;
}

/* NULL at the end. */
static Entry *next_entry(VmThread *thread, Iterator *walk)
{
    if (!has_next_entry(thread, walk))
        return NULL;
    Entry *entry = vm_load(thread, walk->next);
    walk->next = entry->next;
    vm_load(thread, walk->next); /* a root, in case it is removed before its turn */
    return entry;
}

/* ---- The whole table ---- */

static MidpStatus construct_with_capacity(VmCall *call)
{
    Hashtable *self = call->self;
    int32_t capacity = INT(0);
    VmObject *buckets;
    MIDP_TRY(vm_check_capacity(call, capacity));
    MIDP_TRY(vm_new_array(call->thread, VM_OBJECT_ARRAY, midp_hashtable_first_capacity(capacity),
                          &buckets));
    self->buckets = vm_reference(call->thread, buckets);
    self->count = 0;
    return MIDP_OK;
}

static MidpStatus construct(VmCall *call)
{
    INT(0) = MIDP_HASHTABLE_DEFAULT_CAPACITY;
    return construct_with_capacity(call);
}

GETS(size, ((Hashtable *)call->self)->count)
GETS(is_empty, ((Hashtable *)call->self)->count == 0)

static MidpStatus clear(VmCall *call)
{
    const VmObject *buckets = buckets_of(call);
    memset(vm_elements(buckets), 0, (size_t)buckets->length * sizeof(VmReference));
    ((Hashtable *)call->self)->count = 0;
    return MIDP_OK;
}

static MidpStatus rehash(VmCall *call)
{
    VmThread *thread = call->thread;
    Iterator walk = start_iterator(call);
    VmObject *buckets;
    MIDP_TRY(vm_new_array(thread, VM_OBJECT_ARRAY, midp_hashtable_grown_capacity(walk.buckets_left),
                          &buckets));
    size_t mark = vm_roots_mark(thread);
    for (Entry *entry; (entry = next_entry(thread, &walk)); vm_roots_release(thread, mark))
        link_entry(thread, buckets, entry);
    ((Hashtable *)call->self)->buckets = vm_reference(thread, buckets);
    return MIDP_OK;
}

static MidpStatus contains(VmCall *call)
{
    VmThread *thread = call->thread;
    void *value = OBJECT(0);
    MIDP_TRY(vm_require(thread, value));
    Iterator walk = start_iterator(call);
    size_t mark = vm_roots_mark(thread);
    bool is_found = false;
    for (Entry *entry; !is_found && (entry = next_entry(thread, &walk));) {
        MIDP_TRY(vm_equals(thread, vm_load(thread, entry->value), value, &is_found));
        vm_roots_release(thread, mark);
    }
    call->result.int32 = is_found;
    return MIDP_OK;
}

/* ---- One key, which is the first argument ---- */

typedef struct {
    int32_t hash;
    Entry *entry; /* NULL if there is none */
} Match;

static MidpStatus find(VmCall *call, Match *match)
{
    VmThread *thread = call->thread;
    void *key = OBJECT(0);
    VmValue hash;
    MIDP_TRY(vm_call(thread, key, "hashCode", "()I", NULL, &hash));
    *match = (Match){.hash = hash.int32};
    VmReference next = *bucket_for(buckets_of(call), hash.int32);
    size_t mark = vm_roots_mark(thread);
    for (Entry *entry; (entry = vm_load(thread, next)); vm_roots_release(thread, mark)) {
        bool is_found = false;
        if (entry->hash == hash.int32)
            MIDP_TRY(vm_equals(thread, vm_load(thread, entry->key), key, &is_found));
        if (is_found) {
            match->entry = entry;
            break;
        }
        next = entry->next;
    }
    return MIDP_OK;
}

static MidpStatus contains_key(VmCall *call)
{
    Match match;
    MIDP_TRY(find(call, &match));
    call->result.int32 = match.entry != NULL;
    return MIDP_OK;
}

static MidpStatus get(VmCall *call)
{
    Match match;
    MIDP_TRY(find(call, &match));
    call->result.object = match.entry ? vm_load(call->thread, match.entry->value) : NULL;
    return MIDP_OK;
}

static MidpStatus add_entry(VmCall *call, Match *match)
{
    Hashtable *self = call->self;
    if (midp_hashtable_is_full(self->count, buckets_of(call)->length))
        MIDP_TRY(vm_call(call->thread, self, "rehash", "()V", NULL, NULL));
    MIDP_TRY(vm_new(call->thread, ENTRY, &match->entry));
    match->entry->hash = match->hash;
    match->entry->key = vm_reference(call->thread, OBJECT(0));
    link_entry(call->thread, buckets_of(call), match->entry);
    self->count++;
    return MIDP_OK;
}

static MidpStatus put(VmCall *call)
{
    Match match;
    MIDP_TRY(vm_require(call->thread, OBJECT(1)));
    MIDP_TRY(find(call, &match));
    if (!match.entry)
        MIDP_TRY(add_entry(call, &match));
    call->result.object = vm_load(call->thread, match.entry->value);
    match.entry->value = vm_reference(call->thread, OBJECT(1));
    return MIDP_OK;
}

static MidpStatus remove_key(VmCall *call)
{
    Match match;
    MIDP_TRY(find(call, &match));
    if (match.entry && unlink_entry(call->thread, buckets_of(call), match.entry)) {
        ((Hashtable *)call->self)->count--;
        call->result.object = vm_load(call->thread, match.entry->value);
    }
    return MIDP_OK;
}

/* ---- Enumerating ---- */

typedef struct {
    VmObject object;
    Iterator walk;
    bool gives_keys;
} Enumerator;

static MidpStatus enumerate(VmCall *call, bool gives_keys)
{
    Enumerator *enumerator;
    MIDP_TRY(vm_new(call->thread, ENUMERATOR, &enumerator));
    enumerator->walk = start_iterator(call);
    enumerator->gives_keys = gives_keys;
    call->result.object = enumerator;
    return MIDP_OK;
}

TRIES(keys, enumerate(call, true))
TRIES(elements, enumerate(call, false))
GETS(has_more_elements, has_next_entry(call->thread, &((Enumerator *)call->self)->walk))

static MidpStatus next_element(VmCall *call)
{
    Enumerator *self = call->self;
    const Entry *entry = next_entry(call->thread, &self->walk);
    if (!entry)
        return vm_throw_no_element(call->thread);
    call->result.object = vm_load(call->thread, self->gives_keys ? entry->key : entry->value);
    return MIDP_OK;
}

static const VmMember enumerator_members[] = {
    VM_HIDDEN_REFERENCE(Enumerator, walk.buckets),
    VM_HIDDEN_REFERENCE(Enumerator, walk.next),
    VM_METHOD("hasMoreElements", "()Z", has_more_elements),
    VM_METHOD("nextElement", "()" VM_OBJECT_TYPE, next_element),
    VM_END,
};

static const VmMember entry_members[] = {
    VM_HIDDEN_REFERENCE(Entry, key),
    VM_HIDDEN_REFERENCE(Entry, value),
    VM_HIDDEN_REFERENCE(Entry, next),
    VM_END,
};

static const VmMember hashtable_members[] = {
    VM_HIDDEN_REFERENCE(Hashtable, buckets),
    VM_CONSTRUCTOR("()V", construct),
    VM_CONSTRUCTOR("(I)V", construct_with_capacity),
    VM_SYNCHRONIZED_METHOD("clear", "()V", clear),
    VM_SYNCHRONIZED_METHOD("contains", "(" VM_OBJECT_TYPE ")Z", contains),
    VM_SYNCHRONIZED_METHOD("containsKey", "(" VM_OBJECT_TYPE ")Z", contains_key),
    VM_SYNCHRONIZED_METHOD("elements", "()" VM_ENUMERATION_TYPE, elements),
    VM_SYNCHRONIZED_METHOD("get", "(" VM_OBJECT_TYPE ")" VM_OBJECT_TYPE, get),
    VM_METHOD("isEmpty", "()Z", is_empty),
    VM_SYNCHRONIZED_METHOD("keys", "()" VM_ENUMERATION_TYPE, keys),
    VM_SYNCHRONIZED_METHOD("put", "(" VM_OBJECT_TYPE VM_OBJECT_TYPE ")" VM_OBJECT_TYPE, put),
    VM_PROTECTED_METHOD("rehash", "()V", rehash),
    VM_SYNCHRONIZED_METHOD("remove", "(" VM_OBJECT_TYPE ")" VM_OBJECT_TYPE, remove_key),
    VM_METHOD("size", "()I", size),
    VM_SYNCHRONIZED_METHOD("toString", "()" STRING, vm_hashtable_to_string),
    VM_END,
};

const VmDeclaration vm_hashtable_classes[] = {
    VM_CLASS("java/util/Hashtable", VM_OBJECT, .members = hashtable_members,
             .size = sizeof(Hashtable)),
    VM_HIDDEN_CLASS(ENTRY, VM_OBJECT, .members = entry_members, .size = sizeof(Entry)),
    VM_HIDDEN_CLASS(ENUMERATOR, VM_OBJECT, VM_IMPLEMENTS(VM_ENUMERATION),
                    .members = enumerator_members, .size = sizeof(Enumerator)),
    VM_END,
};
