/* The files that a run writes. */
#ifndef MIDP_HOST_OUTPUTS_H
#define MIDP_HOST_OUTPUTS_H

#include "host/options.h"

#include <stdio.h>

/* Each is NULL unless it was asked for. The screenshot, the sound and the state are written
 * whole, at the end. */
typedef struct {
    FILE *record, *trace;
} MidpOutputs;

/* Whether every output may be written (overwrite.h). If not, it prints the cause. It is asked
 * before the run, so that a bad name does not cost an hour's play. */
bool midp_outputs_check(const MidpOptions *options);

/* Opens them, once they have been checked. With --resume, which may yet fail, it does not empty
 * them. The caller closes them, after a failure too. */
bool midp_outputs_open(const MidpOptions *options, MidpOutputs *outputs);

/* False for a pipe or the like, and for a file that standard output or error goes to as well. */
bool midp_outputs_is_plain(FILE *file);

/* Empties one of them, if it is plain. Ignores NULL. */
bool midp_outputs_start_again(FILE *file);

#endif
