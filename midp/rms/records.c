/* RecordStore: the calls about one record. */
#include "base/integers.h"
#include "base/trace.h"
#include "rms/record_store.h"

#include <inttypes.h>
#include <string.h>
#include <xxhash.h>

static MidpStatus find(const MidpRecordStore *store, int32_t id, const MidpRecord **record)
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
    MidpQuoted name = midp_trace_quote(midp_text_from_string(store->contents->name.text));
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

/* `change` comes with what it says about the record, and gets here what it says about the store. */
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
    return midp_watchers_notify(store, MIDP_RECORD_ADDED, change.id);
}

MidpStatus midp_record_store_set_record(MidpRecordStore *store, int32_t id, const int8_t *data,
                                        int32_t data_length, int32_t offset, int32_t length)
{
    const MidpRecord *old;
    MIDP_TRY(find(store, id, &old));
    MidpStoreChange change = {.id = id};
    MIDP_TRY(take_bytes(store->object.phone, data, data_length, offset, length, &change));
    MIDP_TRY(make_change(store, MIDP_RECORD_CHANGED, change));
    return midp_watchers_notify(store, MIDP_RECORD_CHANGED, id);
}

MidpStatus midp_record_store_delete_record(MidpRecordStore *store, int32_t id)
{
    const MidpRecord *old;
    MIDP_TRY(find(store, id, &old));
    MIDP_TRY(make_change(store, MIDP_RECORD_DELETED, (MidpStoreChange){.id = id}));
    return midp_watchers_notify(store, MIDP_RECORD_DELETED, id);
}

MidpStatus midp_record_store_get_record(MidpRecordStore *store, int32_t id, const int8_t **data,
                                        int32_t *length)
{
    const MidpRecord *record;
    MIDP_TRY(find(store, id, &record));
    *data = record->data;
    *length = record->size;
    return MIDP_OK;
}

MidpStatus midp_record_store_get_record_into(MidpRecordStore *store, int32_t id, int8_t *buffer,
                                             int32_t buffer_length, int32_t offset, int32_t *length)
{
    const MidpRecord *record;
    MIDP_TRY(find(store, id, &record));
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
