#include <midp/nokia_sound.h>

#include "base/queue.h"
#include "base/trace.h"
#include "oem/formats.h"

#include <inttypes.h>

enum { HIGHEST_FREQUENCY = 13288, DEFAULT_GAIN = 255 };

struct MidpSound {
    MidpObject object;
    MidpTune *tune; /* NULL while it is uninitialised */
    bool is_silent, was_started;
    int32_t gain, loops;
    int64_t position; /* at which it was stopped */

    MidpSoundListener listener;
    void *context;
    MidpQueue states; /* of int32_t, that the listener has yet to hear of */
};

static void visit_sound(const void *object, const MidpVisitor *visitor)
{
    const MidpSound *sound = object;
    midp_visit_object(visitor, sound->tune);
    midp_visit_context(visitor, sound->context);
}

static void free_sound(void *object)
{
    midp_queue_free(&((MidpSound *)object)->states);
}

static const MidpClass sound_class = {
    .size = sizeof(MidpSound), .visit = visit_sound, .free = free_sound};

/* ---- The listener ---- */

static MidpStatus deliver_state(void *context)
{
    MidpSound *sound = context;
    const int32_t *state = sound->states.count > 0 ? midp_queue_pop(&sound->states) : NULL;
    MidpStatus status =
        state && sound->listener ? sound->listener(sound->context, sound, *state) : MIDP_OK;
    midp_release(sound);
    return status;
}

/* Without memory, the listener misses this one. */
static void announce(MidpSound *sound, int32_t state)
{
    MidpDisplay *display = &sound->object.phone->display;
    if (!sound->listener || midp_display_call_serially(display, deliver_state, sound) != MIDP_OK)
        return;
    midp_retain(sound);
    int32_t *place = midp_queue_push(&sound->states, sizeof state);
    if (place)
        *place = state;
}

void midp_sound_set_sound_listener(MidpSound *sound, MidpSoundListener listener, void *context)
{
    sound->listener = listener;
    sound->context = listener ? context : NULL;
}

/* ---- Its contents ---- */

static MidpStatus check_type(MidpPhone *phone, int32_t type)
{
    if (type == MIDP_SOUND_FORMAT_TONE || type == MIDP_SOUND_FORMAT_WAV)
        return MIDP_OK;
    return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%d is not a format of sound", type);
}

/* `status` is that of filling the tune. */
static MidpStatus take_tune(MidpSound *sound, MidpTune *tune, MidpStatus status)
{
    MIDP_TRY(midp_object_check(tune, status));
    sound->tune = tune;
    announce(sound, MIDP_SOUND_SOUND_STOPPED);
    return MIDP_OK;
}

MidpStatus midp_sound_init(MidpSound *sound, const int8_t *data, int32_t data_length, int32_t type)
{
    MidpPhone *phone = sound->object.phone;
    MidpTune *tune;
    midp_sound_release(sound);
    if (!data)
        return midp_fail_null(phone, "the array");
    MIDP_TRY(check_type(phone, type));
    MIDP_TRY(midp_tune_new(phone, &tune));
    const uint8_t *bytes = (const uint8_t *)data;
    size_t size = (size_t)midp_larger(data_length, 0);
    return take_tune(sound, tune,
                     type == MIDP_SOUND_FORMAT_TONE
                         ? midp_ringtone_read(bytes, size, tune)
                         : midp_wav_read(bytes, size, tune, &sound->is_silent));
}

MidpStatus midp_sound_init_tone(MidpSound *sound, int32_t frequency, int64_t duration)
{
    MidpPhone *phone = sound->object.phone;
    MidpTune *tune;
    midp_sound_release(sound);
    if (frequency < 0 || frequency > HIGHEST_FREQUENCY || duration <= 0)
        return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                         "there is no tone of %d Hz for %" PRId64 " ms", frequency, duration);
    MIDP_TRY(midp_tune_new(phone, &tune));
    return take_tune(sound, tune, midp_tune_add_note(tune, frequency, duration, duration));
}

static MidpSound *new_sound(MidpPhone *phone)
{
    MidpSound *sound = midp_object_new(phone, &sound_class);
    if (sound)
        sound->gain = DEFAULT_GAIN;
    return sound;
}

MidpStatus midp_sound_new(MidpPhone *phone, const int8_t *data, int32_t data_length, int32_t type,
                          MidpSound **sound)
{
    MidpSound *made = new_sound(phone);
    MIDP_TRY(made ? midp_object_check(made, midp_sound_init(made, data, data_length, type))
                  : midp_fail_memory(phone));
    *sound = made;
    return MIDP_OK;
}

MidpStatus midp_sound_new_tone(MidpPhone *phone, int32_t frequency, int64_t duration,
                               MidpSound **sound)
{
    MidpSound *made = new_sound(phone);
    MIDP_TRY(made ? midp_object_check(made, midp_sound_init_tone(made, frequency, duration))
                  : midp_fail_memory(phone));
    *sound = made;
    return MIDP_OK;
}

void midp_sound_release(MidpSound *sound)
{
    if (!sound->tune)
        return;
    midp_sound_stop(sound);
    midp_release(sound->tune);
    sound->tune = NULL;
    sound->is_silent = sound->was_started = false;
    announce(sound, MIDP_SOUND_SOUND_UNINITIALIZED);
}

/* ---- Playing ---- */

static void stopped(void *owner, int64_t position)
{
    MidpSound *sound = owner;
    sound->position = sound->tune->samples ? position : 0; /* tones always start afresh */
    announce(sound, MIDP_SOUND_SOUND_STOPPED);
}

static void play_from(MidpSound *sound, int64_t position)
{
    MidpPhone *phone = sound->object.phone;
    if (sound->is_silent)
        midp_speaker_play_silence(phone, "compressed WAV");
    midp_speaker_play(phone, (MidpPlayback){.tune = sound->tune,
                                            .loops = sound->loops,
                                            .volume = sound->gain,
                                            .position = position,
                                            .owner = sound,
                                            .stopped = stopped});
    sound->was_started = true;
    announce(sound, MIDP_SOUND_SOUND_PLAYING);
}

MidpStatus midp_sound_play(MidpSound *sound, int32_t loop)
{
    if (loop < 0)
        return midp_fail(sound->object.phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                         "a sound cannot play %d times", loop);
    sound->loops = loop;
    if (sound->tune)
        play_from(sound, 0);
    return MIDP_OK;
}

static bool has_speaker(const MidpSound *sound)
{
    return sound->object.phone->effects.playback.owner == sound;
}

void midp_sound_stop(MidpSound *sound)
{
    if (has_speaker(sound))
        midp_speaker_stop(sound->object.phone);
}

void midp_sound_resume(MidpSound *sound)
{
    if (!sound->was_started || midp_sound_get_state(sound) != MIDP_SOUND_SOUND_STOPPED)
        return;
    midp_sound_stop(sound); /* it may have ended this very instant */
    play_from(sound, sound->position);
}

int32_t midp_sound_get_state(const MidpSound *sound)
{
    if (!sound->tune)
        return MIDP_SOUND_SOUND_UNINITIALIZED;
    return midp_speaker_is_playing(sound->object.phone, sound) ? MIDP_SOUND_SOUND_PLAYING
                                                               : MIDP_SOUND_SOUND_STOPPED;
}

void midp_sound_set_gain(MidpSound *sound, int32_t gain)
{
    sound->gain = midp_clamp(gain, 0, MIDP_FULL_VOLUME);
    if (has_speaker(sound))
        sound->object.phone->effects.playback.volume = sound->gain;
}

int32_t midp_sound_get_gain(const MidpSound *sound)
{
    return sound->gain;
}

MidpStatus midp_sound_get_concurrent_sound_count(MidpPhone *phone, int32_t type, int32_t *count)
{
    MIDP_TRY(check_type(phone, type));
    *count = 1;
    return MIDP_OK;
}

MidpStatus midp_sound_get_supported_formats(MidpPhone *phone, const int32_t **formats,
                                            int32_t *count)
{
    static const int32_t supported[] = {MIDP_SOUND_FORMAT_TONE, MIDP_SOUND_FORMAT_WAV};
    (void)phone;
    *formats = supported;
    *count = sizeof supported / sizeof supported[0];
    return MIDP_OK;
}
