/* java.util.Enumeration, and what Vector and Hashtable have in common. */
#include "cldc/cldc.h"
#include "vm/library/util/util.h"

#include <string.h>

MidpStatus vm_equals(VmThread *thread, void *object, void *other, bool *are_equal)
{
    static const char name[] = "equals", descriptor[] = "(" VM_OBJECT_TYPE ")Z";
    /* The library's own equals() is reflexive, so that call is skipped. A game's may not be. */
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
} TextBuilder;

static MidpStatus append(TextBuilder *builder, MidpText text)
{
    int64_t needed = builder->length + text.length;
    if (needed > builder->chars->length) {
        const VmObject *old = builder->chars;
        MIDP_TRY(vm_new_array(builder->thread, "[C",
                              midp_vector_grown_capacity(old->length, 0, needed), &builder->chars));
        memcpy(vm_elements(builder->chars), vm_elements(old),
               (size_t)builder->length * sizeof(uint16_t));
    }
    midp_units_copy(text, (uint16_t *)vm_elements(builder->chars) + builder->length);
    builder->length = (int32_t)needed;
    return MIDP_OK;
}

static MidpStatus append_next(TextBuilder *builder, const char *before, void *enumeration)
{
    VmThread *thread = builder->thread;
    VmValue element, string = {.object = NULL};
    MIDP_TRY(append(builder, midp_text_from_string(before)));
    MIDP_TRY(vm_call(thread, enumeration, "nextElement", "()" VM_OBJECT_TYPE, NULL, &element));
    if (element.object)
        MIDP_TRY(vm_call(thread, element.object, "toString", "()" STRING, NULL, &string));
    return append(builder, string.object ? vm_string_text(thread, string.object)
                                         : midp_text_from_string("null"));
}

/* The size is read once, so the loop ends even if an element's toString() adds elements. */
static MidpStatus to_string(VmCall *call, bool has_keys)
{
    VmThread *thread = call->thread;
    TextBuilder builder = {.thread = thread};
    VmValue size, keys = {.object = NULL}, elements;
    MIDP_TRY(vm_call(thread, call->self, "size", "()I", NULL, &size));
    if (has_keys)
        MIDP_TRY(vm_call(thread, call->self, "keys", "()" VM_ENUMERATION_TYPE, NULL, &keys));
    MIDP_TRY(vm_call(thread, call->self, "elements", "()" VM_ENUMERATION_TYPE, NULL, &elements));

    size_t mark = vm_roots_mark(thread);
    MIDP_TRY(vm_new_array(thread, "[C", 32, &builder.chars));
    MIDP_TRY(append(&builder, midp_text_from_string(has_keys ? "{" : "[")));
    for (int32_t index = 0; index < size.int32; index++) {
        const char *comma = index > 0 ? ", " : "";
        if (has_keys)
            MIDP_TRY(append_next(&builder, comma, keys.object));
        MIDP_TRY(append_next(&builder, has_keys ? "=" : comma, elements.object));
        vm_roots_release(thread, mark);
        vm_root(thread, builder.chars);
    }
    return vm_new_joined_string(thread,
                                midp_text_from_units(vm_elements(builder.chars), builder.length),
                                midp_text_from_string(has_keys ? "}" : "]"), &call->result.object);
}

MidpStatus vm_vector_to_string(VmCall *call)
{
    return to_string(call, false);
}

MidpStatus vm_hashtable_to_string(VmCall *call)
{
    return to_string(call, true);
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
