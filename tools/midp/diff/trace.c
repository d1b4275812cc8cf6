#include "trace.h"

#include <errno.h>
#include <inttypes.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void *give_up(Trace *trace, const char *problem)
{
    trace->state = TRACE_UNREADABLE;
    snprintf(trace->problem, sizeof trace->problem, "line %" PRId64 ": %s", trace->line_number,
             problem);
    return NULL;
}

static void fill(Trace *trace)
{
    memmove(trace->buffer, trace->buffer + trace->start, trace->end - trace->start);
    trace->end -= trace->start;
    trace->start = 0;
    if (trace->patience &&
        poll(&(struct pollfd){trace->descriptor, POLLIN, 0}, 1, trace->patience) == 0) {
        trace->state = TRACE_STALLED;
        return;
    }
    ssize_t count =
        read(trace->descriptor, trace->buffer + trace->end, BUFFER_SIZE - 1 - trace->end);
    if (count > 0)
        trace->end += (size_t)count;
    else if (count == 0 && trace->end > 0 && !trace->patience)
        trace->buffer[trace->end++] = '\n'; /* a file may lack its last line ending */
    else if (count == 0)
        trace->state = TRACE_ENDED;
    else if (errno != EINTR)
        snprintf(trace->problem, sizeof trace->problem, "cannot read: %s", strerror(errno));
    if (trace->problem[0])
        trace->state = TRACE_UNREADABLE;
}

/* In the buffer, without its ending. */
static char *read_text(Trace *trace)
{
    trace->line_number++;
    while (trace->state == TRACE_GOES_ON) {
        char *text = trace->buffer + trace->start;
        char *end = memchr(text, '\n', trace->end - trace->start);
        if ((end ? (size_t)(end - text) : trace->end - trace->start) >= LINE_SIZE)
            return give_up(trace, "it is too long for a line of a trace");
        if (end) {
            trace->start += (size_t)(end - text) + 1;
            end[end > text && end[-1] == '\r' ? -1 : 0] = '\0';
            return text;
        }
        fill(trace);
    }
    return NULL;
}

static const char *after(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0 ? text + strlen(start) : NULL;
}

static bool read_header(Trace *trace)
{
    const char *text = read_text(trace);
    const char *version = text ? after(text, "midp-trace ") : NULL;
    if (trace->state == TRACE_UNREADABLE || trace->state == TRACE_STALLED)
        return false;
    if (!version || strcmp(version, "1") != 0)
        give_up(trace, version ? "this trace is of a later format; upgrade midp"
                               : "this is not a trace; --trace writes one");
    return trace->state == TRACE_GOES_ON;
}

static void read_comment(Trace *trace, const char *text)
{
    if (after(text, "# program "))
        snprintf(trace->program, sizeof trace->program, "%.4000s", after(text, "# program "));
    if (after(text, "# ran ") && trace->method_ran)
        trace->method_ran(trace->context, after(text, "# ran "));
}

static const Line *parse(Trace *trace, const char *text)
{
    Line *line = &trace->lines[trace->calls % LINES_KEPT];
    size_t length = strlen(text), before_place = strcspn(text, "\t");
    for (size_t index = 0; index < length; index++)
        line->text[index] = (char)(' ' <= text[index] && text[index] <= '~' ? text[index] : '?');
    line->text[length] = line->text[before_place] = '\0';
    line->place = line->text + before_place + (before_place < length);

    char *after_time;
    line->time = strtoll(line->text, &after_time, 10);
    if (after_time == line->text || after_time[0] != ' ' || !after_time[1])
        return give_up(trace, "a line of a trace is a time and a call");
    line->call = after_time + 1;
    trace->calls++;
    trace->frames += line_is(line, "frame");
    return line;
}

const Line *trace_next(Trace *trace)
{
    if (trace->line_number == 0 && !read_header(trace))
        return NULL;
    for (const char *text; (text = read_text(trace));) {
        if (text[0] == '#')
            read_comment(trace, text);
        else if (text[0])
            return parse(trace, text);
    }
    return NULL;
}

const Line *trace_recent(const Trace *trace, int64_t age)
{
    return age < trace->calls && age < LINES_KEPT
               ? &trace->lines[(trace->calls - 1 - age) % LINES_KEPT]
               : NULL;
}

bool line_is(const Line *line, const char *call_name)
{
    const char *rest = line ? after(line->call, call_name) : NULL;
    return rest && (*rest == ' ' || !*rest);
}
