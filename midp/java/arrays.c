/* A translated game's arrays. One of numbers is the machine's own. One of objects holds C pointers,
 * and is marked as foreign. */
#include "java/runtime.h"

#include <string.h>

_Static_assert(sizeof(VmObject) == 16 && offsetof(VmObject, length) == sizeof(void *),
               "java_length reads the header");

static void **pointers_of(const VmObject *array)
{
    return (void **)vm_elements(array);
}

/* ---- Making ---- */

static size_t element_size(const VmClass *class)
{
    return class->element ? sizeof(void *) : class->element_size;
}

static void check_length(JavaRuntime *runtime, int32_t length)
{
    if (length < 0)
        java_throw_status(runtime->app,
                          vm_throw(java_machine_thread(runtime),
                                   "java/lang/NegativeArraySizeException", "%d", (int)length));
}

static inline VmObject *allocate(JavaRuntime *runtime, VmClass *class, int32_t length)
{
    int64_t size = midp_min((int64_t)length * (int64_t)element_size(class), INT32_MAX);
    VmObject *array = java_allocate(runtime, class, sizeof(VmObject) + (size_t)size);
    *array = (VmObject){.class = class, .length = length, .is_foreign = class->element != NULL};
    return array;
}

static void *allocate_nested(JavaRuntime *runtime, VmClass *class, int32_t count,
                             const int32_t *lengths)
{
    VmObject *array = allocate(runtime, class, lengths[0]);
    for (int32_t index = 0; count > 1 && index < lengths[0]; index++)
        pointers_of(array)[index] =
            allocate_nested(runtime, class->element, count - 1, lengths + 1);
    return array + 1;
}

void *java_new_array(App *app, const JavaClass *definition, int32_t dimensions, int32_t count,
                     const int32_t *lengths)
{
    JavaRuntime *runtime = java_runtime(app);
    VmClass *class = dimensions == 1 ? java_load(runtime, definition)->array_class : NULL;
    class = class ? class : java_require_class(runtime, definition, dimensions);
    for (int32_t index = 0; index < count; index++)
        check_length(runtime, lengths[index]);
    return count == 1 ? allocate(runtime, class, lengths[0]) + 1
                      : allocate_nested(runtime, class, count, lengths);
}

void *java_array_of(App *app, const JavaClass *definition, int32_t dimensions, int32_t length,
                    const void *elements)
{
    JavaRuntime *runtime = java_runtime(app);
    VmClass *class = java_require_class(runtime, definition, dimensions);
    VmObject *array = allocate(runtime, class, length);
    return memcpy(array + 1, elements, (size_t)length * element_size(class));
}

/* ---- Storing and copying ---- */

void java_throw_index(App *app, Object *array, int32_t index)
{
    java_check_pointer(app, array);
    java_throw_status(
        app, midp_check_array_index(java_runtime(app)->vm.phone, index, java_length(array)));
}

static bool fits(const VmObject *array, const VmObject *element)
{
    return !element || vm_class_is_assignable(array->class->element, element->class);
}

void *java_store(App *app, Object *array, int32_t index, Object *object)
{
    JavaRuntime *runtime = java_runtime(app);
    java_check_index(app, array, index);
    const VmObject *header = (const VmObject *)array - 1;
    VmObject *element = java_to_machine(runtime, object);
    if (!fits(header, element))
        java_throw_wrong_class(runtime, "java/lang/ArrayStoreException", element);
    return pointers_of(header)[index] =
               java_from_machine_as(runtime, element, header->class->element);
}

static bool is_inside(const VmObject *array, int32_t offset, int32_t length)
{
    return offset >= 0 && length >= 0 && (int64_t)offset + length <= array->length;
}

static void copy_checking_each(JavaRuntime *runtime, void *const *from, const VmObject *array,
                               void **to, int32_t length)
{
    for (int32_t index = 0; index < length; index++) {
        VmObject *element = java_to_machine(runtime, from[index]);
        if (!fits(array, element))
            java_throw_status(runtime->app, vm_throw(java_machine_thread(runtime),
                                                     "java/lang/ArrayStoreException",
                                                     "an element is of another class"));
        to[index] = java_from_machine_as(runtime, element, array->class->element);
    }
}

/* The library's own method copies numbers, and finds every fault but a wrong element. */
void java_arraycopy(App *app, Object *from, int32_t from_offset, Object *to, int32_t to_offset,
                    int32_t length)
{
    static const JavaMember arraycopy = {.class_name = "java/lang/System",
                                         .name = "arraycopy",
                                         .descriptor =
                                             "(Ljava/lang/Object;ILjava/lang/Object;II)V"};
    JavaRuntime *runtime = java_runtime(app);
    const VmObject *source = java_to_machine(runtime, from), *target = java_to_machine(runtime, to);
    if (!source || !target || !source->class->element || !target->class->element ||
        !is_inside(source, from_offset, length) || !is_inside(target, to_offset, length))
        java_call(app, &arraycopy, from, from_offset, to, to_offset, length);
    else if (source->class == target->class)
        memmove((void *)(pointers_of(target) + to_offset),
                (void *)(pointers_of(source) + from_offset), (size_t)length * sizeof(void *));
    else
        copy_checking_each(runtime, pointers_of(source) + from_offset, target,
                           pointers_of(target) + to_offset, length);
}

/* ---- Arrays of objects, to and from the library ---- */

void java_array_copy_across(JavaRuntime *runtime, const VmObject *from, VmObject *to)
{
    const VmHeap *heap = &runtime->vm.heap;
    VmReference *references = vm_elements(from->is_foreign ? to : from);
    for (int32_t index = 0; index < from->length; index++) {
        if (from->is_foreign)
            references[index] =
                vm_heap_reference(heap, java_to_machine(runtime, pointers_of(from)[index]));
        else
            pointers_of(to)[index] = java_from_machine_as(
                runtime, vm_heap_object(heap, references[index]), to->class->element);
    }
}

VmObject *java_array_to_library(JavaRuntime *runtime, const VmObject *array)
{
    size_t size = sizeof(VmObject) + (size_t)array->length * sizeof(VmReference);
    VmObject *copy = java_allocate(runtime, array->class, size);
    copy->length = array->length;
    java_array_copy_across(runtime, array, copy);
    return copy;
}

VmObject *java_array_from_library(JavaRuntime *runtime, const VmObject *array)
{
    VmObject *copy = allocate(runtime, array->class, array->length);
    java_array_copy_across(runtime, array, copy);
    return copy;
}
