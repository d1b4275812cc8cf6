/* The command-line parser of every program and subcommand. Options may stand anywhere before a
 * `--`, with a value as `--name value` or `--name=value`. The parser answers --help, -h and
 * --version.
 *
 * It is not getopt_long, which keeps its state in globals, and takes abbreviations that a later
 * option would make ambiguous. */
#ifndef MIDP_HOST_UTIL_ARGUMENTS_H
#define MIDP_HOST_UTIL_ARGUMENTS_H

#include "host/util/messages.h"

#include <midp/main.h>

typedef struct {
    const char *program;              /* such as "midp diff" */
    const char *usage;                /* the operands, such as "A.trace B.trace"; may be NULL */
    const char *about, *notes;        /* for --help, above and below the options; may be NULL */
    const MidpProgramOption *options; /* ends with a NULL name; may be NULL */
    const MidpProgramOption *more_options[2]; /* an option hides a later one of the same name */
    int operand_count;
    bool takes_more; /* whether there may be more operands than `operand_count` */

    /* Usually NULL: each option's value is then stored in its variable, which must start as NULL,
     * an option that is given twice is refused, and the operands are counted.
     *
     * Otherwise `take` gets every argument in turn instead, and argv is left as it is. `option` is
     * NULL for an operand, and the value of an option that takes none is its name. It returns
     * MIDP_PROGRAM_RUN to go on, or else the status to exit with. */
    int (*take)(void *context, const MidpProgramOption *option, const char *value);
    void *context;
} MidpSyntax;

/* Returns MIDP_PROGRAM_RUN, or else the status to exit with, after --help, --version or a message.
 * Unless there is a `take`, the operands are moved to argv[1] and on, and end with NULL; and
 * `operands`, if it is not NULL, gets the first `operand_count` of them. */
int midp_arguments_read(const MidpSyntax *syntax, int argc, char **argv, const char **operands);

/* Reads an option's value as a whole number, or prints what is wrong with it. A `text` of NULL, as
 * of an option that was not given, leaves the number as it is. */
bool midp_arguments_number(const char *program, const char *option, const char *text,
                           int64_t lowest, int64_t highest, int64_t *number);

#endif
