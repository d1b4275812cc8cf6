#include "host/util/overwrite.h"

#include "host/util/files.h"

#include <errno.h>
#include <fcntl.h>
#include <regex.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define ZLIB_CONST
#include <zlib.h>

#define RECORDING_HEADING "# A midp recording"

static bool starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

/* ---- Recognising key scripts ---- */

/* The config file has comments and a `format` line too, so those are skipped. */
static const char *first_significant_line(const char *text)
{
    text += starts_with(text, "\xEF\xBB\xBF") ? 3 : 0;
    for (;; text += strcspn(text, "\r\n")) {
        text += strspn(text, " \t\r\n");
        if (text[0] != '#' && !starts_with(text, "format"))
            return text;
    }
}

static bool starts_with_script_line(const char *text)
{
    static const char input_or_header[] =
        "^([0-9]+[ \t]+(press|release|tap|type|pointer-[a-z]+|pause|resume|check|stop)[[:space:]#]"
        "|(timing|device|screen|locale|date|saves)[ \t]+[-_a-z0-9]+[ \t]*[\r\n#]"
        "|option[ \t]+--)";
    regex_t pattern;
    char line[128];
    snprintf(line, sizeof line, "%.120s\n", text);
    if (regcomp(&pattern, input_or_header, REG_EXTENDED | REG_ICASE | REG_NOSUB) != 0)
        return false;
    bool matches = regexec(&pattern, line, 0, NULL, 0) == 0;
    regfree(&pattern);
    return matches;
}

/* A copy of record stores has a key script's syntax, but may be the last of a player's saves. */
static bool is_key_script(const MidpFileStart *start)
{
    return starts_with(start->bytes, RECORDING_HEADING) ||
           (!starts_with(start->bytes, "# Record stores.") &&
            starts_with_script_line(first_significant_line(start->bytes)));
}

const MidpFileKind midp_key_script_kind = {"a recording or a key script", is_key_script};

/* ---- Recognising saved states ---- */

/* Unlike the gzip command, midp puts no name and no date in the header. */
static bool is_state(const MidpFileStart *start)
{
    enum { GZIP_WRAPPER = MAX_WBITS + 16 };
    static const char bare_header[8] = "\x1F\x8B\x08";
    char text[sizeof RECORDING_HEADING] = "";
    z_stream stream = {.next_in = (const Bytef *)start->bytes,
                       .avail_in = (uInt)start->size,
                       .next_out = (Bytef *)text,
                       .avail_out = sizeof text - 1};
    if (memcmp(start->bytes, bare_header, sizeof bare_header) != 0 ||
        inflateInit2(&stream, GZIP_WRAPPER) != Z_OK)
        return false;
    inflate(&stream, Z_NO_FLUSH);
    inflateEnd(&stream);
    return starts_with(text, RECORDING_HEADING);
}

const MidpFileKind midp_state_kind = {"a saved state", is_state};

/* ---- Recognising traces, pictures and sound ---- */

static bool is_trace(const MidpFileStart *start)
{
    return starts_with(start->bytes, "midp-trace ");
}

const MidpFileKind midp_trace_kind = {"a trace", is_trace};

static bool is_png(const MidpFileStart *start)
{
    return starts_with(start->bytes, "\x89PNG\r\n\x1A\n");
}

const MidpFileKind midp_png_kind = {"a PNG picture", is_png};

static bool is_sound_track(const MidpFileStart *start)
{
    return starts_with(start->bytes, "RIFF") &&
           starts_with(start->bytes + MIDP_WAV_MARK_OFFSET, MIDP_WAV_MARK);
}

const MidpFileKind midp_sound_track_kind = {"a WAV file that midp wrote", is_sound_track};

/* ---- Checking one output ---- */

void midp_remove_target(const char *path)
{
    struct stat status;
    char *target = realpath(path, NULL);
    if (target && stat(target, &status) == 0 && S_ISREG(status.st_mode))
        unlink(target);
    free(target);
}

/* A file that cannot be read cannot be judged, and so must not be replaced. */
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
    return midp_file_cannot_write(program, path);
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

/* ---- Checking all outputs ---- */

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

/* Returns 0 if the folder can be written to or made, or else an errno value. It leaves nothing
 * behind. */
static int fault_of_folder(const char *path)
{
    struct stat folder;
    if (mkdir(path, 0777) == 0) {
        rmdir(path);
        return 0;
    }
    int cause = errno;
    if (stat(path, &folder) != 0)
        return cause;
    if (!S_ISDIR(folder.st_mode))
        return ENOTDIR;
    return access(path, W_OK | X_OK) == 0 ? 0 : errno;
}

bool midp_overwrite_check_folder(const char *program, const char *role, const char *path)
{
    int fault = fault_of_folder(path);
    if (fault)
        midp_complain(program, "%s%s: %s", role, path, strerror(fault));
    return !fault;
}
