/* The command line of a subcommand that takes only the names of files. */
#ifndef TOOLS_MIDP_USAGE_H
#define TOOLS_MIDP_USAGE_H

#include <stdbool.h>

typedef struct {
    const char *program, *arguments, *help;
    int least, most; /* arguments */
} Usage;

/* If not, it has printed the help or the fault, and the command is to end with `status`. */
bool usage_is_met(const Usage *usage, int argc, char **argv, int *status);

#endif
