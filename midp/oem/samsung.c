#include <midp/samsung.h>

#include "phone/resource.h"
#include "phone/state.h"

struct MidpAudioClip {
    MidpObject object;
    int32_t type;
    bool is_playing, is_paused;
};

static const MidpClass clip_class = {.size = sizeof(MidpAudioClip)};

static MidpStatus check(MidpPhone *phone, const char *what, int32_t value, int32_t least,
                        int32_t greatest)
{
    if (least <= value && value <= greatest)
        return MIDP_OK;
    return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%s is %d, and not from %d to %d",
                     what, value, least, greatest);
}

static MidpStatus new_clip(MidpPhone *phone, int32_t type, MidpAudioClip **clip)
{
    MIDP_TRY(check(phone, "the type", type, MIDP_AUDIO_CLIP_TYPE_MMF, MIDP_AUDIO_CLIP_TYPE_MIDI));
    MidpAudioClip *made = midp_object_new(phone, &clip_class);
    if (!made)
        return midp_fail_memory(phone);
    made->type = type;
    *clip = made;
    return MIDP_OK;
}

MidpStatus midp_audio_clip_new(MidpPhone *phone, int32_t type, const int8_t *data,
                               int32_t data_length, int32_t offset, int32_t length,
                               MidpAudioClip **clip)
{
    if (!data)
        return midp_fail_null(phone, "the array");
    MIDP_TRY(midp_check_range(phone, MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION, data_length, offset,
                              length));
    return new_clip(phone, type, clip);
}

MidpStatus midp_audio_clip_new_from_resource(MidpPhone *phone, int32_t type, const char *name,
                                             MidpAudioClip **clip)
{
    if (!name)
        return midp_fail_null(phone, "the name");
    if (!midp_resource_resolve(&phone->midlet, NULL, name))
        return midp_fail(phone, MIDP_IO_EXCEPTION, "%s: no such resource", name);
    return new_clip(phone, type, clip);
}

static void sound(MidpAudioClip *clip)
{
    static const char *const formats[] = {"SMAF", "MP3", "MIDI"};
    clip->is_playing = true;
    clip->is_paused = false;
    midp_speaker_play_silence(clip->object.phone, formats[clip->type - MIDP_AUDIO_CLIP_TYPE_MMF]);
}

MidpStatus midp_audio_clip_play(MidpAudioClip *clip, int32_t loop, int32_t volume)
{
    MIDP_TRY(check(clip->object.phone, "the loop", loop, 0, 255));
    MIDP_TRY(check(clip->object.phone, "the volume", volume, 0, 5));
    sound(clip);
    return MIDP_OK;
}

void midp_audio_clip_stop(MidpAudioClip *clip)
{
    clip->is_playing = clip->is_paused = false;
}

void midp_audio_clip_pause(MidpAudioClip *clip)
{
    clip->is_paused = clip->is_playing;
}

void midp_audio_clip_resume(MidpAudioClip *clip)
{
    if (clip->is_paused)
        sound(clip);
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
