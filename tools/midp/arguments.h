/* A subcommand's command line: a few files, and options, which may stand anywhere before a `--`. */
#ifndef TOOLS_MIDP_ARGUMENTS_H
#define TOOLS_MIDP_ARGUMENTS_H

#include <midp/main.h>

typedef struct {
    const char *program;              /* such as "midp diff" */
    const char *usage;                /* the files, such as "A.trace B.trace" */
    const char *about;                /* for --help, above the options */
    const MidpProgramOption *options; /* ends with a NULL name; NULL if there are none */
    int file_count;
    bool takes_more; /* files than that */
} Syntax;

/* Returns MIDP_PROGRAM_RUN, or else the status to exit with, after --help, --version or a message.
 * The names are moved to argv[1] and on, and end with NULL. `files`, unless it is NULL, gets the
 * first `file_count` of them. */
int arguments_read(const Syntax *syntax, int argc, char **argv, const char **files);

/* For a command that reads its own arguments, so that all answer alike. */
bool arguments_asks_for_help(const char *argument);
void arguments_print_version(const char *program);

#endif
