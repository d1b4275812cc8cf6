/* Works out from the speaker's samples alone which notes were played. */
#ifndef TESTS_OEM_AUDIO_H
#define TESTS_OEM_AUDIO_H

#include "phone/phone.h"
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

/* For the synthesiser, whose notes overlap. Each listens from `start` to `end`. */
int32_t peak_between(const MidpPhone *phone, int32_t start, int32_t end);
/* Whether that pitch is much stronger than the semitones beside it. */
bool has_pitch(const MidpPhone *phone, int32_t start, int32_t end, int32_t frequency);
/* The greatest difference between neighbouring samples, which a click would be. */
int32_t steepest_between(const MidpPhone *phone, int32_t start, int32_t end);

typedef struct {
    int32_t start, end, frequency; /* 0 Hz is silence */
} Stretch;

/* An end of 0 ends the list. */
void assert_stretches(const MidpPhone *phone, const Stretch *expected);

/* Reads a copy of just that size, so that a sanitizer sees any reading beyond it. */
MidpStatus read_sound_file(Rig *rig, const void *bytes, size_t size, MidpTune **tune,
                           const char **silent_format);
/* Plays a file that must be good, once, and returns its length. */
int64_t play_sound_file(Rig *rig, const void *bytes, size_t size);

/* A string literal as two arguments, without its last zero. */
#define BYTES(literal) literal, sizeof(literal) - 1

#endif
