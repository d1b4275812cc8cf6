#include "handout.h"

#include <midp/midlet.h>

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { EXIT_CANNOT_WRITE = 2 };

extern const MidpResource handout_files[];

/* On failure, cuts the path short after the folder that could not be made. */
static bool make_folders_above(char *path)
{
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(path, 0777) != 0 && errno != EEXIST)
            return false;
        *slash = '/';
    }
    return true;
}

static bool write_all(int descriptor, const MidpResource *file)
{
    for (size_t done = 0; done < file->size;) {
        ssize_t count = write(descriptor, file->bytes + done, file->size - done);
        if (count < 0)
            return false;
        done += (size_t)count;
    }
    return true;
}

/* Fails with EEXIST if the path is taken. */
static bool write_new_file(const char *path, const MidpResource *file)
{
    bool is_script = file->size >= 2 && memcmp(file->bytes, "#!", 2) == 0;
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL, is_script ? 0777 : 0666);
    if (descriptor < 0)
        return false;
    bool is_written = write_all(descriptor, file);
    if (close(descriptor) == 0 && is_written)
        return true;
    /* The next run would take half a file for the learner's own, and keep it. */
    int cause = errno;
    unlink(path);
    errno = cause;
    return false;
}

static int refuse(const char *program, const char *path, int cause)
{
    fprintf(stderr, "%s: --exercises: cannot write \"%s\": %s\n", program, path, strerror(cause));
    return EXIT_CANNOT_WRITE;
}

int exercises_write(const char *program, const char *folder)
{
    if (!*folder)
        return refuse(program, folder, ENOENT);
    int written = 0, kept = 0;
    for (const MidpResource *file = handout_files; file->name; file++) {
        char path[PATH_MAX];
        if (snprintf(path, sizeof path, "%s%s", folder, file->name) >= (int)sizeof path)
            return refuse(program, folder, ENAMETOOLONG);
        if (make_folders_above(path) && write_new_file(path, file))
            written++;
        else if (errno == EEXIST)
            kept++;
        else
            return refuse(program, path, errno);
    }
    printf("Files written: %d. Already there, and left alone: %d.\nStart with %s/README.md\n",
           written, kept, folder);
    return 0;
}
