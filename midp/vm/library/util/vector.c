/* java.util.Vector and Stack.
 *
 * A subclass may put anything in the fields, even an array of a narrower class, and so may any
 * equals(). So each access checks the array as it is at that moment, as Java code would. */
#include "base/base.h"
#include "cldc/cldc.h"
#include "vm/library/util/util.h"

#include <string.h>

typedef struct {
    VmObject object;
    VmReference data;
    int32_t count, increment;
} Vector;

static int32_t last_index(const Vector *vector)
{
    return midp_int_subtract(vector->count, 1);
}

/* ---- The array ---- */

static MidpStatus check_index(VmCall *call, int32_t index, int64_t limit)
{
    if (index >= 0 && index < limit)
        return MIDP_OK;
    return midp_throw(call->phone, MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION,
                      MIDP_OUTSIDE_VECTOR_MESSAGE, index);
}

/* Loads elementData, and checks that it has at least `count` slots. */
static MidpStatus get_array(VmCall *call, const Vector *vector, int32_t count, VmObject **array)
{
    *array = vm_load(call->thread, vector->data);
    if (!*array) {
        midp_throw(call->phone, MIDP_NULL_POINTER_EXCEPTION, "elementData is null");
        return MIDP_NULL_POINTER_EXCEPTION;
    }
    return check_index(call, count, (int64_t)(*array)->length + 1);
}

static VmReference *slot(const VmObject *array, int32_t index)
{
    return (VmReference *)vm_elements(array) + index;
}

/* Checks the index against both the count and the array. */
static MidpStatus load(VmCall *call, const Vector *vector, int32_t index, void **element)
{
    VmObject *array;
    MIDP_TRY(check_index(call, index, vector->count));
    MIDP_TRY(get_array(call, vector, index + 1, &array));
    *element = vm_load(call->thread, *slot(array, index));
    return MIDP_OK;
}

static MidpStatus check_store(VmCall *call, const VmObject *array, const VmObject *element)
{
    if (!element || vm_class_is_assignable(array->class->element, element->class))
        return MIDP_OK;
    return vm_throw(call->thread, "java/lang/ArrayStoreException",
                    "the array is for another class");
}

/* `capacity` must be at least the count. */
static MidpStatus set_capacity(VmCall *call, int64_t capacity)
{
    Vector *self = call->self;
    VmObject *old, *new;
    MIDP_TRY(vm_new_array(call->thread, VM_OBJECT_ARRAY, capacity, &new));
    MIDP_TRY(get_array(call, self, self->count, &old));
    memcpy(slot(new, 0), slot(old, 0), (size_t)self->count * sizeof(VmReference));
    self->data = vm_reference(call->thread, new);
    return MIDP_OK;
}

/* Loads elementData, after growing it if it has fewer than `needed` slots. */
static MidpStatus make_room(VmCall *call, int64_t needed, VmObject **array)
{
    const Vector *self = call->self;
    MIDP_TRY(get_array(call, self, self->count, array));
    if (needed <= (*array)->length)
        return MIDP_OK;
    MIDP_TRY(
        set_capacity(call, midp_vector_grown_capacity((*array)->length, self->increment, needed)));
    return get_array(call, self, self->count, array);
}

/* ---- Size and capacity ---- */

static MidpStatus construct_with(VmCall *call, int32_t capacity, int32_t increment)
{
    Vector *self = call->self;
    VmObject *array;
    MIDP_TRY(vm_check_capacity(call, capacity));
    MIDP_TRY(vm_new_array(call->thread, VM_OBJECT_ARRAY, capacity, &array));
    self->data = vm_reference(call->thread, array);
    self->increment = increment;
    return MIDP_OK;
}

TRIES(construct, construct_with(call, MIDP_VECTOR_DEFAULT_CAPACITY, 0))
TRIES(construct_with_capacity, construct_with(call, INT(0), 0))
TRIES(construct_with_increment, construct_with(call, INT(0), INT(1)))
GETS(size, ((Vector *)call->self)->count)
GETS(is_empty, ((Vector *)call->self)->count == 0)

static MidpStatus get_capacity(VmCall *call)
{
    VmObject *array;
    MIDP_TRY(get_array(call, call->self, 0, &array));
    call->result.int32 = vm_length(array);
    return MIDP_OK;
}

static MidpStatus ensure_capacity(VmCall *call)
{
    VmObject *array;
    return make_room(call, INT(0), &array);
}

static MidpStatus trim_to_size(VmCall *call)
{
    const Vector *self = call->self;
    VmObject *array;
    MIDP_TRY(get_array(call, self, 0, &array));
    return self->count < vm_length(array) ? set_capacity(call, self->count) : MIDP_OK;
}

static MidpStatus set_size(VmCall *call)
{
    Vector *self = call->self;
    int32_t count = INT(0);
    VmObject *array;
    MIDP_TRY(check_index(call, count, INT64_MAX));
    MIDP_TRY(make_room(call, count, &array));
    for (int32_t index = count; index < self->count; index++)
        *slot(array, index) = 0;
    self->count = count;
    return MIDP_OK;
}

/* ---- Reading ---- */

TRIES(element_at, load(call, call->self, INT(0), &call->result.object))

static MidpStatus end_element(VmCall *call, int32_t index)
{
    const Vector *self = call->self;
    return self->count == 0 ? vm_throw_no_element(call->thread)
                            : load(call, self, index, &call->result.object);
}

TRIES(first_element, end_element(call, 0))
TRIES(last_element, end_element(call, last_index(call->self)))

static MidpStatus copy_into(VmCall *call)
{
    const Vector *self = call->self;
    VmObject *target = OBJECT(0);
    MIDP_TRY(vm_require(call->thread, target));
    MIDP_TRY(check_index(call, self->count, (int64_t)target->length + 1));
    size_t mark = vm_roots_mark(call->thread);
    for (int32_t index = 0; index < self->count; index++) {
        void *element = NULL;
        MIDP_TRY(load(call, self, index, &element));
        MIDP_TRY(check_store(call, target, element));
        *slot(target, index) = vm_reference(call->thread, element);
        vm_roots_release(call->thread, mark);
    }
    return MIDP_OK;
}

/* ---- Changing ---- */

static MidpStatus set_element_at(VmCall *call)
{
    const Vector *self = call->self;
    int32_t index = INT(1);
    VmObject *array;
    MIDP_TRY(check_index(call, index, self->count));
    MIDP_TRY(get_array(call, self, index + 1, &array));
    MIDP_TRY(check_store(call, array, OBJECT(0)));
    *slot(array, index) = vm_reference(call->thread, OBJECT(0));
    return MIDP_OK;
}

static MidpStatus insert_element_at(VmCall *call)
{
    Vector *self = call->self;
    int32_t index = INT(1);
    int64_t new_count = (int64_t)self->count + 1;
    VmObject *array;
    MIDP_TRY(check_index(call, index, new_count));
    MIDP_TRY(make_room(call, new_count, &array));
    MIDP_TRY(check_store(call, array, OBJECT(0)));
    memmove(slot(array, index + 1), slot(array, index),
            (size_t)(self->count - index) * sizeof(VmReference));
    *slot(array, index) = vm_reference(call->thread, OBJECT(0));
    self->count++;
    return MIDP_OK;
}

static MidpStatus add_element(VmCall *call)
{
    INT(1) = ((Vector *)call->self)->count;
    return insert_element_at(call);
}

static MidpStatus remove_element_at(VmCall *call)
{
    Vector *self = call->self;
    int32_t index = INT(0);
    VmObject *array;
    MIDP_TRY(check_index(call, index, self->count));
    MIDP_TRY(get_array(call, self, self->count, &array));
    self->count--;
    memmove(slot(array, index), slot(array, index + 1),
            (size_t)(self->count - index) * sizeof(VmReference));
    *slot(array, self->count) = 0;
    return MIDP_OK;
}

static MidpStatus remove_all_elements(VmCall *call)
{
    INT(0) = 0;
    return set_size(call);
}

/* ---- Searching ---- */

static MidpStatus search(VmCall *call, int32_t step)
{
    const Vector *self = call->self;
    void *wanted = OBJECT(0);
    size_t mark = vm_roots_mark(call->thread);
    int32_t index = INT(1);
    for (; step > 0 ? index < self->count : index >= 0; index += step) {
        void *element = NULL;
        /* In a backward search, equals() may have removed this slot. */
        if (index < self->count)
            MIDP_TRY(load(call, self, index, &element));
        bool is_found = !element;
        if (wanted)
            MIDP_TRY(vm_equals(call->thread, wanted, element, &is_found));
        vm_roots_release(call->thread, mark);
        if (is_found) {
            call->result.int32 = index;
            return MIDP_OK;
        }
    }
    call->result.int32 = -1;
    return MIDP_OK;
}

TRIES(index_of_from, search(call, 1))

static MidpStatus last_index_of_from(VmCall *call)
{
    int32_t index = INT(1);
    if (index >= ((Vector *)call->self)->count)
        return midp_throw(call->phone, MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION, MIDP_PAST_VECTOR_MESSAGE,
                          index);
    return search(call, -1);
}

/* The other searches go through the two above, which a subclass may override. */
static MidpStatus call_search(VmCall *call, const char *name, int32_t from)
{
    INT(1) = from;
    return vm_call(call->thread, call->self, name, "(" VM_OBJECT_TYPE "I)I", call->arguments,
                   &call->result);
}

TRIES(index_of, call_search(call, "indexOf", 0))
TRIES(last_index_of, call_search(call, "lastIndexOf", last_index(call->self)))

static MidpStatus contains(VmCall *call)
{
    MIDP_TRY(index_of(call));
    call->result.int32 = call->result.int32 >= 0;
    return MIDP_OK;
}

static MidpStatus remove_element(VmCall *call)
{
    VmValue index;
    MIDP_TRY(vm_call(call->thread, call->self, "indexOf", "(" VM_OBJECT_TYPE ")I", call->arguments,
                     &index));
    call->result.int32 = index.int32 >= 0;
    return index.int32 < 0
               ? MIDP_OK
               : vm_call(call->thread, call->self, "removeElementAt", "(I)V", &index, NULL);
}

/* ---- elements(), which reads the Vector as it is at each step ---- */

#define ENUMERATOR "java/util/VectorEnumerator"

typedef struct {
    VmObject object;
    VmReference vector;
    int32_t index;
} Enumerator;

static MidpStatus elements(VmCall *call)
{
    Enumerator *enumerator;
    MIDP_TRY(vm_new(call->thread, ENUMERATOR, &enumerator));
    enumerator->vector = vm_reference(call->thread, call->self);
    call->result.object = enumerator;
    return MIDP_OK;
}

static MidpStatus has_more_elements(VmCall *call)
{
    const Enumerator *self = call->self;
    const Vector *vector = vm_load(call->thread, self->vector);
    call->result.int32 = self->index < vector->count;
    return MIDP_OK;
}

static MidpStatus advance(VmCall *call)
{
    Enumerator *self = call->self;
    const Vector *vector = vm_load(call->thread, self->vector);
    return self->index < vector->count ? load(call, vector, self->index++, &call->result.object)
                                       : vm_throw_no_element(call->thread);
}

TRIES(next_element,
      vm_synchronized(call, vm_load(call->thread, ((Enumerator *)call->self)->vector), advance))

static const VmMember enumerator_members[] = {
    VM_HIDDEN_REFERENCE(Enumerator, vector),
    VM_METHOD("hasMoreElements", "()Z", has_more_elements),
    VM_METHOD("nextElement", "()" VM_OBJECT_TYPE, next_element),
    VM_END,
};

static const VmMember vector_members[] = {
    VM_FIELD(VM_PROTECTED, "elementData", VM_OBJECT_ARRAY, Vector, data),
    VM_FIELD(VM_PROTECTED, "elementCount", "I", Vector, count),
    VM_FIELD(VM_PROTECTED, "capacityIncrement", "I", Vector, increment),
    VM_CONSTRUCTOR("()V", construct),
    VM_CONSTRUCTOR("(I)V", construct_with_capacity),
    VM_CONSTRUCTOR("(II)V", construct_with_increment),
    VM_SYNCHRONIZED_METHOD("addElement", "(" VM_OBJECT_TYPE ")V", add_element),
    VM_METHOD("capacity", "()I", get_capacity),
    VM_METHOD("contains", "(" VM_OBJECT_TYPE ")Z", contains),
    VM_SYNCHRONIZED_METHOD("copyInto", "(" VM_OBJECT_ARRAY ")V", copy_into),
    VM_SYNCHRONIZED_METHOD("elementAt", "(I)" VM_OBJECT_TYPE, element_at),
    VM_SYNCHRONIZED_METHOD("elements", "()" VM_ENUMERATION_TYPE, elements),
    VM_SYNCHRONIZED_METHOD("ensureCapacity", "(I)V", ensure_capacity),
    VM_SYNCHRONIZED_METHOD("firstElement", "()" VM_OBJECT_TYPE, first_element),
    VM_METHOD("indexOf", "(" VM_OBJECT_TYPE ")I", index_of),
    VM_SYNCHRONIZED_METHOD("indexOf", "(" VM_OBJECT_TYPE "I)I", index_of_from),
    VM_SYNCHRONIZED_METHOD("insertElementAt", "(" VM_OBJECT_TYPE "I)V", insert_element_at),
    VM_METHOD("isEmpty", "()Z", is_empty),
    VM_SYNCHRONIZED_METHOD("lastElement", "()" VM_OBJECT_TYPE, last_element),
    VM_METHOD("lastIndexOf", "(" VM_OBJECT_TYPE ")I", last_index_of),
    VM_SYNCHRONIZED_METHOD("lastIndexOf", "(" VM_OBJECT_TYPE "I)I", last_index_of_from),
    VM_SYNCHRONIZED_METHOD("removeAllElements", "()V", remove_all_elements),
    VM_SYNCHRONIZED_METHOD("removeElement", "(" VM_OBJECT_TYPE ")Z", remove_element),
    VM_SYNCHRONIZED_METHOD("removeElementAt", "(I)V", remove_element_at),
    VM_SYNCHRONIZED_METHOD("setElementAt", "(" VM_OBJECT_TYPE "I)V", set_element_at),
    VM_SYNCHRONIZED_METHOD("setSize", "(I)V", set_size),
    VM_METHOD("size", "()I", size),
    VM_SYNCHRONIZED_METHOD("toString", "()" STRING, vm_vector_to_string),
    VM_SYNCHRONIZED_METHOD("trimToSize", "()V", trim_to_size),
    VM_END,
};

/* ---- Stack, made of Vector's public methods, which a subclass may override ---- */

static MidpStatus top_index(VmCall *call, VmValue *index)
{
    MIDP_TRY(vm_call(call->thread, call->self, "size", "()I", NULL, index));
    index->int32 = midp_int_subtract(index->int32, 1);
    return MIDP_OK;
}

static MidpStatus empty(VmCall *call)
{
    VmValue top;
    MIDP_TRY(top_index(call, &top));
    call->result.int32 = top.int32 == -1;
    return MIDP_OK;
}

static MidpStatus push(VmCall *call)
{
    call->result = call->arguments[0];
    return vm_call(call->thread, call->self, "addElement", "(" VM_OBJECT_TYPE ")V", call->arguments,
                   NULL);
}

static MidpStatus peek(VmCall *call)
{
    VmValue top;
    MIDP_TRY(top_index(call, &top));
    if (top.int32 == -1)
        return vm_throw(call->thread, "java/util/EmptyStackException", MIDP_EMPTY_STACK_MESSAGE);
    return vm_call(call->thread, call->self, "elementAt", "(I)" VM_OBJECT_TYPE, &top,
                   &call->result);
}

static MidpStatus pop(VmCall *call)
{
    VmValue top;
    MIDP_TRY(top_index(call, &top));
    MIDP_TRY(vm_call(call->thread, call->self, "peek", "()" VM_OBJECT_TYPE, NULL, &call->result));
    return vm_call(call->thread, call->self, "removeElementAt", "(I)V", &top, NULL);
}

/* Stack.search counts from the top, which is 1. */
static MidpStatus search_stack(VmCall *call)
{
    VmValue index, count;
    MIDP_TRY(vm_call(call->thread, call->self, "lastIndexOf", "(" VM_OBJECT_TYPE ")I",
                     call->arguments, &index));
    MIDP_TRY(vm_call(call->thread, call->self, "size", "()I", NULL, &count));
    call->result.int32 = index.int32 < 0 ? -1 : midp_int_subtract(count.int32, index.int32);
    return MIDP_OK;
}

static const VmMember stack_members[] = {
    VM_CONSTRUCTOR("()V", construct),
    VM_METHOD("empty", "()Z", empty),
    VM_SYNCHRONIZED_METHOD("peek", "()" VM_OBJECT_TYPE, peek),
    VM_SYNCHRONIZED_METHOD("pop", "()" VM_OBJECT_TYPE, pop),
    VM_METHOD("push", "(" VM_OBJECT_TYPE ")" VM_OBJECT_TYPE, push),
    VM_SYNCHRONIZED_METHOD("search", "(" VM_OBJECT_TYPE ")I", search_stack),
    VM_END,
};

const VmDeclaration vm_vector_classes[] = {
    VM_CLASS("java/util/Vector", VM_OBJECT, .members = vector_members, .size = sizeof(Vector)),
    VM_HIDDEN_CLASS(ENUMERATOR, VM_OBJECT, VM_IMPLEMENTS(VM_ENUMERATION),
                    .members = enumerator_members, .size = sizeof(Enumerator)),
    VM_CLASS("java/util/Stack", "java/util/Vector", .members = stack_members),
    VM_END,
};
