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

    /* To get fields to --watch, the caller sets the game that wrote the first trace, which must
     * have been written with --trace-stacks. */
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

/* ---- arguments.c: for two lines that have the same call ---- */

/* Prints a sentence for each argument that differs. */
void explain_arguments(FILE *file, const Comparison *comparison);

typedef struct {
    unsigned positions; /* a bit for each of the call's own arguments, the first in bit 0 */
    bool color, clip, origin;
} Differences;

Differences find_differences(const Comparison *comparison);

/* ---- suggest.c: for the same ---- */

/* Prints nothing unless it finds a field that is not watched yet. */
void suggest_watches(FILE *file, const Comparison *comparison, const Report *report);

/* ---- exceptions.c ---- */

/* Prints nothing if that side has caught none. */
void explain_exceptions(FILE *file, const Comparison *comparison, int side, const Names *names);

/* ---- places.c ---- */

/* `text` is "KEY FILE:LINE" or "KEY +OFFSET". */
Name java_place(const char *text, const Names *names);

enum { MAX_CALLERS = 5 };

typedef struct {
    Name places[1 + MAX_CALLERS]; /* the program's own, innermost first and each only once */
    int count;
    Name library_call; /* the library's function that the first place calls; may be empty */
} CallStack;

/* Looks up a C program's addresses. If they cannot be, the only place says why. */
CallStack c_call_stack(const Trace *trace, const char *addresses);

/* Where in the game's source a line came from; empty if it came from the phone itself. */
Name place_of(const Trace *trace, const Line *line, const Names *names);

#endif
