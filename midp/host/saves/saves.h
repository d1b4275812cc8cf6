/* A suite's record stores on disk (docs/saves.md). Failures are printed. */
#ifndef MIDP_HOST_SAVES_SAVES_H
#define MIDP_HOST_SAVES_SAVES_H

#include "host/saves/folder.h"

#include <midp/phone.h>

typedef struct MidpSaves MidpSaves;

typedef struct {
    const char *program; /* the name that messages begin with */
    const char *root;    /* holds a folder for each suite; NULL for the user's data directory */
    const MidpMidletDescriptor *midlet;
    const MidpDisk *disk; /* NULL for the real one */
} MidpSavesSettings;

typedef enum {
    MIDP_SAVES_UNCLAIMED, /* there is no folder yet, and so no lock */
    MIDP_SAVES_WRITABLE,
    MIDP_SAVES_SECOND_COPY, /* another copy of the game has them, so every change is refused */
    MIDP_SAVES_UNUSABLE,    /* the folder or one of its files is, so every change is refused */
} MidpSavesAccess;

/* Gives the saved stores to a phone that has not yet run. NULL only if there is no memory. */
MidpSaves *midp_saves_open(const MidpSavesSettings *settings, MidpPhone *phone);
/* Ignores NULL. */
void midp_saves_close(MidpSaves *saves);

MidpSavesAccess midp_saves_access(const MidpSaves *saves);

/* For the host's `store_changed`. The change is on disk when this returns MIDP_OK. */
MidpStatus midp_saves_change(MidpSaves *saves, const MidpStoreChange *change);

/* The suite's folder, which may not exist yet. NULL if there is no place for one. */
const char *midp_saves_path(const MidpSaves *saves);

/* Writes another file into that folder, whole or not at all. Returns the cause of a failure, which
 * it does not print, or NULL. */
const char *midp_saves_put(MidpSaves *saves, const char *file, const void *bytes, size_t size);

enum { MIDP_SAVES_PATH_SIZE = 4200 };

typedef struct {
    char path[MIDP_SAVES_PATH_SIZE]; /* empty if there was nothing to keep */
} MidpKeptSaves;

/* Goes on with another phone, and its stores. If they differ from the old phone's, those are first
 * kept in a file. After a failure the saves are still the old phone's. */
bool midp_saves_replace(MidpSaves *saves, MidpPhone *phone, MidpKeptSaves *kept);

/* Writes all of the phone's stores, or none, to a folder in which the suite has no saves. */
bool midp_saves_export(const MidpSavesSettings *settings, MidpPhone *phone);

#endif
