/* Gathers a project's files in memory, and writes them. */
#include "project.h"

#include "host/util/files.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MEMORY_LIMIT = 512 << 20 };

struct ProjectFile {
    const char *path;
    const char *bytes; /* NULL for a file to remove */
    size_t size;
    ProjectFile *older, *newer;
};

Project project_begin(const char *program)
{
    return (Project){.program = program, .arena.limit = MEMORY_LIMIT};
}

void project_free(Project *project)
{
    midp_arena_free(&project->arena);
}

static void append(Project *project, const char *path, const char *bytes, size_t size)
{
    MidpArena *arena = &project->arena;
    ProjectFile *file = midp_arena_allocate(arena, 1, sizeof *file);
    if (!file)
        return;
    *file = (ProjectFile){midp_arena_copy(arena, path, strlen(path)), bytes, size, project->newest,
                          NULL};
    *(project->newest ? &project->newest->newer : &project->oldest) = file;
    project->newest = file;
}

void project_add(Project *project, const char *path, const void *bytes, size_t size)
{
    append(project, path, midp_arena_copy(&project->arena, bytes, size), size);
}

void project_remove(Project *project, const char *path)
{
    append(project, path, NULL, 0);
}

void project_print(Project *project, const char *path, void (*print)(FILE *file, void *context),
                   void *context)
{
    char *bytes = NULL;
    size_t size;
    FILE *file = open_memstream(&bytes, &size);
    if (file)
        print(file, context);
    if (file && midp_file_close(project->program, path, file))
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
    Project *project;
    const char *folder;
    Made *made;
} Writer;

static bool refuse(const Writer *writer, const char *path, int cause)
{
    midp_complain(writer->project->program, "%s: %s; nothing was written", path,
                  cause == EEXIST ? "is there already" : strerror(cause));
    return false;
}

static bool remember(Writer *writer, const char *path)
{
    Made *made = midp_arena_allocate(&writer->project->arena, 1, sizeof *made);
    const char *copy = midp_arena_copy(&writer->project->arena, path, strlen(path));
    if (!made || !copy) {
        remove(path);
        return refuse(writer, path, ENOMEM);
    }
    *made = (Made){copy, writer->made};
    writer->made = made;
    return true;
}

static bool locate(const Writer *writer, const ProjectFile *file, Path *path)
{
    int length = snprintf(path->text, sizeof path->text, "%s/%s", writer->folder, file->path);
    return length < (int)sizeof path->text || refuse(writer, writer->folder, ENAMETOOLONG);
}

static bool is_vacant(const Writer *writer, const ProjectFile *file)
{
    Path path;
    struct stat status;
    if (!locate(writer, file, &path))
        return false;
    if (lstat(path.text, &status) == 0)
        return refuse(writer, path.text, EEXIST);
    return errno == ENOENT || refuse(writer, path.text, errno);
}

/* The project's Makefile writes in build/, and `make clean` removes that with all that it holds. */
static bool build_folder_is_empty(const Writer *writer)
{
    Path path;
    if (!locate(writer, &(ProjectFile){.path = "build"}, &path))
        return false;
    DIR *folder = opendir(path.text);
    if (!folder)
        return errno == ENOENT || refuse(writer, path.text, errno);
    const struct dirent *entry = readdir(folder);
    while (entry && (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0))
        entry = readdir(folder);
    bool is_empty = !entry;
    closedir(folder);
    if (!is_empty)
        midp_complain(writer->project->program,
                      "%s: holds files that `make clean` would remove; nothing was written",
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
        return S_ISDIR(status.st_mode) || refuse(writer, path, ENOTDIR);
    return mkdir(path, 0777) == 0 ? remember(writer, path) : refuse(writer, path, errno);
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
        return refuse(writer, path.text, errno);
    int cause = fwrite(file->bytes, 1, file->size, stream) == file->size ? 0 : errno;
    if (fclose(stream) != 0 && !cause)
        cause = errno;
    return remember(writer, path.text) && (!cause || refuse(writer, path.text, cause));
}

static bool for_each_file(Writer *writer, bool writes)
{
    for (const ProjectFile *file = writer->project->newest; file; file = file->older)
        if (file->bytes && !(writes ? write_file(writer, file) : is_vacant(writer, file)))
            return false;
    return true;
}

static bool is_complete(const Writer *writer)
{
    const Project *project = writer->project;
    return (!project->is_incomplete && !project->arena.is_exhausted) ||
           refuse(writer, writer->folder, ENOMEM);
}

static void undo(const Writer *writer)
{
    for (const Made *made = writer->made; made; made = made->older)
        remove(made->path);
}

bool project_write(Project *project, const char *folder)
{
    Writer writer = {project, folder, NULL};
    if (is_complete(&writer) && for_each_file(&writer, false) && build_folder_is_empty(&writer) &&
        for_each_file(&writer, true))
        return true;
    undo(&writer);
    return false;
}

/* ---- Replacing ---- */

static bool move_files(const Writer *from, const Writer *to)
{
    for (const ProjectFile *file = from->project->oldest; file; file = file->newer) {
        Path source, target;
        if (!locate(from, file, &source) || !locate(to, file, &target))
            return false;
        if ((file->bytes ? rename(source.text, target.text) : unlink(target.text)) != 0)
            return midp_file_cannot_write(to->project->program, target.text);
    }
    return true;
}

bool project_replace(Project *project, const char *folder)
{
    Path temporary;
    Writer writer = {project, folder, NULL}, staging = {project, temporary.text, NULL};
    if (!is_complete(&writer))
        return false;
    if (!project->oldest)
        return true;
    if (!locate(&writer, &(ProjectFile){.path = ".midp-XXXXXX"}, &temporary))
        return false;
    if (!mkdtemp(temporary.text))
        return refuse(&writer, folder, errno);
    bool is_done = for_each_file(&staging, true) && move_files(&staging, &writer);
    undo(&staging);
    rmdir(temporary.text);
    return is_done;
}
