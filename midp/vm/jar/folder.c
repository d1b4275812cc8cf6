/* Lists the games in a folder, its subfolders and its ZIP files, without opening any JAR. */
#include "base/base.h"
#include "vm/jar/internal.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

enum { SEARCH_MEMORY = 128 << 20 };

/* ---- Finding the files ---- */

typedef struct Subfolder {
    const char *path;
    struct Subfolder *next;
} Subfolder;

/* Breadth first, so that a search that is cut short has found the games nearest to the top. */
typedef struct {
    VmJarFolder *folder;
    size_t capacity, name_count;
    MidpArena arena;
    Subfolder *first, *last;
    MidpTable visited; /* folders, by device and inode, since links can lead in a circle */
    bool is_out_of_memory, saw_entry, saw_inner_zip;
} Search;

/* macOS leaves a "._game.jar" beside each file that it copies to a memory card, and a folder of
 * them in each ZIP file that it makes. */
static bool is_hidden(const char *relative_path)
{
    return relative_path[0] == '.' || strstr(relative_path, "/.") ||
           strstr(relative_path, "__MACOSX");
}

static bool is_part_of_a_game(const char *name)
{
    return vm_jar_is_jad(name) || vm_jar_has_extension(name, ".jar");
}

static bool may_look_at_another(Search *search)
{
    search->folder->is_cut_short |= ++search->name_count > VM_JAR_MAX_SEARCHED_NAMES;
    return !search->folder->is_cut_short && !search->is_out_of_memory;
}

/* False if the path would be too long to open. */
static bool join(char joined[FILENAME_MAX], const char *folder, const char *name)
{
    const char *slash = folder[strlen(folder) - 1] == '/' ? "" : "/";
    return snprintf(joined, FILENAME_MAX, "%s%s%s", folder, slash, name) < FILENAME_MAX;
}

static void add_file(Search *search, const char *path)
{
    VmJarFolder *folder = search->folder;
    /* One more for the NULL. */
    char **files = (char **)midp_array_make_room((void *)folder->files, folder->file_count + 1,
                                                 &search->capacity, sizeof *files);
    char *copy = files ? strdup(path) : NULL;
    folder->files = files ? files : folder->files;
    search->is_out_of_memory |= !copy;
    if (copy) {
        files[folder->file_count++] = copy;
        files[folder->file_count] = NULL;
    }
}

/* Only games count towards the limit, so that one large ZIP of other things cannot end a search. */
static void add_entries(Search *search, const char *path, const VmZip *zip)
{
    char name[FILENAME_MAX], joined[FILENAME_MAX];
    for (size_t index = 0; index < zip->count && !search->folder->is_cut_short; index++) {
        vm_jar_zip_name(zip, index, name);
        search->saw_entry = true;
        if (is_hidden(name))
            continue;
        search->saw_inner_zip |= vm_jar_has_extension(name, ".zip");
        if (is_part_of_a_game(name) && may_look_at_another(search) && join(joined, path, name))
            add_file(search, joined);
    }
}

/* Returns NULL, or the cause of a failure. */
static const char *search_zip(Search *search, const char *path)
{
    VmZip zip = {0};
    const char *failure = vm_jar_zip_open(path, &zip);
    if (failure)
        return failure;
    if (vm_jar_zip_is_a_jar(&zip))
        add_file(search, path);
    else
        add_entries(search, path, &zip);
    vm_jar_zip_close(&zip);
    return NULL;
}

/* Returns false if the path is no folder. */
static bool add_subfolder(Search *search, const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISDIR(status.st_mode))
        return false;
    char identity[48];
    snprintf(identity, sizeof identity, "%jx %jx", (uintmax_t)status.st_dev,
             (uintmax_t)status.st_ino);
    if (midp_table_get(&search->visited, identity))
        return true;
    const char *key = midp_arena_copy(&search->arena, identity, strlen(identity));
    const char *copy = midp_arena_copy(&search->arena, path, strlen(path));
    Subfolder *subfolder = midp_arena_allocate(&search->arena, 1, sizeof *subfolder);
    if (!key || !copy || !subfolder ||
        !midp_table_put(&search->visited, &search->arena, key, subfolder)) {
        search->is_out_of_memory = true;
        return true;
    }
    subfolder->path = copy;
    *(search->last ? &search->last->next : &search->first) = subfolder;
    search->last = subfolder;
    return true;
}

/* A damaged ZIP file is listed as a game, so that opening it tells the player what is wrong. */
static void look_at(Search *search, const char *folder, const char *name)
{
    char path[FILENAME_MAX];
    if (is_hidden(name) || !join(path, folder, name) || add_subfolder(search, path))
        return;
    if (is_part_of_a_game(name) || (vm_jar_is_zip(path) && search_zip(search, path)))
        add_file(search, path);
}

/* Returns 0, or the errno of its failure. */
static int search_one_folder(Search *search, const char *path)
{
    DIR *listing = opendir(path);
    if (!listing)
        return errno;
    const struct dirent *entry;
    for (errno = 0; (entry = readdir(listing)) && may_look_at_another(search); errno = 0)
        look_at(search, path, entry->d_name);
    int error = entry ? 0 : errno;
    closedir(listing);
    return error;
}

/* Returns NULL, or the cause of a failure. A subfolder that cannot be read is passed over. */
static const char *search_folders(Search *search, const char *path)
{
    add_subfolder(search, path);
    int error = search_one_folder(search, path);
    for (const Subfolder *each = search->first; each && may_look_at_another(search);
         each = each->next)
        if (each != search->first)
            search_one_folder(search, each->path);
    return error ? strerror(error) : NULL;
}

/* ---- Sorting them ---- */

static int compare_in_any_case(const void *first, const void *second)
{
    return strcasecmp(*(char *const *)first, *(char *const *)second);
}

static int compare(const void *first, const void *second)
{
    int order = compare_in_any_case(first, second);
    return order != 0 ? order : strcmp(*(char *const *)first, *(char *const *)second);
}

/* ---- Making one game of a JAR and its JAD ---- */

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
static ptrdiff_t find_named_jar(const VmJarFolder *folder, const char *jad_path, VmZip *zip)
{
    VmJar jar = {.arena.limit = VM_JAR_DESCRIPTOR_MEMORY, .path = jad_path, .jad_path = jad_path};
    bool is_reachable = !vm_jar_zip_open_around(jad_path, zip);
    jar.zip = *zip;
    bool is_there = is_reachable && vm_jar_read_jad(&jar) && vm_jar_find_archive(&jar);
    ptrdiff_t index = is_there ? index_of(folder, jar.path, compare) : -1;
    midp_arena_free(&jar.arena);
    return index;
}

/* Lists the JAR if its JAD has the same name, since opening the JAR finds that JAD. Otherwise lists
 * the JAD, since only the JAD names its partner. */
static void list_pair_once(VmJarFolder *folder, size_t jad, VmZip *zip)
{
    if (has_same_named_partner(folder, folder->files[jad])) {
        folder->games[jad] = NULL;
        return;
    }
    ptrdiff_t jar = find_named_jar(folder, folder->files[jad], zip);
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
        if (index == 0 || strcmp(folder->files[index], folder->files[index - 1]) != 0)
            folder->games[index] = folder->files[index]; /* a ZIP file can hold a name twice */
    VmZip zip = {0};
    for (size_t index = 0; index < folder->file_count; index++)
        if (vm_jar_is_jad(folder->files[index]))
            list_pair_once(folder, index, &zip);
    vm_jar_zip_close(&zip);
    for (size_t index = 0; index < folder->file_count; index++)
        if (folder->games[index])
            folder->games[folder->game_count++] = folder->games[index];
    folder->games[folder->game_count] = NULL;
    return 0;
}

/* ---- Opening ---- */

static const char *why_there_is_no_game(const Search *search, bool is_zip)
{
    if (search->folder->is_cut_short)
        return "holds too many files to search, and no game is near its top";
    if (!is_zip)
        return "this folder holds no .jar or .jad file";
    if (search->saw_inner_zip)
        return "this ZIP file holds no .jar or .jad file, but other ZIP files; unpack it first";
    return search->saw_entry ? "this ZIP file holds no .jar or .jad file"
                             : "this ZIP file is empty";
}

const char *vm_jar_folder_open(const char *path, VmJarFolder *folder)
{
    *folder = (VmJarFolder){0};
    Search search = {.folder = folder, .arena.limit = SEARCH_MEMORY};
    bool is_zip = vm_jar_is_zip(path);
    const char *failure = (is_zip ? search_zip : search_folders)(&search, path);
    midp_arena_free(&search.arena);
    if (!failure && (search.is_out_of_memory || (folder->file_count && list_games(folder) != 0)))
        failure = strerror(ENOMEM);
    if (!failure && folder->game_count == 0)
        failure = why_there_is_no_game(&search, is_zip);
    if (failure)
        vm_jar_folder_close(folder);
    return failure;
}

void vm_jar_folder_close(VmJarFolder *folder)
{
    for (size_t index = 0; index < folder->file_count; index++)
        free(folder->files[index]);
    free((void *)folder->files);
    free((void *)folder->games);
}

bool vm_jar_is_folder(const char *path)
{
    struct stat status;
    VmJarFolder folder;
    if (!vm_jar_is_zip(path))
        return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
    if (vm_jar_folder_open(path, &folder))
        return false;
    bool has_several = folder.game_count > 1;
    vm_jar_folder_close(&folder);
    return has_several;
}
