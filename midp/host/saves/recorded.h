/* Record stores as text (docs/formats.md). A backup and the journal (saves.c) hold only these
 * lines. A recording has the same lines among its own, so that it carries the saves that its run
 * began with. */
#ifndef MIDP_HOST_SAVES_RECORDED_H
#define MIDP_HOST_SAVES_RECORDED_H

#include "host/saves/names.h"
#include "host/util/lines.h"

#include <midp/storage.h>
#include <stdio.h>

/* The version and the size limit of the text format, which key scripts and saved states share. */
enum { MIDP_SCRIPT_FORMAT = 1, MIDP_SCRIPT_MAX_BYTES = 64 << 20 };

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
    MidpFileName suite; /* whose they are, as midp_name_of_build gives it; may be empty */
    bool are_included;  /* even if there are no stores */
    MidpRecordedChange *changes;
    size_t count, capacity;
    MidpRefusal *refusals; /* in order */
    size_t refusal_count, refusal_capacity;
} MidpRecordedSaves;

/* The first copies the stores that the phone has now. All of these return false if there is no
 * memory. */
bool midp_recorded_copy(MidpRecordedSaves *saves, const MidpPhone *phone);
bool midp_recorded_duplicate(MidpRecordedSaves *copy, const MidpRecordedSaves *saves);
bool midp_recorded_add_refusal(MidpRecordedSaves *saves, MidpRefusal refusal);

/* The status that the run's change of that number got: MIDP_OK unless it was refused. */
MidpStatus midp_recorded_outcome(const MidpRecordedSaves *saves, int64_t number);

/* Whether the words last read are a line of this format: `format`, `suite`, `saves`, `store`,
 * `record` or `refused`. The second call reads such a line, and prints what is wrong with it. */
bool midp_recorded_has_line(const MidpLines *lines);
bool midp_recorded_read_line(MidpRecordedSaves *saves, const MidpLines *lines);

/* Reads a line such as `format 1`, and refuses a version above `known`. */
bool midp_recorded_read_version(const MidpLines *lines, int32_t known, int32_t *version);

/* Reads a file that has only such lines. Free `saves` even if this fails. */
bool midp_recorded_read(MidpRecordedSaves *saves, const MidpMessenger *messenger, const char *path);
void midp_recorded_free(MidpRecordedSaves *saves);

/* Gives the stores to a phone that has not yet run, or prints the line of `path` that it
 * refuses. */
bool midp_recorded_restore(const MidpRecordedSaves *saves, MidpPhone *phone,
                           const MidpMessenger *messenger, const char *path);

void midp_recorded_write(FILE *file, const MidpRecordedSaves *saves);
void midp_recorded_write_refusal(FILE *file, MidpRefusal refusal);

#endif
