/* The inside of a MidpSaves, which the files of this folder share.
 * A function that returns an int gives 0, or the errno of its failure. */
#ifndef MIDP_HOST_SAVES_STATE_H
#define MIDP_HOST_SAVES_STATE_H

#include "host/saves/saves.h"
#include "host/saves/store_file.h"
#include "platform/signals.h"

/* How sure it is that a folder's saves are a build's, from least to most. */
typedef enum {
    MIDP_MATCH_NONE,
    MIDP_MATCH_POSSIBLE, /* nothing speaks for it or against it */
    MIDP_MATCH_DEVICE,
    MIDP_MATCH_DEVICE_AND_PROPERTIES,
    MIDP_MATCH_NEWER_VERSION,
    MIDP_MATCH_PATH,
    MIDP_MATCH_MODEL,
    MIDP_MATCH_RESOURCES,
    MIDP_MATCH_RESOURCES_AND_PROPERTIES,
    MIDP_MATCH_LISTED,
} MidpMatch;

/* Leaves room in a MidpSavesPath for the names within. */
enum { MIDP_LONGEST_ROOT = 3500 };

struct MidpSaves {
    MidpMessenger messenger;
    MidpPhone *phone;
    MidpSavesAccess access;

    MidpSavesPath root;
    MidpFileName suite;
    MidpBuild build;
    MidpMatch match;   /* of the build and its folder */
    MidpFolder folder; /* its path points to `path` */
    MidpSavesPath path;

    MidpLog *logs;
    size_t count, capacity;
    bool is_behind;      /* the phone has changes that are nowhere on the disk */
    MidpPhone *deferred; /* while is_behind, a spare phone with the same stores, or NULL */
    bool has_journal;    /* the journal file exists, or may after a failure */
    MidpBackup copy;     /* where a second copy of the game saves, once it has */
    int reported_error;  /* so that a game that saves all the time does not fill the terminal */
    MidpSignalAction old_size_action;
};

/* ---- saves.c ---- */

/* Makes sure that there is a folder to write to. Afterwards the saves are WRITABLE or a
 * SECOND_COPY. */
int midp_saves_claim(MidpSaves *saves);

/* ---- builds.c ---- */

/* Sets the folder's path to that of the build's saves, which may not exist yet. */
bool midp_saves_choose_folder(MidpSaves *saves);
/* Whether the folder is to start with a copy of saves that no build has claimed. */
bool midp_saves_can_inherit(const MidpSaves *saves);
/* Makes that copy. The folder must be locked. */
int midp_saves_inherit(MidpSaves *saves);
/* Adds the build to the folder's file `builds`. The folder must be locked. */
int midp_saves_list_build(MidpSaves *saves);
/* Says so if the build has no saves but another build of the title has. */
void midp_saves_mention_other_builds(const MidpSaves *saves);

/* ---- backups.c ---- */

/* Backs up the phone's stores as kept-N.saves, unless it has none. */
int midp_saves_back_up_stores(MidpSaves *saves, MidpBackup *backup);

/* Writes all of the phone's stores as one file. */
int midp_saves_put_stores(const MidpSaves *saves, const char *file);

/* Writes that phone's stores to the backup that a second copy of the game saves in. */
int midp_saves_update_copy(MidpSaves *saves, const MidpPhone *phone);

#endif
