/* Reading and writing the user's files. A function that fails prints one line, with the file and
 * the cause, and returns false or NULL. */
#ifndef MIDP_HOST_UTIL_FILES_H
#define MIDP_HOST_UTIL_FILES_H

#include "host/util/messages.h"

#include <limits.h>
#include <midp/inspect.h>
#include <sys/stat.h>

/* ---- Reading ---- */

/* The whole file, followed by a zero byte, for the caller to free. Fails past `limit` bytes. */
char *midp_file_read(const char *program, const char *path, size_t limit, size_t *size);
char *midp_file_read_telling(const MidpMessenger *messenger, const char *path, size_t limit,
                             size_t *size);

/* Whether both paths name the same existing regular file. Either may be NULL. It prints nothing. */
bool midp_file_is_same(const char *one, const char *other);

/* ---- Writing through a stream ---- */

FILE *midp_file_create(const char *program, const char *path);

/* Closes a file, and fails if anything written to it was lost. Ignores NULL. */
bool midp_file_close(const char *program, const char *path, FILE *file);

/* Writes the pixels as a PNG, and closes the file. */
bool midp_file_write_png(const char *program, const char *path, FILE *file, MidpPixels pixels);

/* Prints that the file cannot be written, with errno as the cause. Returns false. */
bool midp_file_cannot_write(const char *program, const char *path);

/* ---- Writing whole, so that a failure leaves the old file ---- */

/* stdout or stderr, if the shell has redirected that stream to this regular file; else NULL. Such a
 * file may be a log with other output in it, so it is added to and never replaced. */
FILE *midp_standard_stream_to(const struct stat *file);
FILE *midp_standard_stream_at(const char *path);

/* Creates or replaces a file by midp_disk_replace, or adds to one that a standard stream goes to.
 */
bool midp_whole_file_write(const char *program, const char *path, const void *bytes, size_t size);

/* Writes what `print` prints. */
bool midp_whole_file_print(const char *program, const char *path,
                           void (*print)(FILE *file, void *context), void *context);

bool midp_whole_file_write_png(const char *program, const char *path, MidpPixels pixels);

/* ---- The user's folders, by the XDG rules ---- */

/* Each gives the path of `name` in midp's folder, or false if the environment names no place. */
bool midp_user_data_path(const char *name, char path[PATH_MAX]);
bool midp_user_config_path(const char *name, char path[PATH_MAX]);

#endif
