/* Finds where two traces part, and says what happened there. */
#ifndef TOOLS_MIDP_DIFF_COMPARE_H
#define TOOLS_MIDP_DIFF_COMPARE_H

#include "../names/names.h"
#include "trace.h"

#include <stdio.h>

typedef struct {
    Trace *traces[2];
    bool pixels_only;

    /* What both have in common. */
    int64_t frames, calls, time;
    int64_t calls_in_frame;
    /* The first lines that differ; NULL for a trace that has no more. */
    const Line *lines[2];
} Comparison;

/* These are the exit statuses too. */
typedef enum { TRACES_AGREE, TRACES_DIFFER, TRACES_UNREADABLE } Verdict;

/* compare.c */
Verdict compare(Comparison *comparison);

/* explain.c: for traces that differ. */
void explain(FILE *file, const Comparison *comparison, const Names *names);

/* arguments.c: one sentence on how two calls of one name differ. */
void explain_arguments(FILE *file, const Comparison *comparison);

/* places.c: where in the game's source a line came from; empty if from the phone itself. */
Name place_of(const Trace *trace, const Line *line, const Names *names);

#endif
