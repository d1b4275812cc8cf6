/* The report on two traces that differ.
 *
 *     Report report;
 *     if (report_open(&report, program, context_option, &names)) {
 *         traces[0].history = &report.histories[0];    and the same for the second
 *         if (compare(&comparison) == TRACES_DIFFER)
 *             explain(stdout, &comparison, &report);
 *     }
 *     report_close(&report);
 */
#ifndef TOOLS_MIDP_DIFF_REPORT_H
#define TOOLS_MIDP_DIFF_REPORT_H

#include "../common/names.h"
#include "compare.h"
#include "vm/classfile/classfile.h"

#include <stdio.h>

enum { DEFAULT_CONTEXT = 8, MAX_CONTEXT = 1000 };

#define CONTEXT_HELP "show N calls before the difference, from 0 to 1000; 8 by default"

typedef struct {
    const Names *names;
    History histories[2];

    /* To suggest fields to --watch, the caller sets the game that wrote the first trace. */
    const VmSuite *suite;
    const char *watched; /* the value of --watch, or NULL */
} Report;

/* ---- explain.c ---- */

/* `context` is the value of --context, or NULL. Prints the cause of a failure. Close the report
 * either way; one that is all zero may be closed too. */
bool report_open(Report *report, const char *program, const char *context, const Names *names);
void report_close(Report *report);

/* Each of the comparison's traces must have had a history. */
void explain(FILE *file, const Comparison *comparison, const Report *report);

/* ---- places.c ---- */

/* Where in the game's source a line came from; empty if it came from the phone itself. */
Name place_of(const Trace *trace, const Line *line, const Names *names);

#endif
