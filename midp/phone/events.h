/* The event thread, which makes sure that no two of the game's callbacks overlap. */
#ifndef MIDP_PHONE_EVENTS_H
#define MIDP_PHONE_EVENTS_H

#include "base/queue.h"

#include <midp/inspect.h>
#include <midp/thread.h>

typedef struct {
    MidpRunnable run;
    void *context;
    int64_t after_paint; /* the paint that was pending when it was asked for, by its number */
} MidpSerialCall;

typedef struct {
    MidpThread *thread;
    MidpMonitor *lock; /* held during every event, and by service_repaints */
    bool is_idle;
    int64_t paint_gives_way_until;

    MidpQueue calls;       /* of MidpSerialCall */
    size_t calls_in_round; /* the calls that were waiting when this round of them began */
    int64_t next_round;
} MidpEvents;

MidpStatus midp_events_set_up(MidpPhone *phone);
void midp_events_free(MidpEvents *events);
void midp_events_visit(const MidpEvents *events, const MidpVisitor *visitor);

/* To be called by whatever may have changed the time of the next event. */
void midp_events_changed(MidpPhone *phone);

/* Canvas.serviceRepaints. */
MidpStatus midp_events_paint_now(MidpDisplayable *displayable);

#endif
