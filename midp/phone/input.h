/* Input that waits for its time, and the state of the keys. */
#ifndef MIDP_PHONE_INPUT_H
#define MIDP_PHONE_INPUT_H

#include "lang/queue.h"

#include <midp/phone.h>

/* While it is down, a key given by its code borrows one of the numbers after the device's keys. */
enum { MIDP_KEY_AND_CODE_COUNT = MIDP_KEY_COUNT + MIDP_MAX_CODES_DOWN };

typedef struct {
    MidpQueue waiting; /* of MidpInput, in order of time */
    bool is_down[MIDP_KEY_AND_CODE_COUNT];
    int32_t codes[MIDP_MAX_CODES_DOWN]; /* of the borrowed numbers */
    bool has_had_code;
    bool is_repeating;
    MidpKey repeating_key;
    int64_t repeat_due;
} MidpInputQueue;

/* When the next input or key repeat is due; MIDP_NEVER if there is none. */
int64_t midp_input_due(const MidpPhone *phone);

/* Acts on it. The event thread calls this. */
void midp_input_deliver(MidpPhone *phone);

/* What a Canvas is told for a key or a borrowed number; 0 if the device lacks the key. */
int32_t midp_input_key_code(const MidpPhone *phone, MidpKey key);

#endif
