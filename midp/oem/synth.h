/* The synthesiser and its sequencer, which play MIDI and SMAF files. All of it is in integers.
 *
 *     MIDI file --midi.c--+
 *                         +--> events --sequencer--> score --synthesiser--> samples
 *     SMAF file --smaf.c--+
 *
 * The synthesiser keeps no state: a sample is a function of the score and of the sample's number.
 * So a host may begin to listen anywhere, as it does after a rewind, and one that never listens
 * pays nothing.
 *
 * Times are in milliseconds from the start of the tune. */
#ifndef MIDP_OEM_SYNTH_H
#define MIDP_OEM_SYNTH_H

#include "phone/phone.h"

/* ---- The score ---- */

/* Levels and speeds are fractions of this. Pitches are in MIDI keys times MIDP_SEMITONE. */
enum { MIDP_UNITY = 1 << 16, MIDP_SEMITONE = 256 };

enum { MIDP_SCORE_CHANNELS = 32, MIDP_SCORE_RECORDINGS = 64 };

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
} MidpChannelChange;

/* The first is at time 0. A channel that has no note may have none. */
typedef struct {
    MidpChannelChange *items;
    size_t count, capacity;
} MidpChannelChanges;

typedef struct {
    int16_t *samples;
    int32_t count, rate;
} MidpRecording;

struct MidpScore {
    MidpScoreNote *notes; /* in the order of their starts */
    size_t note_count, note_capacity;
    MidpChannelChanges channels[MIDP_SCORE_CHANNELS];
    MidpRecording recordings[MIDP_SCORE_RECORDINGS];
    int32_t amplitude; /* of the samples of a note whose level is MIDP_UNITY */
};

/* Gives an empty tune an empty score, which it owns. */
MidpStatus midp_score_new(MidpTune *tune);

/* ---- Events ----
 *
 * The sequencer turns the events of a MIDI or SMAF file into a score. It is what the two formats
 * share: channels, controllers, tempo, and a limited number of voices.
 *
 * A reader adds its events one track after another, and then calls midp_sequence_finish. */

enum { MIDP_VOICES = 40, MIDP_MAX_EVENTS = 262144 };

/* The first five have the numbers of MIDI's messages. */
typedef enum {
    MIDP_EVENT_NOTE_OFF = 0x8,   /* key */
    MIDP_EVENT_NOTE_ON = 0x9,    /* key, velocity; with a velocity of 0 it is a note off */
    MIDP_EVENT_CONTROLLER = 0xB, /* number, value */
    MIDP_EVENT_PROGRAM = 0xC,    /* number */
    MIDP_EVENT_BEND = 0xE,       /* the low seven bits, the high seven bits */
    MIDP_EVENT_TEMPO = 0x10,
    MIDP_EVENT_RECORDING, /* its number in the score, velocity */
    MIDP_EVENT_NOTHING,   /* it only makes the tune that long */
} MidpEventKind;

enum {
    MIDP_CONTROLLER_BANK = 0,
    MIDP_CONTROLLER_VOLUME = 7,
    MIDP_CONTROLLER_EXPRESSION = 11,
    /* Values of the bank */
    MIDP_BANK_DRUMS = 0x78,
    MIDP_BANK_MELODY = 0x79,
    /* Channel 10, as musicians count, has drums until it is given another bank. */
    MIDP_DRUM_CHANNEL = 9,
};

typedef struct {
    int64_t tick;
    uint8_t kind, channel;
    uint8_t first, second; /* from 0 to 127 */
    /* A tempo's microseconds for each beat. A note's milliseconds, or 0 if a note off ends it. */
    int64_t length;
    size_t order; /* set by midp_sequence_add */
} MidpEvent;

/* The reader fills in the first three, and leaves the rest zero. The tune must have a score. */
typedef struct {
    MidpTune *tune;
    int32_t ticks_per_beat, microseconds_per_beat;
    MidpEvent *events;
    size_t count, capacity;
} MidpSequence;

/* Events with one tick happen in the order of their adding. IllegalArgumentException past
 * MIDP_MAX_EVENTS. */
MidpStatus midp_sequence_add(MidpSequence *sequence, MidpEvent event);

/* Frees the events. First, if the reader's `status` is MIDP_OK, it fills the tune's score and sets
 * its duration. IllegalArgumentException for a tune that lasts more than a day. */
MidpStatus midp_sequence_finish(MidpSequence *sequence, MidpStatus status);

#endif
