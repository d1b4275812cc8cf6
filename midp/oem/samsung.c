/* Samsung's AudioClip, LCDLight and Vibration. */
#include <midp/samsung.h>

#include "oem/oem.h"
#include "phone/phone.h"

#include <stdio.h>

enum { MAX_VOLUME = 5, MAX_LOOPS = 255 };

struct MidpAudioClip {
    MidpObject object;
    MidpTune *tune;            /* NULL if it is silent, for one of these two reasons */
    const char *silent_format; /* or NULL */
    char error[80];            /* why the data could not be read */
    int32_t loops, volume;
    int64_t position; /* at which it was paused */
    bool is_started, is_paused;
};

static void visit_clip(const void *object, const MidpVisitor *visitor)
{
    midp_visit_object(visitor, ((const MidpAudioClip *)object)->tune);
}

static const MidpClass clip_class = {.size = sizeof(MidpAudioClip), .visit = visit_clip};

static MidpStatus check(MidpPhone *phone, const char *what, int32_t value, int32_t min, int32_t max)
{
    if (min <= value && value <= max)
        return MIDP_OK;
    return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%s is %d, and not from %d to %d",
                     what, value, min, max);
}

/* The format is told from the data, whatever type the game gives. Data that cannot be read makes a
 * silent clip, since games expect no exception here. */
static MidpStatus read_tune(MidpAudioClip *clip, const uint8_t *bytes, size_t size)
{
    MidpPhone *phone = clip->object.phone;
    MidpTune *tune;
    MIDP_TRY(midp_tune_new(phone, &tune));
    MidpStatus status = midp_sound_file_read(bytes, size, tune, &clip->silent_format);
    if (status == MIDP_OK && !clip->silent_format) {
        clip->tune = tune;
        return MIDP_OK;
    }
    midp_release(tune);
    if (status != MIDP_ILLEGAL_ARGUMENT_EXCEPTION)
        return status;
    snprintf(clip->error, sizeof clip->error, "%s", midp_status_message(phone));
    return MIDP_OK;
}

static MidpStatus new_clip(MidpPhone *phone, int32_t type, const uint8_t *bytes, size_t size,
                           MidpAudioClip **clip)
{
    static const char *const formats[] = {"SMAF", "MP3", "MIDI"};
    MIDP_TRY(check(phone, "the type", type, MIDP_AUDIO_CLIP_TYPE_MMF, MIDP_AUDIO_CLIP_TYPE_MIDI));
    MidpAudioClip *made = midp_object_new(phone, &clip_class);
    if (!made)
        return midp_fail_memory(phone);
    if (phone->model->plays_whole_tunes)
        MIDP_TRY(midp_object_check(made, read_tune(made, bytes, size)));
    else
        made->silent_format = formats[type - MIDP_AUDIO_CLIP_TYPE_MMF];
    *clip = made;
    return MIDP_OK;
}

MidpStatus midp_audio_clip_new(MidpPhone *phone, int32_t type, const int8_t *data,
                               int32_t data_length, int32_t offset, int32_t length,
                               MidpAudioClip **clip)
{
    MIDP_TRY(midp_oem_check_array(phone, data, data_length, offset, length));
    return new_clip(phone, type, (const uint8_t *)data + offset, (size_t)length, clip);
}

MidpStatus midp_audio_clip_new_from_resource(MidpPhone *phone, int32_t type, const char *name,
                                             MidpAudioClip **clip)
{
    if (!name)
        return midp_fail_null(phone, "the name");
    const MidpResource *resource = midp_resource_resolve(phone, NULL, name);
    if (!resource)
        return midp_fail(phone, MIDP_IO_EXCEPTION, "%s: no such resource", name);
    return new_clip(phone, type, resource->bytes, resource->size, clip);
}

static void stopped(void *owner, int64_t position)
{
    ((MidpAudioClip *)owner)->position = position;
}

/* A silent clip does not use the speaker, and has no end. */
static bool is_playing(const MidpAudioClip *clip)
{
    return clip->tune ? midp_speaker_is_playing(clip->object.phone, clip) : clip->is_started;
}

static void play_from(MidpAudioClip *clip, int64_t position)
{
    MidpPhone *phone = clip->object.phone;
    if (clip->tune)
        midp_speaker_play(phone,
                          (MidpPlayback){.tune = clip->tune,
                                         .loops = clip->loops,
                                         .volume = clip->volume * MIDP_FULL_VOLUME / MAX_VOLUME,
                                         .position = position,
                                         .owner = clip,
                                         .stopped = stopped});
    else if (clip->silent_format)
        midp_speaker_play_silence(phone, clip->silent_format);
    else
        midp_speaker_play_unreadable(phone, clip->error);
    clip->is_started = true;
    clip->is_paused = false;
}

MidpStatus midp_audio_clip_play(MidpAudioClip *clip, int32_t loop, int32_t volume)
{
    MIDP_TRY(check(clip->object.phone, "the loop", loop, 0, MAX_LOOPS));
    MIDP_TRY(check(clip->object.phone, "the volume", volume, 0, MAX_VOLUME));
    clip->loops = loop > 0 ? loop : 1;
    clip->volume = volume;
    play_from(clip, 0);
    return MIDP_OK;
}

void midp_audio_clip_stop(MidpAudioClip *clip)
{
    if (midp_speaker_is_playing(clip->object.phone, clip))
        midp_speaker_stop(clip->object.phone);
    clip->is_started = clip->is_paused = false;
}

void midp_audio_clip_pause(MidpAudioClip *clip)
{
    bool can_resume = clip->is_paused || is_playing(clip);
    midp_audio_clip_stop(clip);
    clip->is_paused = can_resume;
}

void midp_audio_clip_resume(MidpAudioClip *clip)
{
    if (clip->is_paused)
        play_from(clip, clip->position);
}

MidpStatus midp_lcd_light_on(MidpPhone *phone, int32_t duration)
{
    MIDP_TRY(check(phone, "the duration", duration, 0, INT32_MAX));
    midp_effects_light(phone, duration * INT64_C(1000));
    return MIDP_OK;
}

void midp_lcd_light_off(MidpPhone *phone)
{
    midp_effects_light(phone, 0);
}

MidpStatus midp_vibration_start(MidpPhone *phone, int32_t duration, int32_t strength)
{
    MIDP_TRY(check(phone, "the duration", duration, 0, INT32_MAX));
    MIDP_TRY(check(phone, "the strength", strength, 1, 5));
    midp_effects_vibrate(phone, duration * INT64_C(1000));
    return MIDP_OK;
}

void midp_vibration_stop(MidpPhone *phone)
{
    midp_effects_vibrate(phone, 0);
}
