#include "oem/ear.h"

#include <stdlib.h>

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
