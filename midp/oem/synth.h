/* The synthesiser, and the score that it plays. All of it is in integers.
 *
 *     MIDI file --midi.c--+
 *                         +--> events --sequencer.c--> score --synth.c--> samples
 *     SMAF file --smaf.c--+
 *
 * It keeps no state: a sample is a function of the score and of the sample's number. So a host may
 * begin to listen anywhere, as it does after a rewind, and one that never listens pays nothing.
 *
 * Times are in milliseconds from the start of the tune. */
#ifndef MIDP_OEM_SYNTH_H
#define MIDP_OEM_SYNTH_H

#include "phone/tune.h"

enum { MIDP_SCORE_CHANNELS = 32, MIDP_SCORE_RECORDINGS = 64 };

/* Levels and speeds are fractions of this. Pitches are in MIDI keys times MIDP_SEMITONE. */
enum { MIDP_UNITY = 1 << 16, MIDP_SEMITONE = 256 };

typedef struct {
    int32_t start, release, end; /* it fades from `release` to `end` */
    uint8_t channel, instrument, velocity;
    uint8_t key; /* or the number of the recording */
} MidpScoreNote;

/* A channel's volume and pitch bend, from `time` until the channel's next change. */
typedef struct {
    int32_t time;
    int32_t old_volume, volume; /* it glides from one to the other, since a jump would click */
    /* A bend makes the channel's oscillators run at another speed. `clock` is the sum of the speed
     * over every millisecond so far, and so gives their phases. */
    int32_t speed;
    int64_t clock;
} MidpChange;

/* The first is at time 0. A channel that has no note may have none. */
typedef struct {
    MidpChange *items;
    size_t count, capacity;
} MidpChanges;

typedef struct {
    int16_t *samples;
    int32_t count, rate;
} MidpRecording;

struct MidpScore {
    MidpScoreNote *notes; /* in the order of their starts */
    size_t note_count, note_capacity;
    MidpChanges channels[MIDP_SCORE_CHANNELS];
    MidpRecording recordings[MIDP_SCORE_RECORDINGS];
    int32_t amplitude; /* of the samples of a note whose level is MIDP_UNITY */
};

/* Gives an empty tune an empty score, which it owns. */
MidpStatus midp_score_new(MidpTune *tune);

/* The change that leaves everything as it is at `time`, which is not before `last`. */
MidpChange midp_change_at(const MidpChange *last, int32_t time);

/* The speed for a bend of up to two octaves either way. */
int32_t midp_speed_of_bend(int32_t pitch);

/* The level that a note does not exceed from `time` on, on a channel at full volume. */
int32_t midp_note_peak(const MidpScoreNote *note, int32_t time);

#endif
