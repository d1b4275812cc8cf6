/* Tunes: building one from notes or samples, and turning it into what the speaker plays. */
#include "phone/effects.h"

#include <stdlib.h>

/* A square wave, as a phone's buzzer makes, at a level that is kind to the ears. */
enum { AMPLITUDE = 4000, MAX_NOTES = 65536, LONGEST_NOTE = 24 * 60 * 60 * 1000 };

static void free_tune(void *object)
{
    MidpTune *tune = object;
    free(tune->notes);
    free(tune->samples);
    if (tune->score)
        tune->synthesiser->free(tune->score);
}

static const MidpClass tune_class = {.size = sizeof(MidpTune), .free = free_tune};

MidpStatus midp_tune_new(MidpPhone *phone, MidpTune **tune)
{
    *tune = midp_object_new(phone, &tune_class);
    return *tune ? MIDP_OK : midp_fail_memory(phone);
}

MidpStatus midp_tune_add_note(MidpTune *tune, int32_t frequency, int64_t sounding, int64_t duration)
{
    if (tune->note_count == MAX_NOTES)
        return midp_fail(tune->object.phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                         "the tune has more than %d notes", MAX_NOTES);
    MidpNote *notes =
        midp_array_make_room(tune->notes, tune->note_count, &tune->note_capacity, sizeof *notes);
    if (!notes)
        return midp_fail_memory(tune->object.phone);
    tune->notes = notes;
    tune->object.extra_size += sizeof *notes;
    notes[tune->note_count++] = (MidpNote){
        tune->duration, tune->duration + midp_min(sounding, LONGEST_NOTE), frequency, 100};
    tune->duration += midp_min(duration, LONGEST_NOTE);
    return MIDP_OK;
}

MidpStatus midp_tune_repeat(MidpTune *tune, size_t first, int32_t times)
{
    size_t end = tune->note_count;
    int64_t end_time = tune->duration;
    for (; times > 0 && first < end; times--) {
        for (size_t index = first; index < end; index++) {
            MidpNote note = tune->notes[index];
            int64_t next = index + 1 < end ? tune->notes[index + 1].start : end_time;
            MIDP_TRY(
                midp_tune_add_note(tune, note.frequency, note.end - note.start, next - note.start));
        }
    }
    return MIDP_OK;
}

void midp_tune_repeat_for_ever(MidpTune *tune, size_t first)
{
    tune->endless_part = first < tune->note_count ? tune->duration - tune->notes[first].start : 0;
}

MidpStatus midp_tune_make_samples(MidpTune *tune, int64_t count, int32_t rate)
{
    /* The duration is rounded up, and a last sample of 0 fills what that adds. */
    tune->samples = calloc((size_t)count + 1, sizeof *tune->samples);
    if (!tune->samples)
        return midp_fail_memory(tune->object.phone);
    tune->object.extra_size += (size_t)count * sizeof *tune->samples;
    tune->sample_count = count;
    tune->sample_rate = rate;
    tune->duration = (count * 1000 + rate - 1) / rate;
    return MIDP_OK;
}

int32_t midp_note_frequency(int32_t semitones)
{
    /* From C to B, six octaves up, so that halving loses nothing that can be heard. */
    static const int32_t octave[] = {16744, 17740, 18795, 19912, 21096, 22351,
                                     23680, 25088, 26580, 28160, 29834, 31609};
    int32_t halvings = 6 - semitones / 12;
    return (2 * octave[semitones % 12] + (1 << halvings)) >> (halvings + 1);
}

/* The last note that has begun by `time`; NULL if the tune has no notes. */
static const MidpNote *note_at(const MidpTune *tune, int64_t time)
{
    size_t low = 0, high = tune->note_count;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        if (tune->notes[middle].start <= time)
            low = middle;
        else
            high = middle;
    }
    return tune->note_count > 0 ? &tune->notes[low] : NULL;
}

static int16_t sample_at(const MidpTune *tune, int64_t index, int32_t rate)
{
    if (tune->samples)
        return tune->samples[midp_min(index * tune->sample_rate / rate, tune->sample_count)];
    int64_t time = index * 1000 / rate;
    const MidpNote *note = note_at(tune, time);
    if (!note || time >= note->end || note->frequency == 0)
        return 0;
    int64_t half_waves = (index - note->start * rate / 1000) * 2 * note->frequency / rate;
    return (int16_t)((half_waves % 2 == 0 ? AMPLITUDE : -AMPLITUDE) * note->volume / 100);
}

void midp_tune_render(const MidpTune *tune, int64_t first, int32_t rate, int16_t *samples,
                      size_t count)
{
    if (tune->score)
        tune->synthesiser->render(tune->score, first, rate, samples, count);
    else
        for (size_t index = 0; index < count; index++)
            samples[index] = sample_at(tune, first + (int64_t)index, rate);
}
