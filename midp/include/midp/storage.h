/* Record stores from outside: how a host keeps them from one run to the next.
 *
 * The phone holds its stores in memory. Before it changes one, it offers the change to the host's
 * `store_changed` (phone.h), which may write it down or refuse it. To bring the stores back, the
 * host gives those changes to midp_storage_restore, in order, before the phone first runs. */
#ifndef MIDP_STORAGE_H
#define MIDP_STORAGE_H

#include <midp/status.h>

MIDP_BEGIN_DECLARATIONS

/* What all of a suite's stores may take together, with the overhead of each store and record. */
enum {
    MIDP_STORAGE_CAPACITY = 4 << 20,
    MIDP_STORAGE_STORE_OVERHEAD = 4096,
    MIDP_STORAGE_RECORD_OVERHEAD = 16,
};

typedef enum {
    MIDP_STORE_CREATE,
    MIDP_STORE_DELETE,
    MIDP_STORE_PUT_RECORD, /* a new one, or in place of the old */
    MIDP_STORE_DELETE_RECORD,
} MidpStoreChangeKind;

typedef struct {
    MidpStoreChangeKind kind;
    const char *name; /* any text that the game chose, so never a path */
    /* The store as it is after the change. */
    int32_t version, next_id;
    int64_t last_modified;
    /* The record, if the change is to one. */
    int32_t id, size;
    const int8_t *data;
} MidpStoreChange;

/* Takes a change, or returns why not: a RecordStoreFullException, or else a RecordStoreException.
 */
typedef MidpStatus (*MidpStoreChangeTaker)(void *context, const MidpStoreChange *change);

/* Makes the change, with no word to the host, the trace or a listener. RecordStoreException for one
 * that the phone could not have made, such as a record for a store that does not exist. */
MidpStatus midp_storage_restore(MidpPhone *phone, const MidpStoreChange *change);

/* Gives the fewest changes that would restore the store of that name as it is now, or all stores
 * for NULL: a CREATE, then a PUT_RECORD for each record, by id. Stops at the first failure. It may
 * be called from `store_changed`, where it gives the store as it was before that change. */
MidpStatus midp_storage_describe(const MidpPhone *phone, const char *name,
                                 MidpStoreChangeTaker take, void *context);

MIDP_END_DECLARATIONS

#endif
