/* Siemens' Light, Vibrator, Sound and Melody. */
#include <midp/siemens.h>

#include "oem/oem.h"
#include "phone/phone.h"

/* ---- Light and Vibrator ---- */

void midp_light_set_light_on(MidpPhone *phone)
{
    midp_effects_light(phone, MIDP_NEVER);
}

void midp_light_set_light_off(MidpPhone *phone)
{
    midp_effects_light(phone, 0);
}

void midp_vibrator_start_vibrator(MidpPhone *phone)
{
    midp_effects_vibrate(phone, MIDP_NEVER);
}

void midp_vibrator_stop_vibrator(MidpPhone *phone)
{
    midp_effects_vibrate(phone, 0);
}

void midp_vibrator_trigger_vibrator(MidpPhone *phone, int32_t duration)
{
    midp_effects_vibrate(phone, midp_max(duration, 0));
}

/* ---- Sound ---- */

enum { HIGHEST_AUDIBLE = 20000 };

MidpStatus midp_siemens_sound_play_tone(MidpPhone *phone, int32_t frequency, int32_t duration)
{
    bool is_audible = 0 < frequency && frequency <= HIGHEST_AUDIBLE;
    return duration > 0
               ? midp_tone_play(phone, is_audible ? frequency : 0, duration, MIDP_FULL_VOLUME)
               : MIDP_OK;
}

/* ---- Melodies ---- */

struct MidpMelody {
    MidpTune tune;
};

static MidpStatus add_note(MidpTune *tune, int32_t tone, int32_t length, int32_t beats_per_minute)
{
    enum { DOTTED = MIDP_MELODY_COMPOSER_TONELENGTH_DOTTED_1_1 };
    if (tone < 0 || tone > MIDP_MELODY_COMPOSER_TONE_PAUSE)
        return MIDP_OK;
    if (length < 0 || length > MIDP_MELODY_COMPOSER_TONELENGTH_DOTTED_1_64 || beats_per_minute <= 0)
        return midp_fail(tune->object.phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                         "there is no note of length %d at %d beats a minute", length,
                         beats_per_minute);
    int32_t whole = length < DOTTED ? MIDP_WHOLE_NOTE : MIDP_WHOLE_NOTE * 3 / 2;
    int64_t duration = (whole >> length % DOTTED) / beats_per_minute;
    int32_t frequency = tone == MIDP_MELODY_COMPOSER_TONE_PAUSE ? 0 : midp_note_frequency(tone);
    /* A short gap keeps two notes of one pitch apart. */
    return midp_tune_add_note(tune, frequency, duration * 11 / 12, duration);
}

/* Commands that stand in place of a tone. The number after one is how many more times to play the
 * part before it, which runs from the beginning or from the last MARK. */
enum {
    REPEAT = 59, /* and then stop */
    REPEAT_FOR_EVER = 61,
    REPEAT_AND_GO_ON = 62,
    MARK = 64,
    REPEAT_MARKED = 65,
    REPEAT_MARKED_FOR_EVER = 66,
    REPEAT_MARKED_AND_GO_ON = 67,
};

typedef struct {
    MidpTune *tune;
    size_t marked; /* a note's number */
    bool has_ended;
} Composer;

static MidpStatus follow_repeat(Composer *composer, int32_t tone, int32_t times)
{
    size_t first = tone > MARK ? composer->marked : 0;
    switch (tone) {
    case MARK:
        composer->marked = composer->tune->note_count;
        return MIDP_OK;
    case REPEAT_FOR_EVER:
    case REPEAT_MARKED_FOR_EVER:
        composer->has_ended = true;
        midp_tune_repeat_for_ever(composer->tune, first);
        return MIDP_OK;
    case REPEAT:
    case REPEAT_MARKED:
        composer->has_ended = true;
        return midp_tune_repeat(composer->tune, first, times);
    case REPEAT_AND_GO_ON:
    case REPEAT_MARKED_AND_GO_ON:
        return midp_tune_repeat(composer->tune, first, times);
    default:
        return MIDP_OK;
    }
}

static MidpStatus compose(MidpTune *tune, const int32_t *notes, int32_t length,
                          int32_t beats_per_minute)
{
    Composer composer = {.tune = tune};
    for (int32_t index = 0; index < length - 1 && !composer.has_ended; index += 2) {
        composer.has_ended = notes[index] == MIDP_MELODY_COMPOSER_TONE_STOP;
        MIDP_TRY(add_note(tune, notes[index], notes[index + 1], beats_per_minute));
        if (tune->object.phone->model->plays_whole_tunes)
            MIDP_TRY(follow_repeat(&composer, notes[index], notes[index + 1]));
    }
    return MIDP_OK;
}

MidpStatus midp_melody_new(MidpPhone *phone, const int32_t *notes, int32_t notes_length,
                           int32_t beats_per_minute, MidpMelody **melody)
{
    MidpTune *tune;
    if (!notes)
        return midp_fail_null(phone, "the array");
    MIDP_TRY(midp_tune_new(phone, &tune));
    MIDP_TRY(midp_object_check(tune, compose(tune, notes, notes_length, beats_per_minute)));
    *melody = (MidpMelody *)tune;
    return MIDP_OK;
}

void midp_melody_play(MidpMelody *melody)
{
    midp_speaker_play(
        melody->tune.object.phone,
        (MidpPlayback){.tune = &melody->tune, .loops = 1, .volume = MIDP_FULL_VOLUME});
}

void midp_melody_stop(MidpPhone *phone)
{
    midp_speaker_stop(phone);
}
