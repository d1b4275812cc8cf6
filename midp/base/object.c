#include "base/object.h"

#include "phone/state.h"

#include <stdlib.h>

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
        if (freed->type->let_go)
            freed->type->let_go(freed);
        midp_inspect_references(freed,
                                &(MidpVisitor){.data = (void *)&unused, .object = drop_reference});
        midp_identity_forget(freed->phone, freed);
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
