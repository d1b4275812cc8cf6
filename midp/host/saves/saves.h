/* A game's folder of saves: its record stores, and the copies that are kept (docs/saves.md).
 * A function that returns an int gives 0, or the errno of a failure that it has not told of. The
 * others tell their failures to the messenger. */
#ifndef MIDP_HOST_SAVES_SAVES_H
#define MIDP_HOST_SAVES_SAVES_H

#include "host/saves/builds.h"
#include "host/saves/names.h"

#include <midp/phone.h>

typedef struct MidpSaves MidpSaves;

typedef struct {
    MidpMessenger messenger;
    const char *root; /* holds a folder for each game; NULL for the user's data directory */
    const MidpMidletDescriptor *midlet;
    const MidpBuild *build; /* NULL if the descriptor tells all that is known */
    const MidpDisk *disk;   /* NULL for the real one */
} MidpSavesSettings;

typedef enum {
    MIDP_SAVES_UNCLAIMED, /* there is no folder yet, and so no lock */
    MIDP_SAVES_WRITABLE,
    MIDP_SAVES_SECOND_COPY, /* another copy of the game has them, so changes go to a kept copy */
    MIDP_SAVES_UNUSABLE,    /* the folder or one of its files is, so every change is refused */
} MidpSavesAccess;

/* Gives the saved stores to a phone that has not yet run. NULL only if there is no memory. */
MidpSaves *midp_saves_open(const MidpSavesSettings *settings, MidpPhone *phone);
/* Changes that were not committed are dropped. Ignores NULL. */
void midp_saves_close(MidpSaves *saves);

MidpSavesAccess midp_saves_access(const MidpSaves *saves);

typedef struct {
    char text[4200];
} MidpSavesPath;

/* Of a file in the game's folder, which may not exist yet. Empty if there is no place for one. */
MidpSavesPath midp_saves_path_of(const MidpSaves *saves, const char *file);

typedef enum { MIDP_OWNER_THIS_BUILD, MIDP_OWNER_OTHER_BUILD, MIDP_OWNER_UNKNOWN } MidpOwner;

/* Whether that JAR uses this folder, or another one of the title's. */
MidpOwner midp_saves_owner(const MidpSaves *saves, uint64_t jar);

/* ---- Changing the stores ---- */

/* For the host's `store_changed`. The change is on disk when this returns MIDP_OK. */
MidpStatus midp_saves_change(MidpSaves *saves, const MidpStoreChange *change);

/* The same, but it writes nothing: the change waits for a commit. */
MidpStatus midp_saves_defer(MidpSaves *saves, const MidpStoreChange *change);

/* Whether a change waits. */
bool midp_saves_are_behind(const MidpSaves *saves);

/* Writes all changes that wait. After a failure or a crash, the disk has all of them or none. */
int midp_saves_commit(MidpSaves *saves);

/* A numbered file in the folder, which midp never replaces or removes. */
typedef struct {
    int32_t number; /* 0 if there was nothing to keep */
    MidpSavesPath path;
} MidpKept;

/* Goes on with another phone, and its stores. If they differ from the old phone's, those are first
 * kept. After a failure the saves are still the old phone's. */
bool midp_saves_replace(MidpSaves *saves, MidpPhone *phone, MidpKept *kept);

/* Writes all of the phone's stores, or none, to a folder in which the game has no saves. */
bool midp_saves_export(const MidpSavesSettings *settings, MidpPhone *phone);

/* ---- Other files ---- */

/* Creates or replaces a file in the folder, whole or not at all. */
int midp_saves_put(MidpSaves *saves, const char *file, const void *bytes, size_t size);

/* Keeps the phone's stores as kept-N.saves, unless it has none. */
int midp_saves_keep_stores(MidpSaves *saves, MidpKept *kept);

/* Says how to restore what a second copy has saved, if this is one that has. */
void midp_saves_mention_copy(const MidpSaves *saves);

/* Keeps a saved state as the newest run-N.state, and also under `alias` unless that is NULL. */
int midp_saves_keep_run(MidpSaves *saves, const void *bytes, size_t size, const char *alias,
                        MidpKept *kept);

/* The newest kept run whose number is below `limit`. */
MidpKept midp_saves_find_run(const MidpSaves *saves, int32_t limit);

#endif
