/* Keeps the options and the high scores in record stores. saves.h has the format. */
#include "saves.h"

#include <midp/midp.h>
#include <string.h>

enum { VERSION = 1, RECORD_CAPACITY = 256 };

/* Starts as all zero. The version, which comes first in the store, is not among the bytes. */
typedef struct {
    uint8_t bytes[RECORD_CAPACITY];
    int32_t length, position;
    bool is_damaged; /* a read went past the end, or found a value out of range */
} Record;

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

/* RecordStoreNotFoundException if nothing was ever saved under that name. */
static MidpStatus record_load(MidpPhone *phone, const char *name, Record *record)
{
    MidpRecordStore *store;
    MIDP_TRY(midp_record_store_open_record_store(phone, name, false, &store));
    return close_after(load_from(store, record), store);
}

static MidpStatus record_save(MidpPhone *phone, const char *name, const Record *record)
{
    MidpRecordStore *store;
    MIDP_TRY(midp_record_store_open_record_store(phone, name, true, &store));
    return close_after(save_to(store, record), store);
}

/* ---- The bytes, as a Java game would handle them through its data streams ---- */

/* A number of `size` bytes, from 0 to `max`. Anything else marks the record, and gives 0. */
static int32_t record_read_number(Record *record, int32_t size, int32_t max)
{
    int64_t number = 0;
    for (; size > 0 && record->position < record->length; size--)
        number = number << 8 | record->bytes[record->position++];
    if (size == 0 && number <= max)
        return (int32_t)number;
    record->is_damaged = true;
    return 0;
}

static void record_read_text(Record *record, char *text, int32_t text_size)
{
    int32_t length = record_read_number(record, 1, text_size - 1);
    for (int32_t index = 0; index < length; index++)
        text[index] = (char)record_read_number(record, 1, UINT8_MAX);
    text[length] = '\0';
}

/* Whether all of it has been read, and made sense. */
static bool record_was_valid(const Record *record)
{
    return !record->is_damaged && record->position == record->length;
}

/* The caller sees to it that there is room. */
static void record_write_number(Record *record, int32_t size, int32_t number)
{
    while (size-- > 0)
        record->bytes[record->length++] = (uint8_t)(number >> 8 * size);
}

static void record_write_text(Record *record, const char *text)
{
    record_write_number(record, 1, (int32_t)strlen(text));
    for (; *text; text++)
        record_write_number(record, 1, (uint8_t)*text);
}

/* ---- The options and the scores ---- */

enum { POINTS_SIZE = 4 };

_Static_assert(NAME_SIZE + 1 + SCORE_COUNT * (POINTS_SIZE + 1 + NAME_SIZE) <= RECORD_CAPACITY,
               "a full table of scores fits in a record");

bool options_load(MidpPhone *phone, Options *options)
{
    *options = (Options){.difficulty = NORMAL, .blow_test = TEST_CENTRE};
    Record record = {0};
    MidpStatus status = record_load(phone, "options", &record);
    if (status != MIDP_OK)
        return status == MIDP_RECORD_STORE_NOT_FOUND_EXCEPTION;

    Options saved;
    saved.difficulty = (Difficulty)record_read_number(&record, 1, DIFFICULTY_COUNT - 1);
    saved.blow_test = (BlowTest)record_read_number(&record, 1, TEST_COUNT - 1);
    saved.shows_overlay = record_read_number(&record, 1, 1);
    if (record_was_valid(&record))
        *options = saved;
    return record_was_valid(&record);
}

MidpStatus options_save(MidpPhone *phone, const Options *options)
{
    Record record = {0};
    record_write_number(&record, 1, options->difficulty);
    record_write_number(&record, 1, options->blow_test);
    record_write_number(&record, 1, options->shows_overlay);
    return record_save(phone, "options", &record);
}

bool scores_load(MidpPhone *phone, Scores *scores)
{
    *scores = (Scores){0};
    Record record = {0};
    MidpStatus status = record_load(phone, "scores", &record);
    if (status != MIDP_OK)
        return status == MIDP_RECORD_STORE_NOT_FOUND_EXCEPTION;

    Scores saved = {0};
    record_read_text(&record, saved.last_name, NAME_SIZE);
    saved.count = record_read_number(&record, 1, SCORE_COUNT);
    for (Score *score = saved.best; score < saved.best + saved.count; score++) {
        score->points = record_read_number(&record, POINTS_SIZE, INT32_MAX);
        score->difficulty = (Difficulty)record_read_number(&record, 1, DIFFICULTY_COUNT - 1);
        record_read_text(&record, score->name, NAME_SIZE);
    }
    if (record_was_valid(&record))
        *scores = saved;
    return record_was_valid(&record);
}

MidpStatus scores_save(MidpPhone *phone, const Scores *scores)
{
    Record record = {0};
    record_write_text(&record, scores->last_name);
    record_write_number(&record, 1, scores->count);
    for (const Score *score = scores->best; score < scores->best + scores->count; score++) {
        record_write_number(&record, POINTS_SIZE, score->points);
        record_write_number(&record, 1, score->difficulty);
        record_write_text(&record, score->name);
    }
    return record_save(phone, "scores", &record);
}
