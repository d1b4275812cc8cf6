#include "oem/audio.h"

#include "oem/oem.h"
#include "phone/phone.h"

#include <stdlib.h>
#include <string.h>

enum { RATE = 48000, EACH_MILLISECOND = RATE / 1000 };

/* Counts the half waves between the first change of sign and the last. */
static int32_t frequency_of(const int16_t *samples, int32_t count)
{
    int32_t first = 0, last = 0, half_waves = -1;
    for (int32_t index = 1; index < count; index++) {
        if ((samples[index] > 0) == (samples[index - 1] > 0))
            continue;
        first = first ? first : index;
        last = index;
        half_waves++;
    }
    return last > first ? (int32_t)((int64_t)half_waves * RATE / 2 / (last - first)) : -1;
}

static void assert_beep(Beep heard, Beep expected)
{
    ck_assert_msg(abs(heard.start - expected.start) <= 1 &&
                      abs(heard.length - expected.length) <= 1 &&
                      abs(heard.frequency - expected.frequency) <= expected.frequency / 100,
                  "heard {%d, %d, %d}, expected {%d, %d, %d}", heard.start, heard.length,
                  heard.frequency, expected.start, expected.length, expected.frequency);
}

void assert_beeps(const MidpPhone *phone, int32_t end, const Beep *expected)
{
    int32_t count = end * EACH_MILLISECOND;
    int16_t *samples = calloc((size_t)count + 1, sizeof *samples);
    ck_assert_ptr_nonnull(samples);
    midp_inspect_sound(phone, 0, RATE, samples, (size_t)count);
    for (int32_t start = 0; start < count; start++) {
        int32_t length = 0;
        while (samples[start + length] != 0)
            length++;
        if (length > 0)
            assert_beep((Beep){start / EACH_MILLISECOND, length / EACH_MILLISECOND,
                               frequency_of(samples + start, length)},
                        *expected++);
        start += length;
    }
    free(samples);
    ck_assert_msg(expected->frequency == 0, "nothing was heard at %d ms", expected->start);
}

int16_t sample_at(const MidpPhone *phone, int32_t time)
{
    int16_t sample;
    midp_inspect_sound(phone, time, 1000, &sample, 1);
    return sample;
}

static int16_t *listen(const MidpPhone *phone, int32_t start, int32_t count)
{
    int16_t *samples = calloc((size_t)count, sizeof *samples);
    ck_assert_ptr_nonnull(samples);
    midp_inspect_sound(phone, (int64_t)start * EACH_MILLISECOND, RATE, samples, (size_t)count);
    return samples;
}

int32_t peak_between(const MidpPhone *phone, int32_t start, int32_t end)
{
    int32_t count = (end - start) * EACH_MILLISECOND, peak = 0;
    int16_t *samples = listen(phone, start, count);
    for (int32_t index = 0; index < count; index++)
        peak = (int32_t)midp_max(peak, abs(samples[index]));
    free(samples);
    return peak;
}

int32_t steepest_between(const MidpPhone *phone, int32_t start, int32_t end)
{
    int32_t count = (end - start) * EACH_MILLISECOND, steepest = 0;
    int16_t *samples = listen(phone, start, count);
    for (int32_t index = 1; index < count; index++)
        steepest = (int32_t)midp_max(steepest, abs(samples[index] - samples[index - 1]));
    free(samples);
    return steepest;
}

/* The correlation with two square waves that are a quarter of a cycle apart. */
static int64_t strength_of(const int16_t *samples, int32_t count, int64_t frequency)
{
    int64_t sums[2] = {0, 0};
    for (int32_t index = 0; index < count; index++)
        for (int shift = 0; shift < 2; shift++)
            sums[shift] +=
                (index * frequency * 4 / RATE + shift) & 2 ? samples[index] : -samples[index];
    return llabs(sums[0]) + llabs(sums[1]);
}

bool has_pitch(const MidpPhone *phone, int32_t start, int32_t end, int32_t frequency)
{
    int32_t count = (end - start) * EACH_MILLISECOND;
    int16_t *samples = listen(phone, start, count);
    int64_t strength = strength_of(samples, count, frequency);
    int64_t beside = midp_max(strength_of(samples, count, frequency * 106 / 100),
                              strength_of(samples, count, frequency * 100 / 106));
    free(samples);
    return strength > 3 * beside && strength * 8 > (int64_t)count * peak_between(phone, start, end);
}

void assert_stretches(const MidpPhone *phone, const Stretch *expected)
{
    for (const Stretch *at = expected; at->end; at++)
        ck_assert_msg(at->frequency ? has_pitch(phone, at->start, at->end, at->frequency)
                                    : peak_between(phone, at->start, at->end) == 0,
                      "not %d Hz from %d ms", at->frequency, at->start);
}

MidpStatus read_sound_file(Rig *rig, const void *bytes, size_t size, MidpTune **tune,
                           const char **silent_format)
{
    uint8_t *copy = malloc(size + (size == 0));
    ck_assert_ptr_nonnull(copy);
    memcpy(copy, bytes, size);
    ASSERT_OK(midp_tune_new(rig->phone, tune));
    MidpStatus status = midp_sound_file_read(copy, size, *tune, silent_format);
    free(copy);
    return status;
}

int64_t play_sound_file(Rig *rig, const void *bytes, size_t size)
{
    MidpTune *tune;
    const char *silent_format;
    ASSERT_OK(read_sound_file(rig, bytes, size, &tune, &silent_format));
    ck_assert_pstr_eq(silent_format, NULL);
    midp_speaker_play(rig->phone,
                      (MidpPlayback){.tune = tune, .loops = 1, .volume = MIDP_FULL_VOLUME});
    return tune->duration;
}
