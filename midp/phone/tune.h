/* Something for the speaker to play: a buzzer's notes, recorded samples, or a synthesiser's score.
 */
#ifndef MIDP_PHONE_TUNE_H
#define MIDP_PHONE_TUNE_H

#include "base/object.h"

/* In milliseconds, at one beat a minute. */
enum { MIDP_WHOLE_NOTE = 4 * 60000 };

/* Times are in milliseconds from the start of the tune. */
typedef struct {
    int64_t start, end;
    int32_t frequency; /* in hertz */
    int32_t volume;    /* in percent; a new note has 100 */
} MidpNote;

/* The most samples that are rendered in one call. */
enum { MIDP_TUNE_BLOCK = 1024 };

/* The synthesiser is in oem/, so that only a program that reads MIDI or SMAF links it. */
typedef struct MidpScore MidpScore;
typedef struct {
    void (*render)(const MidpScore *score, int64_t first, int32_t rate, int16_t *samples,
                   size_t count);
    void (*free)(MidpScore *score);
} MidpSynthesiser;

typedef struct {
    MidpObject object;
    int64_t duration;
    int64_t endless_part; /* if not 0, that much of its end repeats for ever */
    MidpNote *notes;
    size_t note_count, note_capacity;
    int16_t *samples;
    int64_t sample_count;
    int32_t sample_rate;
    MidpScore *score;
    const MidpSynthesiser *synthesiser;
} MidpTune;

/* An empty one. */
MidpStatus midp_tune_new(MidpPhone *phone, MidpTune **tune);

/* Makes it `duration` longer, with a note for the first `sounding` of that. 0 Hz is a rest. */
MidpStatus midp_tune_add_note(MidpTune *tune, int32_t frequency, int64_t sounding,
                              int64_t duration);

/* Adds all that has been added since it had `first` notes, that many more times. */
MidpStatus midp_tune_repeat(MidpTune *tune, size_t first, int32_t times);
/* Makes the same part repeat for ever. Nothing may be added afterwards. */
void midp_tune_repeat_for_ever(MidpTune *tune, size_t first);

/* Gives an empty tune that many samples, for the caller to fill in. */
MidpStatus midp_tune_make_samples(MidpTune *tune, int64_t count, int32_t rate);

/* Of the note that many semitones above middle C, which is from 0 to 72. */
int32_t midp_note_frequency(int32_t semitones);

/* From 1 to MIDP_TUNE_BLOCK samples within its duration, from number `first`, at `rate` a second.
 */
void midp_tune_render(const MidpTune *tune, int64_t first, int32_t rate, int16_t *samples,
                      size_t count);

#endif
