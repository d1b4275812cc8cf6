/* Where a run's record stores come from, by its options. */
#ifndef MIDP_HOST_SAVES_SOURCE_H
#define MIDP_HOST_SAVES_SOURCE_H

#include "host/options.h"
#include "host/saves/recorded.h"
#include "host/saves/saves.h"

typedef struct {
    MidpSaves *saves; /* NULL if the stores are thrown away after the run */
    MidpRecordedSaves recorded;
    int64_t changes;
} MidpSaveSource;

/* Gives the phone its stores, and takes over what `recorded` holds. Prints the cause and returns
 * false if the run cannot begin; even then the source is to be closed. */
bool midp_source_open(MidpSaveSource *source, const MidpOptions *options,
                      const MidpMidletDescriptor *midlet, MidpRecordedSaves *recorded,
                      MidpPhone *phone);
void midp_source_close(MidpSaveSource *source);

/* For the host's `store_changed`. */
MidpRefusal midp_source_change(MidpSaveSource *source, const MidpStoreChange *change);

/* Goes on with another phone, which has made that many changes; see midp_saves_replace. */
bool midp_source_move(MidpSaveSource *source, MidpPhone *phone, int64_t changes,
                      MidpKeptSaves *kept);

#endif
