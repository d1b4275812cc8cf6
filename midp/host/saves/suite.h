/* The inside of a MidpSaves, which the files of this folder share.
 * A function that returns an int gives 0, or the errno of its failure. */
#ifndef MIDP_HOST_SAVES_SUITE_H
#define MIDP_HOST_SAVES_SUITE_H

#include "host/saves/log.h"
#include "host/saves/saves.h"

#include <signal.h>

/* Holds all of the stores while a commit rewrites their files. */
#define MIDP_JOURNAL "journal.saves"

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
    bool is_behind;     /* the phone has changes that are nowhere on the disk */
    bool has_journal;   /* or may have one, after a failure */
    MidpKept copy;      /* where a second copy of the game saves, once it has */
    int reported_error; /* so that a game that saves all the time does not fill the terminal */
    struct sigaction old_size_action;
};

/* ---- saves.c ---- */

/* The log of that store, which is added if need be. NULL if there is no memory. */
MidpLog *midp_saves_log(MidpSaves *saves, const char *store);

/* Makes sure that there is a folder to write to. Afterwards the saves are WRITABLE or a
 * SECOND_COPY. */
int midp_saves_claim(MidpSaves *saves);

/* Tells of an error, and returns whether there was none. */
bool midp_saves_succeeded(MidpSaves *saves, int error);

/* ---- choose.c ---- */

/* Sets the folder's path to that of the build's saves, which may not exist yet. */
bool midp_saves_choose_folder(MidpSaves *saves);
/* Whether the folder is to start with a copy of saves that no build has claimed. */
bool midp_saves_can_inherit(const MidpSaves *saves);
/* Makes that copy in the folder, which is locked. */
int midp_saves_inherit(MidpSaves *saves);
/* Adds the build to the list of the folder, which is locked. */
int midp_saves_list_build(MidpSaves *saves);
/* Says so if the build has no saves but another build of the title has. */
void midp_saves_mention_other_builds(const MidpSaves *saves);

/* ---- load.c ---- */

/* Gives the phone every store in the folder. Tells the cause if one is unusable. */
bool midp_saves_load(MidpSaves *saves);

/* Also true if the folder cannot be listed. */
bool midp_saves_exist(const MidpSaves *saves);

/* ---- commit.c ---- */

/* Makes the folder hold the phone's stores, and no others. */
int midp_saves_write_all(MidpSaves *saves);
/* The same for those whose logs are stale. */
int midp_saves_write_stale(MidpSaves *saves);

/* ---- kept.c ---- */

/* Writes all of the phone's stores as one file. */
int midp_saves_put_stores(const MidpSaves *saves, const char *file);

/* Each writes a second copy's own file: with that phone's stores, or with one more change. */
int midp_saves_update_copy(MidpSaves *saves, const MidpPhone *phone);
int midp_saves_change_copy(MidpSaves *saves, const MidpStoreChange *change);

#endif
