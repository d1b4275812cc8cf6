#include "record.h"

#include <string.h>

enum { VERSION = 1 };

/* ---- The store ---- */

static MidpStatus has_our_version(void *context, const int8_t *bytes, int32_t length, bool *matches)
{
    (void)context;
    *matches = length > 0 && bytes[0] == VERSION;
    return MIDP_OK;
}

/* InvalidRecordIDException if there is none. */
static MidpStatus find_our_record(MidpRecordStore *store, int32_t *id)
{
    MidpRecordEnumeration *records;
    MIDP_TRY(midp_record_store_enumerate_records(store, has_our_version, NULL, NULL, NULL, false,
                                                 &records));
    MidpStatus status = midp_record_enumeration_next_record_id(records, id);
    midp_release(records);
    return status;
}

static MidpStatus load_from(MidpRecordStore *store, Record *record)
{
    int32_t count, id, length;
    MIDP_TRY(midp_record_store_get_num_records(store, &count));
    if (count == 0) /* the store was made, but its first record was refused */
        return MIDP_RECORD_STORE_NOT_FOUND_EXCEPTION;
    int8_t bytes[1 + RECORD_CAPACITY];
    MIDP_TRY(find_our_record(store, &id));
    MIDP_TRY(midp_record_store_get_record_into(store, id, bytes, sizeof bytes, 0, &length));
    record->length = length - 1;
    memcpy(record->bytes, bytes + 1, (size_t)record->length);
    return MIDP_OK;
}

static MidpStatus save_to(MidpRecordStore *store, const Record *record)
{
    int8_t bytes[1 + RECORD_CAPACITY] = {VERSION};
    memcpy(bytes + 1, record->bytes, (size_t)record->length);
    int32_t id, length = 1 + record->length;
    MidpStatus status = find_our_record(store, &id);
    if (status == MIDP_INVALID_RECORD_ID_EXCEPTION)
        return midp_record_store_add_record(store, bytes, length, 0, length, NULL);
    MIDP_TRY(status);
    return midp_record_store_set_record(store, id, bytes, length, 0, length);
}

/* Java's `finally`: the store is closed whatever became of the work. */
static MidpStatus close_after(MidpStatus work, MidpRecordStore *store)
{
    MIDP_TRY(midp_record_store_close_record_store(store));
    return work;
}

MidpStatus record_load(MidpPhone *phone, const char *name, Record *record)
{
    MidpRecordStore *store;
    MIDP_TRY(midp_record_store_open_record_store(phone, name, false, &store));
    return close_after(load_from(store, record), store);
}

MidpStatus record_save(MidpPhone *phone, const char *name, const Record *record)
{
    MidpRecordStore *store;
    MIDP_TRY(midp_record_store_open_record_store(phone, name, true, &store));
    return close_after(save_to(store, record), store);
}

/* ---- The bytes ---- */

int32_t record_read_number(Record *record, int32_t size, int32_t most)
{
    int64_t number = 0;
    for (; size > 0 && record->position < record->length; size--)
        number = number << 8 | record->bytes[record->position++];
    if (size == 0 && number <= most)
        return (int32_t)number;
    record->is_damaged = true;
    return 0;
}

void record_read_text(Record *record, char *text, int32_t text_size)
{
    int32_t length = record_read_number(record, 1, text_size - 1);
    for (int32_t index = 0; index < length; index++)
        text[index] = (char)record_read_number(record, 1, UINT8_MAX);
    text[length] = '\0';
}

bool record_was_sound(const Record *record)
{
    return !record->is_damaged && record->position == record->length;
}

void record_write_number(Record *record, int32_t size, int32_t number)
{
    while (size-- > 0)
        record->bytes[record->length++] = (uint8_t)(number >> 8 * size);
}

void record_write_text(Record *record, const char *text)
{
    record_write_number(record, 1, (int32_t)strlen(text));
    for (; *text; text++)
        record_write_number(record, 1, (uint8_t)*text);
}
