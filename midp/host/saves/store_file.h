/* The file of one record store (docs/formats.md): a header, and then a log with one entry for each
 * change. It is written afresh when most of its entries are outdated. */
#ifndef MIDP_HOST_SAVES_STORE_FILE_H
#define MIDP_HOST_SAVES_STORE_FILE_H

#include "host/saves/folder.h"
#include "host/saves/names.h"

#include <midp/storage.h>

/* ---- The bytes ---- */

enum { MIDP_STORE_FORMAT = 1, MIDP_STORE_HEADER_SIZE = 16, MIDP_ENTRY_HEAD_SIZE = 40 };

void midp_format_write_header(uint8_t *bytes);

/* The file's format version, or 0 if it does not begin with a sound header. */
uint32_t midp_format_read_header(const uint8_t *bytes, size_t size);

/* A change is an entry as it stands, except for a CREATE: its data is the store's name with a zero
 * byte, and its id is the number of records that were written together with it. */
void midp_format_write_entry(uint8_t *bytes, size_t offset_in_file, const MidpStoreChange *entry);

typedef enum {
    MIDP_ENTRY_SOUND,
    MIDP_ENTRY_UNFINISHED, /* the file ends, or is all zeros from here, as after a power cut */
    MIDP_ENTRY_DAMAGED,
    MIDP_ENTRY_DAMAGED_DATA, /* its head is sound, and so says where the next one is */
} MidpEntryState;

/* Reads the entry at `offset` in a file. Its data points into the file, and it has no name. */
MidpEntryState midp_format_read_entry(const uint8_t *file, size_t file_size, size_t offset,
                                      MidpStoreChange *entry);

/* ---- Reading ---- */

/* What the sound entries of a file add up to. It points into the file's bytes. */
typedef struct {
    MidpStoreChange store;    /* a CREATE; its name is NULL if that could not be read */
    MidpStoreChange *entries; /* for records, by id and then by age; the caller frees them */
    size_t count, capacity;
    size_t end; /* of the last sound entry */
    bool is_damaged;
} MidpContents;

/* Returns false if there is no memory. */
bool midp_contents_read(const uint8_t *file, size_t size, MidpContents *contents);

/* Gives the phone only the final version of each record. Replaying every entry could exceed the
 * phone's capacity. */
MidpStatus midp_contents_restore(const MidpContents *contents, MidpPhone *phone);

/* ---- Writing. Each function gives 0, or the errno of its failure ---- */

typedef struct {
    MidpFileName file;
    size_t size;
    size_t next_review; /* the size at which to count outdated entries again */
    bool is_in_doubt;   /* after a failure: the disk may not hold what the phone does */
    bool is_stale;      /* the phone has changes that wait for midp_saves_commit */
} MidpLog;

/* Writes to the file a change that the phone is about to make. A CREATE never replaces a file. */
int midp_log_change(MidpLog *log, const MidpFolder *folder, const MidpPhone *phone,
                    const MidpStoreChange *change);

/* Replaces the file by the store as the phone has it. */
int midp_log_rewrite(MidpLog *log, const MidpFolder *folder, const MidpPhone *phone,
                     const char *name);

#endif
