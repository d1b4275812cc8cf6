/* What it costs a game to read the clock.
 *
 * Computing is free, so the clock would stand still for a game that waits on it, and a step that
 * the game times would take 0 ms. So some readings take a millisecond. */
#ifndef MIDP_PHONE_CLOCK_H
#define MIDP_PHONE_CLOCK_H

#include <midp/types.h>

typedef struct {
    int64_t stale_until; /* the instant after the last reading */
    bool has_painted;    /* since that reading */
    int32_t reads_in_paint;
} MidpClock;

/* A paint has been asked for, or has ended. */
void midp_clock_note_paint(MidpPhone *phone);

#endif
