/* Reads a trace from a file or a pipe, a line at a time, and remembers the last few. */
#ifndef TOOLS_MIDP_DIFF_TRACE_H
#define TOOLS_MIDP_DIFF_TRACE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <time.h>

enum { LINE_SIZE = 8192, LINES_KEPT = 9, BUFFER_SIZE = 1 << 16 };

/* The text holds printable ASCII only: any other byte of the file becomes \xNN. */
typedef struct {
    int64_t time;
    const char *call;  /* its name and its arguments */
    const char *place; /* as the trace has it; empty if it has none */
    char text[LINE_SIZE];
} Line;

typedef enum { TRACE_GOES_ON, TRACE_ENDED, TRACE_STALLED, TRACE_UNREADABLE } TraceState;

typedef struct {
    /* The caller sets these, and zeroes the rest. */
    int descriptor;
    const char *name;
    int patience;    /* how many milliseconds its writer may be silent; 0 for no limit */
    clockid_t clock; /* that measures them */
    void (*method_ran)(void *context, const char *key);
    void *context;

    TraceState state;
    char problem[128];
    char program[4096]; /* that wrote it, if that is in C */
    char watched[4096]; /* the names that it gave to MIDP_WATCH, each followed by a space */
    int64_t line_number, calls;
    Line lines[LINES_KEPT];
    size_t start, end;
    char buffer[BUFFER_SIZE];
} Trace;

/* NULL unless the state stays TRACE_GOES_ON. */
const Line *trace_next(Trace *trace);

/* The line that many before the latest; NULL if there is none, or it is forgotten. */
const Line *trace_recent(const Trace *trace, int64_t age);

/* Whether a C program wrote it, which has not called MIDP_WATCH with that name so far. */
bool trace_lacks_watch(const Trace *trace, const char *name, size_t length);

bool line_is(const Line *line, const char *call_name);

#endif
