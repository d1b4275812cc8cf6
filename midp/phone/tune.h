/* Something for the speaker to play: notes, or recorded samples. */
#ifndef MIDP_PHONE_TUNE_H
#define MIDP_PHONE_TUNE_H

#include "lang/object.h"

/* In milliseconds, at one beat a minute. */
enum { MIDP_WHOLE_NOTE = 4 * 60000 };

/* Times are in milliseconds from the start of the tune. */
typedef struct {
    int64_t start, end;
    int32_t frequency; /* in hertz */
} MidpNote;

typedef struct {
    MidpObject object;
    int64_t duration;
    MidpNote *notes;
    size_t note_count, note_capacity;
    int16_t *samples;
    int64_t sample_count;
    int32_t sample_rate;
} MidpTune;

/* An empty one. */
MidpStatus midp_tune_new(MidpPhone *phone, MidpTune **tune);

/* Makes it `duration` longer, with a note for the first `sounding` of that. 0 Hz is a rest. */
MidpStatus midp_tune_add_note(MidpTune *tune, int32_t frequency, int64_t sounding,
                              int64_t duration);

/* Gives an empty tune that many samples, for the caller to fill in. */
MidpStatus midp_tune_make_samples(MidpTune *tune, int64_t count, int32_t rate);

/* Of the note that many semitones above middle C, which is from 0 to 72. */
int32_t midp_note_frequency(int32_t semitones);

/* Its sample number `index`, at `rate` samples a second. */
int16_t midp_tune_sample(const MidpTune *tune, int64_t index, int32_t rate);

#endif
