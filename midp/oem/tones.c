/* Single tones, and the reader of the media API's tone sequences. */
#include "oem/oem.h"

#include "phone/phone.h"

#include <midp/media.h>

int32_t midp_tone_frequency(int32_t note)
{
    /* The highest octave, which begins at note 120, is halved down to the note's own. */
    int32_t highest = midp_note_frequency(120 - MIDP_TONE_CONTROL_C4 + note % 12);
    int32_t divisor = 1 << (10 - note / 12);
    return (highest + divisor / 2) / divisor;
}

MidpStatus midp_tone_play(MidpPhone *phone, int32_t frequency, int32_t duration, int32_t volume)
{
    MidpTune *tune;
    MIDP_TRY(midp_tune_new(phone, &tune));
    MIDP_TRY(midp_object_check(tune, midp_tune_add_note(tune, frequency, duration, duration)));
    midp_speaker_play(phone, (MidpPlayback){.tune = tune, .loops = 1, .volume = volume});
    midp_release(tune);
    return MIDP_OK;
}

/* ---- Sequences ---- */

enum { BLOCK_COUNT = 128, DEFAULT_TEMPO = 30, DEFAULT_RESOLUTION = 64, MAX_GAP = 10 };
enum { MAX_SEQUENCE_LENGTH = 24 * 60 * 60 * 1000 };

typedef struct {
    int8_t tag, value;
} Pair;

typedef struct {
    const Pair *start, *end, *next;
    const Pair *blocks[BLOCK_COUNT]; /* the first event of each that is defined */
    MidpTune *tune;
    int32_t tempo, resolution, volume, events;
    int64_t units;   /* so far, so that the notes' rounded lengths do not drift */
    bool is_playing; /* false in the definitions of blocks, which are only checked */
} Reader;

static MidpStatus fail(const Reader *reader, const char *fault)
{
    return midp_fail(
        reader->tune->object.phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
        "the tone sequence has %s, within its first %d bytes", fault,
        (int)(2 * midp_min(reader->next - reader->start + 1, reader->end - reader->start)));
}

static bool next_is(const Reader *reader, int8_t tag)
{
    return reader->next < reader->end && reader->next->tag == tag;
}

/* Takes the next pair if it has that tag; otherwise `value` stays as it is. */
static MidpStatus read_setting(Reader *reader, int8_t tag, int32_t min, int32_t max, int32_t *value)
{
    if (!next_is(reader, tag))
        return MIDP_OK;
    *value = (int32_t)reader->next->value;
    if (*value < min || *value > max)
        return fail(reader, "a value that is out of range");
    reader->next++;
    return MIDP_OK;
}

static MidpStatus add_note(Reader *reader, int32_t note, int32_t units)
{
    reader->units += units;
    int64_t end =
        reader->units * MIDP_WHOLE_NOTE / (INT64_C(4) * reader->tempo * reader->resolution);
    if (end > MAX_SEQUENCE_LENGTH)
        return fail(reader, "more than a day of sound");
    MidpTune *tune = reader->tune;
    int64_t duration = midp_max(end - tune->duration, 0);
    int32_t frequency = note == MIDP_TONE_CONTROL_SILENCE ? 0 : midp_tone_frequency(note);
    /* A short gap keeps two notes of one pitch apart. */
    MIDP_TRY(
        midp_tune_add_note(tune, frequency, duration - midp_min(duration / 12, MAX_GAP), duration));
    tune->notes[tune->note_count - 1].volume = reader->volume;
    return MIDP_OK;
}

static MidpStatus read_note(Reader *reader)
{
    int32_t times = 1;
    MIDP_TRY(read_setting(reader, MIDP_TONE_CONTROL_REPEAT, 2, INT8_MAX, &times));
    const Pair *note = reader->next;
    if (note == reader->end || note->tag < MIDP_TONE_CONTROL_SILENCE)
        return fail(reader, "no note where one belongs");
    if (note->value < 1)
        return fail(reader, "a note of no length");
    reader->next++;
    return reader->is_playing ? add_note(reader, note->tag, times * note->value) : MIDP_OK;
}

static MidpStatus read_events(Reader *reader);

/* A block can play only those that were defined before it, so the recursion ends. */
static MidpStatus play_block(Reader *reader)
{
    int32_t number = 0;
    MIDP_TRY(read_setting(reader, MIDP_TONE_CONTROL_PLAY_BLOCK, 0, INT8_MAX, &number));
    if (!reader->blocks[number])
        return fail(reader, "a block that is played before it is defined");
    if (!reader->is_playing)
        return MIDP_OK;
    const Pair *afterwards = reader->next;
    reader->next = reader->blocks[number];
    MIDP_TRY(read_events(reader));
    reader->next = afterwards;
    return MIDP_OK;
}

/* Up to the end of a block, or of the sequence. */
static MidpStatus read_events(Reader *reader)
{
    while (reader->next < reader->end && !next_is(reader, MIDP_TONE_CONTROL_BLOCK_END)) {
        if (reader->is_playing && ++reader->events > MIDP_TONE_CONTROL_MAX_EVENTS)
            return midp_fail(reader->tune->object.phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                             "the tone sequence plays more than %d events",
                             MIDP_TONE_CONTROL_MAX_EVENTS);
        if (next_is(reader, MIDP_TONE_CONTROL_PLAY_BLOCK))
            MIDP_TRY(play_block(reader));
        else if (next_is(reader, MIDP_TONE_CONTROL_SET_VOLUME))
            MIDP_TRY(read_setting(reader, MIDP_TONE_CONTROL_SET_VOLUME, 0, 100, &reader->volume));
        else
            MIDP_TRY(read_note(reader));
    }
    return MIDP_OK;
}

static MidpStatus define_block(Reader *reader)
{
    int32_t number = 0;
    MIDP_TRY(read_setting(reader, MIDP_TONE_CONTROL_BLOCK_START, 0, INT8_MAX, &number));
    if (reader->blocks[number])
        return fail(reader, "a block that is defined twice");
    const Pair *first = reader->next;
    MIDP_TRY(read_events(reader));
    if (reader->next == reader->end || reader->next->value != number)
        return fail(reader, "a block without its end");
    reader->next++;
    reader->blocks[number] = first;
    return MIDP_OK;
}

static MidpStatus read_header(Reader *reader)
{
    if (!next_is(reader, MIDP_TONE_CONTROL_VERSION) || reader->next->value != 1)
        return fail(reader, "no version 1");
    reader->next++;
    MIDP_TRY(read_setting(reader, MIDP_TONE_CONTROL_TEMPO, 5, INT8_MAX, &reader->tempo));
    return read_setting(reader, MIDP_TONE_CONTROL_RESOLUTION, 1, INT8_MAX, &reader->resolution);
}

MidpStatus midp_tone_sequence_read(const int8_t *bytes, size_t size, MidpTune *tune)
{
    const Pair *pairs = (const Pair *)bytes;
    Reader reader = {.start = pairs,
                     .end = pairs + size / 2,
                     .next = pairs,
                     .tune = tune,
                     .tempo = DEFAULT_TEMPO,
                     .resolution = DEFAULT_RESOLUTION};
    MIDP_TRY(read_header(&reader));
    while (next_is(&reader, MIDP_TONE_CONTROL_BLOCK_START))
        MIDP_TRY(define_block(&reader));
    reader.is_playing = true;
    reader.volume = 100;
    MIDP_TRY(read_events(&reader));
    if (reader.next < reader.end)
        return fail(&reader, "the end of a block that never began");
    return size % 2 == 0 ? MIDP_OK : fail(&reader, "half of an event left over");
}
