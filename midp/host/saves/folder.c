#include "host/saves/folder.h"

#include "platform/lock.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Where a file waits while it is removed. One name is enough under the lock. */
static const char temporary[] = "temporary";

static int error_of(int result)
{
    return result < 0 ? errno : 0;
}

static int open_folder(const char *path)
{
    return open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

/* Calls `step` on the parent folder of `path`, which is cut short meanwhile and then restored. */
static int step_to_parent(const MidpDisk *disk, char *path, int (*step)(const MidpDisk *, char *))
{
    char *slash = strrchr(path, '/');
    if (!slash || slash == path)
        return step(disk, slash ? (char[]){"/"} : (char[]){"."});
    *slash = '\0';
    int error = step(disk, path);
    *slash = '/';
    return error;
}

static bool is_missing(const char *path)
{
    struct stat status;
    return lstat(path, &status) != 0 && errno == ENOENT && strcmp(path, ".") != 0;
}

static int check_writable(const MidpDisk *disk, char *path)
{
    if (is_missing(path))
        return step_to_parent(disk, path, check_writable);
    int error = error_of(access(path, W_OK | X_OK));
    return error == ENOENT ? ENOTDIR : error; /* a link that leads nowhere */
}

static int sync_path(const MidpDisk *disk, char *path)
{
    int folder = open_folder(path);
    if (folder < 0)
        return errno;
    int error = midp_disk_sync_folder(disk, folder);
    close(folder);
    return error;
}

static int make_path(const MidpDisk *disk, char *path)
{
    if (!is_missing(path))
        return 0;
    int error = step_to_parent(disk, path, make_path);
    if (error)
        return error;
    if (mkdir(path, 0700) != 0)
        return errno == EEXIST ? 0 : errno;
    error = step_to_parent(disk, path, sync_path);
    if (error)
        rmdir(path); /* or the next try would take it for synced */
    return error;
}

int midp_folder_open(MidpFolder *folder)
{
    folder->descriptor = open_folder(folder->path);
    int error = error_of(folder->descriptor);
    int obstacle = error == ENOENT ? check_writable(&folder->disk, folder->path) : 0;
    return obstacle ? obstacle : error;
}

int midp_folder_create(MidpFolder *folder)
{
    int error = make_path(&folder->disk, folder->path);
    return error ? error : midp_folder_open(folder);
}

static void remove_leftovers(const MidpFolder *folder)
{
    DIR *list = opendir(folder->path);
    if (!list)
        return;
    for (const struct dirent *entry; (entry = readdir(list));)
        if (midp_disk_is_leftover(entry->d_name))
            unlinkat(folder->descriptor, entry->d_name, 0);
    closedir(list);
}

int midp_folder_lock(MidpFolder *folder)
{
    folder->lock = openat(folder->descriptor, "lock", O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (folder->lock < 0 || !midp_lock_file(folder->lock) || access(folder->path, W_OK) != 0)
        return errno;
    /* The last holder may have been killed in a write, or between a rename and its sync. */
    remove_leftovers(folder);
    return midp_disk_sync_folder(&folder->disk, folder->descriptor);
}

void midp_folder_close(MidpFolder *folder)
{
    if (folder->lock >= 0)
        close(folder->lock);
    if (folder->descriptor >= 0)
        close(folder->descriptor);
    folder->descriptor = folder->lock = -1;
}

int64_t midp_folder_size_of(const MidpFolder *folder, const char *file)
{
    struct stat status;
    return fstatat(folder->descriptor, file, &status, 0) == 0 ? status.st_size : -1;
}

bool midp_folder_has(const MidpFolder *folder, const char *file)
{
    return midp_folder_size_of(folder, file) >= 0;
}

bool midp_folder_is_same_file(const MidpFolder *folder, const char *one, const char *other)
{
    struct stat a, b;
    return strcmp(one, other) == 0 ||
           (fstatat(folder->descriptor, one, &a, AT_SYMLINK_NOFOLLOW) == 0 &&
            fstatat(folder->descriptor, other, &b, AT_SYMLINK_NOFOLLOW) == 0 &&
            a.st_ino == b.st_ino && a.st_nlink == 1);
}

/* The names are listed before any is visited, since a visit may add one. */
int midp_folder_visit(const char *path, int (*visit)(void *context, const char *name),
                      void *context)
{
    struct dirent **entries;
    int count = scandir(path, &entries, NULL, alphasort), result = 0;
    if (count < 0)
        return errno;
    for (int index = 0; index < count; index++) {
        if (!result && entries[index]->d_name[0] != '.')
            result = visit(context, entries[index]->d_name);
        free(entries[index]);
    }
    free((void *)entries);
    return result;
}

int midp_folder_reserve(const MidpFolder *folder, const char *file)
{
    int empty = openat(folder->descriptor, file, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    return empty < 0 ? errno : error_of(close(empty));
}

static int rename_file(const MidpFolder *folder, const char *from, const char *to)
{
    return error_of(folder->disk.rename(folder->descriptor, from, folder->descriptor, to));
}

int midp_folder_put(const MidpFolder *folder, const char *file, const void *bytes, size_t size)
{
    return midp_disk_replace(&folder->disk, folder->descriptor, file, bytes, size);
}

int midp_folder_append(const MidpFolder *folder, const char *file, size_t end, const void *bytes,
                       size_t size)
{
    int descriptor = openat(folder->descriptor, file, O_WRONLY | O_CLOEXEC);
    if (descriptor < 0)
        return errno;
    int error = midp_disk_write(&folder->disk, descriptor, end, bytes, size);
    if (error && folder->disk.truncate(descriptor, (off_t)end) == 0)
        folder->disk.sync(descriptor);
    close(descriptor);
    return error;
}

/* A rename comes first because, unlike an unlink, it can be taken back. */
int midp_folder_remove(const MidpFolder *folder, const char *file)
{
    int error = rename_file(folder, file, temporary);
    if (error) /* if it is gone already, that may not have reached the disk */
        return error == ENOENT ? midp_disk_sync_folder(&folder->disk, folder->descriptor) : error;
    error = midp_disk_sync_folder(&folder->disk, folder->descriptor);
    if (error)
        rename_file(folder, temporary, file);
    else
        unlinkat(folder->descriptor, temporary, 0);
    return error;
}
