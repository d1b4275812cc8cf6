#include "vm/jar/folder.h"

#include "base/array.h"
#include "vm/jar/loading.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

enum { JAD_MEMORY = 16 * VM_JAR_MAX_DESCRIPTOR_SIZE };

bool vm_jar_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

/* ---- Files ---- */

/* macOS leaves a "._game.jar" beside each file that it copies to a memory card. */
static bool is_part_of_a_game(const char *name)
{
    const char *dot = strrchr(name, '.');
    return name[0] != '.' && dot && (vm_jar_is_jad(name) || strcasecmp(dot, ".jar") == 0);
}

static bool add_file(VmJarFolder *folder, size_t *capacity, const char *path, const char *name)
{
    /* One more for the NULL. */
    char **files = (char **)midp_array_make_room((void *)folder->files, folder->file_count + 1,
                                                 capacity, sizeof *files);
    if (!files)
        return false;
    folder->files = files;
    size_t length = strlen(path), size = length + strlen(name) + 2;
    char *joined = malloc(size);
    if (!joined)
        return false;
    snprintf(joined, size, "%s%s%s", path, path[length - 1] == '/' ? "" : "/", name);
    files[folder->file_count++] = joined;
    files[folder->file_count] = NULL;
    return true;
}

/* Returns 0, or the errno of its failure. */
static int list_files(const char *path, VmJarFolder *folder)
{
    DIR *listing = opendir(path);
    if (!listing)
        return errno;
    size_t capacity = 0;
    const struct dirent *entry;
    do {
        errno = 0;
        entry = readdir(listing);
    } while (entry && (!is_part_of_a_game(entry->d_name) ||
                       add_file(folder, &capacity, path, entry->d_name)));
    int error = entry ? ENOMEM : errno;
    closedir(listing);
    return error;
}

static int compare_in_any_case(const void *first, const void *second)
{
    return strcasecmp(*(char *const *)first, *(char *const *)second);
}

static int compare(const void *first, const void *second)
{
    int order = compare_in_any_case(first, second);
    return order != 0 ? order : strcmp(*(char *const *)first, *(char *const *)second);
}

/* ---- Pairs ---- */

/* The index of that file, or -1. */
static ptrdiff_t find(const VmJarFolder *folder, const char *path,
                      int (*order)(const void *, const void *))
{
    char **found = (char **)bsearch((const void *)&path, (const void *)folder->files,
                                    folder->file_count, sizeof *found, order);
    return found ? found - folder->files : -1;
}

/* Whether game.jar has a game.jad, or the other way round. */
static bool has_namesake(const VmJarFolder *folder, const char *path)
{
    char other[FILENAME_MAX];
    snprintf(other, sizeof other, "%.*s%c", (int)strlen(path) - 1, path,
             vm_jar_is_jad(path) ? 'r' : 'd');
    return find(folder, other, compare_in_any_case) >= 0;
}

/* The index of the JAR that a JAD names, or -1. */
static ptrdiff_t find_named_jar(const VmJarFolder *folder, const char *jad_path)
{
    VmJar jar = {.arena.limit = JAD_MEMORY, .path = jad_path, .jad_path = jad_path};
    bool is_there = vm_jar_read_jad(&jar) && vm_jar_find_archive(&jar);
    ptrdiff_t index = is_there ? find(folder, jar.path, compare) : -1;
    midp_arena_free(&jar.arena);
    return index;
}

/* A JAR finds a JAD of its own name by itself. A JAD of another name has to stand for both. */
static void strike_out_other_half(VmJarFolder *folder, size_t jad)
{
    if (has_namesake(folder, folder->files[jad])) {
        folder->games[jad] = NULL;
        return;
    }
    ptrdiff_t jar = find_named_jar(folder, folder->files[jad]);
    if (jar >= 0 && !has_namesake(folder, folder->files[jar]))
        folder->games[jar] = NULL;
}

static int list_games(VmJarFolder *folder)
{
    folder->games = (const char **)calloc(folder->file_count + 1, sizeof *folder->games);
    if (!folder->games)
        return ENOMEM;
    qsort((void *)folder->files, folder->file_count, sizeof *folder->files, compare);
    for (size_t index = 0; index < folder->file_count; index++)
        folder->games[index] = folder->files[index];
    for (size_t index = 0; index < folder->file_count; index++)
        if (vm_jar_is_jad(folder->files[index]))
            strike_out_other_half(folder, index);
    for (size_t index = 0; index < folder->file_count; index++)
        if (folder->games[index])
            folder->games[folder->game_count++] = folder->games[index];
    folder->games[folder->game_count] = NULL;
    return 0;
}

const char *vm_jar_folder_open(const char *path, VmJarFolder *folder)
{
    *folder = (VmJarFolder){0};
    int error = list_files(path, folder);
    if (!error && folder->file_count > 0)
        error = list_games(folder);
    if (!error && folder->game_count > 0)
        return NULL;
    vm_jar_folder_close(folder);
    return error ? strerror(error) : "this folder holds no .jar or .jad file";
}

void vm_jar_folder_close(VmJarFolder *folder)
{
    for (size_t index = 0; index < folder->file_count; index++)
        free(folder->files[index]);
    free((void *)folder->files);
    free((void *)folder->games);
}
