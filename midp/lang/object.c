#include "lang/object.h"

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

static void release_held(void *unused, void *object)
{
    (void)unused;
    midp_release(object);
}

void midp_release(void *object)
{
    MidpObject *header = object;
    if (!header || !header->type || --header->references > 0)
        return;
    if (header->type->let_go)
        header->type->let_go(object);
    midp_inspect_references(object, &(MidpVisitor){.object = release_held});
    midp_identity_forget(header->phone, object);
    leave_list(header);
    destroy(header);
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
