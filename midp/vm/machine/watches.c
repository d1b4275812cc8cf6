/* Finds the fields that a trace is to watch, and follows their objects' lives. */
#include "phone/phone.h"
#include "vm/machine/internal.h"

#include <string.h>

/* A field is named by its key, or as "Class.field", with or without the package. */
static bool is_called(const VmField *field, const char *wanted)
{
    VmKey key;
    vm_key(field->owner->name, field->member, &key);
    if (strcmp(key.text, wanted) == 0)
        return true;
    VmName name;
    *strchr(key.text, ':') = '\0';
    vm_dotted_name(key.text, &name);
    return strcmp(name.text, wanted) == 0 || strcmp(midp_path_last_part(key.text), wanted) == 0;
}

/* Returns how many fields `wanted` could mean. */
static int32_t find_field(VmLoader *loader, const char *wanted, VmField **found)
{
    int32_t count = 0;
    for (const MidpResource *file = loader->suite->classes; file->name; file++) {
        VmClass *class = vm_loader_find(loader, file->name);
        for (int32_t index = 0; class && index < class->field_count; index++) {
            if (is_called(&class->fields[index], wanted)) {
                *found = &class->fields[index];
                count++;
            }
        }
    }
    return count;
}

bool vm_type_can_be_watched(const char *type)
{
    return strchr("ZBCSIJ", type[type[0] == '[']);
}

const char *vm_find_watched_field(VmLoader *loader, const char *wanted, VmField **field)
{
    int32_t count = find_field(loader, wanted, field);
    if (count != 1)
        return count == 0 ? "the game has no such field"
                          : "several fields have that name; give its name from --names";
    return vm_type_can_be_watched((*field)->member->descriptor)
               ? NULL
               : "only numbers, booleans and plain arrays of them can be watched";
}

/* ---- Watches ---- */

static MidpWatched follow_array(void *context, MidpWatched watched)
{
    const VmObject *array =
        vm_heap_object(&((Vm *)context)->heap, *(const VmReference *)watched.place);
    return (MidpWatched){vm_elements(array), watched.type, vm_length(array)};
}

/* A field of any type but long fills a slot. */
static void watch(MidpWatchedField *watched, const VmField *field, const void *place)
{
    const char *type = field->member->descriptor;
    if (type[0] == '[')
        midp_watch_add(watched, (MidpWatch){.watched = {place, type[1], 0},
                                            .follow = follow_array,
                                            .context = vm_of_class(field->owner)});
    else
        midp_watch_add(watched, (MidpWatch){.watched = {place, type[0] == 'J' ? 'J' : 'I', -1}});
}

void vm_watches_begin(Vm *vm)
{
    MidpWatches *watches = vm->phone->watches;
    vm->watched = watches->count > 0
                      ? midp_arena_allocate(&vm->loader.arena, watches->count, sizeof(VmField *))
                      : NULL;
    for (size_t index = 0; vm->watched && index < watches->count; index++) {
        VmField *field = NULL;
        if (vm_find_watched_field(&vm->loader, watches->fields[index].key, &field) || !field)
            continue;
        if (field->member->access & VM_STATIC)
            watch(&watches->fields[index], field, field->value);
        else
            vm->watched[index] = field;
    }
}

void vm_watch_object(Vm *vm, VmObject *object)
{
    for (size_t index = 0; index < vm->phone->watches->count; index++) {
        const VmField *field = vm->watched[index];
        if (field && vm_class_extends(object->class, field->owner))
            watch(&vm->phone->watches->fields[index], field, (char *)object + field->offset);
    }
}

void vm_watches_drop_unmarked(Vm *vm)
{
    for (size_t number = 0; number < vm->phone->watches->count; number++) {
        const MidpWatchedField *watched = &vm->phone->watches->fields[number];
        for (size_t index = 0; vm->watched[number] && index < watched->count; index++) {
            MidpWatch *one = &watched->watches[index];
            const void *object = (const char *)one->watched.place - vm->watched[number]->offset;
            if (!one->has_ended && !((const VmObject *)object)->is_marked)
                midp_watch_end(one);
        }
    }
}
