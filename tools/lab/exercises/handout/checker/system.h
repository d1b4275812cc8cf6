/* What the checker asks of the operating system. If the system fails one of these functions, the
 * checker prints the cause and exits with EXIT_CANNOT_CHECK. */
#ifndef CHECKER_SYSTEM_H
#define CHECKER_SYSTEM_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { EXIT_CANNOT_CHECK = 2 };

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Ends the checker, with errno's message, unless the call succeeded. */
static inline void require(bool has_succeeded, const char *what)
{
    if (has_succeeded)
        return;
    perror(what);
    exit(EXIT_CANNOT_CHECK);
}

/* These results are for the caller to free. */
void *allocate(int count, size_t size);
void *reallocate(void *memory, int count, size_t size);
char *path_in(const char *folder, const char *name);
/* The whole file and a zero byte, or NULL if it is not a plain file that can be read. */
char *read_whole_file(const char *path, size_t *size);

/* Runs a shell command, in which "$1" and "$2" are those arguments. True if it exits with 0. */
bool run_shell(const char *command, const char *first, const char *second);

/* A copy, for the caller to free, with a ? for each control character. A student's text then cannot
 * break a line of the report, or steer the terminal. */
char *printable(const char *text);
/* How many columns of a terminal the text takes. */
int columns_of(const char *text);

#endif
