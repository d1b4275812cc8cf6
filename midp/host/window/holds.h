/* What the user is holding down. A phone key is down from its first holder to its last. */
#ifndef MIDP_HOST_WINDOW_HOLDS_H
#define MIDP_HOST_WINDOW_HOLDS_H

#include "host/session.h"
#include "host/window/meanings.h"

enum { MIDP_MAX_HOLDS = 64 };

typedef struct {
    int32_t holder; /* a number for one key, one button or the mouse */
    MidpMeaning meaning;
    uint32_t repeat_due; /* in real time */
} MidpHold;

/* Starts as all zero. */
typedef struct {
    MidpHold items[MIDP_MAX_HOLDS]; /* the latest last */
    int32_t count;
} MidpHolds;

/* These send the phone the presses and releases that follow. */
void midp_holds_begin(MidpHolds *holds, MidpSession *session, int32_t holder, MidpMeaning meaning);
void midp_holds_end(MidpHolds *holds, MidpSession *session, int32_t holder);
void midp_holds_end_all(MidpHolds *holds, MidpSession *session);
void midp_holds_resend(MidpHolds *holds, MidpSession *session);

bool midp_holds_include(const MidpHolds *holds, MidpMeaning meaning);

/* Real milliseconds until a held action is to be done again; INT32_MAX if none is. */
int32_t midp_holds_time_to_repeat(const MidpHolds *holds, uint32_t now);

/* The action that is due, if any. Repeats that were missed are dropped. */
MidpAction midp_holds_take_repeat(MidpHolds *holds, uint32_t now);

#endif
