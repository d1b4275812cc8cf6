/* Record stores, which are a MIDlet's only way to save. They are kept in memory, and each change is
 * offered to the host, which may write it to a file: see <midp/storage.h>. */
#ifndef MIDP_RMS_RMS_H
#define MIDP_RMS_RMS_H

#include "base/base.h"

#include <midp/record_store.h>
#include <midp/storage.h>

/* ---- The suite's stores, open or not (storage.c) ---- */

enum { MIDP_STORE_NAME_LENGTH = 32, MIDP_MAX_OPEN_FILES = 64 };

/* The store that holds Siemens' files. Its name is too long for RecordStore to take. */
#define MIDP_STORE_OF_FILES "Files of the class com.siemens.mp.io.File"

/* A store's name in one canonical spelling, whether it came as UTF-8 or as modified UTF-8. */
typedef struct {
    char text[3 * MIDP_STORE_NAME_LENGTH + 1];
} MidpStoreName;

/* A record never changes: another takes its place. So a filter or comparator that is given a
 * retained one can go on reading it, whatever becomes of the store. */
typedef struct {
    MidpObject object;
    int32_t id, size;
    int8_t *data; /* NULL if it is empty */
} MidpRecord;

typedef struct {
    MidpStoreName name;
    int32_t version, next_id;
    int64_t last_modified;
    int32_t size;         /* overhead included */
    MidpRecord **records; /* by id, each retained */
    size_t count, capacity;
    MidpRecordStore *open; /* the game's view of it, retained while there is one */
} MidpStoreContents;

/* A descriptor of Siemens' File. */
typedef struct {
    int32_t id; /* of its record in the store of files; 0 while this place is free */
    int32_t position;
} MidpOpenFile;

typedef struct MidpStorage {
    /* NULL until the first store is made. The phone calls the storage only through these, so that a
     * program that saves nothing links none of this folder. */
    const struct MidpStorageMethods {
        void (*visit)(const struct MidpStorage *storage, const MidpVisitor *visitor);
        /* For closing the phone, which frees the records with the other objects. */
        void (*free)(struct MidpStorage *storage);
    } * methods;
    MidpStoreContents **stores; /* by name */
    size_t count, capacity;
    int32_t size;       /* of all the stores, in bytes */
    const char **names; /* as last listed */
    size_t names_capacity;
    MidpRecordEnumeration *busy; /* a list of the enumerations in a callback, each retained */
    MidpOpenFile open_files[MIDP_MAX_OPEN_FILES];
} MidpStorage;

bool midp_store_is_of_files(const char *name);

/* False if the text is too long for a name, unless it is that of the store of files. */
bool midp_store_name_from(const char *text, MidpStoreName *name);

/* These give NULL if there is none. */
MidpStoreContents *midp_storage_find(const MidpStorage *storage, const char *name);
MidpRecord *midp_storage_find_record(const MidpStoreContents *contents, int32_t id);

/* Makes a change for the game, if there is room and the host takes it. The store and the record
 * that it acts on must exist, unless it creates them. */
MidpStatus midp_storage_change(MidpPhone *phone, const MidpStoreChange *change);

/* ---- An open store (record_store.c) ---- */

/* A watcher is told of a store's changes. It is a listener, or an enumeration that is kept
 * updated. */
typedef struct {
    MidpRecordListener listener;
    void *context;
    MidpRecordEnumeration *enumeration; /* retained */
    uint64_t number;                    /* rises through the array, and is never used twice */
} MidpWatcher;

/* A store from the game's first open to its last close. To open it again makes a new one. */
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

/* ---- Enumerations (enumeration.c) ---- */

/* Applies to the enumeration the change that gave the store this version. It calls the filter and
 * the comparator, so afterwards the enumeration may have been destroyed, or even freed. */
MidpStatus midp_enumeration_follow(MidpRecordEnumeration *enumeration, MidpRecordEvent event,
                                   int32_t id, int32_t version);

void midp_enumerations_visit_busy(MidpRecordEnumeration *first, const MidpVisitor *visitor);

#endif
