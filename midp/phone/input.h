/* Input that waits for its time, and the state of the keys. */
#ifndef MIDP_PHONE_INPUT_H
#define MIDP_PHONE_INPUT_H

#include "base/queue.h"

#include <midp/phone.h>

/* While it is down, a key given by its code borrows one of the numbers after the device's keys. */
enum { MIDP_KEY_AND_CODE_COUNT = MIDP_KEY_COUNT + MIDP_MAX_CODES_DOWN };

/* Each key's last tap, and after them the pointer's (taps.h). */
enum { MIDP_POINTER_TAP = MIDP_KEY_AND_CODE_COUNT, MIDP_TAP_COUNT };

typedef struct {
    MidpQueue waiting; /* of MidpInput, in order of time */
    bool is_down[MIDP_KEY_AND_CODE_COUNT];
    int32_t codes[MIDP_MAX_CODES_DOWN]; /* of the borrowed numbers */
    bool has_had_code;
    bool is_repeating;
    MidpKey repeating_key;
    int64_t repeat_due;

    int64_t pressed_at[MIDP_TAP_COUNT], last_press;
    int64_t hold_time;            /* after its press, for which a release is held back */
    uint8_t held[MIDP_TAP_COUNT]; /* the taps whose release is held, in order */
    int32_t held_count;
    MidpInput pointer_release;
    bool is_delivering;
} MidpInputQueue;

/* When the next input, held release or key repeat is due; MIDP_NEVER if there is none. */
int64_t midp_input_due(const MidpPhone *phone);

/* Acts on it. The event thread calls this. */
void midp_input_deliver(MidpPhone *phone);

/* The game has made a step of this length, so no release needs to be held for longer. */
void midp_input_hold_at_most(MidpPhone *phone, int64_t step);

/* What a Canvas is told for a key or a borrowed number; 0 if the device lacks the key. */
int32_t midp_input_key_code(const MidpPhone *phone, MidpKey key);

#endif
