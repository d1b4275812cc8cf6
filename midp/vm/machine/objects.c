/* Java's objects as C code makes and uses them: instances, arrays, strings and peers. */
#include "base/base.h"
#include "cldc/cldc.h"
#include "vm/machine/internal.h"

#include <inttypes.h>
#include <midp/monitor.h>
#include <string.h>

enum { MAX_IDENTITY = (1 << 29) - 1 };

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
    int64_t size = midp_min(midp_min(length, INT32_MAX) * class->element_size, INT32_MAX);
    *array = vm_allocate(thread, class, sizeof(VmObject) + (size_t)size);
    if (!*array)
        return MIDP_OUT_OF_MEMORY_ERROR;
    (*array)->length = (int32_t)length;
    vm_spend_on_bytes(thread, (size_t)size);
    return MIDP_OK;
}

MidpStatus vm_new_array(VmThread *thread, const char *class_name, int64_t length, void *result)
{
    Vm *vm = thread->vm;
    VmClass *class =
        class_name[1] == 'C' ? vm->loader.char_array_class : vm->loader.byte_array_class;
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
    const VmClass *class = object ? vm_loader_find(&thread->vm->loader, class_name) : NULL;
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
    object->identity = vm->free_identity & MAX_IDENTITY;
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

/* ---- Strings ---- */

MidpText vm_string_text(VmThread *thread, const VmString *string)
{
    static const uint16_t nothing = 0;
    VmObject *chars = string ? vm_load(thread, string->chars) : NULL;
    return midp_text_from_units(chars ? vm_elements(chars) : &nothing, vm_length(chars));
}

MidpStatus vm_require_text(VmThread *thread, const VmString *string, MidpText *text)
{
    *text = vm_string_text(thread, string);
    return vm_require(thread, string);
}

MidpStatus vm_string_of_array(VmThread *thread, VmObject *chars, void *result)
{
    VmString *string =
        (VmString *)vm_allocate(thread, thread->vm->loader.string_class, sizeof *string);
    if (!string)
        return MIDP_OUT_OF_MEMORY_ERROR;
    string->chars = vm_reference(thread, chars);
    return vm_give(thread, string, result);
}

/* Returns the end of the copy. */
static uint16_t *copy_units(uint16_t *units, MidpText text)
{
    if (text.units)
        return (uint16_t *)memcpy(units, text.units, (size_t)text.length * sizeof *units) +
               text.length;
    while (text.length > 0)
        *units++ = midp_text_next(&text);
    return units;
}

MidpStatus vm_new_joined_string(VmThread *thread, MidpText first, MidpText second, void *result)
{
    VmObject *chars;
    MIDP_TRY(vm_new_array(thread, "[C", first.length + second.length, &chars));
    copy_units(copy_units((uint16_t *)(chars + 1), first), second);
    return vm_string_of_array(thread, chars, result);
}

MidpStatus vm_new_string(VmThread *thread, MidpText text, void *result)
{
    return vm_new_joined_string(thread, text, (MidpText){.length = 0}, result);
}

MidpStatus vm_string_from_utf8(VmThread *thread, const char *utf8, void *result)
{
    return utf8 ? vm_new_string(thread, midp_text_from_string(utf8), result)
                : vm_give(thread, NULL, result);
}

/* The text is kept in a byte[], so that the collector frees it. */
MidpStatus vm_string_to_utf8(VmThread *thread, const VmString *string, const char **utf8)
{
    *utf8 = NULL;
    if (!string)
        return MIDP_OK;
    MidpText text = vm_string_text(thread, string);
    VmObject *bytes;
    MIDP_TRY(vm_new_array(thread, "[B", 3 * text.length + 1, &bytes));
    char *start = vm_elements(bytes), *end = start;
    while (text.length > 0)
        end = midp_text_append_unit(start, end, midp_text_next(&text));
    *utf8 = start;
    return MIDP_OK;
}

MidpStatus vm_intern(VmThread *thread, MidpTable *strings, const char *utf8, void *result)
{
    Vm *vm = thread->vm;
    void *string = midp_table_get(strings, utf8);
    if (!string) {
        MIDP_TRY(vm_string_from_utf8(thread, utf8, &string));
        MIDP_TRY(vm_pin(thread, string));
        if (!midp_table_put(strings, &vm->loader.arena, utf8, string))
            return midp_fail_memory(vm->phone);
    }
    return vm_give(thread, string, result);
}

MidpStatus vm_literal(VmThread *thread, const char *utf8, void *result)
{
    return vm_intern(thread, &thread->vm->literals, utf8, result);
}

/* ---- Peers ---- */

static void pair(VmPeer *peer, MidpObject *core)
{
    peer->object.is_peer = true;
    peer->core = core;
    core->collector.peer = peer;
}

MidpStatus vm_peer_attach(VmThread *thread, VmPeer *self, void *core)
{
    if (self->core) {
        midp_release(core);
        return midp_throw(thread->vm->phone, MIDP_ILLEGAL_STATE_EXCEPTION,
                          "the object was constructed before");
    }
    pair(self, core);
    return vm_charge(thread, midp_object_size(core));
}

MidpStatus vm_peer_of(VmThread *thread, const void *core, const char *class_name, void *result)
{
    MidpObject *object = (MidpObject *)core;
    if (!object || object->collector.peer)
        return vm_give(thread, object ? object->collector.peer : NULL, result);

    /* Retained first, since allocating the peer may collect the object's present owner. */
    VmPeer *peer;
    midp_retain(object);
    MidpStatus status = vm_new(thread, class_name, &peer);
    if (status != MIDP_OK) {
        midp_release(object);
        return status;
    }
    if (!object->type)
        MIDP_TRY(vm_pin(thread, peer)); /* it lasts as long as the phone */
    MIDP_TRY(vm_peer_attach(thread, peer, object));
    return vm_give(thread, peer, result);
}
