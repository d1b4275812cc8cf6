/* javax.microedition.rms.RecordEnumeration: a walk through some of a store's records, in an order.
 *
 * A fresh or reset enumeration stands outside its records: `next` gives the first, and `previous`
 * the last. Going past an end is an InvalidRecordIDException, and so is every further step that way
 * until a reset. After `destroy`, every call is an IllegalStateException.
 *
 * A failure of the filter or the comparator passes back through the call that ran it. They may
 * block or change the store: the bytes that they were given stay valid until they return. */
#ifndef MIDP_RECORD_ENUMERATION_H
#define MIDP_RECORD_ENUMERATION_H

#include <midp/status.h>

MIDP_BEGIN_DECLARATIONS

enum {
    MIDP_RECORD_COMPARATOR_PRECEDES = -1,
    MIDP_RECORD_COMPARATOR_EQUIVALENT = 0,
    MIDP_RECORD_COMPARATOR_FOLLOWS = 1,
};

/* RecordFilter.matches and RecordComparator.compare. An empty record is NULL. */
typedef MidpStatus (*MidpRecordFilter)(void *context, const int8_t *candidate, int32_t length,
                                       bool *matches);
typedef MidpStatus (*MidpRecordComparator)(void *context, const int8_t *first, int32_t first_length,
                                           const int8_t *second, int32_t second_length,
                                           int32_t *order);

MidpStatus midp_record_enumeration_num_records(MidpRecordEnumeration *enumeration, int32_t *count);
MidpStatus midp_record_enumeration_has_next_element(MidpRecordEnumeration *enumeration, bool *has);
MidpStatus midp_record_enumeration_has_previous_element(MidpRecordEnumeration *enumeration,
                                                        bool *has);

MidpStatus midp_record_enumeration_next_record_id(MidpRecordEnumeration *enumeration, int32_t *id);
MidpStatus midp_record_enumeration_previous_record_id(MidpRecordEnumeration *enumeration,
                                                      int32_t *id);

/* These lend the bytes, and fail, as midp_record_store_get_record does. */
MidpStatus midp_record_enumeration_next_record(MidpRecordEnumeration *enumeration,
                                               const int8_t **data, int32_t *length);
MidpStatus midp_record_enumeration_previous_record(MidpRecordEnumeration *enumeration,
                                                   const int8_t **data, int32_t *length);

MidpStatus midp_record_enumeration_reset(MidpRecordEnumeration *enumeration);

/* Filters and sorts the store as it is now, and resets. A closed store has no records. */
MidpStatus midp_record_enumeration_rebuild(MidpRecordEnumeration *enumeration);

/* While it is kept updated, it follows each change to the store and keeps its place. The store
 * then holds it too, so its callbacks go on until it is destroyed or the store is closed. */
MidpStatus midp_record_enumeration_keep_updated(MidpRecordEnumeration *enumeration,
                                                bool keep_updated);
MidpStatus midp_record_enumeration_is_kept_updated(MidpRecordEnumeration *enumeration, bool *kept);

/* This is Java's method: it does not give up your reference. */
MidpStatus midp_record_enumeration_destroy(MidpRecordEnumeration *enumeration);

MIDP_END_DECLARATIONS

#endif
