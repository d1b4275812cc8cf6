/* RecordStore: the calls about a store as a whole. */
#include "rms/record_store.h"

#include "base/trace.h"

#include <stdlib.h>

static void visit_store(const void *object, const MidpVisitor *visitor)
{
    const MidpRecordStore *store = object;
    for (size_t index = 0; index < store->watcher_count; index++) {
        midp_visit_context(visitor, store->watchers[index].context);
        midp_visit_object(visitor, store->watchers[index].enumeration);
    }
}

static void free_store(void *object)
{
    MidpRecordStore *store = object;
    free(store->watchers);
}

static const MidpClass store_class = {
    .size = sizeof(MidpRecordStore), .visit = visit_store, .free = free_store};

static MidpQuoted quote(const char *name)
{
    return midp_trace_quote(midp_text_from_string(name));
}

static MidpStatus read_name(MidpPhone *phone, const char *text, MidpStoreName *name)
{
    if (!text)
        return midp_fail_null(phone, "the name");
    if (!midp_store_name_from(text, name) || midp_store_is_of_files(name->text))
        return midp_fail(phone, MIDP_RECORD_STORE_EXCEPTION,
                         "the name of a record store has at most %d characters",
                         MIDP_STORE_NAME_LENGTH);
    return MIDP_OK;
}

static MidpStatus fail_not_found(MidpPhone *phone, const char *name)
{
    return midp_fail(phone, MIDP_RECORD_STORE_NOT_FOUND_EXCEPTION, "there is no record store %s",
                     quote(name).literal);
}

static MidpStatus change_store(MidpPhone *phone, MidpStoreChangeKind kind, const char *name)
{
    MidpStoreChange change = {
        .kind = kind, .name = name, .next_id = 1, .last_modified = midp_phone_date(phone)};
    MIDP_TRY(midp_storage_change(phone, &change));
    MIDP_TRACE(phone, "%s %s", kind == MIDP_STORE_CREATE ? "openRecordStore" : "deleteRecordStore",
               quote(name).literal);
    return MIDP_OK;
}

static MidpStatus open_first(MidpPhone *phone, const char *name, MidpRecordStore **store)
{
    MidpRecordStore *made = midp_object_new(phone, &store_class);
    if (!made)
        return midp_fail_memory(phone);
    if (!midp_storage_find(&phone->storage, name))
        MIDP_TRY(midp_object_check(made, change_store(phone, MIDP_STORE_CREATE, name)));
    made->contents = midp_storage_find(&phone->storage, name);
    made->contents->open = made;
    made->opens = 1;
    *store = made;
    return MIDP_OK;
}

MidpStatus midp_record_store_open_record_store(MidpPhone *phone, const char *name,
                                               bool create_if_necessary, MidpRecordStore **store)
{
    MidpStoreName wanted = {0};
    MIDP_TRY(read_name(phone, name, &wanted));
    MidpStoreContents *contents = midp_storage_find(&phone->storage, wanted.text);
    if (!contents && !create_if_necessary)
        return fail_not_found(phone, wanted.text);
    if (!contents || !contents->open)
        return open_first(phone, wanted.text, store);
    contents->open->opens++;
    *store = contents->open;
    return MIDP_OK;
}

MidpStatus midp_record_store_check_open(const MidpRecordStore *store)
{
    if (store->contents)
        return MIDP_OK;
    midp_fail(store->object.phone, MIDP_RECORD_STORE_NOT_OPEN_EXCEPTION,
              "the record store is closed");
    return MIDP_RECORD_STORE_NOT_OPEN_EXCEPTION;
}

MidpStatus midp_record_store_close_record_store(MidpRecordStore *store)
{
    MIDP_TRY(midp_record_store_check_open(store));
    if (--store->opens > 0)
        return MIDP_OK;
    store->contents->open = NULL;
    store->contents = NULL;
    midp_watchers_remove_all(store);
    midp_release(store);
    return MIDP_OK;
}

MidpStatus midp_record_store_delete_record_store(MidpPhone *phone, const char *name)
{
    if (!name)
        return midp_fail_null(phone, "the name");
    const MidpStoreContents *contents = midp_storage_find(&phone->storage, name);
    if (!contents || midp_store_is_of_files(contents->name.text))
        return fail_not_found(phone, name);
    if (contents->open)
        return midp_fail(phone, MIDP_RECORD_STORE_EXCEPTION, "the record store %s is open",
                         quote(name).literal);
    MidpStoreName copy = contents->name; /* the trace needs it after the store has gone */
    return change_store(phone, MIDP_STORE_DELETE, copy.text);
}

MidpStatus midp_record_store_list_record_stores(MidpPhone *phone, const char *const **names,
                                                int32_t *count)
{
    MidpStorage *storage = &phone->storage;
    if (storage->names_capacity < storage->count) {
        const char **grown = realloc(storage->names, storage->count * sizeof *grown);
        if (!grown)
            return midp_fail_memory(phone);
        storage->names = grown;
        storage->names_capacity = storage->count;
    }
    *count = 0;
    for (size_t index = 0; index < storage->count; index++)
        if (!midp_store_is_of_files(storage->stores[index]->name.text))
            storage->names[(*count)++] = storage->stores[index]->name.text;
    *names = *count > 0 ? storage->names : NULL;
    return MIDP_OK;
}

MidpStatus midp_record_store_get_name(MidpRecordStore *store, const char **name)
{
    MIDP_TRY(midp_record_store_check_open(store));
    *name = store->contents->name.text;
    return MIDP_OK;
}

MidpStatus midp_record_store_get_version(MidpRecordStore *store, int32_t *version)
{
    MIDP_TRY(midp_record_store_check_open(store));
    *version = store->contents->version;
    return MIDP_OK;
}

MidpStatus midp_record_store_get_last_modified(MidpRecordStore *store, int64_t *date)
{
    MIDP_TRY(midp_record_store_check_open(store));
    *date = store->contents->last_modified;
    return MIDP_OK;
}

MidpStatus midp_record_store_get_num_records(MidpRecordStore *store, int32_t *count)
{
    MIDP_TRY(midp_record_store_check_open(store));
    *count = (int32_t)store->contents->count;
    return MIDP_OK;
}

MidpStatus midp_record_store_get_next_record_id(MidpRecordStore *store, int32_t *id)
{
    MIDP_TRY(midp_record_store_check_open(store));
    *id = store->contents->next_id;
    return MIDP_OK;
}

MidpStatus midp_record_store_get_size(MidpRecordStore *store, int32_t *size)
{
    MIDP_TRY(midp_record_store_check_open(store));
    *size = store->contents->size;
    return MIDP_OK;
}

MidpStatus midp_record_store_get_size_available(MidpRecordStore *store, int32_t *size)
{
    MIDP_TRY(midp_record_store_check_open(store));
    *size = MIDP_STORAGE_CAPACITY - store->object.phone->storage.size;
    return MIDP_OK;
}
