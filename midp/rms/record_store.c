/* RecordStore: opening and deleting stores, their records, and their listeners. */
#include "rms/rms.h"

#include "base/base.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

/* ---- Watchers: listeners, and enumerations that are kept updated ---- */

/* A limit on the cost of a change, which goes to every watcher. */
enum { MAX_WATCHERS = 4096 };

static bool are_same(const MidpWatcher *a, const MidpWatcher *b)
{
    return a->enumeration == b->enumeration && a->context == b->context &&
           a->listener.record_added == b->listener.record_added &&
           a->listener.record_changed == b->listener.record_changed &&
           a->listener.record_deleted == b->listener.record_deleted;
}

/* Returns the number of watchers if it is not among them. */
static size_t watcher_index(const MidpRecordStore *store, const MidpWatcher *watcher)
{
    size_t index = 0;
    while (index < store->watcher_count && !are_same(&store->watchers[index], watcher))
        index++;
    return index;
}

MidpStatus midp_watchers_add(MidpRecordStore *store, MidpWatcher watcher)
{
    if (!store->contents || watcher_index(store, &watcher) < store->watcher_count)
        return MIDP_OK;
    if (store->watcher_count == MAX_WATCHERS)
        return midp_fail(store->object.phone, MIDP_OUT_OF_MEMORY_ERROR,
                         "a store can have at most %d listeners and updated enumerations",
                         MAX_WATCHERS);
    MidpWatcher *watchers = midp_array_make_room(store->watchers, store->watcher_count,
                                                 &store->watcher_capacity, sizeof *watchers);
    if (!watchers)
        return midp_fail_memory(store->object.phone);
    store->watchers = watchers;
    watcher.number = ++store->watchers_added;
    midp_retain(watcher.enumeration);
    watchers[store->watcher_count++] = watcher;
    return MIDP_OK;
}

void midp_watchers_remove(MidpRecordStore *store, MidpWatcher watcher)
{
    size_t index = watcher_index(store, &watcher);
    if (index == store->watcher_count)
        return;
    memmove(store->watchers + index, store->watchers + index + 1,
            (--store->watcher_count - index) * sizeof watcher);
    midp_release(watcher.enumeration);
}

static void remove_all_watchers(MidpRecordStore *store)
{
    while (store->watcher_count > 0)
        midp_release(store->watchers[--store->watcher_count].enumeration);
}

MidpStatus midp_record_store_add_record_listener(MidpRecordStore *store,
                                                 const MidpRecordListener *listener, void *context)
{
    if (!listener)
        return MIDP_OK;
    return midp_watchers_add(store, (MidpWatcher){.listener = *listener, .context = context});
}

void midp_record_store_remove_record_listener(MidpRecordStore *store,
                                              const MidpRecordListener *listener, void *context)
{
    if (listener)
        midp_watchers_remove(store, (MidpWatcher){.listener = *listener, .context = context});
}

/* Steps to the next watcher, up to the one numbered `last`. It goes by number, since a callback may
 * have moved the array about. */
static bool next_watcher(const MidpRecordStore *store, MidpWatcher *watcher, uint64_t last)
{
    size_t low = 0, high = store->watcher_count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (store->watchers[middle].number <= watcher->number)
            low = middle + 1;
        else
            high = middle;
    }
    if (low == store->watcher_count)
        return false;
    *watcher = store->watchers[low];
    return watcher->number <= last;
}

static MidpStatus call_listener(const MidpWatcher *watcher, MidpRecordStore *store,
                                MidpRecordEvent event, int32_t id)
{
    MidpStatus (*const callbacks[])(void *, MidpRecordStore *, int32_t) = {
        [MIDP_RECORD_ADDED] = watcher->listener.record_added,
        [MIDP_RECORD_CHANGED] = watcher->listener.record_changed,
        [MIDP_RECORD_DELETED] = watcher->listener.record_deleted,
    };
    return callbacks[event] ? callbacks[event](watcher->context, store, id) : MIDP_OK;
}

static MidpStatus call_watchers(MidpRecordStore *store, MidpRecordEvent event, int32_t id)
{
    uint64_t last = store->watchers_added;
    int32_t version = store->contents->version;
    for (MidpWatcher watcher = {0}; next_watcher(store, &watcher, last);)
        if (watcher.enumeration)
            MIDP_TRY(midp_enumeration_follow(watcher.enumeration, event, id, version));
    for (MidpWatcher watcher = {0}; next_watcher(store, &watcher, last);)
        MIDP_TRY(call_listener(&watcher, store, event, id));
    return MIDP_OK;
}

/* Tells the enumerations, and then the listeners, of the latest change. */
static MidpStatus notify_watchers(MidpRecordStore *store, MidpRecordEvent event, int32_t id)
{
    MidpStatus status = call_watchers(midp_retain(store), event, id);
    midp_release(store);
    return status;
}

/* ---- The store as a whole ---- */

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
                     midp_trace_quote_string(name).literal);
}

static MidpStatus change_store(MidpPhone *phone, MidpStoreChangeKind kind, const char *name)
{
    MidpStoreChange change = {
        .kind = kind, .name = name, .next_id = 1, .last_modified = midp_phone_date(phone)};
    MIDP_TRY(midp_storage_change(phone, &change));
    MIDP_TRACE(phone, "%s %s", kind == MIDP_STORE_CREATE ? "openRecordStore" : "deleteRecordStore",
               midp_trace_quote_string(name).literal);
    return MIDP_OK;
}

static MidpStatus open_first(MidpPhone *phone, const char *name, MidpRecordStore **store)
{
    MidpRecordStore *made = midp_object_new(phone, &store_class);
    if (!made)
        return midp_fail_memory(phone);
    if (!midp_storage_find(phone->storage, name))
        MIDP_TRY(midp_object_check(made, change_store(phone, MIDP_STORE_CREATE, name)));
    made->contents = midp_storage_find(phone->storage, name);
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
    MidpStoreContents *contents = midp_storage_find(phone->storage, wanted.text);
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
    remove_all_watchers(store);
    midp_release(store);
    return MIDP_OK;
}

MidpStatus midp_record_store_delete_record_store(MidpPhone *phone, const char *name)
{
    if (!name)
        return midp_fail_null(phone, "the name");
    const MidpStoreContents *contents = midp_storage_find(phone->storage, name);
    if (!contents || midp_store_is_of_files(contents->name.text))
        return fail_not_found(phone, name);
    if (contents->open)
        return midp_fail(phone, MIDP_RECORD_STORE_EXCEPTION, "the record store %s is open",
                         midp_trace_quote_string(name).literal);
    MidpStoreName copy = contents->name; /* the trace needs it after the store has gone */
    return change_store(phone, MIDP_STORE_DELETE, copy.text);
}

MidpStatus midp_record_store_list_record_stores(MidpPhone *phone, const char *const **names,
                                                int32_t *count)
{
    MidpStorage *storage = phone->storage;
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
    *size = MIDP_STORAGE_CAPACITY - store->object.phone->storage->size;
    return MIDP_OK;
}

/* ---- One record ---- */

static MidpStatus find_record(const MidpRecordStore *store, int32_t id, const MidpRecord **record)
{
    MIDP_TRY(midp_record_store_check_open(store));
    *record = midp_storage_find_record(store->contents, id);
    if (*record)
        return MIDP_OK;
    midp_fail(store->object.phone, MIDP_INVALID_RECORD_ID_EXCEPTION, "there is no record %d", id);
    return MIDP_INVALID_RECORD_ID_EXCEPTION;
}

static void trace_change(const MidpRecordStore *store, MidpRecordEvent event, int32_t id)
{
    MidpQuoted name = midp_trace_quote_string(store->contents->name.text);
    const MidpRecord *record = midp_storage_find_record(store->contents, id);
    if (!record) {
        midp_trace(store->object.phone, "deleteRecord %s %d", name.literal, id);
        return;
    }
    uint64_t hash = XXH3_64bits(record->data, (size_t)record->size);
    midp_trace(store->object.phone, "%s %s %d %d:%016" PRIx64,
               event == MIDP_RECORD_ADDED ? "addRecord" : "setRecord", name.literal, id,
               record->size, hash);
}

/* The caller fills in the change's id and data. This adds the store's part, and makes the change.
 */
static MidpStatus make_change(MidpRecordStore *store, MidpRecordEvent event, MidpStoreChange change)
{
    MidpPhone *phone = store->object.phone;
    change.kind = event == MIDP_RECORD_DELETED ? MIDP_STORE_DELETE_RECORD : MIDP_STORE_PUT_RECORD;
    change.name = store->contents->name.text;
    change.version = midp_int_add(store->contents->version, 1);
    change.next_id = store->contents->next_id + (event == MIDP_RECORD_ADDED);
    change.last_modified = midp_phone_date(phone);
    MIDP_TRY(midp_storage_change(phone, &change));
    if (midp_is_tracing(phone))
        trace_change(store, event, change.id);
    return MIDP_OK;
}

static MidpStatus take_bytes(MidpPhone *phone, const int8_t *data, int32_t data_length,
                             int32_t offset, int32_t length, MidpStoreChange *change)
{
    if (!data)
        return length == 0 ? MIDP_OK : midp_fail_null(phone, "the data");
    MIDP_TRY(midp_check_range(phone, MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION, data_length, offset,
                              length));
    change->data = length > 0 ? data + offset : NULL;
    change->size = length;
    return MIDP_OK;
}

MidpStatus midp_record_store_add_record(MidpRecordStore *store, const int8_t *data,
                                        int32_t data_length, int32_t offset, int32_t length,
                                        int32_t *id)
{
    MidpPhone *phone = store->object.phone;
    MIDP_TRY(midp_record_store_check_open(store));
    MidpStoreChange change = {.id = store->contents->next_id};
    MIDP_TRY(take_bytes(phone, data, data_length, offset, length, &change));
    if (change.id == INT32_MAX)
        return midp_fail(phone, MIDP_RECORD_STORE_FULL_EXCEPTION, "every record id has been used");
    MIDP_TRY(make_change(store, MIDP_RECORD_ADDED, change));
    if (id)
        *id = change.id;
    return notify_watchers(store, MIDP_RECORD_ADDED, change.id);
}

MidpStatus midp_record_store_set_record(MidpRecordStore *store, int32_t id, const int8_t *data,
                                        int32_t data_length, int32_t offset, int32_t length)
{
    const MidpRecord *old;
    MIDP_TRY(find_record(store, id, &old));
    MidpStoreChange change = {.id = id};
    MIDP_TRY(take_bytes(store->object.phone, data, data_length, offset, length, &change));
    MIDP_TRY(make_change(store, MIDP_RECORD_CHANGED, change));
    return notify_watchers(store, MIDP_RECORD_CHANGED, id);
}

MidpStatus midp_record_store_delete_record(MidpRecordStore *store, int32_t id)
{
    const MidpRecord *old;
    MIDP_TRY(find_record(store, id, &old));
    MIDP_TRY(make_change(store, MIDP_RECORD_DELETED, (MidpStoreChange){.id = id}));
    return notify_watchers(store, MIDP_RECORD_DELETED, id);
}

MidpStatus midp_record_store_get_record(MidpRecordStore *store, int32_t id, const int8_t **data,
                                        int32_t *length)
{
    const MidpRecord *record;
    MIDP_TRY(find_record(store, id, &record));
    *data = record->data;
    *length = record->size;
    return MIDP_OK;
}

MidpStatus midp_record_store_get_record_into(MidpRecordStore *store, int32_t id, int8_t *buffer,
                                             int32_t buffer_length, int32_t offset, int32_t *length)
{
    const MidpRecord *record;
    MIDP_TRY(find_record(store, id, &record));
    if (!buffer)
        return midp_fail_null(store->object.phone, "the buffer");
    MIDP_TRY(midp_check_range(store->object.phone, MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION,
                              buffer_length, offset, record->size));
    if (record->size > 0)
        memcpy(buffer + offset, record->data, (size_t)record->size);
    *length = record->size;
    return MIDP_OK;
}

MidpStatus midp_record_store_get_record_size(MidpRecordStore *store, int32_t id, int32_t *size)
{
    const int8_t *data;
    return midp_record_store_get_record(store, id, &data, size);
}
