/* The saves that a recording carries: its `saves`, `store`, `record` and `refused` lines
 * (docs/formats.md). */
#ifndef MIDP_HOST_SAVES_RECORDED_H
#define MIDP_HOST_SAVES_RECORDED_H

#include "host/lines.h"

#include <midp/storage.h>
#include <stdio.h>

typedef struct {
    MidpStoreChange change;
    void *owned; /* a store's name or a record's data */
    long line;
} MidpRecordedChange;

/* A change that the disk did not take, and that a replay must therefore not take either. */
typedef struct {
    int64_t number; /* the run's first change is 1 */
    MidpStatus status;
} MidpRefusal;

typedef struct {
    bool are_included; /* even if there are no stores */
    MidpRecordedChange *changes;
    size_t count, capacity;
    MidpRefusal *refusals; /* in order */
    size_t refusal_count, refusal_capacity;
} MidpRecordedSaves;

/* Of the stores that the phone has now. Both of these return false if there is no memory. */
bool midp_recorded_copy(MidpRecordedSaves *saves, const MidpPhone *phone);
bool midp_recorded_add_refusal(MidpRecordedSaves *saves, MidpRefusal refusal);

/* What became of the run's change of that number. */
MidpStatus midp_recorded_outcome(const MidpRecordedSaves *saves, int64_t number);

/* Each reads the words that follow the first of its line, and prints what is wrong with them. */
bool midp_recorded_read_store(MidpRecordedSaves *saves, const MidpLines *lines, char **words);
bool midp_recorded_read_record(MidpRecordedSaves *saves, const MidpLines *lines, char **words);
bool midp_recorded_read_refusal(MidpRecordedSaves *saves, const MidpLines *lines, char **words);
void midp_recorded_free(MidpRecordedSaves *saves);

/* Gives them to a phone that has not yet run, or prints the line of `path` that it refuses. */
bool midp_recorded_restore(const MidpRecordedSaves *saves, MidpPhone *phone,
                           const MidpMessenger *messenger, const char *path);

void midp_recorded_write(FILE *file, const MidpRecordedSaves *saves);
void midp_recorded_write_refusal(FILE *file, MidpRefusal refusal);

#endif
