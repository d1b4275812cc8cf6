/* A game's folder of saves: its record stores, and the backups of stores and runs (docs/saves.md).
 * A function that returns an int gives 0, or the errno of a failure that it has not told of. The
 * others tell their failures to the messenger. */
#ifndef MIDP_HOST_SAVES_SAVES_H
#define MIDP_HOST_SAVES_SAVES_H

#include "host/saves/names.h"
#include "host/util/disk.h"
#include "host/util/messages.h"

#include <midp/phone.h>

/* ---- Builds ---- */

/* A word with no spaces. It is "-" where nothing is known. */
typedef struct {
    char text[32];
} MidpBuildWord;

/* Tells apart the builds of one title. Studios made a JAR for each handset, all with one name and
 * vendor, but each with its own layout of records, so each gets its own folder. */
typedef struct {
    uint64_t jar;                   /* the JAR's checksum; 0 for a program in C */
    uint64_t resources, properties; /* their hashes, which a port shares with its original */
    uint64_t path;                  /* a hash of where the JAR was */
    uint64_t midlet;  /* of a suite with no name: a hash of its vendor and MIDlet-1; or else 0 */
    uint64_t version; /* MIDlet-Version, as one number that sorts */
    /* What the JAR seems to be made for, whichever device it is played on. */
    MidpBuildWord device, maker, model, screen;
    bool has_jad;
    bool is_listed; /* false for a game in C with no manifest, of which there is only one build */
} MidpBuild;

/* Fills in what the descriptor tells, and marks the other fields as unknown. */
MidpBuild midp_build_of(const MidpMidletDescriptor *midlet);
/* `text` may be NULL or empty. */
MidpBuildWord midp_build_word(const char *text);
bool midp_build_knows(const MidpBuildWord *word);

/* ---- The folder ---- */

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
    MIDP_SAVES_SECOND_COPY, /* another copy of the game has them, so changes go to a backup */
    MIDP_SAVES_UNUSABLE,    /* the folder or a file cannot be used, so changes are refused */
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

/* Whether any deferred change is not yet committed. */
bool midp_saves_are_behind(const MidpSaves *saves);

/* Writes all changes that wait. After a failure or a crash, the disk has all of them or none. */
int midp_saves_commit(MidpSaves *saves);

/* A backup is a numbered file in the folder, which midp never replaces or removes. Messages and the
 * manual call it a kept copy. */
typedef struct {
    int32_t number; /* 0 if there was nothing to back up */
    MidpSavesPath path;
} MidpBackup;

/* Goes on with another phone, and its stores. If they differ from the old phone's, those are first
 * backed up. After a failure the saves are still the old phone's. */
bool midp_saves_replace(MidpSaves *saves, MidpPhone *phone, MidpBackup *backup);

/* Writes all of the phone's stores, or none, to a folder in which the game has no saves. */
bool midp_saves_export(const MidpSavesSettings *settings, MidpPhone *phone);

/* ---- Other files ---- */

/* Creates or replaces a file in the folder, whole or not at all. */
int midp_saves_put(MidpSaves *saves, const char *file, const void *bytes, size_t size);

/* Backs up the stores, with the changes that wait, as kept-N.saves. It does not read the phone, so
 * it is safe while another thread runs the phone. */
int midp_saves_back_up_deferred(MidpSaves *saves, MidpBackup *backup);

/* If this process is a second copy of the game and has saved, says how to restore those saves. */
void midp_saves_mention_copy(const MidpSaves *saves);

/* Backs up a saved state as the newest run-N.state, and also under `alias` unless that is NULL. */
int midp_saves_back_up_run(MidpSaves *saves, const void *bytes, size_t size, const char *alias,
                           MidpBackup *backup);

/* The newest backup of a run whose number is below `limit`. */
MidpBackup midp_saves_find_run(const MidpSaves *saves, int32_t limit);

#endif
