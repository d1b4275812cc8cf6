/* What RecordStore and RecordEnumeration share. */
#ifndef MIDP_VM_LIBRARY_MIDP_RECORDS_H
#define MIDP_VM_LIBRARY_MIDP_RECORDS_H

#include "vm/library/midp/binding.h"

/* The checked exceptions, to be joined into a `throws`. */
#define FAILS RMS "RecordStoreException"
#define NOT_OPEN RMS "RecordStoreNotOpenException"
#define INVALID_ID RMS "InvalidRecordIDException"
#define NO_RECORD NOT_OPEN " " INVALID_ID " " FAILS

/* A byte[] of a record's lent bytes, or null for NULL. No Java runs, so they cannot change. */
MidpStatus vm_copy_record(VmThread *thread, const int8_t *data, int32_t length, void *result);

/* RecordStore.enumerateRecords. */
MidpStatus vm_enumerate_records(VmCall *call);

#endif
