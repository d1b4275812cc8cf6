/* An enumeration is a list of ids (selection.c) and a place in it (enumeration.c).
 *
 * One that is kept updated takes in each change as it is made. If it misses one, because a callback
 * failed or was still running, its version falls behind, and it catches up at its next use. */
#ifndef MIDP_RMS_ENUMERATION_H
#define MIDP_RMS_ENUMERATION_H

#include "rms/record_store.h"

typedef struct {
    size_t before;     /* how many records come before it */
    bool is_on_record; /* or else between two, as the one last given has been taken out */
    bool has_moved;    /* since the reset; until then `previous` gives the last record */
    bool ran_off[2];   /* going back, and going forward */
} MidpEnumerationPlace;

struct MidpRecordEnumeration {
    MidpObject object;
    MidpRecordStore *store; /* retained; NULL once it is destroyed */
    MidpRecordFilter filter;
    MidpRecordComparator comparator;
    void *filter_context, *comparator_context;
    bool is_kept_updated;

    int32_t *ids;
    size_t count, capacity;
    int32_t version; /* of the store that `ids` reflects */
    MidpEnumerationPlace place;

    int32_t jobs; /* under way, that call the filter or the comparator */
    MidpRecordEnumeration *next_busy;
};

/* These three call back, so afterwards the enumeration may have been destroyed, or even freed. */

/* Filters and sorts the whole store, and keeps the place as nearly as it can. */
MidpStatus midp_enumeration_select(MidpRecordEnumeration *enumeration);

/* The same, but only if it is kept updated and has fallen behind. */
MidpStatus midp_enumeration_catch_up(MidpRecordEnumeration *enumeration);

/* Takes in the change that gave the store this version. */
MidpStatus midp_enumeration_follow(MidpRecordEnumeration *enumeration, MidpRecordEvent event,
                                   int32_t id, int32_t version);

void midp_enumerations_visit_busy(MidpRecordEnumeration *first, const MidpVisitor *visitor);

#endif
