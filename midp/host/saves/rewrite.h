/* Notices a save that is half done. Many games save by deleting a store, or its records, and
 * writing them again. Some rest in between, and a run that ended there would leave no save. */
#ifndef MIDP_HOST_SAVES_REWRITE_H
#define MIDP_HOST_SAVES_REWRITE_H

#include "rms/storage.h"

/* All zero is a fresh one. */
typedef struct {
    int64_t expires;     /* the virtual time at which the game is taken to have finished */
    size_t count_before; /* of the stores and their records, before the deleting began */
    bool is_deleting;
    bool has_deleted_store;
    MidpStoreName deleted_store;
} MidpRewrite;

/* To be called before the phone makes the change. */
void midp_rewrite_see_change(MidpRewrite *rewrite, const MidpPhone *phone,
                             const MidpStoreChange *change);

bool midp_rewrite_is_unfinished(const MidpRewrite *rewrite, const MidpPhone *phone);

#endif
