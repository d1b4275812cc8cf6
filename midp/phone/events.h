/* The event thread, which makes sure that no two of the game's callbacks overlap, and the input
 * that it delivers. */
#ifndef MIDP_PHONE_EVENTS_H
#define MIDP_PHONE_EVENTS_H

#include "base/base.h"

#include <midp/inspect.h>
#include <midp/phone.h>
#include <midp/thread.h>

/* ---- Events: events.c ---- */

typedef struct {
    MidpRunnable run;
    void *context;
    int64_t after_paint; /* the call waits for the paint of this number to begin */
} MidpSerialCall;

typedef struct MidpEvents {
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

/* ---- Input: input.c ---- */

/* The host may send a key as a raw key code, with no MidpKey. While such a key is down, it borrows
 * one of the numbers from MIDP_KEY_COUNT on. */
enum { MIDP_KEY_AND_CODE_COUNT = MIDP_KEY_COUNT + MIDP_MAX_CODES_DOWN };

/* A tap is a press and its release. Taps are indexed by key, and the pointer's comes last. */
enum { MIDP_POINTER_TAP = MIDP_KEY_AND_CODE_COUNT, MIDP_TAP_COUNT };

typedef struct MidpInputQueue {
    MidpQueue waiting; /* of MidpInput, in order of time */
    bool is_down[MIDP_KEY_AND_CODE_COUNT];
    int32_t codes[MIDP_MAX_CODES_DOWN]; /* the key code for each borrowed number */
    bool has_had_code;
    bool is_repeating;
    MidpKey repeating_key;
    int64_t repeat_due;

    int64_t pressed_at[MIDP_TAP_COUNT], last_press;
    int64_t hold_time;            /* a release waits until this long after its press */
    uint8_t held[MIDP_TAP_COUNT]; /* the taps whose release is held, in order */
    int32_t held_count;
    MidpInput pointer_release;
    bool is_delivering;
} MidpInputQueue;

/* When the next input, held release or key repeat is due; MIDP_NEVER if there is none. */
int64_t midp_input_due(const MidpPhone *phone);

/* Acts on the input that is due. The event thread calls this. */
void midp_input_deliver(MidpPhone *phone);

/* Called at each repaint, to measure how long the running thread's steps are. */
void midp_input_note_repaint(MidpPhone *phone);

/* What a Canvas is told for a key or a borrowed number; 0 if the device lacks the key. */
int32_t midp_input_key_code(const MidpPhone *phone, MidpKey key);

#endif
