/* Outputs that are made in memory and then written whole, so that a failure leaves the old file.
 * A function that fails prints the file and the cause. */
#ifndef MIDP_HOST_WHOLE_FILE_H
#define MIDP_HOST_WHOLE_FILE_H

#include <midp/inspect.h>
#include <stdio.h>
#include <sys/stat.h>

/* stdout or stderr, if the shell has sent it to that plain file; else NULL.
 * Such a file may be a log with other output in it, so it is added to and never replaced. */
FILE *midp_standard_stream_to(const struct stat *file);
FILE *midp_standard_stream_at(const char *path);

bool midp_whole_file_write(const char *program, const char *path, const void *bytes, size_t size);

/* Writes what `print` prints. */
bool midp_whole_file_print(const char *program, const char *path,
                           void (*print)(FILE *file, void *context), void *context);

bool midp_whole_file_write_png(const char *program, const char *path, MidpPixels pixels);

#endif
