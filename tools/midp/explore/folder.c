/* A folder of key scripts, some the user's and some the explorer's.
 *
 * The explorer names a script after a hash of its text, as in 07-3fa2c1d0.keys. So a file is its
 * own only while the name fits the text, and one that the user has edited or renamed is left alone.
 */
#include "explore.h"

#include "host/util/files.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <midp/string.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>
#include <xxhash.h>

#define ENDING ".keys"

/* ---- The list ---- */

static ScriptFile *append(ScriptList *list, const Game *game)
{
    ScriptFile *files = midp_array_make_room(list->at, list->count, &list->capacity, sizeof *files);
    if (!files) {
        game_fail_for_memory(game);
        return NULL;
    }
    list->at = files;
    files[list->count] = (ScriptFile){.script = midp_script_empty()};
    return &files[list->count++];
}

bool scripts_add(ScriptList *list, const Game *game, const MidpScript *script)
{
    ScriptFile *file = append(list, game);
    if (!file)
        return false;
    file->is_explored = true;
    bool good = midp_script_copy(&file->script, script);
    file->script.saves.suite = game->suite;
    return good || game_fail_for_memory(game);
}

void scripts_free(ScriptList *list)
{
    for (size_t index = 0; index < list->count; index++) {
        midp_script_free(&list->at[index].script);
        free(list->at[index].path);
    }
    free(list->at);
    *list = (ScriptList){0};
}

/* ---- Reading ---- */

/* What follows the number in the name of a script with that text. */
static MidpFormatted name_ending(const char *text, size_t size)
{
    return midp_format("-%08" PRIx32 ENDING, (uint32_t)XXH3_64bits(text, size));
}

static bool is_explored(const Game *game, const char *path)
{
    size_t size;
    char *text = midp_file_read(game->program, path, MIDP_SCRIPT_MAX_BYTES, &size);
    const char *name = midp_path_last_part(path);
    bool is_ours =
        text && strcmp(name + strspn(name, "0123456789"), name_ending(text, size).text) == 0;
    free(text);
    return is_ours;
}

bool scripts_read_file(ScriptList *list, Game *game, const char *path)
{
    ScriptFile *file = append(list, game);
    return file && ((file->path = strdup(path)) || game_fail_for_memory(game)) &&
           game_read_script(game, path, &file->script);
}

static int is_script(const struct dirent *entry)
{
    const char *dot = strrchr(entry->d_name, '.');
    return entry->d_name[0] != '.' && dot && strcasecmp(dot, ENDING) == 0;
}

/* Not alphasort, whose order depends on the locale. */
static int by_name(const struct dirent **first, const struct dirent **second)
{
    return strcmp((*first)->d_name, (*second)->d_name);
}

bool scripts_read_folder(ScriptList *list, Game *game, const char *folder)
{
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_script, by_name);
    bool good = count >= 0;
    if (!good)
        midp_complain(game->program, "%s: %s", folder, strerror(errno));
    for (int index = 0; index < count; index++) {
        MidpFormatted path = midp_format("%s/%s", folder, entries[index]->d_name);
        good = good && scripts_read_file(list, game, path.text);
        if (good)
            list->at[list->count - 1].is_explored = is_explored(game, path.text);
        free(entries[index]);
    }
    free(entries);
    return good;
}

/* ---- Writing ---- */

/* A script that the user has edited still has the name that this one may be due. */
static MidpFormatted free_path(const Game *game, const char *folder, int digits, size_t number,
                               const char *ending)
{
    for (;; number++) {
        MidpFormatted path = midp_format("%s/%0*zu%s", folder, digits, number, ending);
        if (access(path.text, F_OK) != 0 || is_explored(game, path.text))
            return path;
    }
}

static bool write_script(ScriptFile *file, const Game *game, const char *folder, int digits,
                         size_t number)
{
    char *text = NULL;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    if (!stream)
        return game_fail_for_memory(game);
    fputs("# Found by midp explore, which may replace this file unless you edit or rename it.\n",
          stream);
    midp_script_write(stream, &file->script);
    bool good = midp_file_close(game->program, folder, stream);
    if (good) {
        file->path =
            strdup(free_path(game, folder, digits, number, name_ending(text, size).text).text);
        good = file->path ? midp_whole_file_write(game->program, file->path, text, size)
                          : game_fail_for_memory(game);
    }
    free(text);
    return good;
}

static bool has_path(const ScriptList *list, const char *path)
{
    for (size_t index = 0; index < list->count; index++)
        if (strcmp(list->at[index].path, path) == 0)
            return true;
    return false;
}

bool scripts_write(ScriptList *list, const Game *game, const char *folder,
                   const ScriptList *earlier)
{
    int digits = (int)midp_max(2, snprintf(NULL, 0, "%zu", list->count));
    for (size_t index = 0; index < list->count; index++)
        if (!write_script(&list->at[index], game, folder, digits, index + 1))
            return false;
    /* The user may have edited one while the search ran. */
    for (size_t index = 0; index < earlier->count; index++) {
        const ScriptFile *file = &earlier->at[index];
        if (file->is_explored && !has_path(list, file->path) && access(file->path, F_OK) == 0 &&
            is_explored(game, file->path))
            unlink(file->path);
    }
    return true;
}
