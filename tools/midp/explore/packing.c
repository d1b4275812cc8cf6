#include "packing.h"

#include <string.h>

size_t packed_size(size_t size)
{
    return (size + _Alignof(max_align_t) - 1) / _Alignof(max_align_t) * _Alignof(max_align_t);
}

/* A store's name, or a record's data. */
static size_t size_of_contents(const MidpStoreChange *change)
{
    return change->kind == MIDP_STORE_CREATE ? strlen(change->name) + 1 : (size_t)change->size;
}

size_t script_packed_size(const MidpScript *script)
{
    size_t size = packed_size(script->saves.count * sizeof(MidpRecordedChange));
    for (size_t index = 0; index < script->saves.count; index++)
        size += packed_size(size_of_contents(&script->saves.changes[index].change));
    return size + packed_size(script->count * sizeof(MidpInput));
}

static void *put(char **room, const void *bytes, size_t size)
{
    void *place = *room;
    *room += packed_size(size);
    return size > 0 ? memcpy(place, bytes, size) : place;
}

MidpScript script_pack(const MidpScript *script, void *room)
{
    char *next = room;
    MidpScript copy = *script;
    copy.saves.changes =
        put(&next, script->saves.changes, script->saves.count * sizeof(MidpRecordedChange));
    const char *store = NULL;
    for (size_t index = 0; index < copy.saves.count; index++) {
        MidpStoreChange *change = &copy.saves.changes[index].change;
        if (change->kind == MIDP_STORE_CREATE)
            store = put(&next, change->name, size_of_contents(change));
        else
            change->data = put(&next, change->data, size_of_contents(change));
        change->name = store;
    }
    copy.capacity = copy.count;
    copy.inputs = put(&next, script->inputs, script->count * sizeof(MidpInput));
    return copy;
}
