#include "student.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

typedef struct {
    char **at;
    int count;
} Paths;

static bool ends_with(const char *text, const char *end)
{
    size_t length = strlen(text), wanted = strlen(end);
    return length >= wanted && strcasecmp(text + length - wanted, end) == 0;
}

static bool is_left_out(const char *name)
{
    return name[0] == '.' || strcasecmp(name, "checker") == 0;
}

static void add_path(Paths *paths, char *path)
{
    paths->at = reallocate(paths->at, paths->count + 1, sizeof *paths->at);
    paths->at[paths->count++] = path;
}

static void report_unreadable(const char *folder, int cause)
{
    char *name = printable(folder);
    printf("FAIL %s: cannot read this folder: %s\n", name, strerror(cause));
    free(name);
}

/* A link to a folder is not followed, because it could lead round in a circle. */
static void find_c_files(const char *folder, Paths *found)
{
    DIR *entries = opendir(folder);
    if (!entries) {
        report_unreadable(folder, errno);
        return;
    }
    for (const struct dirent *entry = readdir(entries); entry; entry = readdir(entries)) {
        if (is_left_out(entry->d_name))
            continue;
        char *path = path_in(folder, entry->d_name);
        struct stat status;
        if (lstat(path, &status) == 0 && S_ISDIR(status.st_mode)) {
            find_c_files(path, found);
        } else if (ends_with(path, ".c") || ends_with(path, ".c.txt")) {
            add_path(found, path);
            continue;
        }
        free(path);
    }
    closedir(entries);
}

static int depth_of(const char *path)
{
    int depth = 0;
    for (; *path; path++)
        depth += *path == '/';
    return depth;
}

static int place_in_catalogue(const char *path)
{
    int exercise = exercise_named(path);
    return exercise == NO_EXERCISE ? EXERCISE_COUNT : exercise;
}

static int compare_paths(const void *first, const void *second)
{
    const char *one = *(char *const *)first, *other = *(char *const *)second;
    int order = place_in_catalogue(one) - place_in_catalogue(other);
    if (order == 0)
        order = depth_of(one) - depth_of(other);
    return order ? order : strcmp(one, other);
}

static void report_second_answer(const char *path, const char *counted)
{
    char *name = printable(path), *counted_name = printable(counted);
    printf("NOTE %s: not counted, because %s answers the same exercise\n", name, counted_name);
    free(name);
    free(counted_name);
}

static void mark_files(const Workshop *workshop, Paths paths, Style style, Student *student)
{
    const char *counted[EXERCISE_COUNT] = {NULL};
    qsort(paths.at, (size_t)paths.count, sizeof *paths.at, compare_paths);
    for (int index = 0; index < paths.count; index++) {
        Verdict verdict = judge(workshop, paths.at[index], style);
        if (style == STYLE_EXPLAIN)
            printf("\n----\n\n");
        if (verdict.exercise == NO_EXERCISE || verdict.mark == MARK_NOT_BEGUN)
            continue;
        if (counted[verdict.exercise]) {
            report_second_answer(paths.at[index], counted[verdict.exercise]);
            continue;
        }
        counted[verdict.exercise] = paths.at[index];
        student->marks[verdict.exercise] = verdict.mark;
    }
}

Student mark_student(const Workshop *workshop, const char *folder, Style style)
{
    Student student = {.name = printable(folder)};
    Paths paths = {NULL, 0};
    find_c_files(folder, &paths);
    if (paths.count > 0)
        mark_files(workshop, paths, style, &student);
    else
        printf("NOTE %s: has no C file. Is the work still in an archive?\n", student.name);
    for (int index = 0; index < paths.count; index++)
        free(paths.at[index]);
    free(paths.at);
    return student;
}
