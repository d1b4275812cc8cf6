#include "compare.h"

#include <string.h>

/* More than any game makes in one instant. */
enum { MOST_CALLS_AT_ONCE = 2000000 };

static const Line *next_line(Trace *trace, bool pixels_only)
{
    const Line *line = trace_next(trace);
    for (int64_t count = 0; line && pixels_only && !line_is(line, "frame");) {
        int64_t time = line->time;
        line = trace_next(trace);
        count = line && line->time == time ? count + 1 : 0;
        if (trace->patience && count == MOST_CALLS_AT_ONCE) {
            trace->state = TRACE_STALLED;
            return NULL;
        }
    }
    return line;
}

Verdict compare(Comparison *comparison)
{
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

        bool is_frame = line_is(a, "frame");
        comparison->time = a->time;
        comparison->calls++;
        comparison->frames += is_frame;
        comparison->calls_in_frame = is_frame ? 0 : comparison->calls_in_frame + 1;
    }
}
