/* One store's file, which grows by an entry for each change and is written afresh when most of it
 * is history. Each function gives 0, or the errno of its failure. */
#ifndef MIDP_HOST_SAVES_LOG_H
#define MIDP_HOST_SAVES_LOG_H

#include "host/saves/folder.h"
#include "host/saves/names.h"

#include <midp/storage.h>

typedef struct {
    MidpFileName file;
    size_t size;
    size_t next_review; /* the size at which to see whether writing afresh would pay */
    bool is_in_doubt;   /* after a failure: the disk may not hold what the phone does */
    bool is_stale;      /* the phone has changes that wait for midp_saves_commit */
} MidpLog;

/* Makes a change that the phone is about to make. A CREATE never replaces a file. */
int midp_log_change(MidpLog *log, const MidpFolder *folder, const MidpPhone *phone,
                    const MidpStoreChange *change);

/* Replaces the file by the store as the phone has it. */
int midp_log_rewrite(MidpLog *log, const MidpFolder *folder, const MidpPhone *phone,
                     const char *name);

#endif
