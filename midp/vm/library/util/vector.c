/* java.util.Vector.
 *
 * A subclass may put anything in the fields, even an array of a narrower class, and so may any
 * equals(). So each access checks the array as it is at that moment, as Java code would. */
#include "vm/library/util/vector.h"

#include "cldc/collections.h"

#include <string.h>

/* ---- The array ---- */

static MidpStatus check_index(VmCall *call, int32_t index, int64_t limit)
{
    if (index >= 0 && index < limit)
        return MIDP_OK;
    return midp_throw(call->phone, MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION,
                      MIDP_OUTSIDE_VECTOR_MESSAGE, index);
}

/* Gives the array, if it has at least `count` places. */
static MidpStatus open_array(VmCall *call, const VmVector *vector, int32_t count, VmObject **array)
{
    *array = vm_load(call->thread, vector->data);
    if (!*array) {
        midp_throw(call->phone, MIDP_NULL_POINTER_EXCEPTION, "elementData is null");
        return MIDP_NULL_POINTER_EXCEPTION;
    }
    return check_index(call, count, (int64_t)(*array)->length + 1);
}

static VmReference *place(const VmObject *array, int32_t index)
{
    return (VmReference *)vm_elements(array) + index;
}

MidpStatus vm_vector_load(VmCall *call, const VmVector *vector, int32_t index, void **element)
{
    VmObject *array;
    MIDP_TRY(check_index(call, index, vector->count));
    MIDP_TRY(open_array(call, vector, index + 1, &array));
    *element = vm_load(call->thread, *place(array, index));
    return MIDP_OK;
}

static MidpStatus check_store(VmCall *call, const VmObject *array, const VmObject *element)
{
    if (!element || vm_class_is_assignable(array->class->element, element->class))
        return MIDP_OK;
    return vm_throw(call->thread, "java/lang/ArrayStoreException",
                    "the array is for another class");
}

/* The capacity is at least the count. */
static MidpStatus set_capacity(VmCall *call, int64_t capacity)
{
    VmVector *self = call->self;
    VmObject *old, *new;
    MIDP_TRY(vm_new_array(call->thread, VM_OBJECT_ARRAY, capacity, &new));
    MIDP_TRY(open_array(call, self, self->count, &old));
    memcpy(place(new, 0), place(old, 0), (size_t)self->count * sizeof(VmReference));
    self->data = vm_reference(call->thread, new);
    return MIDP_OK;
}

/* Gives the array, with room for the elements and for at least `needed`. */
static MidpStatus make_room(VmCall *call, int64_t needed, VmObject **array)
{
    const VmVector *self = call->self;
    MIDP_TRY(open_array(call, self, self->count, array));
    if (needed <= (*array)->length)
        return MIDP_OK;
    MIDP_TRY(
        set_capacity(call, midp_vector_grown_capacity((*array)->length, self->increment, needed)));
    return open_array(call, self, self->count, array);
}

/* ---- Size and capacity ---- */

static MidpStatus construct_with(VmCall *call, int32_t capacity, int32_t increment)
{
    VmVector *self = call->self;
    VmObject *array;
    MIDP_TRY(vm_check_capacity(call, capacity));
    MIDP_TRY(vm_new_array(call->thread, VM_OBJECT_ARRAY, capacity, &array));
    self->data = vm_reference(call->thread, array);
    self->increment = increment;
    return MIDP_OK;
}

MidpStatus vm_vector_construct(VmCall *call)
{
    return construct_with(call, MIDP_VECTOR_DEFAULT_CAPACITY, 0);
}

static MidpStatus construct_with_capacity(VmCall *call)
{
    return construct_with(call, call->arguments[0].int32, 0);
}

static MidpStatus construct_with_increment(VmCall *call)
{
    return construct_with(call, call->arguments[0].int32, call->arguments[1].int32);
}

static MidpStatus size(VmCall *call)
{
    call->result.int32 = ((VmVector *)call->self)->count;
    return MIDP_OK;
}

static MidpStatus is_empty(VmCall *call)
{
    call->result.int32 = ((VmVector *)call->self)->count == 0;
    return MIDP_OK;
}

static MidpStatus get_capacity(VmCall *call)
{
    VmObject *array;
    MIDP_TRY(open_array(call, call->self, 0, &array));
    call->result.int32 = vm_length(array);
    return MIDP_OK;
}

static MidpStatus ensure_capacity(VmCall *call)
{
    VmObject *array;
    return make_room(call, call->arguments[0].int32, &array);
}

static MidpStatus trim_to_size(VmCall *call)
{
    const VmVector *self = call->self;
    VmObject *array;
    MIDP_TRY(open_array(call, self, 0, &array));
    return self->count < vm_length(array) ? set_capacity(call, self->count) : MIDP_OK;
}

static MidpStatus set_size(VmCall *call)
{
    VmVector *self = call->self;
    int32_t count = call->arguments[0].int32;
    VmObject *array;
    MIDP_TRY(check_index(call, count, INT64_MAX));
    MIDP_TRY(make_room(call, count, &array));
    for (int32_t index = count; index < self->count; index++)
        *place(array, index) = 0;
    self->count = count;
    return MIDP_OK;
}

/* ---- Reading ---- */

static MidpStatus element_at(VmCall *call)
{
    return vm_vector_load(call, call->self, call->arguments[0].int32, &call->result.object);
}

static MidpStatus end_element(VmCall *call, int32_t index)
{
    const VmVector *self = call->self;
    return self->count == 0 ? vm_throw_no_element(call->thread)
                            : vm_vector_load(call, self, index, &call->result.object);
}

static MidpStatus first_element(VmCall *call)
{
    return end_element(call, 0);
}

static MidpStatus last_element(VmCall *call)
{
    return end_element(call, vm_vector_last_index(call->self));
}

static MidpStatus copy_into(VmCall *call)
{
    const VmVector *self = call->self;
    VmObject *target = call->arguments[0].object;
    MIDP_TRY(vm_require(call->thread, target));
    MIDP_TRY(check_index(call, self->count, (int64_t)target->length + 1));
    size_t mark = vm_roots_mark(call->thread);
    for (int32_t index = 0; index < self->count; index++) {
        void *element = NULL;
        MIDP_TRY(vm_vector_load(call, self, index, &element));
        MIDP_TRY(check_store(call, target, element));
        *place(target, index) = vm_reference(call->thread, element);
        vm_roots_release(call->thread, mark);
    }
    return MIDP_OK;
}

/* ---- Changing ---- */

static MidpStatus set_element_at(VmCall *call)
{
    const VmVector *self = call->self;
    int32_t index = call->arguments[1].int32;
    VmObject *array;
    MIDP_TRY(check_index(call, index, self->count));
    MIDP_TRY(open_array(call, self, index + 1, &array));
    MIDP_TRY(check_store(call, array, call->arguments[0].object));
    *place(array, index) = vm_reference(call->thread, call->arguments[0].object);
    return MIDP_OK;
}

static MidpStatus insert_element_at(VmCall *call)
{
    VmVector *self = call->self;
    int32_t index = call->arguments[1].int32;
    int64_t new_count = (int64_t)self->count + 1;
    VmObject *array;
    MIDP_TRY(check_index(call, index, new_count));
    MIDP_TRY(make_room(call, new_count, &array));
    MIDP_TRY(check_store(call, array, call->arguments[0].object));
    memmove(place(array, index + 1), place(array, index),
            (size_t)(self->count - index) * sizeof(VmReference));
    *place(array, index) = vm_reference(call->thread, call->arguments[0].object);
    self->count++;
    return MIDP_OK;
}

static MidpStatus add_element(VmCall *call)
{
    call->arguments[1].int32 = ((VmVector *)call->self)->count;
    return insert_element_at(call);
}

static MidpStatus remove_element_at(VmCall *call)
{
    VmVector *self = call->self;
    int32_t index = call->arguments[0].int32;
    VmObject *array;
    MIDP_TRY(check_index(call, index, self->count));
    MIDP_TRY(open_array(call, self, self->count, &array));
    self->count--;
    memmove(place(array, index), place(array, index + 1),
            (size_t)(self->count - index) * sizeof(VmReference));
    *place(array, self->count) = 0;
    return MIDP_OK;
}

static MidpStatus remove_all_elements(VmCall *call)
{
    call->arguments[0].int32 = 0;
    return set_size(call);
}

static const VmMember vector_members[] = {
    VM_FIELD(VM_PROTECTED, "elementData", VM_OBJECT_ARRAY, VmVector, data),
    VM_FIELD(VM_PROTECTED, "elementCount", "I", VmVector, count),
    VM_FIELD(VM_PROTECTED, "capacityIncrement", "I", VmVector, increment),
    VM_CONSTRUCTOR("()V", vm_vector_construct),
    VM_CONSTRUCTOR("(I)V", construct_with_capacity),
    VM_CONSTRUCTOR("(II)V", construct_with_increment),
    VM_SYNCHRONIZED_METHOD("addElement", "(" VM_OBJECT_TYPE ")V", add_element),
    VM_METHOD("capacity", "()I", get_capacity),
    VM_METHOD("contains", "(" VM_OBJECT_TYPE ")Z", vm_vector_contains),
    VM_SYNCHRONIZED_METHOD("copyInto", "(" VM_OBJECT_ARRAY ")V", copy_into),
    VM_SYNCHRONIZED_METHOD("elementAt", "(I)" VM_OBJECT_TYPE, element_at),
    VM_SYNCHRONIZED_METHOD("elements", "()" VM_ENUMERATION_TYPE, vm_vector_elements),
    VM_SYNCHRONIZED_METHOD("ensureCapacity", "(I)V", ensure_capacity),
    VM_SYNCHRONIZED_METHOD("firstElement", "()" VM_OBJECT_TYPE, first_element),
    VM_METHOD("indexOf", "(" VM_OBJECT_TYPE ")I", vm_vector_index_of),
    VM_SYNCHRONIZED_METHOD("indexOf", "(" VM_OBJECT_TYPE "I)I", vm_vector_index_of_from),
    VM_SYNCHRONIZED_METHOD("insertElementAt", "(" VM_OBJECT_TYPE "I)V", insert_element_at),
    VM_METHOD("isEmpty", "()Z", is_empty),
    VM_SYNCHRONIZED_METHOD("lastElement", "()" VM_OBJECT_TYPE, last_element),
    VM_METHOD("lastIndexOf", "(" VM_OBJECT_TYPE ")I", vm_vector_last_index_of),
    VM_SYNCHRONIZED_METHOD("lastIndexOf", "(" VM_OBJECT_TYPE "I)I", vm_vector_last_index_of_from),
    VM_SYNCHRONIZED_METHOD("removeAllElements", "()V", remove_all_elements),
    VM_SYNCHRONIZED_METHOD("removeElement", "(" VM_OBJECT_TYPE ")Z", vm_vector_remove_element),
    VM_SYNCHRONIZED_METHOD("removeElementAt", "(I)V", remove_element_at),
    VM_SYNCHRONIZED_METHOD("setElementAt", "(" VM_OBJECT_TYPE "I)V", set_element_at),
    VM_SYNCHRONIZED_METHOD("setSize", "(I)V", set_size),
    VM_METHOD("size", "()I", size),
    VM_SYNCHRONIZED_METHOD("toString", "()" VM_STRING_TYPE, vm_vector_to_string),
    VM_SYNCHRONIZED_METHOD("trimToSize", "()V", trim_to_size),
    VM_END,
};

const VmDeclaration vm_vector_classes[] = {
    VM_CLASS("java/util/Vector", VM_OBJECT, .members = vector_members, .size = sizeof(VmVector)),
    VM_END,
};
