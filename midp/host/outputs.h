/* The files that a run writes. */
#ifndef MIDP_HOST_OUTPUTS_H
#define MIDP_HOST_OUTPUTS_H

#include "host/options.h"

#include <stdio.h>

/* Each is NULL unless it was asked for. */
typedef struct {
    FILE *record, *trace, *screenshot;
} MidpOutputs;

/* Opens all of them before the run, so that a bad name does not cost an hour's play. If one is
 * unusable, or is the same file as another or as an input, it prints the cause and leaves
 * every file as it was. With --resume, which may yet fail, it does not empty them. */
bool midp_outputs_open(const MidpOptions *options, MidpOutputs *outputs);

/* False for a pipe or the like. */
bool midp_outputs_is_plain(FILE *file);

/* Empties one of them, if it is plain. Ignores NULL. */
bool midp_outputs_start_again(FILE *file);

#endif
