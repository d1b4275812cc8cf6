/* The instruments, the synthesiser and the sequencer. synth.h shows how they fit together. */
#include "oem/synth.h"

#include "base/base.h"

#include <stdlib.h>

/* ---- Instruments: one for each family of General MIDI programs, and a drum kit ----
 *
 * An instrument is two-operator FM, as on the sound chips of the time: one sine wave, the
 * modulator, shifts the phase of another, which adds overtones to it. */

/* Times are in milliseconds. */
typedef struct {
    /* The envelope rises for `attack`, decays towards `sustain` percent, and fades for `release`
     * once the key is let go. */
    int16_t attack, half_life, sustain, release;
    int16_t ratio;      /* of the modulator's frequency to the note's */
    int16_t brightness; /* the depth of modulation, in tenths of a radian; it follows the decay */
    int16_t volume;     /* in percent */
    int16_t noise;      /* in percent of the sound */

    /* For drums */
    int16_t key;   /* the pitch; 0 follows the key that is struck */
    int16_t sweep; /* how far above that it begins, in percent of the frequency */
    bool is_hiss;  /* the noise has no low tones */
} Instrument;

/* clang-format off */
enum {
    RECORDING, /* only an envelope, for recorded sound */
    PIANO, BELL, ORGAN, GUITAR, OVERDRIVE, BASS, STRINGS, BRASS,
    REED, PIPE, LEAD, PAD, BLOCK, EFFECT,
    KICK, SNARE, TOM, CLOSED_HAT, OPEN_HAT, CYMBAL, COWBELL, CONGA, STICK, TRIANGLE,
};

static const Instrument instruments[] = {
    /*            attack  half  sustain release ratio bright volume noise key sweep hiss */
    [RECORDING] =  {  1,     1,   100,     5,     0,     0,   100,    0,   0,    0, false},
    [PIANO] =      {  3,   450,     0,   120,     1,    15,   100,    0,   0,    0, false},
    [BELL] =       {  2,   260,     0,   300,     4,    10,    90,    0,   0,    0, false},
    [ORGAN] =      {  6,   100,    90,    50,     3,     8,    65,    0,   0,    0, false},
    [GUITAR] =     {  3,   330,     0,    90,     3,    13,    95,    0,   0,    0, false},
    [OVERDRIVE] =  {  4,   500,    55,    60,     2,    22,    65,    0,   0,    0, false},
    [BASS] =       {  4,   300,    35,    50,     1,    15,   100,    0,   0,    0, false},
    [STRINGS] =    { 35,   400,    85,   180,     1,    13,    70,    0,   0,    0, false},
    [BRASS] =      { 15,   150,    75,    70,     1,    16,    80,    0,   0,    0, false},
    [REED] =       { 12,   200,    85,    60,     2,    13,    70,    0,   0,    0, false},
    [PIPE] =       { 18,   200,    90,    80,     2,     4,    80,    1,   0,    0, false},
    [LEAD] =       {  4,   200,    85,    40,     2,    17,    65,    0,   0,    0, false},
    [PAD] =        { 70,   600,    80,   300,     1,     9,    70,    0,   0,    0, false},
    [BLOCK] =      {  2,    90,     0,   150,     3,     9,   100,    4,   0,   15, false},
    [EFFECT] =     {  5,   250,    10,   150,     5,    25,    80,   65,   0,    0, false},

    [KICK] =       {  1,    45,     0,    10,     1,     5,   100,    2,  34,  200, false},
    [SNARE] =      {  1,    38,     0,    10,     1,     8,    90,   62,  54,   50, false},
    [TOM] =        {  1,    70,     0,    10,     1,     4,    90,    6,   0,   60, false},
    [CLOSED_HAT] = {  1,    14,     0,    10,     0,     0,    45,  100,   0,    0, true},
    [OPEN_HAT] =   {  1,    70,     0,    10,     0,     0,    40,  100,   0,    0, true},
    [CYMBAL] =     {  2,   200,     0,    10,     7,    30,    45,   88,  83,    0, true},
    [COWBELL] =    {  1,    45,     0,    10,     3,    12,    55,    0,  73,    0, false},
    [CONGA] =      {  1,    35,     0,    10,     1,     4,    70,    6,   0,   30, false},
    [STICK] =      {  1,    12,     0,    10,     2,    10,    60,   25,  82,    0, false},
    [TRIANGLE] =   {  1,   120,     0,    10,     2,     6,    30,    0, 103,    0, false},
};
/* clang-format on */

static uint8_t instrument_of_program(int32_t program)
{
    enum { OVERDRIVEN_GUITAR = 29, DISTORTION_GUITAR, PIZZICATO = 45, HARP, TIMPANI };
    static const uint8_t families[] = {PIANO, BELL, ORGAN, GUITAR, BASS, STRINGS, STRINGS, BRASS,
                                       REED,  PIPE, LEAD,  PAD,    PAD,  GUITAR,  BLOCK,   EFFECT};
    /* These sound unlike the rest of their families. */
    if (program == OVERDRIVEN_GUITAR || program == DISTORTION_GUITAR)
        return OVERDRIVE;
    if (program == PIZZICATO || program == HARP)
        return GUITAR;
    return program == TIMPANI ? BLOCK : families[program / 8];
}

static uint8_t instrument_of_drum(int32_t key)
{
    enum { FIRST = 35, LAST = 81 };
    /* clang-format off */
    static const uint8_t kit[LAST - FIRST + 1] = {
        /* 35 */ KICK, KICK, STICK, SNARE, SNARE,
        /* 40 */ SNARE, TOM, CLOSED_HAT, TOM, CLOSED_HAT, TOM, OPEN_HAT, TOM, TOM, CYMBAL,
        /* 50 */ TOM, OPEN_HAT, CYMBAL, TRIANGLE, CLOSED_HAT, CYMBAL, COWBELL, CYMBAL, OPEN_HAT,
                 OPEN_HAT,
        /* 60 */ CONGA, CONGA, CONGA, CONGA, CONGA, CONGA, CONGA, COWBELL, COWBELL, CLOSED_HAT,
        /* 70 */ CLOSED_HAT, TRIANGLE, TRIANGLE, CLOSED_HAT, OPEN_HAT, STICK, STICK, STICK, CONGA,
                 CONGA,
        /* 80 */ TRIANGLE, TRIANGLE,
    };
    /* clang-format on */
    return key < FIRST ? STICK : key > LAST ? CLOSED_HAT : kit[key - FIRST];
}

/* ---- The synthesiser: from a score to samples ---- */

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

/* The speed for a bend of up to two octaves either way. */
static int32_t speed_of_bend(int32_t pitch)
{
    int32_t bent = MIDDLE_C * MIDP_SEMITONE + pitch;
    int64_t below = phase_per_millisecond(bent / MIDP_SEMITONE);
    int64_t above = phase_per_millisecond(bent / MIDP_SEMITONE + 1);
    int64_t between = below + (above - below) * (bent % MIDP_SEMITONE) / MIDP_SEMITONE;
    return (int32_t)(between * MIDP_UNITY / phase_per_millisecond(MIDDLE_C));
}

/* ---- A channel's volume and bend ---- */

/* The change that leaves everything as it is at `time`, which is not before `last`. */
static MidpChannelChange change_at(const MidpChannelChange *last, int32_t time)
{
    MidpChannelChange change = *last;
    change.time = time;
    change.old_volume += scale(last->volume - last->old_volume, ramp(time - last->time, GLIDE));
    change.clock += (int64_t)last->speed * (time - last->time);
    return change;
}

static MidpChannelChange channel_at(const MidpChannelChanges *changes, int32_t time)
{
    size_t low = 0, high = changes->count;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        if (changes->items[middle].time <= time)
            low = middle;
        else
            high = middle;
    }
    return change_at(&changes->items[low], time);
}

/* ---- Envelopes ---- */

static int32_t decayed(const Instrument *instrument, int32_t age)
{
    int32_t sustain = instrument->sustain * MIDP_UNITY / 100;
    return sustain + scale(MIDP_UNITY - sustain, decay(age, instrument->half_life));
}

/* The level that a note does not exceed from `time` on, on a channel at full volume. */
static int32_t note_peak(const MidpScoreNote *note, int32_t time)
{
    const Instrument *instrument = &instruments[note->instrument];
    /* The velocity is squared, which sounds even to the ear, and which General MIDI asks for. */
    int32_t velocity = ramp(note->velocity * note->velocity * instrument->volume, 127 * 127 * 100);
    int32_t fade = time < note->end ? ramp(note->end - time, note->end - note->release) : 0;
    return scale(scale(velocity, decayed(instrument, time - note->start)), scale(fade, fade));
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

static int32_t instrument_sample(const Instrument *instrument, uint32_t phase, uint32_t depth,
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

/* ---- Mixing a note ---- */

/* A control point. The costly values are worked out once a millisecond, and the samples between are
 * interpolated. */
typedef struct {
    int32_t level;
    uint64_t phase; /* only its low 48 bits count, unless it is a recording's */
    uint32_t depth; /* of modulation: the phase for each unit of the modulator */
} Point;

static uint64_t phase_of_instrument(const MidpScoreNote *note, int32_t age, int64_t clock)
{
    const Instrument *instrument = &instruments[note->instrument];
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
    const Instrument *instrument = &instruments[note->instrument];
    int32_t depth = scale((int64_t)instrument->brightness * TENTH_OF_A_RADIAN,
                          (MIDP_UNITY + decayed(instrument, age)) / 2);
    return (uint32_t)scale(depth, ramp(midp_clamp(DULL_KEY - note->key, 0, 127), DULLING_KEYS));
}

static Point point_at(const MidpScore *score, const MidpScoreNote *note, int32_t time)
{
    const MidpChannelChanges *changes = &score->channels[note->channel];
    MidpChannelChange channel = channel_at(changes, time);
    int32_t age = time - note->start;
    int32_t attack = ramp(age, instruments[note->instrument].attack);
    Point point = {.level = scale(scale(note_peak(note, time), attack), channel.old_volume),
                   .depth = depth_of(note, age)};
    if (note->instrument == RECORDING)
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
    const Instrument *instrument = &instruments[note->instrument];
    /* For each of `rate` parts of the millisecond. A sample is 1000 of those parts. */
    uint64_t phase_step = ((to.phase - from.phase) & 0xFFFFFFFFFFFF) / (uint64_t)mix.rate;
    int64_t level_step = (int64_t)(to.level - from.level) * MIDP_UNITY / mix.rate;
    int64_t end = midp_min(mix.end, first_sample_of(time + 1, mix.rate));
    for (int64_t at = midp_max(mix.first, first_sample_of(time, mix.rate)); at < end; at++) {
        int64_t parts = at * 1000 - (int64_t)time * mix.rate;
        uint64_t phase = from.phase + phase_step * (uint64_t)parts;
        int32_t sample =
            note->instrument == RECORDING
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

/* ---- Mixing the score ---- */

static void render(const MidpScore *score, int64_t first, int32_t rate, int16_t *samples,
                   size_t count)
{
    int32_t sums[MIDP_TUNE_BLOCK] = {0};
    Mix mix = {first, first + (int64_t)count, rate, sums};
    int64_t start = first * 1000 / rate, end = (mix.end - 1) * 1000 / rate + 1;
    for (size_t index = 0; index < score->note_count && score->notes[index].start < end; index++) {
        const MidpScoreNote *note = &score->notes[index];
        if (note->end > start && note->end > note->start)
            mix_note(score, note, (int32_t)midp_max(start, note->start),
                     (int32_t)midp_min(end, note->end), mix);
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

/* ---- The sequencer: from events to a score ---- */

/* In milliseconds. A note that has to stop at once still takes QUICK_FADE, or it would click. */
enum { QUICK_FADE = 5, MAX_TUNE_LENGTH = 24 * 60 * 60 * 1000, UNENDING = INT32_MAX };
enum { NOTE_AMPLITUDE = 24000, MAX_MIX_AMPLITUDE = 32000 };

enum {
    DATA_ENTRY = 6,
    BANK_LOW = 32,
    SUSTAIN_PEDAL = 64,
    OTHER_PARAMETER_LOW = 98,
    OTHER_PARAMETER_HIGH = 99,
    PARAMETER_LOW = 100,
    PARAMETER_HIGH = 101,
    ALL_SOUND_OFF = 120,
    RESET_CONTROLLERS = 121,
    ALL_NOTES_OFF = 123,
};

typedef struct {
    uint8_t controllers[128];
    uint8_t program;
    bool has_drums;
    int32_t bend;       /* from -8192 to 8191 */
    int32_t bend_range; /* in semitones */
} Channel;

typedef struct {
    size_t note; /* in the score */
    bool awaits_note_off, awaits_pedal;
} Voice;

typedef struct {
    MidpTune *tune;
    MidpScore *score;
    int32_t now;
    Channel channels[MIDP_SCORE_CHANNELS];
    Voice voices[MIDP_VOICES];
    int voice_count;
    int32_t loudest; /* the greatest sum of the voices' levels */
} Sequencer;

/* ---- Voices ---- */

static MidpScoreNote *note_of(const Sequencer *sequencer, const Voice *voice)
{
    return &sequencer->score->notes[voice->note];
}

/* Moves the release and the end earlier, but never later. */
static void fade_out(MidpScoreNote *note, int64_t release, int64_t end)
{
    note->end = (int32_t)midp_min(note->end, end);
    note->release = midp_clamp(release, note->start, note->release);
}

static void cut_off(MidpScoreNote *note, int64_t end)
{
    fade_out(note, end - QUICK_FADE, end);
}

static void release(MidpScoreNote *note, int64_t time)
{
    fade_out(note, time, time + instruments[note->instrument].release);
}

/* When all voices are in use, the quietest is stolen. */
static Voice *allocate_voice(Sequencer *sequencer)
{
    if (sequencer->voice_count < MIDP_VOICES)
        return &sequencer->voices[sequencer->voice_count++];
    Voice *quietest = sequencer->voices;
    int32_t least = INT32_MAX;
    for (Voice *voice = quietest; voice < sequencer->voices + MIDP_VOICES && least > 0; voice++) {
        int32_t peak = note_peak(note_of(sequencer, voice), sequencer->now);
        quietest = peak < least ? voice : quietest;
        least = peak < least ? peak : least;
    }
    if (note_of(sequencer, quietest)->end > sequencer->now)
        cut_off(note_of(sequencer, quietest), sequencer->now);
    return quietest;
}

/* Only a new note or a change of volume can make the mix louder than it was. */
static void measure_loudness(Sequencer *sequencer)
{
    int64_t sum = 0;
    for (int index = 0; index < sequencer->voice_count; index++) {
        const MidpScoreNote *note = note_of(sequencer, &sequencer->voices[index]);
        if (note->end <= sequencer->now)
            continue;
        const MidpChannelChanges *changes = &sequencer->score->channels[note->channel];
        MidpChannelChange change = change_at(&changes->items[changes->count - 1], sequencer->now);
        sum += note_peak(note, sequencer->now) * midp_max(change.old_volume, change.volume);
    }
    sequencer->loudest = (int32_t)midp_max(sequencer->loudest, sum / MIDP_UNITY);
}

/* ---- A channel's state ---- */

static void reset_controllers(Channel *channel)
{
    channel->controllers[MIDP_CONTROLLER_EXPRESSION] = 127;
    channel->controllers[SUSTAIN_PEDAL] = 0;
    channel->controllers[PARAMETER_LOW] = channel->controllers[PARAMETER_HIGH] = 127;
    channel->bend = 0;
}

static int32_t volume_of(const Channel *channel)
{
    enum { FULL = 127 * 127 };
    int64_t volume = (int64_t)channel->controllers[MIDP_CONTROLLER_VOLUME] *
                     channel->controllers[MIDP_CONTROLLER_EXPRESSION];
    return (int32_t)(volume * volume * MIDP_UNITY / FULL / FULL);
}

static MidpStatus add_change(Sequencer *sequencer, MidpChannelChanges *changes,
                             MidpChannelChange change)
{
    if (changes->count > 0 && changes->items[changes->count - 1].time == change.time) {
        changes->items[changes->count - 1] = change;
        return MIDP_OK;
    }
    MidpChannelChange *items =
        midp_array_make_room(changes->items, changes->count, &changes->capacity, sizeof *items);
    if (!items)
        return midp_fail_memory(sequencer->tune->object.phone);
    changes->items = items;
    items[changes->count++] = change;
    sequencer->tune->object.extra_size += sizeof change;
    return MIDP_OK;
}

/* Writes the channel's volume and bend into the score, if they are new. */
static MidpStatus update_channel(Sequencer *sequencer, uint8_t number)
{
    const Channel *channel = &sequencer->channels[number];
    MidpChannelChanges *changes = &sequencer->score->channels[number];
    int32_t volume = volume_of(channel);
    int32_t speed = speed_of_bend(channel->bend * channel->bend_range * MIDP_SEMITONE / 8192);
    if (changes->count == 0 || sequencer->now == 0)
        return add_change(sequencer, changes, (MidpChannelChange){0, volume, volume, speed, 0});
    MidpChannelChange change = change_at(&changes->items[changes->count - 1], sequencer->now);
    if (change.volume == volume && change.speed == speed)
        return MIDP_OK;
    change.volume = volume;
    change.speed = speed;
    return add_change(sequencer, changes, change);
}

/* ---- Starting and ending notes ---- */

/* Scalable Polyphony MIDI has a program whose notes work the vibrator, and make no sound. */
static bool is_vibrator(const Channel *channel)
{
    return channel->controllers[MIDP_CONTROLLER_BANK] == MIDP_BANK_MELODY &&
           channel->controllers[BANK_LOW] == 6 && channel->program == 124;
}

static MidpScoreNote make_note(const Sequencer *sequencer, const MidpEvent *event)
{
    enum { HALVINGS_TO_SILENCE = 8 };
    const Channel *channel = &sequencer->channels[event->channel];
    MidpScoreNote note = {
        sequencer->now,           UNENDING, UNENDING, event->channel, .key = event->first,
        .velocity = event->second};
    if (event->kind == MIDP_EVENT_RECORDING) {
        const MidpRecording *recording = &sequencer->score->recordings[note.key];
        int64_t length = recording->count * INT64_C(1000) / midp_max(recording->rate, 1);
        note.instrument = RECORDING;
        cut_off(&note, note.start + midp_min(length, event->length));
        return note;
    }
    note.instrument =
        channel->has_drums ? instrument_of_drum(note.key) : instrument_of_program(channel->program);
    const Instrument *instrument = &instruments[note.instrument];
    if (instrument->sustain == 0)
        release(&note, note.start + HALVINGS_TO_SILENCE * instrument->half_life);
    return note;
}

static void release_key(Sequencer *sequencer, Voice *voice)
{
    MidpScoreNote *note = note_of(sequencer, voice);
    voice->awaits_note_off = false;
    voice->awaits_pedal = sequencer->channels[note->channel].controllers[SUSTAIN_PEDAL] >= 64;
    if (!voice->awaits_pedal)
        release(note, sequencer->now);
}

/* Of several notes on one key, the oldest ends first. */
static void end_note(Sequencer *sequencer, const MidpEvent *event)
{
    Voice *oldest = NULL;
    for (int index = 0; index < sequencer->voice_count; index++) {
        Voice *voice = &sequencer->voices[index];
        const MidpScoreNote *note = note_of(sequencer, voice);
        if (voice->awaits_note_off && note->channel == event->channel &&
            note->key == event->first && (!oldest || voice->note < oldest->note))
            oldest = voice;
    }
    if (oldest)
        release_key(sequencer, oldest);
}

static MidpStatus start_note(Sequencer *sequencer, const MidpEvent *event)
{
    MidpScore *score = sequencer->score;
    const Channel *channel = &sequencer->channels[event->channel];
    if (is_vibrator(channel))
        return MIDP_OK;
    MIDP_TRY(update_channel(sequencer, event->channel));
    MidpScoreNote *notes =
        midp_array_make_room(score->notes, score->note_count, &score->note_capacity, sizeof *notes);
    if (!notes)
        return midp_fail_memory(sequencer->tune->object.phone);
    score->notes = notes;
    sequencer->tune->object.extra_size += sizeof *notes;

    /* A drum rings on, however short the stroke. */
    bool follows_key = event->kind == MIDP_EVENT_NOTE_ON && !channel->has_drums;
    notes[score->note_count] = make_note(sequencer, event);
    if (follows_key && event->length > 0)
        release(&notes[score->note_count], sequencer->now + event->length);
    *allocate_voice(sequencer) =
        (Voice){score->note_count++, follows_key && event->length == 0, false};
    measure_loudness(sequencer);
    return MIDP_OK;
}

/* ---- Controllers ---- */

static void apply_to_voices(Sequencer *sequencer, uint8_t channel, uint8_t controller)
{
    for (int index = 0; index < sequencer->voice_count; index++) {
        Voice *voice = &sequencer->voices[index];
        MidpScoreNote *note = note_of(sequencer, voice);
        if (note->channel != channel || note->end <= sequencer->now)
            continue;
        if (controller == ALL_SOUND_OFF)
            cut_off(note, sequencer->now);
        else if (voice->awaits_pedal || (controller >= ALL_NOTES_OFF && voice->awaits_note_off))
            release_key(sequencer, voice);
    }
}

static void choose_bank(Channel *channel, uint8_t bank)
{
    enum { XG_DRUMS = 0x7F };
    if (bank == MIDP_BANK_DRUMS || bank == MIDP_BANK_MELODY)
        channel->has_drums = bank == MIDP_BANK_DRUMS;
    channel->has_drums |= bank == XG_DRUMS;
}

static MidpStatus set_controller(Sequencer *sequencer, const MidpEvent *event)
{
    enum { WIDEST_BEND = 24 };
    Channel *channel = &sequencer->channels[event->channel];
    uint8_t *values = channel->controllers, controller = event->first;
    values[controller] = event->second;
    if (controller == MIDP_CONTROLLER_BANK)
        choose_bank(channel, event->second);
    else if (controller == RESET_CONTROLLERS)
        reset_controllers(channel);
    else if (controller == OTHER_PARAMETER_LOW || controller == OTHER_PARAMETER_HIGH)
        values[PARAMETER_LOW] = values[PARAMETER_HIGH] = 127;
    else if (controller == DATA_ENTRY && values[PARAMETER_LOW] == 0 && values[PARAMETER_HIGH] == 0)
        channel->bend_range = midp_clamp(event->second, 0, WIDEST_BEND);
    apply_to_voices(sequencer, event->channel, controller);
    MIDP_TRY(update_channel(sequencer, event->channel));
    measure_loudness(sequencer);
    return MIDP_OK;
}

/* ---- The sequence ---- */

static MidpStatus apply_event(Sequencer *sequencer, const MidpEvent *event)
{
    Channel *channel = &sequencer->channels[event->channel];
    switch (event->kind) {
    case MIDP_EVENT_NOTE_ON:
    case MIDP_EVENT_RECORDING:
        if (event->second > 0)
            return start_note(sequencer, event);
        /* fall through */
    case MIDP_EVENT_NOTE_OFF:
        end_note(sequencer, event);
        return MIDP_OK;
    case MIDP_EVENT_CONTROLLER:
        return set_controller(sequencer, event);
    case MIDP_EVENT_PROGRAM:
        channel->program = event->first;
        return MIDP_OK;
    case MIDP_EVENT_BEND:
        channel->bend = event->second * 128 + event->first - 8192;
        return update_channel(sequencer, event->channel);
    default:
        return MIDP_OK;
    }
}

static MidpStatus apply_events(Sequencer *sequencer, const MidpSequence *sequence)
{
    /* `elapsed` is exact, so that no error builds up: it counts `units` to the millisecond. */
    int64_t units = sequence->ticks_per_beat * INT64_C(1000), elapsed = 0;
    int64_t tick = 0, tempo = sequence->microseconds_per_beat;
    for (size_t index = 0; index < sequence->count; index++) {
        const MidpEvent *event = &sequence->events[index];
        int64_t held = event->kind == MIDP_EVENT_TEMPO ? 0 : event->length;
        if (event->tick - tick > ((MAX_TUNE_LENGTH - held) * units - elapsed) / tempo)
            return midp_fail(sequencer->tune->object.phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                             "the tune lasts more than a day");
        elapsed += (event->tick - tick) * tempo;
        tick = event->tick;
        tempo = event->kind == MIDP_EVENT_TEMPO ? midp_max(event->length, 1) : tempo;
        sequencer->now = (int32_t)((elapsed + units / 2) / units);
        sequencer->tune->duration = midp_max(sequencer->tune->duration, sequencer->now + held);
        MIDP_TRY(apply_event(sequencer, event));
    }
    return MIDP_OK;
}

static int compare_events(const void *one, const void *other)
{
    const MidpEvent *a = one, *b = other;
    if (a->tick != b->tick)
        return a->tick < b->tick ? -1 : 1;
    return (a->order > b->order) - (a->order < b->order);
}

static MidpStatus write_score(MidpSequence *sequence)
{
    MidpScore *score = sequence->tune->score;
    Sequencer sequencer = {.tune = sequence->tune, .score = score, .loudest = 1};
    for (int number = 0; number < MIDP_SCORE_CHANNELS; number++) {
        Channel *channel = &sequencer.channels[number];
        reset_controllers(channel);
        channel->controllers[MIDP_CONTROLLER_VOLUME] = 100;
        channel->bend_range = 2;
        channel->has_drums = number == MIDP_DRUM_CHANNEL;
    }
    if (sequence->count > 0)
        qsort(sequence->events, sequence->count, sizeof *sequence->events, compare_events);
    MIDP_TRY(apply_events(&sequencer, sequence));
    for (size_t index = 0; index < score->note_count; index++)
        cut_off(&score->notes[index], sequence->tune->duration);
    /* A tune with many voices is turned down as a whole, just so far that it cannot clip. */
    score->amplitude =
        midp_clamp((int64_t)MAX_MIX_AMPLITUDE * MIDP_UNITY / sequencer.loudest, 0, NOTE_AMPLITUDE);
    return MIDP_OK;
}

MidpStatus midp_sequence_add(MidpSequence *sequence, MidpEvent event)
{
    MidpPhone *phone = sequence->tune->object.phone;
    if (sequence->count == MIDP_MAX_EVENTS)
        return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "the tune has more than %d events",
                         MIDP_MAX_EVENTS);
    MidpEvent *events = midp_array_make_room(sequence->events, sequence->count, &sequence->capacity,
                                             sizeof *events);
    if (!events)
        return midp_fail_memory(phone);
    sequence->events = events;
    event.order = sequence->count;
    events[sequence->count++] = event;
    return MIDP_OK;
}

MidpStatus midp_sequence_finish(MidpSequence *sequence, MidpStatus status)
{
    if (status == MIDP_OK)
        status = write_score(sequence);
    free(sequence->events);
    return status;
}
