/* Notices a save that is half done. Many games save by deleting a store, or its records, and
 * writing them again. Some rest in between, and a run that ended there would leave no save. */
#ifndef MIDP_HOST_SAVES_REWRITE_H
#define MIDP_HOST_SAVES_REWRITE_H

#include "rms/storage.h"

#include <midp/thread.h>

/* All zero is a fresh one. */
typedef struct {
    size_t count_before; /* of the stores and their records, before the deleting began */
    bool is_deleting;
    bool has_deleted_store;
    MidpStoreName deleted_store;

    /* Of the latest change. The thread may have ended since. */
    const MidpThread *writer;
    int64_t time, frames, writer_turns;
} MidpRewrite;

/* To be called before the phone makes the change. */
void midp_rewrite_see_change(MidpRewrite *rewrite, const MidpPhone *phone,
                             const MidpStoreChange *change);

/* Whether what was deleted has not been written again. The game may have meant that. */
bool midp_rewrite_has_gap(const MidpRewrite *rewrite, const MidpPhone *phone);

/* Whether the latest change is recent, and its thread may still have more to do. */
bool midp_rewrite_has_writer(const MidpRewrite *rewrite, const MidpPhone *phone);

/* Whether the writer is likely to go on with a rewrite if the phone runs. */
bool midp_rewrite_is_under_way(const MidpRewrite *rewrite, const MidpPhone *phone);

#endif
