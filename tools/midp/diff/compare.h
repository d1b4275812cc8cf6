/* Reads two traces, and finds their first difference, which report.h explains. `midp diff` does
 * this with files, and `midp verify` with pipes from running programs. */
#ifndef TOOLS_MIDP_DIFF_COMPARE_H
#define TOOLS_MIDP_DIFF_COMPARE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <time.h>

enum { LINE_SIZE = 8192, COMMENT_SIZE = 2048, BUFFER_SIZE = 1 << 16 };

/* The text holds printable ASCII only: any other byte of the file becomes \xNN. */
typedef struct {
    int64_t time;
    const char *call;  /* its name and its arguments */
    const char *place; /* as the trace has it; empty if it has none */
    char text[LINE_SIZE];
} Line;

/* One kind of exception that a JAR has thrown and caught. */
typedef struct {
    char description[COMMENT_SIZE]; /* its class, and the places of the throw and of the catch */
    int64_t count, first_time, last_time;
    bool may_be_more;   /* the trace leaves out some of those that come in one millisecond */
    int64_t line_count; /* the history's, at the last one */
} Caught;

/* What led up to the line at which a trace's reader stands. */
typedef struct {
    Line *lines; /* a ring of the last `context` lines on which the traces agreed */
    int64_t context, line_count;
    Caught *caught; /* in the order in which they first came */
    int caught_count;

    /* These comments since the last of those lines, without their first word; or empty. */
    char stack[COMMENT_SIZE], crash[COMMENT_SIZE];
} History;

typedef enum { TRACE_GOES_ON, TRACE_ENDED, TRACE_STALLED, TRACE_UNREADABLE } TraceState;

/* A reader of one trace. */
typedef struct {
    /* The caller sets these, and zeroes the rest. */
    int descriptor;
    const char *name;
    int timeout;      /* in milliseconds: how long the writer may be silent; 0 for no limit */
    clockid_t clock;  /* that measures the timeout */
    History *history; /* NULL if no report will be made */

    TraceState state;
    char problem[128];
    char program[4096]; /* the path of the writer, if that is a C program */
    char watched[4096]; /* the names given to MIDP_WATCH, each followed by a space */
    int64_t line_number, calls;
    size_t start, end;
    Line line; /* the latest */
    char buffer[BUFFER_SIZE];
} Trace;

typedef struct {
    Trace *traces[2];
    bool pixels_only;

    /* How far the two traces agree. */
    int64_t frames, calls, time;
    int64_t calls_in_frame;
    /* The first lines that differ; NULL for a trace that has no more. */
    const Line *lines[2];
} Comparison;

/* These are the exit statuses too. */
typedef enum { TRACES_AGREE, TRACES_DIFFER, TRACES_UNREADABLE } Verdict;

/* ---- compare.c ---- */

Verdict compare(Comparison *comparison);

/* Whether the trace is from a C program that has not yet called MIDP_WATCH with that name. */
bool trace_lacks_watch(const Trace *trace, const char *name, size_t length);

bool line_is(const Line *line, const char *call_name);

/* ---- history.c ---- */

/* Returns false if there is no memory. */
bool history_open(History *history, int64_t context);
void history_close(History *history);
void history_clear(History *history);

void history_add_line(History *history, const Line *line);
void history_add_comment(History *history, const char *text);

/* The line that was added `age` lines before the last; NULL if it is not among those kept. */
const Line *history_line(const History *history, int64_t age);

#endif
