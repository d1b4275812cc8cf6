#include "oem/sequencer.h"

#include "base/array.h"
#include "base/failure.h"
#include "base/integers.h"
#include "oem/instruments.h"

#include <stdlib.h>

/* In milliseconds. A note that has to stop at once still takes QUICK_FADE, or it would click. */
enum { QUICK_FADE = 5, LONGEST_TUNE = 24 * 60 * 60 * 1000, UNENDING = INT32_MAX };
enum { NOTE_AMPLITUDE = 24000, LOUDEST_MIX = 32000 };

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

/* It never makes a note longer. */
static void fade_out(MidpScoreNote *note, int64_t release, int64_t end)
{
    note->end = (int32_t)midp_smaller(note->end, end);
    note->release = midp_clamp(release, note->start, note->release);
}

static void cut_off(MidpScoreNote *note, int64_t end)
{
    fade_out(note, end - QUICK_FADE, end);
}

static void release(MidpScoreNote *note, int64_t time)
{
    fade_out(note, time, time + midp_instrument(note->instrument)->release);
}

/* When all are in use, the faintest gives way. */
static Voice *take_voice(Sequencer *sequencer)
{
    if (sequencer->voice_count < MIDP_VOICES)
        return &sequencer->voices[sequencer->voice_count++];
    Voice *faintest = sequencer->voices;
    int32_t least = INT32_MAX;
    for (Voice *voice = faintest; voice < sequencer->voices + MIDP_VOICES && least > 0; voice++) {
        int32_t peak = midp_note_peak(note_of(sequencer, voice), sequencer->now);
        faintest = peak < least ? voice : faintest;
        least = peak < least ? peak : least;
    }
    if (note_of(sequencer, faintest)->end > sequencer->now)
        cut_off(note_of(sequencer, faintest), sequencer->now);
    return faintest;
}

/* Only a new note or a change of volume can make the mix louder than it was. */
static void measure_loudness(Sequencer *sequencer)
{
    int64_t sum = 0;
    for (int index = 0; index < sequencer->voice_count; index++) {
        const MidpScoreNote *note = note_of(sequencer, &sequencer->voices[index]);
        if (note->end <= sequencer->now)
            continue;
        const MidpChanges *changes = &sequencer->score->channels[note->channel];
        MidpChange change = midp_change_at(&changes->items[changes->count - 1], sequencer->now);
        sum += midp_note_peak(note, sequencer->now) * midp_larger(change.old_volume, change.volume);
    }
    sequencer->loudest = (int32_t)midp_larger(sequencer->loudest, sum / MIDP_UNITY);
}

/* ---- Channels ---- */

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

static MidpStatus add_change(Sequencer *sequencer, MidpChanges *changes, MidpChange change)
{
    if (changes->count > 0 && changes->items[changes->count - 1].time == change.time) {
        changes->items[changes->count - 1] = change;
        return MIDP_OK;
    }
    MidpChange *items =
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
    MidpChanges *changes = &sequencer->score->channels[number];
    int32_t volume = volume_of(channel);
    int32_t speed = midp_speed_of_bend(channel->bend * channel->bend_range * MIDP_SEMITONE / 8192);
    if (changes->count == 0 || sequencer->now == 0)
        return add_change(sequencer, changes, (MidpChange){0, volume, volume, speed, 0});
    MidpChange change = midp_change_at(&changes->items[changes->count - 1], sequencer->now);
    if (change.volume == volume && change.speed == speed)
        return MIDP_OK;
    change.volume = volume;
    change.speed = speed;
    return add_change(sequencer, changes, change);
}

/* ---- Notes ---- */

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
        int64_t length = recording->count * INT64_C(1000) / midp_larger(recording->rate, 1);
        note.instrument = MIDP_INSTRUMENT_RECORDING;
        cut_off(&note, note.start + midp_smaller(length, event->length));
        return note;
    }
    note.instrument = channel->has_drums ? midp_instrument_of_drum(note.key)
                                         : midp_instrument_of_program(channel->program);
    const MidpInstrument *instrument = midp_instrument(note.instrument);
    if (instrument->sustain == 0)
        release(&note, note.start + HALVINGS_TO_SILENCE * instrument->half_life);
    return note;
}

static void let_go(Sequencer *sequencer, Voice *voice)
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
        let_go(sequencer, oldest);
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
    *take_voice(sequencer) = (Voice){score->note_count++, follows_key && event->length == 0, false};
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
            let_go(sequencer, voice);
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
        if (event->tick - tick > ((LONGEST_TUNE - held) * units - elapsed) / tempo)
            return midp_fail(sequencer->tune->object.phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                             "the tune lasts more than a day");
        elapsed += (event->tick - tick) * tempo;
        tick = event->tick;
        tempo = event->kind == MIDP_EVENT_TEMPO ? midp_larger(event->length, 1) : tempo;
        sequencer->now = (int32_t)((elapsed + units / 2) / units);
        sequencer->tune->duration = midp_larger(sequencer->tune->duration, sequencer->now + held);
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
        midp_clamp((int64_t)LOUDEST_MIX * MIDP_UNITY / sequencer.loudest, 0, NOTE_AMPLITUDE);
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
