#include "handout.h"

#include <midp/midlet.h>

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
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

/* ---- A checker from another release ---- */

/* These only work together, so a folder cannot keep some and be given the others. The number in
 * the edition file goes up with each release that changes one of them. */
static const char *const checker_parts[] = {"check.sh", "exercise.h", "README.md", "checker"};
static const char edition_file[] = "/checker/edition";

static bool is_our_edition(const char *path)
{
    const MidpResource *ours = handout_files;
    while (strcmp(ours->name, edition_file) != 0)
        ours++;
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    char theirs[16] = "";
    bool is_read = fgets(theirs, sizeof theirs, file) != NULL;
    fclose(file);
    return is_read && strtol(theirs, NULL, 10) == strtol((const char *)ours->bytes, NULL, 10);
}

static bool has_another_checker(const char *folder)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/checker/catalogue.c", folder);
    if (access(path, F_OK) != 0)
        return false;
    snprintf(path, sizeof path, "%s%s", folder, edition_file);
    return !is_our_edition(path);
}

/* Moves the checker's parts to a new folder, because a teacher may have changed them. */
static int put_checker_aside(const char *program, const char *folder)
{
    char aside[PATH_MAX], from[PATH_MAX], to[2 * PATH_MAX];
    snprintf(aside, sizeof aside, "%s/old-checker-XXXXXX", folder);
    if (!mkdtemp(aside))
        return refuse(program, aside, errno);
    for (size_t part = 0; part < sizeof checker_parts / sizeof checker_parts[0]; part++) {
        snprintf(from, sizeof from, "%s/%s", folder, checker_parts[part]);
        snprintf(to, sizeof to, "%s/%s", aside, checker_parts[part]);
        if (rename(from, to) != 0 && errno != ENOENT)
            return refuse(program, to, errno);
    }
    printf("The checker there was from another release. It is now in %s\n", aside);
    return 0;
}

int exercises_write(const char *program, const char *folder)
{
    if (!*folder)
        return refuse(program, folder, ENOENT);
    if (has_another_checker(folder) && put_checker_aside(program, folder) != 0)
        return EXIT_CANNOT_WRITE;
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
