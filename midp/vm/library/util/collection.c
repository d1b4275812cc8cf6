/* java.util.Enumeration, and what Vector and Hashtable have in common. */
#include "vm/library/util/collection.h"

#include "cldc/collections.h"

#include <string.h>

MidpStatus vm_equals(VmThread *thread, void *object, void *other, bool *are_equal)
{
    static const char name[] = "equals", descriptor[] = "(" VM_OBJECT_TYPE ")Z";
    /* By the library's own methods, everything equals itself. A game's may say otherwise. */
    VmValue result = {.int32 = true};
    if (!object || object != other || !vm_native_of(thread, object, name, descriptor))
        MIDP_TRY(vm_call(thread, object, name, descriptor, &(VmValue){.object = other}, &result));
    *are_equal = result.int32;
    return MIDP_OK;
}

MidpStatus vm_check_capacity(VmCall *call, int32_t capacity)
{
    return capacity < 0 ? midp_throw(call->phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                                     MIDP_BAD_CAPACITY_MESSAGE, capacity)
                        : MIDP_OK;
}

MidpStatus vm_throw_no_element(VmThread *thread)
{
    return vm_throw(thread, "java/util/NoSuchElementException", MIDP_NO_ELEMENT_MESSAGE);
}

/* ---- toString ---- */

typedef struct {
    VmThread *thread;
    VmObject *chars;
    int32_t length;
} Listing;

static MidpStatus append(Listing *listing, MidpText text)
{
    int64_t needed = listing->length + text.length;
    if (needed > listing->chars->length) {
        const VmObject *old = listing->chars;
        MIDP_TRY(vm_new_array(listing->thread, "[C",
                              midp_vector_grown_capacity(old->length, 0, needed), &listing->chars));
        memcpy(vm_elements(listing->chars), vm_elements(old),
               (size_t)listing->length * sizeof(uint16_t));
    }
    for (uint16_t *units = vm_elements(listing->chars); text.length > 0;)
        units[listing->length++] = midp_text_next(&text);
    return MIDP_OK;
}

static MidpStatus append_next(Listing *listing, const char *before, void *enumeration)
{
    VmThread *thread = listing->thread;
    VmValue element, string = {.object = NULL};
    MIDP_TRY(append(listing, midp_text_from_string(before)));
    MIDP_TRY(vm_call(thread, enumeration, "nextElement", "()" VM_OBJECT_TYPE, NULL, &element));
    if (element.object)
        MIDP_TRY(vm_call(thread, element.object, "toString", "()" VM_STRING_TYPE, NULL, &string));
    return append(listing, string.object ? vm_string_text(thread, string.object)
                                         : midp_text_from_string("null"));
}

/* It asks for the size once, so it ends even if an element's toString() adds more. */
static MidpStatus list(VmCall *call, bool has_keys)
{
    VmThread *thread = call->thread;
    Listing listing = {.thread = thread};
    VmValue size, keys = {.object = NULL}, elements;
    MIDP_TRY(vm_call(thread, call->self, "size", "()I", NULL, &size));
    if (has_keys)
        MIDP_TRY(vm_call(thread, call->self, "keys", "()" VM_ENUMERATION_TYPE, NULL, &keys));
    MIDP_TRY(vm_call(thread, call->self, "elements", "()" VM_ENUMERATION_TYPE, NULL, &elements));

    size_t mark = vm_roots_mark(thread);
    MIDP_TRY(vm_new_array(thread, "[C", 32, &listing.chars));
    MIDP_TRY(append(&listing, midp_text_from_string(has_keys ? "{" : "[")));
    for (int32_t index = 0; index < size.int32; index++) {
        const char *comma = index > 0 ? ", " : "";
        if (has_keys)
            MIDP_TRY(append_next(&listing, comma, keys.object));
        MIDP_TRY(append_next(&listing, has_keys ? "=" : comma, elements.object));
        vm_roots_release(thread, mark);
        vm_root(thread, listing.chars);
    }
    return vm_new_joined_string(thread,
                                midp_text_from_units(vm_elements(listing.chars), listing.length),
                                midp_text_from_string(has_keys ? "}" : "]"), &call->result.object);
}

MidpStatus vm_vector_to_string(VmCall *call)
{
    return list(call, false);
}

MidpStatus vm_hashtable_to_string(VmCall *call)
{
    return list(call, true);
}

static const VmMember enumeration_members[] = {
    VM_ABSTRACT_METHOD("hasMoreElements", "()Z", NULL),
    VM_ABSTRACT_METHOD("nextElement", "()" VM_OBJECT_TYPE, NULL),
    VM_END,
};

const VmDeclaration vm_enumeration_classes[] = {
    VM_INTERFACE_CLASS(VM_ENUMERATION, VM_OBJECT, .members = enumeration_members),
    VM_END,
};
