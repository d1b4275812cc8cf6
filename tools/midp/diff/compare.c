/* Reads traces a line at a time, from files or pipes, until two of them differ. */
#include "compare.h"
#include "../common/prefix.h"

#include <errno.h>
#include <inttypes.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* ---- Reading one trace ---- */

#define TOO_LONG "it is too long for a line of a trace"

/* A writer that is blocked uses no processor time, so it counts as stalled after MOST_POLLS. */
enum { POLL_MILLISECONDS = 50, MOST_POLLS = 200 };

static void *give_up(Trace *trace, const char *problem)
{
    trace->state = TRACE_UNREADABLE;
    snprintf(trace->problem, sizeof trace->problem, "line %" PRId64 ": %s", trace->line_number,
             problem);
    return NULL;
}

static int64_t milliseconds_on(clockid_t clock)
{
    struct timespec now = {0, 0};
    clock_gettime(clock, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static bool stalls(const Trace *trace)
{
    struct pollfd input = {trace->descriptor, POLLIN, 0};
    int64_t start = 0;
    for (int polls = 0; poll(&input, 1, POLL_MILLISECONDS) == 0; polls++) {
        int64_t now = milliseconds_on(trace->clock);
        start = polls == 0 ? now : start;
        if (now - start >= trace->timeout || polls == MOST_POLLS)
            return true;
    }
    return false;
}

static void fill(Trace *trace)
{
    memmove(trace->buffer, trace->buffer + trace->start, trace->end - trace->start);
    trace->end -= trace->start;
    trace->start = 0;
    if (trace->timeout && stalls(trace)) {
        trace->state = TRACE_STALLED;
        return;
    }
    ssize_t count =
        read(trace->descriptor, trace->buffer + trace->end, BUFFER_SIZE - 1 - trace->end);
    if (count > 0)
        trace->end += (size_t)count;
    else if (count == 0 && trace->end > 0 && !trace->timeout)
        give_up(trace, "the trace is cut off in the middle of a line");
    else if (count == 0)
        trace->state = TRACE_ENDED;
    else if (errno != EINTR)
        snprintf(trace->problem, sizeof trace->problem, "cannot read: %s", strerror(errno));
    if (trace->problem[0])
        trace->state = TRACE_UNREADABLE;
}

/* Returns the next line, which lies in the buffer, without its line ending. */
static char *read_text(Trace *trace)
{
    trace->line_number++;
    while (trace->state == TRACE_GOES_ON) {
        char *text = trace->buffer + trace->start;
        char *end = memchr(text, '\n', trace->end - trace->start);
        if ((end ? (size_t)(end - text) : trace->end - trace->start) >= LINE_SIZE)
            return give_up(trace, TOO_LONG);
        if (end && memchr(text, '\0', (size_t)(end - text)))
            return give_up(trace, "a trace is text, and this has a zero byte");
        if (end) {
            trace->start += (size_t)(end - text) + 1;
            end[end > text && end[-1] == '\r' ? -1 : 0] = '\0';
            return text;
        }
        fill(trace);
    }
    return NULL;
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

/* Returns false if the escaped text does not fit in a Line. */
static bool copy_printable(char *copy, const char *text)
{
    const char *limit = copy + LINE_SIZE - sizeof "\\xNN";
    for (bool has_tab = false; *text && copy < limit; text++) {
        if (' ' <= *text && *text <= '~') {
            *copy++ = *text;
        } else if (*text == '\t' && !has_tab) {
            *copy++ = *text;
            has_tab = true;
        } else {
            copy += snprintf(copy, sizeof "\\xNN", "\\x%02x", (unsigned char)*text);
        }
    }
    *copy = '\0';
    return !*text;
}

static void read_comment(Trace *trace, const char *text)
{
    if (after(text, "# program "))
        snprintf(trace->program, sizeof trace->program, "%.4000s", after(text, "# program "));
    size_t used = strlen(trace->watched);
    if (after(text, "# watching "))
        snprintf(trace->watched + used, sizeof trace->watched - used, "%s ",
                 after(text, "# watching "));
    char printable[LINE_SIZE];
    if (trace->history && copy_printable(printable, text))
        history_add_comment(trace->history, printable);
}

static const Line *parse(Trace *trace, const char *text)
{
    Line *line = &trace->line;
    if (!copy_printable(line->text, text))
        return give_up(trace, TOO_LONG);
    char *place = line->text, *after_time = line->text;
    strsep(&place, "\t");
    line->place = place ? place : "";

    for (line->time = 0; '0' <= *after_time && *after_time <= '9' && line->time < INT64_MAX / 100;)
        line->time = line->time * 10 + (*after_time++ - '0');
    if (after_time == line->text || after_time[0] != ' ' || after_time[1] <= ' ')
        return give_up(trace, "a line of a trace is a time and a call");
    line->call = after_time + 1;
    trace->calls++;
    return line;
}

/* Returns NULL once the state is no longer TRACE_GOES_ON. */
static const Line *trace_next(Trace *trace)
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

bool trace_lacks_watch(const Trace *trace, const char *name, size_t length)
{
    for (const char *word = trace->watched, *end; (end = strchr(word, ' ')); word = end + 1)
        if ((size_t)(end - word) == length && strncmp(word, name, length) == 0)
            return false;
    return trace->program[0] != '\0';
}

bool line_is(const Line *line, const char *call_name)
{
    const char *rest = line ? after(line->call, call_name) : NULL;
    return rest && (*rest == ' ' || !*rest);
}

/* ---- Comparing two ---- */

/* More calls than any game makes in one virtual millisecond, so this many mean a hang. */
enum { MOST_CALLS_AT_ONCE = 2000000 };

static const Line *next_line(Trace *trace, bool pixels_only)
{
    const Line *line = trace_next(trace);
    for (int64_t count = 0; line && pixels_only && !line_is(line, "frame");) {
        int64_t time = line->time;
        line = trace_next(trace);
        count = line && line->time == time ? count + 1 : 0;
        if (trace->timeout && count == MOST_CALLS_AT_ONCE) {
            trace->state = TRACE_STALLED;
            return NULL;
        }
    }
    return line;
}

Verdict compare(Comparison *comparison)
{
    for (int side = 0; side < 2; side++)
        if (comparison->traces[side]->history)
            history_clear(comparison->traces[side]->history);
    for (;;) {
        const Line *a = comparison->lines[0] =
            next_line(comparison->traces[0], comparison->pixels_only);
        const Line *b = comparison->lines[1] =
            next_line(comparison->traces[1], comparison->pixels_only);
        TraceState a_state = comparison->traces[0]->state, b_state = comparison->traces[1]->state;
        if (a_state == TRACE_UNREADABLE || b_state == TRACE_UNREADABLE)
            return TRACES_UNREADABLE;
        if (!a || !b)
            return a_state == TRACE_ENDED && b_state == TRACE_ENDED ? TRACES_AGREE : TRACES_DIFFER;
        if (strcmp(a->call, b->call) != 0 || (a->time != b->time && !comparison->pixels_only))
            return TRACES_DIFFER;

        for (int side = 0; side < 2; side++)
            if (comparison->traces[side]->history)
                history_add_line(comparison->traces[side]->history, comparison->lines[side]);
        bool is_frame = line_is(a, "frame");
        comparison->time = a->time;
        comparison->calls++;
        comparison->frames += is_frame;
        comparison->calls_in_frame = is_frame ? 0 : comparison->calls_in_frame + 1;
    }
}
