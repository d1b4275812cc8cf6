/* Gathers a project's files in memory, and writes them without replacing anything. */
#include "new.h"

#include "host/util/files.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

struct ProjectFile {
    const char *path, *bytes;
    size_t size;
    ProjectFile *older;
};

void project_add(Project *project, const char *path, const void *bytes, size_t size)
{
    MidpArena *arena = &project->arena;
    ProjectFile *file = midp_arena_allocate(arena, 1, sizeof *file);
    if (!file)
        return;
    *file = (ProjectFile){midp_arena_copy(arena, path, strlen(path)),
                          midp_arena_copy(arena, bytes, size), size, project->newest};
    project->newest = file;
}

void project_print(Project *project, const char *path, void (*print)(FILE *file, void *context),
                   void *context)
{
    char *bytes = NULL;
    size_t size;
    FILE *file = open_memstream(&bytes, &size);
    if (file)
        print(file, context);
    if (file && midp_file_close(NEW, path, file))
        project_add(project, path, bytes, size);
    else
        project->is_incomplete = true;
    free(bytes);
}

/* ---- Writing ---- */

typedef struct {
    char text[4096];
} Path;

/* A file or folder to remove if a later one fails. */
typedef struct Made {
    const char *path;
    struct Made *older;
} Made;

typedef struct {
    MidpArena *arena;
    const char *folder;
    Made *made;
} Writer;

static bool refuse(const char *path, int cause)
{
    midp_complain(NEW, "%s: %s; nothing was written", path,
                  cause == EEXIST ? "is there already" : strerror(cause));
    return false;
}

static bool remember(Writer *writer, const char *path)
{
    Made *made = midp_arena_allocate(writer->arena, 1, sizeof *made);
    const char *copy = midp_arena_copy(writer->arena, path, strlen(path));
    if (!made || !copy) {
        remove(path);
        return refuse(path, ENOMEM);
    }
    *made = (Made){copy, writer->made};
    writer->made = made;
    return true;
}

static bool locate(const Writer *writer, const ProjectFile *file, Path *path)
{
    int length = snprintf(path->text, sizeof path->text, "%s/%s", writer->folder, file->path);
    return length < (int)sizeof path->text || refuse(writer->folder, ENAMETOOLONG);
}

static bool is_vacant(const Writer *writer, const ProjectFile *file)
{
    Path path;
    struct stat status;
    if (!locate(writer, file, &path))
        return false;
    if (lstat(path.text, &status) == 0)
        return refuse(path.text, EEXIST);
    return errno == ENOENT || refuse(path.text, errno);
}

/* The project's Makefile writes in build/, and `make clean` removes that with all that it holds. */
static bool build_folder_is_empty(const Writer *writer)
{
    Path path;
    if (!locate(writer, &(ProjectFile){.path = "build"}, &path))
        return false;
    DIR *folder = opendir(path.text);
    if (!folder)
        return errno == ENOENT || refuse(path.text, errno);
    const struct dirent *entry = readdir(folder);
    while (entry && (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0))
        entry = readdir(folder);
    bool is_empty = !entry;
    closedir(folder);
    if (!is_empty)
        midp_complain(NEW, "%s: holds files that `make clean` would remove; nothing was written",
                      path.text);
    return is_empty;
}

/* A symbolic link inside the project is refused, since it could lead outside. Links in the path to
 * the project are followed, since the user chose that path. */
static bool make_folder(Writer *writer, const char *path)
{
    struct stat status;
    bool is_inside = strlen(path) > strlen(writer->folder);
    if ((is_inside ? lstat(path, &status) : stat(path, &status)) == 0)
        return S_ISDIR(status.st_mode) || refuse(path, ENOTDIR);
    return mkdir(path, 0777) == 0 ? remember(writer, path) : refuse(path, errno);
}

static bool make_folders(Writer *writer, Path path)
{
    for (char *slash = path.text; (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        if (!make_folder(writer, path.text))
            return false;
    }
    return true;
}

static bool write_file(Writer *writer, const ProjectFile *file)
{
    Path path;
    if (!locate(writer, file, &path) || !make_folders(writer, path))
        return false;
    FILE *stream = fopen(path.text, "wbx");
    if (!stream)
        return refuse(path.text, errno);
    fwrite(file->bytes, 1, file->size, stream);
    bool is_whole = midp_file_close(NEW, path.text, stream);
    return remember(writer, path.text) && is_whole;
}

static bool for_each_file(const Project *project, Writer *writer, bool writes)
{
    for (const ProjectFile *file = project->newest; file; file = file->older)
        if (!(writes ? write_file(writer, file) : is_vacant(writer, file)))
            return false;
    return true;
}

bool project_write(Project *project, const char *folder)
{
    Writer writer = {&project->arena, folder, NULL};
    if (project->is_incomplete || project->arena.is_exhausted)
        return refuse(folder, ENOMEM);
    if (for_each_file(project, &writer, false) && build_folder_is_empty(&writer) &&
        for_each_file(project, &writer, true))
        return true;
    for (const Made *made = writer.made; made; made = made->older)
        remove(made->path);
    return false;
}
