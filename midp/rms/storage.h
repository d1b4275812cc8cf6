/* What the suite has saved, whether or not it is open. */
#ifndef MIDP_RMS_STORAGE_H
#define MIDP_RMS_STORAGE_H

#include "base/object.h"

#include <midp/storage.h>

enum { MIDP_STORE_NAME_LENGTH = 32, MIDP_MAX_OPEN_FILES = 64 };

/* The store that holds Siemens' files. Its name is too long for RecordStore to take. */
#define MIDP_STORE_OF_FILES "Files of the class com.siemens.mp.io.File"

/* Spelled in one way, whichever kind of UTF-8 it came in. */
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

typedef struct {
    int32_t id; /* of its record in the store of files; 0 while this place is free */
    int32_t position;
} MidpOpenFile;

typedef struct {
    MidpStoreContents **stores; /* by name */
    size_t count, capacity;
    int32_t size;       /* of them all */
    const char **names; /* as last listed */
    size_t names_capacity;
    MidpRecordEnumeration *busy; /* a list of those that are in a callback, each retained */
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

/* The two halves of that. The host is not asked about a change that it restores. */
bool midp_storage_has_room(const MidpStorage *storage, const MidpStoreChange *change);
MidpStatus midp_storage_apply(MidpPhone *phone, const MidpStoreChange *change, bool is_restored);

void midp_storage_visit(const MidpStorage *storage, const MidpVisitor *visitor);

/* For closing the phone, which frees the records with the other objects. */
void midp_storage_free(MidpStorage *storage);

#endif
