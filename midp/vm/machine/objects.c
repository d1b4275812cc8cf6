/* Making objects, and keeping them alive. */
#include "base/array.h"
#include "cldc/collections.h"
#include "phone/state.h"
#include "vm/machine/machine.h"

#include <inttypes.h>
#include <midp/monitor.h>
#include <string.h>

/* ---- Roots ---- */

void *vm_root(VmThread *thread, void *object)
{
    if (!object)
        return NULL;
    if (thread->root_count == thread->root_capacity) {
        VmObject **roots = midp_array_make_room(thread->roots, thread->root_count,
                                                &thread->root_capacity, sizeof(VmObject *));
        thread->vm->has_lost_a_root |= !roots;
        if (!roots)
            return object;
        thread->roots = roots;
    }
    return thread->roots[thread->root_count++] = object;
}

size_t vm_roots_mark(const VmThread *thread)
{
    return thread->root_count;
}

void vm_roots_release(VmThread *thread, size_t mark)
{
    thread->root_count = mark;
}

MidpStatus vm_pin(VmThread *thread, void *object)
{
    Vm *vm = thread->vm;
    VmObject **pinned = midp_array_make_room(vm->pinned, vm->pinned_count, &vm->pinned_capacity,
                                             sizeof(VmObject *));
    if (!pinned)
        return midp_fail_memory(vm->phone);
    vm->pinned = pinned;
    pinned[vm->pinned_count++] = object;
    return MIDP_OK;
}

void *vm_load(VmThread *thread, VmReference reference)
{
    return vm_root(thread, vm_heap_object(&thread->vm->heap, reference));
}

VmReference vm_reference(const VmThread *thread, const void *object)
{
    return vm_heap_reference(&thread->vm->heap, object);
}

MidpStatus vm_give(VmThread *thread, void *object, void *result)
{
    vm_root(thread, object);
    memcpy(result, &object, sizeof object);
    return MIDP_OK;
}

/* ---- New objects ---- */

MidpStatus vm_new(VmThread *thread, const char *class_name, void *result)
{
    VmClass *class;
    MIDP_TRY(vm_require_class(thread, class_name, &class));
    MIDP_TRY(vm_initialise(thread, class));
    VmObject *object = vm_allocate(thread, class, class->size);
    return object ? vm_give(thread, object, result) : MIDP_OUT_OF_MEMORY_ERROR;
}

static MidpStatus check_length(VmThread *thread, int64_t length)
{
    return length < 0 ? vm_throw(thread, "java/lang/NegativeArraySizeException", "%" PRId64, length)
                      : MIDP_OK;
}

MidpStatus vm_allocate_array(VmThread *thread, VmClass *class, int64_t length, VmObject **array)
{
    MIDP_TRY(check_length(thread, length));
    int64_t size = midp_smaller(midp_smaller(length, INT32_MAX) * class->element_size, INT32_MAX);
    *array = vm_allocate(thread, class, sizeof(VmObject) + (size_t)size);
    if (!*array)
        return MIDP_OUT_OF_MEMORY_ERROR;
    (*array)->length = (int32_t)length;
    vm_spend(thread, (size_t)size / VM_BYTES_PER_STEP);
    return MIDP_OK;
}

MidpStatus vm_new_array(VmThread *thread, const char *class_name, int64_t length, void *result)
{
    Vm *vm = thread->vm;
    VmClass *class = class_name[1] == 'C' ? vm->char_array_class : vm->byte_array_class;
    VmObject *array = NULL;
    if (class_name[1] != 'C' && class_name[1] != 'B')
        MIDP_TRY(vm_require_class(thread, class_name, &class));
    MIDP_TRY(vm_allocate_array(thread, class, length, &array));
    return vm_give(thread, array, result);
}

static MidpStatus fill_dimensions(VmThread *thread, VmObject *array, const VmSlot *lengths,
                                  int32_t count)
{
    VmReference *elements = vm_elements(array);
    for (int32_t index = 0; count > 0 && index < array->length; index++) {
        VmObject *inner = NULL;
        MIDP_TRY(vm_allocate_array(thread, array->class->element, (int32_t)lengths[0], &inner));
        elements[index] = vm_reference(thread, inner);
        MIDP_TRY(fill_dimensions(thread, inner, lengths + 1, count - 1));
    }
    return MIDP_OK;
}

MidpStatus vm_allocate_dimensions(VmThread *thread, VmClass *class, const VmSlot *lengths,
                                  int32_t count, VmObject **array)
{
    for (int32_t index = 0; index < count; index++)
        MIDP_TRY(check_length(thread, (int32_t)lengths[index]));
    MIDP_TRY(vm_allocate_array(thread, class, (int32_t)lengths[0], array));
    size_t mark = vm_roots_mark(thread);
    MidpStatus status = fill_dimensions(thread, vm_root(thread, *array), lengths + 1, count - 1);
    vm_roots_release(thread, mark);
    return status;
}

/* ---- Classes ---- */

bool vm_is_instance(VmThread *thread, const void *object, const char *class_name)
{
    const VmClass *class = object ? vm_class_find(thread->vm, class_name) : NULL;
    return class && vm_class_is_assignable(class, ((const VmObject *)object)->class);
}

MidpStatus vm_static_field(VmThread *thread, const char *class_name, const char *name,
                           VmReference **field)
{
    VmClass *class;
    MIDP_TRY(vm_require_class(thread, class_name, &class));
    MIDP_TRY(vm_initialise(thread, class));
    for (int32_t index = 0; index < class->field_count; index++) {
        if (strcmp(class->fields[index].member->name, name) == 0) {
            *field = &class->fields[index].value[0];
            return MIDP_OK;
        }
    }
    return vm_throw(thread, "java/lang/NoSuchFieldError", "%s", name);
}

MidpStatus vm_mirror(VmThread *thread, VmClass *class, void *result)
{
    if (!class->mirror) {
        VmMirror *mirror;
        MIDP_TRY(vm_new(thread, "java/lang/Class", &mirror));
        MIDP_TRY(vm_pin(thread, mirror));
        mirror->mirrored = class;
        class->mirror = &mirror->object;
    }
    return vm_give(thread, class->mirror, result);
}

/* ---- Hash codes and locks ---- */

/* NULL if there is no memory. */
static VmIdentity *identity_of(Vm *vm, VmObject *object)
{
    if (object->identity)
        return &vm->identities[object->identity - 1];
    if (!vm->free_identity) {
        VmIdentity *identities = midp_array_make_room(vm->identities, vm->identity_count,
                                                      &vm->identity_capacity, sizeof *identities);
        if (!identities)
            return NULL;
        vm->identities = identities;
        identities[vm->identity_count++] = (VmIdentity){.hash = 0};
        vm->free_identity = (uint32_t)vm->identity_count;
    }
    VmIdentity *identity = &vm->identities[vm->free_identity - 1];
    object->identity = vm->free_identity & VM_MAX_IDENTITY;
    vm->free_identity = identity->hash;
    *identity = (VmIdentity){.object = object};
    return identity;
}

MidpStatus vm_identity_hash(VmThread *thread, VmObject *object, int32_t *hash)
{
    VmIdentity *identity = identity_of(thread->vm, object);
    if (!identity)
        return midp_fail_memory(thread->vm->phone);
    if (!identity->hash)
        identity->hash = (uint32_t)midp_next_identity_hash(&thread->vm->hashes_given);
    *hash = (int32_t)identity->hash;
    return MIDP_OK;
}

MidpStatus vm_monitor(VmThread *thread, VmObject *object, MidpMonitor **monitor)
{
    VmIdentity *identity = identity_of(thread->vm, object);
    if (!identity)
        return midp_fail_memory(thread->vm->phone);
    bool is_new = !identity->monitor;
    if (is_new)
        MIDP_TRY(midp_monitor_new(thread->vm->phone, &identity->monitor));
    *monitor = identity->monitor;
    return is_new ? vm_charge(thread, midp_object_size(*monitor)) : MIDP_OK;
}
