/* Each input is read as a ringtone, a WAV file, a Siemens melody and a Samsung clip, which may be
 * MIDI or SMAF. What can be read is played, stopped and resumed, and its samples are made at its
 * start, its end and far beyond. */
#include "fuzz/host/phone.h"
#include "phone/phone.h"

#include <midp/nokia_sound.h>
#include <midp/samsung.h>
#include <midp/siemens.h>
#include <stdlib.h>
#include <string.h>

enum { RATE = 44100, SAMPLES = 24 };

static void listen(const MidpPhone *phone)
{
    const MidpPlayback *playback = &phone->effects->playback;
    int64_t duration = playback->tune ? playback->tune->duration : 0;
    int64_t times[] = {0, duration / 3, duration / 2, duration - 1, duration, 1000 * duration};
    int16_t samples[SAMPLES], later[SAMPLES / 2];
    FUZZ_REQUIRE(duration >= 0);
    for (size_t index = 0; index < sizeof times / sizeof times[0]; index++) {
        int64_t first = (midp_phone_time(phone) + times[index]) * RATE / 1000 - SAMPLES / 2;
        first = first < 0 ? 0 : first;
        midp_inspect_sound(phone, first, RATE, samples, SAMPLES);
        /* A sample is the same, wherever the listening began. */
        midp_inspect_sound(phone, first + SAMPLES / 2, RATE, later, SAMPLES / 2);
        FUZZ_REQUIRE(memcmp(samples + SAMPLES / 2, later, sizeof later) == 0);
    }
}

static MidpStatus count_change(void *changes, MidpSound *sound, int32_t state)
{
    (void)sound, (void)state;
    ++*(int *)changes;
    return MIDP_OK;
}

static void try_sound(MidpPhone *phone, const uint8_t *data, size_t size, int32_t type)
{
    MidpSound *sound;
    int changes = 0;
    if (midp_sound_new(phone, (const int8_t *)data, (int32_t)size, type, &sound) != MIDP_OK)
        return;
    uint8_t last = data[size - 1];
    midp_sound_set_sound_listener(sound, count_change, &changes);
    midp_sound_set_gain(sound, 2 * last);
    FUZZ_REQUIRE(midp_sound_play(sound, last % 4 == 3 ? INT32_MAX : last % 4) == MIDP_OK);
    listen(phone);
    run_phone(phone, 1 + last);
    midp_sound_stop(sound);
    midp_sound_resume(sound);
    listen(phone);
    midp_sound_release(sound);
    run_phone(phone, 1);
    FUZZ_REQUIRE(changes > 0);
    midp_sound_set_sound_listener(sound, NULL, NULL);
    midp_release(sound);
}

/* The tempo takes four bytes, and each tone or length one. */
static void try_melody(MidpPhone *phone, const uint8_t *data, size_t size)
{
    int32_t tempo;
    if (size <= sizeof tempo)
        return;
    memcpy(&tempo, data, sizeof tempo);
    size_t count = size - sizeof tempo;
    int32_t *notes = malloc(count * sizeof *notes);
    FUZZ_REQUIRE(notes);
    for (size_t index = 0; index < count; index++)
        notes[index] = data[sizeof tempo + index] - 256 * (data[sizeof tempo + index] > 127);
    MidpMelody *melody;
    if (midp_melody_new(phone, notes, (int32_t)count, tempo, &melody) == MIDP_OK) {
        midp_melody_play(melody);
        midp_release(melody);
        listen(phone);
        midp_melody_stop(phone);
    }
    free(notes);
}

/* No data may make a clip throw. */
static void try_clip(MidpPhone *phone, const uint8_t *data, size_t size)
{
    MidpAudioClip *clip;
    if (size == 0)
        return;
    FUZZ_REQUIRE(midp_audio_clip_new(phone, MIDP_AUDIO_CLIP_TYPE_MMF, (const int8_t *)data,
                                     (int32_t)size, 0, (int32_t)size, &clip) == MIDP_OK);
    FUZZ_REQUIRE(midp_audio_clip_play(clip, data[size - 1] % 4, 5) == MIDP_OK);
    listen(phone);
    run_phone(phone, 1 + data[size - 1]);
    midp_audio_clip_pause(clip);
    midp_audio_clip_resume(clip);
    listen(phone);
    midp_release(clip);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    MidpPhone *phone = open_phone(NULL, NULL);
    try_sound(phone, data, size, MIDP_SOUND_FORMAT_TONE);
    try_sound(phone, data, size, MIDP_SOUND_FORMAT_WAV);
    try_melody(phone, data, size);
    try_clip(phone, data, size);
    midp_phone_close(phone);
    return 0;
}
