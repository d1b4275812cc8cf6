/* Games on the disk: reading a file, pairing a JAR with its JAD, and listing a folder. */
#include "base/base.h"
#include "vm/jar/internal.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

enum { JAD_MEMORY = 16 * VM_JAR_MAX_DESCRIPTOR_SIZE };

/* ---- Reading ---- */

bool vm_jar_check_file(const VmJar *jar, const char *path, size_t limit, size_t *size)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return vm_jar_fail(jar, path, "%s", strerror(errno));
    if (!S_ISREG(status.st_mode))
        return vm_jar_fail(jar, path, "is %s",
                           S_ISDIR(status.st_mode) ? "a folder" : "not an ordinary file");
    if (status.st_size == 0 && !vm_jar_is_jad(path))
        return vm_jar_fail(jar, path, "is empty");
    *size = (size_t)status.st_size;
    return status.st_size <= (off_t)limit ||
           vm_jar_fail(jar, path, "is larger than the limit of %zu KiB", limit >> 10);
}

uint8_t *vm_jar_read_file(VmJar *jar, const char *path, size_t size)
{
    uint8_t *bytes = midp_arena_allocate(&jar->arena, size, 1);
    FILE *file = bytes ? fopen(path, "rb") : NULL;
    if (!file) {
        vm_jar_fail(jar, path, "%s", bytes ? strerror(errno) : "out of memory");
        return NULL;
    }
    bool is_whole = fread(bytes, 1, size, file) == size;
    fclose(file);
    if (!is_whole)
        vm_jar_fail(jar, path, "cannot be read to its end");
    return is_whole ? bytes : NULL;
}

bool vm_jar_read_jad(VmJar *jar)
{
    size_t size = 0;
    if (!vm_jar_check_file(jar, jar->jad_path, VM_JAR_MAX_DESCRIPTOR_SIZE, &size))
        return false;
    const uint8_t *bytes = vm_jar_read_file(jar, jar->jad_path, size);
    return bytes && vm_jar_read_properties(jar, bytes, size, true);
}

/* ---- A JAR and its JAD, which are always in the same folder ---- */

bool vm_jar_is_jad(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, ".jad") == 0;
}

static bool is_file(const char *path)
{
    struct stat status;
    return path && stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

/* Finds the file by that name, or else in other letter case, which FAT disks often change. */
static const char *find_beside(VmJar *jar, const char *name)
{
    const char *folder =
        vm_jar_format(jar, "%.*s", (int)(midp_path_last_part(jar->path) - jar->path), jar->path);
    if (!folder || !name)
        return NULL;
    const char *exact = vm_jar_format(jar, "%s%s", folder, name), *found = NULL;
    if (is_file(exact))
        return exact;
    DIR *listing = opendir(folder[0] ? folder : ".");
    if (!listing)
        return NULL;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        if (strcasecmp(entry->d_name, name) != 0)
            continue;
        const char *path = vm_jar_format(jar, "%s%s", folder, entry->d_name);
        if (is_file(path) && (!found || strcmp(path, found) < 0))
            found = path;
    }
    closedir(listing);
    return found;
}

static const char *own_name_with(VmJar *jar, const char *extension)
{
    const char *name = midp_path_last_part(jar->path), *dot = strrchr(name, '.');
    return vm_jar_format(jar, "%.*s%s", (int)(dot ? (size_t)(dot - name) : strlen(name)), name,
                         extension);
}

const char *vm_jar_find_jad(VmJar *jar)
{
    return find_beside(jar, own_name_with(jar, ".jad"));
}

static void undo_percent_escapes(char *text)
{
    char *end = text;
    while (*text) {
        bool is_escape =
            text[0] == '%' && isxdigit((unsigned char)text[1]) && isxdigit((unsigned char)text[2]);
        *end++ = (char)(is_escape ? strtol((char[]){text[1], text[2], '\0'}, NULL, 16) : text[0]);
        text += is_escape ? 3 : 1;
    }
    *end = '\0';
}

/* Only the last part counts, so that a JAD can name nothing outside its folder. */
static const char *name_in_url(VmJar *jar)
{
    const char *url = vm_jar_property(jar, "MIDlet-Jar-URL");
    char *path = url ? midp_arena_copy(&jar->arena, url, strcspn(url, "?")) : NULL;
    if (!path)
        return NULL;
    undo_percent_escapes(path);
    vm_jar_replace(path, '\\', '/');
    return midp_path_last_part(path)[0] && !vm_jar_is_jad(path) ? midp_path_last_part(path) : NULL;
}

bool vm_jar_find_archive(VmJar *jar)
{
    const char *named = name_in_url(jar), *own = own_name_with(jar, ".jar");
    if (!own)
        return vm_jar_fail_memory(jar);
    const char *path = find_beside(jar, named);
    path = path ? path : find_beside(jar, own);
    if (path) {
        jar->path = path;
        return true;
    }
    bool differ = named && strcasecmp(named, own) != 0;
    return vm_jar_fail(jar, jar->path,
                       "a JAD only describes a game, and its JAR is not beside it: %.200s%s%.200s",
                       differ ? named : "", differ ? " or " : "", own);
}

/* ---- A folder's files ---- */

bool vm_jar_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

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

/* ---- A folder's games ---- */

/* The index of that file, or -1. */
static ptrdiff_t index_of(const VmJarFolder *folder, const char *path,
                          int (*order)(const void *, const void *))
{
    char **found = (char **)bsearch((const void *)&path, (const void *)folder->files,
                                    folder->file_count, sizeof *found, order);
    return found ? found - folder->files : -1;
}

/* Whether game.jar has a game.jad, or the other way round. */
static bool has_same_named_partner(const VmJarFolder *folder, const char *path)
{
    char other[FILENAME_MAX];
    snprintf(other, sizeof other, "%.*s%c", (int)strlen(path) - 1, path,
             vm_jar_is_jad(path) ? 'r' : 'd');
    return index_of(folder, other, compare_in_any_case) >= 0;
}

/* The index of the JAR that a JAD names, or -1. */
static ptrdiff_t find_named_jar(const VmJarFolder *folder, const char *jad_path)
{
    VmJar jar = {.arena.limit = JAD_MEMORY, .path = jad_path, .jad_path = jad_path};
    bool is_there = vm_jar_read_jad(&jar) && vm_jar_find_archive(&jar);
    ptrdiff_t index = is_there ? index_of(folder, jar.path, compare) : -1;
    midp_arena_free(&jar.arena);
    return index;
}

/* Lists the JAR if its JAD has the same name, since opening the JAR finds that JAD. Otherwise lists
 * the JAD, since only the JAD names its partner. */
static void list_pair_once(VmJarFolder *folder, size_t jad)
{
    if (has_same_named_partner(folder, folder->files[jad])) {
        folder->games[jad] = NULL;
        return;
    }
    ptrdiff_t jar = find_named_jar(folder, folder->files[jad]);
    if (jar >= 0 && !has_same_named_partner(folder, folder->files[jar]))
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
            list_pair_once(folder, index);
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
