/* Memory that belongs to a phone: counted objects, and a C game's own structs and arrays. */
#include "base/base.h"

#include <midp/memory.h>
#include <stdlib.h>
#include <string.h>

/* ---- Counted objects ---- */

void *midp_object_new(MidpPhone *phone, const MidpClass *type)
{
    return midp_object_new_with_extra(phone, type, 0);
}

void *midp_object_new_with_extra(MidpPhone *phone, const MidpClass *type, size_t extra)
{
    MidpObject *object = extra <= SIZE_MAX - type->size ? calloc(1, type->size + extra) : NULL;
    if (!object)
        return NULL;
    *object = (MidpObject){.type = type, .phone = phone, .references = 1, .next = phone->objects};
    object->extra_size = extra;
    if (object->next)
        object->next->previous = object;
    phone->objects = object;
    return object;
}

size_t midp_object_size(const void *object)
{
    const MidpObject *header = object;
    return header->type ? header->type->size + header->extra_size : 0;
}

static void destroy(MidpObject *object)
{
    if (object->type->free)
        object->type->free(object);
    free(object);
}

static void leave_list(MidpObject *object)
{
    if (object->previous)
        object->previous->next = object->next;
    else
        object->phone->objects = object->next;
    if (object->next)
        object->next->previous = object->previous;
}

void *midp_retain(void *object)
{
    MidpObject *header = object;
    if (header && header->type)
        header->references++;
    return object;
}

/* Gives up one reference. After the last, the object moves from the phone's list to `unused`. */
static void drop_reference(void *unused, void *pointer)
{
    MidpObject *object = pointer, **list = unused;
    if (!object || !object->type || --object->references > 0)
        return;
    leave_list(object);
    object->next = *list;
    *list = object;
}

/* Objects can hold one another in a chain of any length, such as a Hashtable's bucket. Recursion
 * would overflow the stack, so those that are still to be freed wait in a list. */
void midp_release(void *object)
{
    MidpObject *unused = NULL;
    drop_reference((void *)&unused, object);
    while (unused) {
        MidpObject *freed = unused;
        unused = freed->next;
        if (freed->type->finalize)
            freed->type->finalize(freed);
        midp_inspect_references(freed,
                                &(MidpVisitor){.data = (void *)&unused, .object = drop_reference});
        midp_table_remove(&freed->phone->identity_hashes, freed);
        destroy(freed);
    }
}

MidpStatus midp_object_check(void *object, MidpStatus status)
{
    if (status != MIDP_OK)
        midp_release(object);
    return status;
}

void midp_object_free_all(MidpPhone *phone)
{
    while (phone->objects) {
        MidpObject *object = phone->objects;
        phone->objects = object->next;
        destroy(object);
    }
}

void midp_inspect_references(const void *object, const MidpVisitor *visitor)
{
    const MidpObject *header = object;
    if (header->type && header->type->visit)
        header->type->visit(object, visitor);
}

void midp_visit_object(const MidpVisitor *visitor, void *object)
{
    if (object && visitor->object)
        visitor->object(visitor->data, object);
}

void midp_visit_context(const MidpVisitor *visitor, void *context)
{
    if (context && visitor->context)
        visitor->context(visitor->data, context);
}

int64_t midp_inspect_object_count(const MidpPhone *phone)
{
    int64_t count = 0;
    for (const MidpObject *object = phone->objects; object; object = object->next)
        count++;
    return count;
}

/* ---- A game's own memory ---- */

/* The game's memory comes straight after this. */
typedef union {
    MidpObject object;
    max_align_t alignment;
} Header;

static const MidpClass memory_class = {.size = sizeof(Header)};

MidpStatus midp_allocate(MidpPhone *phone, int32_t length, size_t element_size, void *result)
{
    if (length < 0)
        return midp_throw(phone, MIDP_NEGATIVE_ARRAY_SIZE_EXCEPTION, "%d", length);
    size_t size;
    Header *header = __builtin_mul_overflow((size_t)length, element_size, &size)
                         ? NULL
                         : midp_object_new_with_extra(phone, &memory_class, size);
    if (!header)
        return midp_fail_memory(phone);
    void *memory = header + 1;
    memcpy(result, (const void *)&memory, sizeof memory);
    return MIDP_OK;
}

void midp_free(const void *memory)
{
    if (!memory)
        return;
    Header *header = (Header *)memory - 1;
    midp_table_remove(&header->object.phone->identity_hashes, memory);
    midp_release(header);
}

/* midp_box stores an int32_t in a pointer, with these bits flipped. Bit 32 keeps a 64-bit pointer
 * from being NULL. A 32-bit pointer has only as many values as an int32_t, so one number has to
 * become NULL. The low bits make that a number which no game is likely to use: no limit, flag,
 * colour or well-known seed. */
#define BOX_BITS UINT64_C(0x1A6D3B58F)

void *midp_box(int32_t value)
{
    uintptr_t bits = (uintptr_t)((uint32_t)value ^ BOX_BITS);
    void *box;
    memcpy((void *)&box, &bits, sizeof box);
    return box;
}

int32_t midp_unbox(const void *box)
{
    return (int32_t)(uint32_t)((uintptr_t)box ^ BOX_BITS);
}

/* ---- Identity hashes ---- */

/* The multiplier scatters the codes, so that a hash table can use them. */
int32_t midp_next_identity_hash(uint32_t *given)
{
    uint32_t hash = 0;
    while (!hash)
        hash = ++*given * 2654435761U & INT32_MAX;
    return (int32_t)hash;
}

MidpStatus midp_identity_hash(MidpPhone *phone, const void *pointer, int32_t *hash)
{
    const void *known = midp_table_get(&phone->identity_hashes, pointer);
    *hash = known ? midp_unbox(known) : midp_next_identity_hash(&phone->identity_hashes_given);
    if (known || midp_table_put(&phone->identity_hashes, NULL, pointer, midp_box(*hash)))
        return MIDP_OK;
    return midp_fail_memory(phone);
}
