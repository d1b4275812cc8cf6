/* A text file as people really save it: UTF-8 or UTF-16, with or without a byte-order mark, and
 * with any of the three line endings. It may be packed by gzip. */
#ifndef MIDP_HOST_LINES_H
#define MIDP_HOST_LINES_H

#include "host/files.h"

/* A byte of another encoding stands for no certain letter, so only a comment may have one. */
#define MIDP_LINES_NOT_UNICODE "this line is not in UTF-8; save the file as UTF-8, not as ANSI"

typedef struct {
    MidpMessenger messenger;
    const char *path;
    char *text, *rest;
    long number; /* of the line last read */
} MidpLines;

/* Prints the cause of a failure, after which there is nothing to close. */
bool midp_lines_open(MidpLines *lines, const char *program, const char *path, size_t size_limit);
bool midp_lines_open_telling(MidpLines *lines, const MidpMessenger *messenger, const char *path,
                             size_t size_limit);
void midp_lines_close(MidpLines *lines);

/* The next line in UTF-8, which the caller may change; NULL at the end. */
char *midp_lines_next(MidpLines *lines);

/* Prints "program: path:line: message", and returns false. */
bool midp_lines_fail(const MidpLines *lines, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

#endif
