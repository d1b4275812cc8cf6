/* The trace: one line for each thing that decides how a run turns out (docs/formats.md). */
#ifndef MIDP_BASE_TRACE_H
#define MIDP_BASE_TRACE_H

#include "base/text.h"

#include <stdarg.h>

#define midp_is_tracing(phone) ((phone)->host.trace != NULL)

/* The arguments are not even evaluated while tracing is off. */
#define MIDP_TRACE(phone, ...) (midp_is_tracing(phone) ? midp_trace(phone, __VA_ARGS__) : (void)0)

void midp_trace(const MidpPhone *phone, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* Text as a Java literal in ASCII, so that it cannot break a line. A very long text is cut, and
 * followed by a hash of the rest. */
typedef struct {
    char literal[1024];
} MidpQuoted;

MidpQuoted midp_trace_quote(MidpText text);
MidpQuoted midp_trace_quote_string(const char *string);

/* A line that is put together from parts. What does not fit is dropped. */
typedef struct {
    char text[2 * sizeof(MidpQuoted)];
    size_t length;
} MidpTraceLine;

/* Begins the line with the time and a first part. */
void midp_trace_begin(const MidpPhone *phone, MidpTraceLine *line, const char *format,
                      va_list arguments) __attribute__((format(printf, 3, 0)));
void midp_trace_add(MidpTraceLine *line, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
void midp_trace_end(const MidpPhone *phone, MidpTraceLine *line);

/* The most kinds of caught exception that a trace describes. */
enum { MIDP_TRACE_EXCEPTION_KINDS = 256 };

/* Writes a "#" line, which is for the trace's readers and is ignored when traces are compared. */
void midp_trace_comment(const MidpPhone *phone, const char *kind, const char *text);

#endif
