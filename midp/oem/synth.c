#include "oem/synth.h"

#include "base/failure.h"
#include "base/integers.h"
#include "oem/instruments.h"

#include <stdlib.h>

enum { MIDDLE_C = 60, GLIDE = 4, SWEEP_HALF_LIFE = 12 };

static int32_t scale(int64_t value, int32_t fraction)
{
    return (int32_t)(value * fraction / MIDP_UNITY);
}

/* From 0 at the start to MIDP_UNITY after `length`. */
static int32_t ramp(int32_t elapsed, int32_t length)
{
    return elapsed >= length ? MIDP_UNITY : (int32_t)((int64_t)elapsed * MIDP_UNITY / length);
}

/* From MIDP_UNITY, with a straight line between one halving and the next. */
static int32_t decay(int32_t elapsed, int32_t half_life)
{
    int32_t halvings = elapsed / half_life;
    return halvings > 16 ? 0 : (MIDP_UNITY - ramp(elapsed % half_life, half_life) / 2) >> halvings;
}

/* ---- Pitch. A phase counts 2^32 to the cycle, so it wraps by itself. ---- */

static int64_t phase_per_millisecond(int32_t key)
{
    /* The octave from key 120 has the most exact frequencies. */
    int64_t frequency = midp_note_frequency(120 - MIDDLE_C + key % 12);
    return (frequency << 32) / 1000 >> (10 - key / 12);
}

int32_t midp_speed_of_bend(int32_t pitch)
{
    int32_t bent = MIDDLE_C * MIDP_SEMITONE + pitch;
    int64_t below = phase_per_millisecond(bent / MIDP_SEMITONE);
    int64_t above = phase_per_millisecond(bent / MIDP_SEMITONE + 1);
    int64_t between = below + (above - below) * (bent % MIDP_SEMITONE) / MIDP_SEMITONE;
    return (int32_t)(between * MIDP_UNITY / phase_per_millisecond(MIDDLE_C));
}

/* ---- Channels ---- */

MidpChange midp_change_at(const MidpChange *last, int32_t time)
{
    MidpChange change = *last;
    change.time = time;
    change.old_volume += scale(last->volume - last->old_volume, ramp(time - last->time, GLIDE));
    change.clock += (int64_t)last->speed * (time - last->time);
    return change;
}

static MidpChange channel_at(const MidpChanges *changes, int32_t time)
{
    size_t low = 0, high = changes->count;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        if (changes->items[middle].time <= time)
            low = middle;
        else
            high = middle;
    }
    return midp_change_at(&changes->items[low], time);
}

/* ---- Envelopes ---- */

static int32_t decayed(const MidpInstrument *instrument, int32_t age)
{
    int32_t sustain = instrument->sustain * MIDP_UNITY / 100;
    return sustain + scale(MIDP_UNITY - sustain, decay(age, instrument->half_life));
}

int32_t midp_note_peak(const MidpScoreNote *note, int32_t time)
{
    const MidpInstrument *instrument = midp_instrument(note->instrument);
    /* Squares sound even to the ear, and General MIDI asks for them. */
    int32_t struck = ramp(note->velocity * note->velocity * instrument->volume, 127 * 127 * 100);
    int32_t fade = time < note->end ? ramp(note->end - time, note->end - note->release) : 0;
    return scale(scale(struck, decayed(instrument, time - note->start)), scale(fade, fade));
}

/* ---- Oscillators. Each gives a value within 16 bits. ---- */

/* Two parabolas, corrected to within a thousandth of a sine. */
static int32_t sine(uint32_t phase)
{
    int32_t angle = (int32_t)(phase >> 16 & 0x7FFF);
    int32_t parabola = angle * (0x8000 - angle) >> 13;
    int32_t size = parabola * (25394 + (parabola * 7373 >> 15)) >> 15;
    return phase >> 31 ? -size : size;
}

/* A hash of the sample's number stands in for a generator, which would have state. */
static int32_t noise(int64_t number)
{
    uint32_t bits = (uint32_t)number * 0x9E3779B1u;
    bits = (bits ^ bits >> 15) * 0x85EBCA6Bu;
    bits = (bits ^ bits >> 13) * 0xC2B2AE35u;
    return (int32_t)(bits >> 16) - 0x8000;
}

/* The difference of neighbours takes out the low tones, and their sum the high ones. */
static int32_t coloured_noise(int64_t number, bool is_hiss)
{
    return (noise(number) + (is_hiss ? -noise(number - 1) : noise(number - 1))) / 2;
}

static int32_t instrument_sample(const MidpInstrument *instrument, uint32_t phase, uint32_t depth,
                                 int64_t number)
{
    int32_t tone = sine(phase + (uint32_t)sine(phase * (uint32_t)instrument->ratio) * depth);
    if (instrument->noise == 0)
        return tone;
    return tone + (coloured_noise(number, instrument->is_hiss) - tone) * instrument->noise / 100;
}

/* Here a cycle of the phase is one recorded sample. */
static int32_t recorded_sample(const MidpRecording *recording, uint64_t phase)
{
    uint64_t index = phase >> 32;
    if (index + 1 >= (uint64_t)recording->count)
        return 0;
    const int16_t *pair = &recording->samples[index];
    return pair[0] + scale(pair[1] - pair[0], (int32_t)(phase >> 16 & 0xFFFF));
}

/* ---- Notes ---- */

/* What is costly to work out is worked out once a millisecond, and the samples lie on straight
 * lines between these points. */
typedef struct {
    int32_t level;
    uint64_t phase; /* only its low 48 bits count, unless it is a recording's */
    uint32_t depth; /* of modulation: the phase for each unit of the modulator */
} Point;

static uint64_t phase_of_instrument(const MidpScoreNote *note, int32_t age, int64_t clock)
{
    const MidpInstrument *instrument = midp_instrument(note->instrument);
    /* A drum's pitch falls at first, which puts its oscillator ahead of the clock. */
    int64_t ahead = (int64_t)(MIDP_UNITY - decay(age, SWEEP_HALF_LIFE)) * 2 * SWEEP_HALF_LIFE *
                    instrument->sweep / 100;
    int64_t step = phase_per_millisecond(instrument->key ? instrument->key : note->key);
    return (uint64_t)step * (uint64_t)(clock + ahead) / MIDP_UNITY;
}

/* High notes get fewer overtones, which would be shrill and would alias. */
static uint32_t depth_of(const MidpScoreNote *note, int32_t age)
{
    enum { TENTH_OF_A_RADIAN = 2086, DULL_KEY = 120, DULLING_KEYS = 48 };
    const MidpInstrument *instrument = midp_instrument(note->instrument);
    int32_t depth = scale((int64_t)instrument->brightness * TENTH_OF_A_RADIAN,
                          (MIDP_UNITY + decayed(instrument, age)) / 2);
    return (uint32_t)scale(depth, ramp(midp_clamp(DULL_KEY - note->key, 0, 127), DULLING_KEYS));
}

static Point point_at(const MidpScore *score, const MidpScoreNote *note, int32_t time)
{
    const MidpChanges *changes = &score->channels[note->channel];
    MidpChange channel = channel_at(changes, time);
    int32_t age = time - note->start;
    int32_t attack = ramp(age, midp_instrument(note->instrument)->attack);
    Point point = {.level = scale(scale(midp_note_peak(note, time), attack), channel.old_volume),
                   .depth = depth_of(note, age)};
    if (note->instrument == MIDP_INSTRUMENT_RECORDING)
        point.phase = (uint64_t)age * (((uint64_t)score->recordings[note->key].rate << 32) / 1000);
    else
        point.phase =
            phase_of_instrument(note, age, channel.clock - channel_at(changes, note->start).clock);
    return point;
}

/* The samples that are asked for, and their sums so far. */
typedef struct {
    int64_t first, end;
    int32_t rate;
    int32_t *sums;
} Mix;

static int64_t first_sample_of(int64_t time, int32_t rate)
{
    return (time * rate + 999) / 1000;
}

static void mix_millisecond(const MidpScore *score, const MidpScoreNote *note, int32_t time,
                            Point from, Point to, Mix mix)
{
    const MidpInstrument *instrument = midp_instrument(note->instrument);
    /* For each of `rate` parts of the millisecond. A sample is 1000 of those parts. */
    uint64_t phase_step = ((to.phase - from.phase) & 0xFFFFFFFFFFFF) / (uint64_t)mix.rate;
    int64_t level_step = (int64_t)(to.level - from.level) * MIDP_UNITY / mix.rate;
    int64_t end = midp_smaller(mix.end, first_sample_of(time + 1, mix.rate));
    for (int64_t at = midp_larger(mix.first, first_sample_of(time, mix.rate)); at < end; at++) {
        int64_t parts = at * 1000 - (int64_t)time * mix.rate;
        uint64_t phase = from.phase + phase_step * (uint64_t)parts;
        int32_t sample =
            note->instrument == MIDP_INSTRUMENT_RECORDING
                ? recorded_sample(&score->recordings[note->key], phase)
                : instrument_sample(instrument, (uint32_t)phase, from.depth, at + note->key * 4099);
        mix.sums[at - mix.first] +=
            scale(sample, from.level + (int32_t)(level_step * parts / MIDP_UNITY));
    }
}

static void mix_note(const MidpScore *score, const MidpScoreNote *note, int32_t time, int32_t end,
                     Mix mix)
{
    for (Point from = point_at(score, note, time); time < end; time++) {
        Point to = point_at(score, note, time + 1);
        mix_millisecond(score, note, time, from, to, mix);
        from = to;
    }
}

/* ---- The score ---- */

static void render(const MidpScore *score, int64_t first, int32_t rate, int16_t *samples,
                   size_t count)
{
    int32_t sums[MIDP_TUNE_BLOCK] = {0};
    Mix mix = {first, first + (int64_t)count, rate, sums};
    int64_t start = first * 1000 / rate, end = (mix.end - 1) * 1000 / rate + 1;
    for (size_t index = 0; index < score->note_count && score->notes[index].start < end; index++) {
        const MidpScoreNote *note = &score->notes[index];
        if (note->end > start && note->end > note->start)
            mix_note(score, note, (int32_t)midp_larger(start, note->start),
                     (int32_t)midp_smaller(end, note->end), mix);
    }
    for (size_t index = 0; index < count; index++)
        samples[index] = (int16_t)midp_clamp((int64_t)sums[index] * score->amplitude / 0x8000,
                                             INT16_MIN, INT16_MAX);
}

static void free_score(MidpScore *score)
{
    for (int channel = 0; channel < MIDP_SCORE_CHANNELS; channel++)
        free(score->channels[channel].items);
    for (int number = 0; number < MIDP_SCORE_RECORDINGS; number++)
        free(score->recordings[number].samples);
    free(score->notes);
    free(score);
}

MidpStatus midp_score_new(MidpTune *tune)
{
    static const MidpSynthesiser synthesiser = {render, free_score};
    tune->score = calloc(1, sizeof *tune->score);
    if (!tune->score)
        return midp_fail_memory(tune->object.phone);
    tune->synthesiser = &synthesiser;
    tune->object.extra_size += sizeof *tune->score;
    return MIDP_OK;
}
