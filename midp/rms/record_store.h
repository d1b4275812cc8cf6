/* A store from the game's first open to its last close. To open it again makes a new one. */
#ifndef MIDP_RMS_RECORD_STORE_H
#define MIDP_RMS_RECORD_STORE_H

#include "rms/storage.h"

#include <midp/record_store.h>

/* A listener, or else an enumeration that is kept updated. */
typedef struct {
    MidpRecordListener listener;
    void *context;
    MidpRecordEnumeration *enumeration; /* retained */
    uint64_t number;                    /* rises through the array, and is never used twice */
} MidpWatcher;

struct MidpRecordStore {
    MidpObject object;
    MidpStoreContents *contents; /* NULL once it is closed */
    int64_t opens;
    MidpWatcher *watchers;
    size_t watcher_count, watcher_capacity;
    uint64_t watchers_added;
};

typedef enum { MIDP_RECORD_ADDED, MIDP_RECORD_CHANGED, MIDP_RECORD_DELETED } MidpRecordEvent;

MidpStatus midp_record_store_check_open(const MidpRecordStore *store);

MidpStatus midp_watchers_add(MidpRecordStore *store, MidpWatcher watcher);
void midp_watchers_remove(MidpRecordStore *store, MidpWatcher watcher);
void midp_watchers_remove_all(MidpRecordStore *store);

/* Tells the enumerations, and then the listeners, of the latest change. */
MidpStatus midp_watchers_notify(MidpRecordStore *store, MidpRecordEvent event, int32_t id);

#endif
