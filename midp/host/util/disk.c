#include "host/util/disk.h"

#include "base/base.h"
#include "platform/process.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* The id of the process follows, since two copies of a game may write to one folder. */
#define TEMPORARY_PREFIX ".midp-new-"

enum { MAX_LINKS = 40 };

static int sync_to_the_medium(int file)
{
#ifdef F_FULLFSYNC /* on macOS, fsync stops at the drive's cache */
    if (fcntl(file, F_FULLFSYNC) == 0)
        return 0;
#endif
    return fsync(file);
}

MidpDisk midp_disk_real(void)
{
    return (MidpDisk){pwrite, sync_to_the_medium, ftruncate, renameat};
}

static int error_of(int result)
{
    return result < 0 ? errno : 0;
}

int midp_disk_write(const MidpDisk *disk, int file, size_t offset, const void *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t written =
            disk->write(file, (const char *)bytes + done, size - done, (off_t)(offset + done));
        if (written > 0)
            done += (size_t)written;
        else if (written == 0 || errno != EINTR)
            return written == 0 ? ENOSPC : errno;
    }
    return error_of(disk->sync(file));
}

/* Some file systems cannot sync a folder, and say so with EINVAL. */
int midp_disk_sync_folder(const MidpDisk *disk, int folder)
{
    int error = error_of(disk->sync(folder));
    return error == EINVAL ? 0 : error;
}

/* ---- Replacing ---- */

static int write_to_stream(int folder, const char *path, const void *bytes, size_t size)
{
    int descriptor = openat(folder, path, O_WRONLY | O_APPEND | O_CLOEXEC);
    FILE *stream = descriptor >= 0 ? fdopen(descriptor, "ab") : NULL;
    if (!stream)
        return errno;
    int error = fwrite(bytes, 1, size, stream) == size ? 0 : errno;
    return fclose(stream) == 0 ? error : errno;
}

/* Makes `path` name the end of a chain of symbolic links. Unlike realpath, this also works when
 * there is no file there yet. */
static int follow_links(int folder, char path[PATH_MAX])
{
    for (int count = 0; count < MAX_LINKS; count++) {
        char target[PATH_MAX] = "";
        if (readlinkat(folder, path, target, sizeof target - 1) < 0)
            return errno == EINVAL || errno == ENOENT ? 0 : errno;
        size_t kept = target[0] == '/' ? 0 : (size_t)(midp_path_last_part(path) - path);
        if ((size_t)snprintf(path + kept, PATH_MAX - kept, "%s", target) >= PATH_MAX - kept)
            return ENAMETOOLONG;
    }
    return ELOOP;
}

/* Only root may give a file away, and FAT has no modes, so neither failure counts. */
static bool copy_permissions(int file, const struct stat *old)
{
    bool has_owner = fchown(file, old->st_uid, old->st_gid) == 0;
    return fchmod(file, old->st_mode & 0777) == 0 && has_owner;
}

/* `old` is NULL for a new file. */
static int replace_in_folder(const MidpDisk *disk, int folder, const char *name,
                             const struct stat *old, const void *bytes, size_t size)
{
    char temporary[48];
    snprintf(temporary, sizeof temporary, TEMPORARY_PREFIX "%ld", (long)getpid());
    unlinkat(folder, temporary, 0);
    int file =
        openat(folder, temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, old ? 0600 : 0666);
    if (file < 0)
        return errno;
    if (old)
        copy_permissions(file, old);
    int error = midp_disk_write(disk, file, 0, bytes, size);
    if (close(file) != 0 && !error)
        error = errno;
    if (!error)
        error = error_of(disk->rename(folder, temporary, folder, name));
    if (!error)
        return midp_disk_sync_folder(disk, folder);
    unlinkat(folder, temporary, 0);
    return error;
}

static int replace_plain_file(const MidpDisk *disk, int folder, const char *path,
                              const struct stat *old, const void *bytes, size_t size)
{
    char target[PATH_MAX], parent_path[PATH_MAX + 1];
    if (snprintf(target, sizeof target, "%s", path) >= PATH_MAX)
        return ENAMETOOLONG;
    int error = follow_links(folder, target);
    if (error)
        return error;
    const char *name = midp_path_last_part(target);
    snprintf(parent_path, sizeof parent_path, "%.*s.", (int)(name - target), target);
    int parent = openat(folder, parent_path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (parent < 0)
        return errno;
    error = replace_in_folder(disk, parent, name, old, bytes, size);
    close(parent);
    return error;
}

int midp_disk_replace(const MidpDisk *disk, int folder, const char *path, const void *bytes,
                      size_t size)
{
    struct stat old;
    if (fstatat(folder, path, &old, 0) != 0)
        return errno == ENOENT ? replace_plain_file(disk, folder, path, NULL, bytes, size) : errno;
    /* A path such as /dev/fd/3 may lead to a plain file that has no name. */
    if (!S_ISREG(old.st_mode) || old.st_nlink == 0)
        return write_to_stream(folder, path, bytes, size);
    return replace_plain_file(disk, folder, path, &old, bytes, size);
}

bool midp_disk_is_leftover(const char *name)
{
    size_t length = strlen(TEMPORARY_PREFIX);
    return strncmp(name, TEMPORARY_PREFIX, length) == 0 &&
           !midp_process_exists((int)strtol(name + length, NULL, 10));
}
