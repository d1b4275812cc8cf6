/* Reads a text file as people really save it: UTF-8 with or without a byte-order mark, or UTF-16
 * with one, and with any of the three line endings. It may be packed by gzip. */
#ifndef MIDP_HOST_UTIL_LINES_H
#define MIDP_HOST_UTIL_LINES_H

#include "host/util/files.h"
#include "host/util/values.h"

enum { MIDP_MAX_WORDS = 5 };

typedef struct {
    MidpMessenger messenger;
    const char *path;
    char *text, *rest;
    long number;                     /* of the line last read */
    char *words[MIDP_MAX_WORDS + 1]; /* see midp_lines_next_words */
} MidpLines;

/* Prints the cause of a failure, after which there is nothing to close. */
bool midp_lines_open(MidpLines *lines, const char *program, const char *path, size_t size_limit);
bool midp_lines_open_telling(MidpLines *lines, const MidpMessenger *messenger, const char *path,
                             size_t size_limit);
void midp_lines_close(MidpLines *lines);

/* The next line in UTF-8, which the caller may change; NULL at the end. */
char *midp_lines_next(MidpLines *lines);

/* Splits the next line that has any words into `words`; those that it lacks are empty. Quoted text
 * is one word, and `#` begins a comment. False at the end. */
bool midp_lines_next_words(MidpLines *lines);

/* Letter case does not count. */
bool midp_lines_word_is(const MidpLines *lines, int index, const char *word);

/* Whether the line has at most `count` words. An extra word is printed as an error. */
bool midp_lines_ends_after(const MidpLines *lines, int count);

/* Prints "program: path:line: message", and returns false. */
bool midp_lines_fail(const MidpLines *lines, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

#endif
