/* The host's side of the stores: bringing them back, and describing them. */
#include "phone/state.h"

/* These two say why the phone could not have made a change, or give NULL. */
static const char *fault_of_record(const MidpStoreContents *contents, const MidpStoreChange *change)
{
    bool exists = midp_storage_find_record(contents, change->id) != NULL;
    if (change->next_id < contents->next_id)
        return "the next id goes down";
    if (change->kind == MIDP_STORE_DELETE_RECORD)
        return exists ? NULL : "there is no such record";
    if (change->id < 1 || change->id >= change->next_id)
        return "the id was never given out";
    if (!exists && contents->count > 0 && contents->records[contents->count - 1]->id > change->id)
        return "the id is out of order";
    return change->size < 0 || (change->size > 0 && !change->data) ? "the data is missing" : NULL;
}

static const char *fault_of(const MidpStorage *storage, const MidpStoreChange *change)
{
    MidpStoreName name;
    if (!change->name || !midp_store_name_from(change->name, &name))
        return "the name is missing or too long";
    const MidpStoreContents *contents = midp_storage_find(storage, name.text);
    if (change->kind == MIDP_STORE_CREATE && contents)
        return "the store exists already";
    if (change->kind == MIDP_STORE_CREATE)
        return change->next_id < 1 ? "the next id is below 1" : NULL;
    if (!contents || contents->open)
        return contents ? "the store is open" : "there is no such store";
    if (change->kind == MIDP_STORE_PUT_RECORD || change->kind == MIDP_STORE_DELETE_RECORD)
        return fault_of_record(contents, change);
    return change->kind == MIDP_STORE_DELETE ? NULL : "it is of no known kind";
}

MidpStatus midp_storage_restore(MidpPhone *phone, const MidpStoreChange *change)
{
    const char *fault = fault_of(&phone->storage, change);
    if (!fault && !midp_storage_has_room(&phone->storage, change))
        fault = "there is no room";
    if (fault)
        return midp_throw(phone, MIDP_RECORD_STORE_EXCEPTION, "cannot restore a change: %s", fault);
    return midp_storage_apply(phone, change, true);
}

static MidpStatus describe_store(const MidpStoreContents *contents, MidpStoreChangeTaker take,
                                 void *context)
{
    MidpStoreChange change = {.kind = MIDP_STORE_CREATE,
                              .name = contents->name.text,
                              .version = contents->version,
                              .next_id = contents->next_id,
                              .last_modified = contents->last_modified};
    MIDP_TRY(take(context, &change));
    change.kind = MIDP_STORE_PUT_RECORD;
    for (size_t index = 0; index < contents->count; index++) {
        const MidpRecord *record = contents->records[index];
        change.id = record->id;
        change.size = record->size;
        change.data = record->data;
        MIDP_TRY(take(context, &change));
    }
    return MIDP_OK;
}

MidpStatus midp_storage_describe(const MidpPhone *phone, const char *name,
                                 MidpStoreChangeTaker take, void *context)
{
    const MidpStorage *storage = &phone->storage;
    const MidpStoreContents *wanted = name ? midp_storage_find(storage, name) : NULL;
    for (size_t index = 0; index < storage->count; index++)
        if (!name || storage->stores[index] == wanted)
            MIDP_TRY(describe_store(storage->stores[index], take, context));
    return MIDP_OK;
}
