/* Works out from the speaker's samples alone which notes were played. */
#ifndef TESTS_OEM_EAR_H
#define TESTS_OEM_EAR_H

#include "support/rig.h"

/* A stretch of sound between silences. Times are in milliseconds, and 0 Hz ends a list. */
typedef struct {
    int32_t start, length, frequency;
} Beep;

/* Compares all that sounds before `end`. Times may be 1 ms out, and frequencies 1%. */
void assert_beeps(const MidpPhone *phone, int32_t end, const Beep *expected);

#define ASSERT_BEEPS(phone, end, ...) assert_beeps(phone, end, (const Beep[]){__VA_ARGS__, {0}})
#define ASSERT_SILENCE(phone, end) assert_beeps(phone, end, &(Beep){0})

/* The first sample of that millisecond. */
int16_t sample_at(const MidpPhone *phone, int32_t time);

#endif
