/* A suite's folder, and the few ways of writing to it that survive a crash or a power cut.
 * A function that returns an int gives 0, or the errno of its failure. */
#ifndef MIDP_HOST_SAVES_FOLDER_H
#define MIDP_HOST_SAVES_FOLDER_H

#include <midp/types.h>
#include <sys/types.h>

/* The system calls that change the disk, so that a test can make any of them fail. */
typedef struct {
    ssize_t (*write)(int file, const void *bytes, size_t size, off_t offset);
    int (*sync)(int file);
    int (*truncate)(int file, off_t size);
    int (*rename)(int from_folder, const char *from, int to_folder, const char *to);
} MidpDisk;

MidpDisk midp_disk_real(void);

typedef struct {
    MidpDisk disk;
    char *path;
    int descriptor, lock; /* -1 until they are open */
} MidpFolder;

/* ENOENT means that the folder is not there yet, but that midp_folder_create should succeed. */
int midp_folder_open(MidpFolder *folder);
/* Opens it, after making it and any folders above it that are missing. */
int midp_folder_create(MidpFolder *folder);
/* EWOULDBLOCK if another has the lock. It ends with the process, however that ends. */
int midp_folder_lock(MidpFolder *folder);
void midp_folder_close(MidpFolder *folder);

bool midp_folder_has(const MidpFolder *folder, const char *file);
/* Some file systems list a name in another spelling than it was given. */
bool midp_folder_is_same_file(const MidpFolder *folder, const char *one, const char *other);
/* -1 if there is no such file. */
int64_t midp_folder_size_of(const MidpFolder *folder, const char *file);

/* Creates or replaces a file. At every moment it is wholly the old one or wholly the new. */
int midp_folder_put(const MidpFolder *folder, const char *file, const void *bytes, size_t size);
/* Adds to a file of `end` bytes. After a failure it cuts the file back to those. */
int midp_folder_append(const MidpFolder *folder, const char *file, size_t end, const void *bytes,
                       size_t size);
/* After a failure it puts the file back. */
int midp_folder_remove(const MidpFolder *folder, const char *file);

#endif
