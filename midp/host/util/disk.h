/* Writing that survives a crash or a power cut. Each function returns 0, or the errno of its
 * failure, and prints nothing. */
#ifndef MIDP_HOST_UTIL_DISK_H
#define MIDP_HOST_UTIL_DISK_H

#include <stdbool.h>
#include <sys/types.h>

/* The system calls that change the disk, so that a test can make any of them fail. */
typedef struct {
    ssize_t (*write)(int file, const void *bytes, size_t size, off_t offset);
    int (*sync)(int file);
    int (*truncate)(int file, off_t size);
    int (*rename)(int from_folder, const char *from, int to_folder, const char *to);
} MidpDisk;

MidpDisk midp_disk_real(void);

/* Writes all of the bytes at that offset, and syncs the file. */
int midp_disk_write(const MidpDisk *disk, int file, size_t offset, const void *bytes, size_t size);

int midp_disk_sync_folder(const MidpDisk *disk, int folder);

/* Creates or replaces a file, and syncs it and its folder. At every moment the file is wholly the
 * old one or wholly the new. It keeps its mode, and a symbolic link to it stays a link. A pipe or
 * a device is simply written to. `path` starts from `folder`, which may be AT_FDCWD. */
int midp_disk_replace(const MidpDisk *disk, int folder, const char *path, const void *bytes,
                      size_t size);

/* Whether this is the name of a temporary file that a crashed midp_disk_replace left behind. */
bool midp_disk_is_leftover(const char *name);

#endif
