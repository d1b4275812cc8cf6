/* Where a run's record stores come from, by its options, and when their changes are written. */
#ifndef MIDP_HOST_SAVES_SOURCE_H
#define MIDP_HOST_SAVES_SOURCE_H

#include "host/options.h"
#include "host/saves/recorded.h"
#include "host/saves/rewrite.h"
#include "host/saves/saves.h"

typedef struct {
    MidpSaves *saves; /* NULL if the stores are thrown away after the run */
    MidpRecordedSaves recorded;
    int64_t changes;
    MidpRewrite rewrite;
    bool has_deferred; /* since the last commit was tried */
} MidpSaveSource;

/* Of the game that the options are for. A JAR's is among them, and a C program's is worked out. */
MidpBuild midp_source_build(const MidpOptions *options, const MidpMidletDescriptor *midlet);

/* Gives the phone its stores, and takes over what `recorded` holds. Tells the cause and returns
 * false if the run cannot begin; even then the source is to be closed. */
bool midp_source_open(MidpSaveSource *source, const MidpOptions *options,
                      const MidpSavesSettings *settings, MidpRecordedSaves *recorded,
                      MidpPhone *phone);
void midp_source_close(MidpSaveSource *source);

/* For the host's `store_changed`. A deferred change waits for midp_source_commit. */
MidpRefusal midp_source_change(MidpSaveSource *source, const MidpPhone *phone,
                               const MidpStoreChange *change, bool is_deferred);

/* Writes the deferred changes, and returns 0 or an errno. A failure is not tried again until
 * there is another change. */
int midp_source_commit(MidpSaveSource *source);

/* Goes on with another phone, which has made that many changes; see midp_saves_replace. */
bool midp_source_move(MidpSaveSource *source, MidpPhone *phone, int64_t changes, MidpKept *kept);

#endif
