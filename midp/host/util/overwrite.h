/* Keeps a command from replacing a file by accident. Whatever writes to a name that the user gave
 * asks here first, for all of its outputs at once.
 *
 * An output may be a new or empty file, a file of its own kind, a pipe or a device. It may not be
 * an input or another output, under any name or link.
 *
 * It may also be the file that standard output or error goes to, whatever that holds. So the caller
 * has to add to that file, as midp_whole_file_write does. */
#ifndef MIDP_HOST_UTIL_OVERWRITE_H
#define MIDP_HOST_UTIL_OVERWRITE_H

#include <stdbool.h>
#include <stddef.h>

/* ---- Kinds of file, told by a file's contents and never by its name ---- */

/* The start of a file: enough for the largest JAD, and then zeros. */
typedef struct {
    size_t size;
    char bytes[(256 << 10) + 1024];
} MidpFileStart;

typedef struct {
    const char *name; /* for messages, such as "a trace" */
    bool (*matches)(const MidpFileStart *start);
} MidpFileKind;

/* A recording is a key script. A saved state and a copy of record stores are not. */
extern const MidpFileKind midp_key_script_kind, midp_state_kind, midp_trace_kind, midp_png_kind;

/* --audio writes this mark in a WAV file's "software" field, so that midp knows its own files. */
#define MIDP_WAV_MARK "midp player"
enum { MIDP_WAV_MARK_OFFSET = 56 };
extern const MidpFileKind midp_sound_track_kind;

/* ---- Checking ---- */

/* A file that a command uses. One whose path is NULL is skipped. */
typedef struct {
    const char *role; /* for messages, such as "--record" or "the manifest" */
    const char *path;
    const MidpFileKind *kind; /* of an output; NULL for an input */
} MidpFileUse;

/* Whether all the outputs among `files` may and can be written. Otherwise it prints the file and
 * the cause. Either way it leaves the disk as it was. */
bool midp_overwrite_check(const char *program, const MidpFileUse *files, size_t count);

/* Whether the folder can be written to or made. Otherwise it prints `role`, the path and the cause.
 * It too leaves the disk as it was. */
bool midp_overwrite_check_folder(const char *program, const char *role, const char *path);

/* Whether the path is new, empty, not a regular file, or a file of that kind. Prints nothing. */
bool midp_overwrite_is_harmless(const char *path, const MidpFileKind *kind);

/* Removes the plain file that a path leads to. A symbolic link on the way stays. */
void midp_remove_target(const char *path);

#endif
