/* Input that waits for its time, and the state of the keys. */
#ifndef MIDP_PHONE_INPUT_H
#define MIDP_PHONE_INPUT_H

#include "lang/queue.h"

#include <midp/phone.h>

typedef struct {
    MidpQueue waiting; /* of MidpInput, in order of time */
    bool is_down[MIDP_KEY_COUNT];
    bool is_repeating;
    MidpKey repeating_key;
    int64_t repeat_due;
} MidpInputQueue;

/* When the next input or key repeat is due; MIDP_NEVER if there is none. */
int64_t midp_input_due(const MidpPhone *phone);

/* Acts on it. The event thread calls this. */
void midp_input_deliver(MidpPhone *phone);

#endif
