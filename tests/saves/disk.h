/* A disk that writes real files but never waits for them, counts, and fails where it is told to. */
#ifndef TESTS_SAVES_DISK_H
#define TESTS_SAVES_DISK_H

#include "host/util/disk.h"

#include <stdint.h>

typedef struct {
    /* Each byte written is a step, as is each other call. The steps from `fail_from` up to
     * `fail_until` fail. If they never end, the files are as a crash would have left them. */
    int64_t steps, fail_from, fail_until;
    int error;

    int64_t bytes, renames, folder_syncs;
    bool has_unsynced_bytes, has_unsynced_name, renamed_unsynced_bytes;
} DiskState;

extern DiskState disk;
extern const MidpDisk test_disk;

#endif
