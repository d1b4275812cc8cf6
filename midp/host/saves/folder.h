/* A suite's folder, and the few ways of writing to it that survive a crash or a power cut.
 * A function that returns an int gives 0, or the errno of its failure. */
#ifndef MIDP_HOST_SAVES_FOLDER_H
#define MIDP_HOST_SAVES_FOLDER_H

#include "host/util/disk.h"

#include <midp/types.h>

typedef struct {
    MidpDisk disk;
    char *path;
    int descriptor, lock; /* -1 until they are open */
} MidpFolder;

/* ENOENT means that the folder is not there yet, but that midp_folder_create should succeed. */
int midp_folder_open(MidpFolder *folder);
/* Opens it, after making it and any folders above it that are missing. */
int midp_folder_create(MidpFolder *folder);
/* EWOULDBLOCK if the lock is taken. The lock is released when the process ends, even by a crash. */
int midp_folder_lock(MidpFolder *folder);
void midp_folder_close(MidpFolder *folder);

bool midp_folder_has(const MidpFolder *folder, const char *file);
/* Some file systems list a name in another spelling than it was given. */
bool midp_folder_is_same_file(const MidpFolder *folder, const char *one, const char *other);
/* -1 if there is no such file. */
int64_t midp_folder_size_of(const MidpFolder *folder, const char *file);

/* Calls `visit` with each name in a folder, in order, but for those that begin with a dot. It stops
 * at the first result that is not 0, and returns that. */
int midp_folder_visit(const char *path, int (*visit)(void *context, const char *name),
                      void *context);

/* Creates an empty file. EEXIST if the name is taken, even by another process at that moment. */
int midp_folder_reserve(const MidpFolder *folder, const char *file);
/* Creates or replaces a file, by midp_disk_replace. */
int midp_folder_put(const MidpFolder *folder, const char *file, const void *bytes, size_t size);
/* Adds to a file of `end` bytes. After a failure it cuts the file back to `end` bytes. */
int midp_folder_append(const MidpFolder *folder, const char *file, size_t end, const void *bytes,
                       size_t size);
/* After a failure it puts the file back. */
int midp_folder_remove(const MidpFolder *folder, const char *file);

#endif
