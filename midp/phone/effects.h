/* What the phone does besides showing a picture: its speaker, its backlight and its vibrator.
 *
 * The phone only records when each effect began and ends. Hosts work out from that what there is to
 * hear and see, so a run is the same whether or not a host plays the effects. */
#ifndef MIDP_PHONE_EFFECTS_H
#define MIDP_PHONE_EFFECTS_H

#include "base/base.h"

/* ---- Tunes: a buzzer's notes, recorded samples, or a synthesiser's score ---- */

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

/* Makes an empty tune. */
MidpStatus midp_tune_new(MidpPhone *phone, MidpTune **tune);

/* Appends a note that takes `duration` and sounds for the first `sounding` ms. 0 Hz is a rest. */
MidpStatus midp_tune_add_note(MidpTune *tune, int32_t frequency, int64_t sounding,
                              int64_t duration);

/* Appends `times` more copies of the notes from index `first` to the end. */
MidpStatus midp_tune_repeat(MidpTune *tune, size_t first, int32_t times);
/* Makes the same part repeat for ever. Nothing may be added afterwards. */
void midp_tune_repeat_for_ever(MidpTune *tune, size_t first);

/* Gives an empty tune that many samples, for the caller to fill in. */
MidpStatus midp_tune_make_samples(MidpTune *tune, int64_t count, int32_t rate);

/* In hertz, of the note that is from 0 to 72 semitones above middle C. */
int32_t midp_note_frequency(int32_t semitones);

/* Renders `count` samples, from number `first` on, at `rate` a second. `count` is from 1 to
 * MIDP_TUNE_BLOCK, and the samples must lie within the tune's duration. */
void midp_tune_render(const MidpTune *tune, int64_t first, int32_t rate, int16_t *samples,
                      size_t count);

/* ---- The speaker, the light and the vibrator ---- */

enum { MIDP_FULL_VOLUME = 255 };

typedef struct {
    MidpTune *tune;
    int32_t loops; /* 0 is for ever */
    int32_t volume;
    int64_t position; /* to begin at, in milliseconds */
    /* If there is an owner, it is told when the tune ends or is cut off, and how far it got. */
    void *owner;
    void (*stopped)(void *owner, int64_t position);

    /* Set by the speaker */
    int64_t began, ends;
    int32_t fade_out; /* how long it is still heard after `ends` */
} MidpPlayback;

typedef struct MidpEffects {
    /* A host listens to time that has already passed, so a sound is kept after it has ended, and
     * after another has replaced it. The tunes and owners are retained. */
    MidpPlayback playback, previous;
    bool has_told_of_silence;

    int64_t light_until, flash_until, vibrate_until;
} MidpEffects;

/* Stops whatever is playing, and starts this playback. */
void midp_speaker_play(MidpPhone *phone, MidpPlayback playback);
void midp_speaker_stop(MidpPhone *phone);
bool midp_speaker_is_playing(const MidpPhone *phone, const void *owner);

/* When the owner is to be told that its tune has ended; the event thread then stops the speaker. */
int64_t midp_speaker_due(const MidpPhone *phone);

/* For a format that this phone does not play. The user is told the first time. */
void midp_speaker_play_silence(MidpPhone *phone, const char *format);
/* The same for a sound that could not be read, with the reader's message. */
void midp_speaker_play_unreadable(MidpPhone *phone, const char *cause);

/* In milliseconds from now: 0 is off, and MIDP_NEVER is until further notice. */
void midp_effects_light(MidpPhone *phone, int64_t duration);
void midp_effects_flash(MidpPhone *phone, int64_t duration);
void midp_effects_vibrate(MidpPhone *phone, int64_t duration);

void midp_effects_visit(const MidpEffects *effects, const MidpVisitor *visitor);

#endif
