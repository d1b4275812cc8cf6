/* A subcommand's command line: options, which may stand anywhere, and a few files. */
#ifndef TOOLS_MIDP_ARGUMENTS_H
#define TOOLS_MIDP_ARGUMENTS_H

#include <midp/main.h>

typedef struct {
    const char *program;              /* such as "midp diff" */
    const char *usage;                /* the files, such as "A.trace B.trace" */
    const char *about;                /* for --help, above the options */
    const MidpProgramOption *options; /* ends with a NULL name */
    int file_count;
} Syntax;

/* Returns MIDP_PROGRAM_RUN, or else the status to exit with, after --help or a message. An option
 * that is given twice keeps its last value. */
int arguments_read(const Syntax *syntax, int argc, char **argv, const char **files);

#endif
