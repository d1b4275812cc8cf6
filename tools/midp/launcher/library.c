#include "library.h"

#include "host/saves/folder.h"
#include "host/util/lines.h"
#include "vm/jar/jar.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define FOLDER_NAME "launcher"
#define FILE_NAME "library"

enum { FORMAT = 1, LARGEST_FILE = 2 << 20 };

/* ---- Lists of paths ---- */

int32_t path_list_find(const PathList *list, const char *path)
{
    int32_t index = list->count - 1;
    while (index >= 0 && strcmp(list->paths[index], path) != 0)
        index--;
    return index;
}

static void remove_at(PathList *list, int32_t index)
{
    if (index < 0)
        return;
    free(list->paths[index]);
    list->count--;
    for (; index < list->count; index++)
        list->paths[index] = list->paths[index + 1];
}

/* Returns false if the list is full, or the memory is. */
static bool insert_at(PathList *list, int32_t index, const char *path)
{
    char *copy = list->count < LIBRARY_MAX_FOLDERS ? strdup(path) : NULL;
    if (!copy)
        return false;
    for (int32_t later = list->count++; later > index; later--)
        list->paths[later] = list->paths[later - 1];
    list->paths[index] = copy;
    return true;
}

static bool append_once(PathList *list, const char *path)
{
    return path_list_find(list, path) >= 0 || insert_at(list, list->count, path);
}

void library_close(Library *library)
{
    while (library->folders.count > 0)
        remove_at(&library->folders, 0);
    while (library->recent.count > 0)
        remove_at(&library->recent, 0);
}

/* ---- Reading ---- */

static bool read_format(MidpLines *lines)
{
    int64_t format;
    if (!midp_lines_next_words(lines) || !midp_lines_word_is(lines, 0, "midp-library") ||
        !midp_value_number(lines->words[1], 1, INT32_MAX, &format))
        return midp_lines_fail(lines, "expected 'midp-library %d'", FORMAT);
    return format == FORMAT || midp_lines_fail(lines, "it needs a later version of midp");
}

static bool read_line(MidpLines *lines, Library *library)
{
    bool is_folder = midp_lines_word_is(lines, 0, "folder");
    char *path = lines->words[1];
    if (!(is_folder || midp_lines_word_is(lines, 0, "recent")) || path[0] != '/' ||
        lines->words[2][0])
        return midp_lines_fail(lines, "expected 'folder' or 'recent', and a whole path with %%20 "
                                      "for each space");
    vm_jar_undo_percent_escapes(path);
    return append_once(is_folder ? &library->folders : &library->recent, path) ||
           midp_lines_fail(lines, "more than the limit of %d such lines", LIBRARY_MAX_FOLDERS);
}

/* A missing file is not an error, and changes nothing. */
static bool read_file(Library *library)
{
    char path[PATH_MAX];
    if (!midp_user_data_path(FOLDER_NAME "/" FILE_NAME, path) ||
        (access(path, F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR)))
        return true;
    Library read = {.is_stored = true, .messenger = library->messenger};
    MidpLines lines;
    bool good = midp_lines_open_telling(&lines, &library->messenger, path, LARGEST_FILE);
    if (good) {
        for (good = read_format(&lines); good && midp_lines_next_words(&lines);)
            good = read_line(&lines, &read);
        midp_lines_close(&lines);
    }
    library_close(good ? library : &read);
    if (good)
        *library = read;
    else
        midp_tell(&library->messenger,
                  "no folder or recent game is remembered until you mend or delete that file");
    return good;
}

void library_open(Library *library, MidpMessenger messenger, bool is_stored)
{
    *library = (Library){.messenger = messenger};
    library->is_stored = is_stored && read_file(library);
}

/* ---- Writing ---- */

/* A file's name may be any bytes, and the escapes make one word of ASCII of it. */
static void print_list(FILE *file, const char *word, const PathList *list)
{
    for (int32_t index = 0; index < list->count; index++) {
        fprintf(file, "%s ", word);
        for (const uint8_t *next = (const uint8_t *)list->paths[index]; *next; next++) {
            bool is_plain = *next > ' ' && *next <= '~' && !strchr("%#\"", *next);
            fprintf(file, is_plain ? "%c" : "%%%02X", *next);
        }
        fputc('\n', file);
    }
}

/* Returns 0, or the errno of its failure. */
static int write_file(const Library *library, const MidpFolder *folder)
{
    char *text = NULL;
    size_t size = 0;
    FILE *file = open_memstream(&text, &size);
    if (!file)
        return errno;
    fprintf(file, "midp-library %d\n", FORMAT);
    print_list(file, "folder", &library->folders);
    print_list(file, "recent", &library->recent);
    int error = fclose(file) == 0 ? midp_folder_put(folder, FILE_NAME, text, size) : ENOMEM;
    free(text);
    return error;
}

/* ---- Changing ---- */

typedef void Change(Library *library, const char *path);

/* Returns 0, or the errno of its failure. Another midp holds the lock only while it writes. */
static int lock(MidpFolder *folder)
{
    enum { TRIES = 40, PAUSE_MICROSECONDS = 25000 };
    int error = EWOULDBLOCK;
    for (int try = 0; try < TRIES && error == EWOULDBLOCK; try++) {
        midp_folder_close(folder);
        usleep(try > 0 ? PAUSE_MICROSECONDS : 0);
        error = midp_folder_create(folder);
        error = error ? error : midp_folder_lock(folder);
    }
    return error;
}

static void apply(Library *library, Change *change, const char *path)
{
    char place[PATH_MAX];
    if (library->is_stored && !midp_user_data_path(FOLDER_NAME, place)) {
        midp_tell(&library->messenger, "there is no place to remember your games in: set HOME");
        library->is_stored = false;
    }
    MidpFolder folder = {midp_disk_real(), place, -1, -1};
    int error = library->is_stored ? lock(&folder) : 0;
    bool may_write = library->is_stored && !error && read_file(library);
    change(library, path);
    error = may_write ? write_file(library, &folder) : error;
    midp_folder_close(&folder);
    library->is_stored = may_write && !error;
    if (error)
        midp_tell(&library->messenger, "%s: cannot remember your folders and recent games: %s",
                  place, error == EWOULDBLOCK ? "another midp is writing there" : strerror(error));
}

static void add_folder(Library *library, const char *path)
{
    if (!append_once(&library->folders, path))
        midp_tell(&library->messenger,
                  "%s: the launcher holds %d folders at most; remove one first", path,
                  LIBRARY_MAX_FOLDERS);
}

static void remove_folder(Library *library, const char *path)
{
    remove_at(&library->folders, path_list_find(&library->folders, path));
}

static void add_recent(Library *library, const char *path)
{
    PathList *recent = &library->recent;
    remove_at(recent, path_list_find(recent, path));
    while (recent->count >= LIBRARY_MAX_RECENT)
        remove_at(recent, recent->count - 1);
    insert_at(recent, 0, path);
}

void library_add_folder(Library *library, const char *path)
{
    apply(library, add_folder, path);
}

void library_remove_folder(Library *library, const char *path)
{
    apply(library, remove_folder, path);
}

void library_add_recent(Library *library, const char *path)
{
    apply(library, add_recent, path);
}
