/* javax.microedition.rms.RecordStore: a game's saves, as numbered arrays of bytes.
 *
 *     MIDP_TRY(midp_record_store_open_record_store(phone, "scores", true, &store));
 *     MIDP_TRY(midp_record_store_add_record(store, bytes, size, 0, size, &id));
 *     MIDP_TRY(midp_record_store_close_record_store(store));
 *
 * Each change is atomic, and is on disk when the call returns; those that destroy_app makes go to
 * the disk together, when that returns. A change raises the version by 1. One for which there is no
 * room is a RecordStoreFullException, and leaves the old data.
 *
 * Ids start at 1 and are never used twice. One that names no record is an InvalidRecordIDException.
 * Any call on a closed store is a RecordStoreNotOpenException. A store is lent by the phone while
 * it is open, so retain it to look at it after closing. */
#ifndef MIDP_RECORD_STORE_H
#define MIDP_RECORD_STORE_H

#include <midp/record_enumeration.h>

MIDP_BEGIN_DECLARATIONS

/* A name has up to 32 characters, of any kind, and letter case counts; a longer one is a
 * RecordStoreException. RecordStoreNotFoundException if there is no such store and none is to be
 * created. Opening an open store gives the same object, and it takes as many closes as opens. */
MidpStatus midp_record_store_open_record_store(MidpPhone *phone, const char *name,
                                               bool create_if_necessary, MidpRecordStore **store);

/* The last close drops the listeners. */
MidpStatus midp_record_store_close_record_store(MidpRecordStore *store);

/* RecordStoreException if it is open, RecordStoreNotFoundException if there is none. */
MidpStatus midp_record_store_delete_record_store(MidpPhone *phone, const char *name);

/* The names in order, lent until a store is next created or deleted. NULL if there are none. */
MidpStatus midp_record_store_list_record_stores(MidpPhone *phone, const char *const **names,
                                                int32_t *count);

/* The bytes are copied. `data` may be NULL for an empty record, and `id` if it is not wanted.
 * ArrayIndexOutOfBoundsException for a range outside the array. */
MidpStatus midp_record_store_add_record(MidpRecordStore *store, const int8_t *data,
                                        int32_t data_length, int32_t offset, int32_t length,
                                        int32_t *id);
MidpStatus midp_record_store_set_record(MidpRecordStore *store, int32_t id, const int8_t *data,
                                        int32_t data_length, int32_t offset, int32_t length);
MidpStatus midp_record_store_delete_record(MidpRecordStore *store, int32_t id);

/* Lends the bytes, until that record changes or its store is deleted. NULL for an empty record. */
MidpStatus midp_record_store_get_record(MidpRecordStore *store, int32_t id, const int8_t **data,
                                        int32_t *length);
/* Copies them. ArrayIndexOutOfBoundsException if they do not fit. */
MidpStatus midp_record_store_get_record_into(MidpRecordStore *store, int32_t id, int8_t *buffer,
                                             int32_t buffer_length, int32_t offset,
                                             int32_t *length);
MidpStatus midp_record_store_get_record_size(MidpRecordStore *store, int32_t id, int32_t *size);

MidpStatus midp_record_store_get_name(MidpRecordStore *store, const char **name);
MidpStatus midp_record_store_get_version(MidpRecordStore *store, int32_t *version);
MidpStatus midp_record_store_get_last_modified(MidpRecordStore *store, int64_t *date);
MidpStatus midp_record_store_get_num_records(MidpRecordStore *store, int32_t *count);
MidpStatus midp_record_store_get_next_record_id(MidpRecordStore *store, int32_t *id);

/* In bytes, overhead included: what this store takes, and what is left for all of the suite's. */
MidpStatus midp_record_store_get_size(MidpRecordStore *store, int32_t *size);
MidpStatus midp_record_store_get_size_available(MidpRecordStore *store, int32_t *size);

/* The records that pass the filter, in the comparator's order and otherwise the newest first.
 * Either may be NULL. You get one reference to the enumeration. */
MidpStatus midp_record_store_enumerate_records(MidpRecordStore *store, MidpRecordFilter filter,
                                               void *filter_context,
                                               MidpRecordComparator comparator,
                                               void *comparator_context, bool keep_updated,
                                               MidpRecordEnumeration **enumeration);

/* Any may be NULL. Each is called after the change, on the thread that made it. A failure passes
 * back to that caller, and later listeners are not called, but the change stands. */
typedef struct {
    MidpStatus (*record_added)(void *context, MidpRecordStore *store, int32_t id);
    MidpStatus (*record_changed)(void *context, MidpRecordStore *store, int32_t id);
    MidpStatus (*record_deleted)(void *context, MidpRecordStore *store, int32_t id);
} MidpRecordListener;

/* The callbacks are copied. Listeners are the same if their callbacks and contexts are. Adding one
 * twice, or removing one that is absent, does nothing. OutOfMemoryError past 4,096 listeners and
 * enumerations that are kept updated. */
MidpStatus midp_record_store_add_record_listener(MidpRecordStore *store,
                                                 const MidpRecordListener *listener, void *context);
void midp_record_store_remove_record_listener(MidpRecordStore *store,
                                              const MidpRecordListener *listener, void *context);

MIDP_END_DECLARATIONS

#endif
