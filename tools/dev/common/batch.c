#include "batch.h"

#include "host/util/files.h"

#include <dirent.h>
#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

/* ---- Files ---- */

Path path_of(const char *format, ...)
{
    Path path;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    return path;
}

Path path_in(const char *folder, const char *name)
{
    return path_of("%s%s/%s", folder[0] == '-' ? "./" : "", folder, name);
}

Path path_of_scripts(const char *output, const char *jar_name)
{
    return path_in(output, path_of("scripts/%s", jar_name).text);
}

static bool fail_on(const char *program, const char *path)
{
    midp_complain(program, "%s: %s", path, strerror(errno));
    return false;
}

bool folder_make(const char *program, const char *path)
{
    return mkdir(path, 0777) == 0 || errno == EEXIST || fail_on(program, path);
}

static bool ends_with(const char *name, const char *ending)
{
    return strlen(name) > strlen(ending) &&
           strcasecmp(name + strlen(name) - strlen(ending), ending) == 0;
}

static bool add_name(FileList *list, const char *name)
{
    char **names = midp_array_make_room(list->names, list->count, &list->capacity, sizeof *names);
    if (!names)
        return false;
    list->names = names;
    names[list->count] = strdup(name);
    return names[list->count++] != NULL;
}

static int by_name(const void *first, const void *second)
{
    return strcmp(*(char *const *)first, *(char *const *)second);
}

bool file_list_read(const char *program, const char *folder, const char *ending, FileList *list)
{
    *list = (FileList){NULL, 0, 0};
    DIR *files = opendir(folder);
    if (!files)
        return errno == ENOENT || fail_on(program, folder);
    bool good = true;
    for (const struct dirent *file; good && (file = readdir(files));)
        good = !ends_with(file->d_name, ending) || add_name(list, file->d_name) ||
               fail_on(program, folder);
    closedir(files);
    if (good && list->count > 0)
        qsort(list->names, list->count, sizeof *list->names, by_name);
    return good;
}

void file_list_free(FileList *list)
{
    for (size_t index = 0; index < list->count; index++)
        free(list->names[index]);
    free(list->names);
    *list = (FileList){NULL, 0, 0};
}

bool file_list_read_jars(const char *program, const char *folder, FileList *list)
{
    struct stat status;
    if (!file_list_read(program, folder, ".jar", list))
        return false;
    if (stat(folder, &status) != 0)
        return fail_on(program, folder);
    if (list->count == 0)
        midp_complain(program, "%s: has no .jar files", folder);
    return list->count > 0;
}

/* ---- Scripts ---- */

bool play_script(Game *game, const char *path, Playback *playback)
{
    MidpScript script;
    bool good = game_read_script(game, path, &script) && playback_whole(playback, game, &script);
    playback->script = NULL;
    midp_script_free(&script);
    return good;
}

/* ---- Tables ---- */

void write_cell(FILE *file, const char *text, char after)
{
    if (text[0] && strchr("=+-@\"", text[0]))
        fputc('\'', file);
    while (*text) {
        size_t length = strcspn(text, "\t\n");
        midp_file_write_harmless(file, text, length);
        text += length;
        if (*text)
            fprintf(file, "\\u%04x", (unsigned)*text++);
    }
    fputc(after, file);
}
