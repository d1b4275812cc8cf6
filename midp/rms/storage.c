/* The contents of the suite's record stores. Every change has three steps: allocate, ask the host,
 * and then do what can no longer fail. */
#include "rms/rms.h"

#include "base/base.h"

#include <stdlib.h>
#include <string.h>

/* ---- Finding stores and records ---- */

bool midp_store_is_of_files(const char *name)
{
    return strcmp(name, MIDP_STORE_OF_FILES) == 0;
}

bool midp_store_name_from(const char *text, MidpStoreName *name)
{
    MidpText units = midp_text_from_string(text);
    if (units.length > MIDP_STORE_NAME_LENGTH && !midp_store_is_of_files(text))
        return false;
    char *end = name->text;
    while (units.length > 0)
        end = midp_text_append_unit(name->text, end, midp_text_next(&units));
    *end = '\0';
    return true;
}

/* As String.compareTo. */
static int32_t compare_names(const char *first, const char *second)
{
    return midp_text_compare(midp_text_from_string(first), midp_text_from_string(second));
}

/* Where the store is, or would go. */
static size_t store_index(const MidpStorage *storage, const char *name)
{
    size_t low = 0, high = storage->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (compare_names(storage->stores[middle]->name.text, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static size_t record_index(const MidpStoreContents *contents, int32_t id)
{
    size_t low = 0, high = contents->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (contents->records[middle]->id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

MidpStoreContents *midp_storage_find(const MidpStorage *storage, const char *name)
{
    size_t place = store_index(storage, name);
    bool found =
        place < storage->count && compare_names(storage->stores[place]->name.text, name) == 0;
    return found ? storage->stores[place] : NULL;
}

MidpRecord *midp_storage_find_record(const MidpStoreContents *contents, int32_t id)
{
    size_t place = record_index(contents, id);
    bool found = place < contents->count && contents->records[place]->id == id;
    return found ? contents->records[place] : NULL;
}

/* ---- Changes ---- */

/* The bytes that a change adds, or takes away if negative. */
static int64_t growth(const MidpStoreContents *contents, const MidpStoreChange *change)
{
    if (change->kind == MIDP_STORE_CREATE)
        return MIDP_STORAGE_STORE_OVERHEAD;
    if (change->kind == MIDP_STORE_DELETE)
        return -contents->size;
    const MidpRecord *old = midp_storage_find_record(contents, change->id);
    int64_t before = old ? MIDP_STORAGE_RECORD_OVERHEAD + old->size : 0;
    if (change->kind == MIDP_STORE_DELETE_RECORD)
        return -before;
    return MIDP_STORAGE_RECORD_OVERHEAD + (int64_t)change->size - before;
}

static bool has_room(const MidpStorage *storage, const MidpStoreChange *change)
{
    const MidpStoreContents *contents = midp_storage_find(storage, change->name);
    return storage->size + growth(contents, change) <= MIDP_STORAGE_CAPACITY;
}

/* Must be called before the records change, since it compares the change with them. */
static void update_totals(MidpStorage *storage, MidpStoreContents *contents,
                          const MidpStoreChange *change)
{
    int32_t bytes = (int32_t)growth(contents, change);
    storage->size += bytes;
    contents->size += bytes;
    contents->version = change->version;
    contents->next_id = change->next_id;
    contents->last_modified = change->last_modified;
}

static MidpStatus ask_host(MidpPhone *phone, const MidpStoreChange *change, bool is_restored)
{
    if (is_restored || !phone->host.store_changed)
        return MIDP_OK;
    phone->failure.status = MIDP_OK;
    MidpStatus status = phone->host.store_changed(phone->host.context, change);
    if (status == MIDP_OK)
        return MIDP_OK;
    bool host_said_why = phone->failure.status == status;
    return midp_fail(phone, status, "%s",
                     host_said_why ? midp_status_message(phone) : "the change could not be saved");
}

static void free_contents(MidpStoreContents *contents)
{
    free(contents->records);
    free(contents);
}

static void visit_storage(const MidpStorage *storage, const MidpVisitor *visitor)
{
    for (size_t index = 0; index < storage->count; index++)
        midp_visit_object(visitor, storage->stores[index]->open);
    midp_enumerations_visit_busy(storage->busy, visitor);
}

static void free_storage(MidpStorage *storage)
{
    for (size_t index = 0; index < storage->count; index++)
        free_contents(storage->stores[index]);
    free(storage->stores);
    free(storage->names);
}

static const struct MidpStorageMethods storage_methods = {visit_storage, free_storage};

static MidpStatus create_store(MidpPhone *phone, const MidpStoreChange *change, bool is_restored)
{
    MidpStorage *storage = phone->storage;
    MidpStoreContents **stores =
        midp_array_make_room(storage->stores, storage->count, &storage->capacity, sizeof(void *));
    if (!stores)
        return midp_fail_memory(phone);
    storage->stores = stores;
    storage->methods = &storage_methods;
    MidpStoreContents *contents = calloc(1, sizeof *contents);
    MidpStatus status = contents ? ask_host(phone, change, is_restored) : midp_fail_memory(phone);
    if (!contents || status != MIDP_OK) {
        free(contents);
        return status;
    }
    midp_store_name_from(change->name, &contents->name);
    update_totals(storage, contents, change);
    size_t place = store_index(storage, change->name);
    memmove(stores + place + 1, stores + place, (storage->count++ - place) * sizeof(void *));
    stores[place] = contents;
    return MIDP_OK;
}

static void delete_store(MidpStorage *storage, MidpStoreContents *contents)
{
    size_t place = store_index(storage, contents->name.text);
    memmove(storage->stores + place, storage->stores + place + 1,
            (--storage->count - place) * sizeof(void *));
    for (size_t index = 0; index < contents->count; index++)
        midp_release(contents->records[index]);
    free_contents(contents);
}

static void free_record(void *object)
{
    MidpRecord *record = object;
    free(record->data);
}

static const MidpClass record_class = {.size = sizeof(MidpRecord), .free = free_record};

static MidpRecord *new_record(MidpPhone *phone, const MidpStoreChange *change)
{
    MidpRecord *record = midp_object_new(phone, &record_class);
    if (!record)
        return NULL;
    record->id = change->id;
    record->size = change->size;
    if (change->size == 0)
        return record;
    record->data = malloc((size_t)change->size);
    if (!record->data) {
        midp_release(record);
        return NULL;
    }
    memcpy(record->data, change->data, (size_t)change->size);
    return record;
}

static MidpStatus put_record(MidpPhone *phone, MidpStoreContents *contents,
                             const MidpStoreChange *change, bool is_restored)
{
    MidpRecord **records = midp_array_make_room(contents->records, contents->count,
                                                &contents->capacity, sizeof(void *));
    if (!records)
        return midp_fail_memory(phone);
    contents->records = records;
    MidpRecord *record = new_record(phone, change);
    if (!record)
        return midp_fail_memory(phone);
    MIDP_TRY(midp_object_check(record, ask_host(phone, change, is_restored)));

    update_totals(phone->storage, contents, change);
    size_t place = record_index(contents, change->id);
    if (place == contents->count) /* ids only rise, so a new record is always the last */
        contents->count++;
    else
        midp_release(records[place]);
    records[place] = record;
    return MIDP_OK;
}

static void delete_record(MidpStoreContents *contents, int32_t id)
{
    size_t place = record_index(contents, id);
    midp_release(contents->records[place]);
    memmove(contents->records + place, contents->records + place + 1,
            (--contents->count - place) * sizeof(void *));
}

/* The host is not asked about a change that it is restoring. */
static MidpStatus apply_change(MidpPhone *phone, const MidpStoreChange *change, bool is_restored)
{
    if (change->kind == MIDP_STORE_CREATE)
        return create_store(phone, change, is_restored);
    MidpStoreContents *contents = midp_storage_find(phone->storage, change->name);
    if (change->kind == MIDP_STORE_PUT_RECORD)
        return put_record(phone, contents, change, is_restored);

    MIDP_TRY(ask_host(phone, change, is_restored));
    update_totals(phone->storage, contents, change);
    if (change->kind == MIDP_STORE_DELETE)
        delete_store(phone->storage, contents);
    else
        delete_record(contents, change->id);
    return MIDP_OK;
}

MidpStatus midp_storage_change(MidpPhone *phone, const MidpStoreChange *change)
{
    if (!has_room(phone->storage, change))
        return midp_fail(phone, MIDP_RECORD_STORE_FULL_EXCEPTION,
                         "the suite's record stores have only %d of their %d bytes left",
                         MIDP_STORAGE_CAPACITY - phone->storage->size, MIDP_STORAGE_CAPACITY);
    return apply_change(phone, change, false);
}

/* ---- For the host: restoring the stores, and describing them ---- */

/* These two say why the phone could not have made a change, or give NULL. */
static const char *record_error(const MidpStoreContents *contents, const MidpStoreChange *change)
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

static const char *change_error(const MidpStorage *storage, const MidpStoreChange *change)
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
        return record_error(contents, change);
    return change->kind == MIDP_STORE_DELETE ? NULL : "it is of no known kind";
}

MidpStatus midp_storage_restore(MidpPhone *phone, const MidpStoreChange *change)
{
    const char *error = change_error(phone->storage, change);
    if (!error && !has_room(phone->storage, change))
        error = "there is no room";
    if (error)
        return midp_throw(phone, MIDP_RECORD_STORE_EXCEPTION, "cannot restore a change: %s", error);
    return apply_change(phone, change, true);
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
    const MidpStorage *storage = phone->storage;
    const MidpStoreContents *wanted = name ? midp_storage_find(storage, name) : NULL;
    for (size_t index = 0; index < storage->count; index++)
        if (!name || storage->stores[index] == wanted)
            MIDP_TRY(describe_store(storage->stores[index], take, context));
    return MIDP_OK;
}
