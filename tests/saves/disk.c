#include "saves/disk.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

DiskState disk;

static bool is_failing(void)
{
    return disk.steps >= disk.fail_from && disk.steps < disk.fail_until;
}

static bool step_fails(void)
{
    bool fails = is_failing();
    disk.steps++;
    errno = disk.error;
    return fails;
}

static ssize_t write_some(int file, const void *bytes, size_t size, off_t offset)
{
    if (step_fails())
        return -1;
    size_t taken = 1;
    for (; taken < size && !is_failing(); taken++)
        disk.steps++;
    disk.bytes += (int64_t)taken;
    disk.has_unsynced_bytes = true;
    return pwrite(file, bytes, taken, offset);
}

static int note_sync(int file)
{
    struct stat status;
    if (step_fails() || fstat(file, &status) != 0)
        return -1;
    disk.folder_syncs += S_ISDIR(status.st_mode);
    *(S_ISDIR(status.st_mode) ? &disk.has_unsynced_name : &disk.has_unsynced_bytes) = false;
    return 0;
}

static int cut(int file, off_t size)
{
    return step_fails() ? -1 : ftruncate(file, size);
}

static int move(int from_folder, const char *from, int to_folder, const char *to)
{
    if (step_fails() || renameat(from_folder, from, to_folder, to) != 0)
        return -1;
    disk.renames++;
    disk.has_unsynced_name = true;
    disk.renamed_unsynced_bytes |= disk.has_unsynced_bytes;
    return 0;
}

const MidpDisk test_disk = {write_some, note_sync, cut, move};
