/* A run's record stores: where the options say that they come from, and when their changes are
 * written. */
#ifndef MIDP_HOST_SESSION_STORES_H
#define MIDP_HOST_SESSION_STORES_H

#include "host/saves/saves.h"
#include "host/session/options.h"
#include "rms/rms.h"

#include <midp/thread.h>

/* Notices a save that is half done. Many games save by deleting a store, or its records, and
 * writing them again. Some sleep in between, and a run that ended there would leave no save. */
typedef struct {
    size_t count_before; /* of the stores and their records, before the deleting began */
    bool is_deleting;
    bool has_deleted_store;
    MidpStoreName deleted_store;

    /* The thread that made the latest change, which may have ended since, and the clock and
     * counters at that change. */
    const MidpThread *writer;
    int64_t time, frames, writer_turns;
} MidpRewrite;

typedef struct {
    MidpSaves *saves; /* NULL if the stores are thrown away after the run */
    MidpRecordedSaves recorded;
    int64_t changes;
    MidpRewrite rewrite;
    bool has_deferred; /* since the last commit was tried */
} MidpStores;

/* The game's build. A JAR's is in the options, and a C program's follows from its descriptor. */
MidpBuild midp_stores_build(const MidpOptions *options, const MidpMidletDescriptor *midlet);

/* Gives the phone its stores, and takes over what `recorded` holds. Tells the cause and returns
 * false if the run cannot begin; even then the stores are to be closed. */
bool midp_stores_open(MidpStores *stores, const MidpOptions *options,
                      const MidpSavesSettings *settings, MidpRecordedSaves *recorded,
                      MidpPhone *phone);
void midp_stores_close(MidpStores *stores);

/* For the host's `store_changed`. A deferred change waits for midp_stores_commit. */
MidpRefusal midp_stores_change(MidpStores *stores, const MidpPhone *phone,
                               const MidpStoreChange *change, bool is_deferred);

/* Writes the deferred changes, and returns 0 or an errno. A failure is not tried again until
 * there is another change. */
int midp_stores_commit(MidpStores *stores);

/* Switches to another phone, which has made `changes` changes to its stores; see
 * midp_saves_replace. */
bool midp_stores_replace_phone(MidpStores *stores, MidpPhone *phone, int64_t changes,
                               MidpBackup *backup);

/* ---- A save that is half done ---- */

/* Whether something was deleted and not written again. The game may have deleted it on purpose. */
bool midp_rewrite_has_gap(const MidpRewrite *rewrite, const MidpPhone *phone);

/* Whether the latest change is recent, and its thread may still have more to do. */
bool midp_rewrite_has_writer(const MidpRewrite *rewrite, const MidpPhone *phone);

/* Whether the writer is likely to go on with a rewrite if the phone runs. */
bool midp_rewrite_is_under_way(const MidpRewrite *rewrite, const MidpPhone *phone);

#endif
