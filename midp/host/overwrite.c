#include "host/overwrite.h"

#include "host/files.h"
#include "host/whole_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

void midp_remove_target(const char *path)
{
    struct stat status;
    char *target = realpath(path, NULL);
    if (target && stat(target, &status) == 0 && S_ISREG(status.st_mode))
        unlink(target);
    free(target);
}

/* A file that cannot be read cannot be judged, and so counts as precious. */
bool midp_overwrite_is_harmless(const char *path, const MidpFileKind *kind)
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0)
        return true;
    MidpFileStart *start = calloc(1, sizeof *start);
    FILE *file = start ? fopen(path, "rb") : NULL;
    if (file) {
        start->size = fread(start->bytes, 1, sizeof start->bytes - 1, file);
        fclose(file);
    }
    bool matches = file && kind->matches(start);
    free(start);
    return matches;
}

/* ---- One output ---- */

static bool is_output(const MidpFileUse *file)
{
    return file->path && file->kind;
}

/* Creates a file that is missing, and changes no other. A pipe is not opened, because closing it
 * again would tell its reader that the output has ended. */
static bool can_write(const char *program, const char *path)
{
    struct stat status;
    bool is_pipe = stat(path, &status) == 0 && S_ISFIFO(status.st_mode);
    int descriptor = is_pipe ? -1 : open(path, O_WRONLY | O_CREAT | O_NOCTTY, 0666);
    if (is_pipe ? access(path, W_OK) == 0 : descriptor >= 0 && close(descriptor) == 0)
        return true;
    midp_complain(program, "%s: cannot write: %s", path, strerror(errno));
    return false;
}

/* Of two outputs that clash, the later one is refused. */
static bool is_distinct(const char *program, const MidpFileUse *output, const MidpFileUse *files,
                        size_t count)
{
    for (const MidpFileUse *other = files; other < files + count; other++) {
        if ((!other->kind || other < output) && midp_file_is_same(output->path, other->path)) {
            midp_complain(program, "%s: %s and %s name the same file", output->path, other->role,
                          output->role);
            return false;
        }
    }
    return true;
}

static bool is_own_kind(const char *program, const MidpFileUse *output)
{
    if (midp_standard_stream_at(output->path) ||
        midp_overwrite_is_harmless(output->path, output->kind))
        return true;
    midp_complain(program, "%s: is not %s, so %s will not replace it; choose another name",
                  output->path, output->kind->name, output->role);
    return false;
}

/* ---- All of them ---- */

/* Only files that exist can be compared, so the missing outputs are created for the time being. */
static bool create_missing(const char *program, const MidpFileUse *files, size_t count,
                           bool *is_new)
{
    for (size_t index = 0; index < count; index++) {
        if (!is_output(&files[index]) || access(files[index].path, F_OK) == 0)
            continue;
        is_new[index] = can_write(program, files[index].path);
        if (!is_new[index])
            return false;
    }
    return true;
}

bool midp_overwrite_check(const char *program, const MidpFileUse *files, size_t count)
{
    bool *is_new = calloc(count, sizeof *is_new);
    if (!is_new) {
        midp_complain(program, "out of memory");
        return false;
    }
    bool good = create_missing(program, files, count, is_new);
    for (const MidpFileUse *file = files; good && file < files + count; file++)
        good = !is_output(file) || is_distinct(program, file, files, count);
    for (const MidpFileUse *file = files; good && file < files + count; file++)
        good = !is_output(file) || (is_own_kind(program, file) && can_write(program, file->path));
    for (size_t index = 0; index < count; index++)
        if (is_new[index])
            midp_remove_target(files[index].path);
    free(is_new);
    return good;
}
