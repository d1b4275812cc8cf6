/* A ringtone is a string of bits: a header, then patterns, which are lists of instructions. Only a
 * note instruction sounds; the others set the octave, style, tempo and volume for those to come. */
#include "base/failure.h"
#include "oem/formats.h"
#include "phone/state.h"

enum { PROGRAMMING = 0x25, UNICODE = 0x22, SOUND = 0x1D };
enum { BASIC_SONG = 1, TEMPORARY_SONG = 2, FOR_EVER = 15 };
enum { NOTE = 1, SCALE, STYLE, TEMPO, VOLUME };

typedef struct {
    const uint8_t *bytes;
    size_t position, end; /* in bits */
    MidpTune *tune;
    int32_t scale, style, beats_per_minute;
    bool is_muted;
    struct {
        size_t position;
        int32_t count;
    } patterns[4]; /* A to D */
} Reader;

/* Zeros, past the end. */
static int32_t read_bits(Reader *reader, int count)
{
    int32_t value = 0;
    for (; count > 0; count--, reader->position++) {
        bool is_inside = reader->position < reader->end;
        value = value << 1 |
                (is_inside && reader->bytes[reader->position / 8] & 0x80 >> reader->position % 8);
    }
    return value;
}

static MidpStatus read_note(Reader *reader)
{
    /* Both in twelfths. A note is plain, dotted, double dotted or one of a triplet. The part of it
     * that sounds depends on the style: natural, continuous, staccato or reserved. */
    static const int32_t lengths[] = {12, 18, 21, 8}, soundings[] = {11, 12, 6, 11};
    int32_t value = read_bits(reader, 4); /* a rest, and then from C to B */
    int32_t halvings = read_bits(reader, 3);
    int32_t length = lengths[read_bits(reader, 2)];
    if (reader->position > reader->end)
        return MIDP_OK;
    int64_t duration = (MIDP_WHOLE_NOTE / 12 * length >> halvings) / reader->beats_per_minute;
    bool is_rest = reader->is_muted || value < 1 || value > 12;
    int32_t frequency = is_rest ? 0 : midp_note_frequency(12 * reader->scale + value - 1);
    return midp_tune_add_note(reader->tune, frequency, duration * soundings[reader->style] / 12,
                              duration);
}

/* Ringtones in the wild are often cut short, so what there is of one is played. */
static MidpStatus read_instructions(Reader *reader, int32_t count)
{
    static const int16_t tempos[] = {25,  28,  31,  35,  40,  45,  50,  56,  63,  70,  80,
                                     90,  100, 112, 125, 140, 160, 180, 200, 225, 250, 285,
                                     320, 355, 400, 450, 500, 565, 635, 715, 800, 900};
    for (; count > 0 && reader->position < reader->end; count--) {
        int32_t kind = read_bits(reader, 3);
        if (kind == NOTE)
            MIDP_TRY(read_note(reader));
        else if (kind == SCALE)
            reader->scale = read_bits(reader, 2);
        else if (kind == STYLE)
            reader->style = read_bits(reader, 2);
        else if (kind == TEMPO)
            reader->beats_per_minute = tempos[read_bits(reader, 5)];
        else if (kind == VOLUME)
            reader->is_muted = read_bits(reader, 4) == 0;
    }
    return MIDP_OK;
}

static MidpStatus play_pattern(Reader *reader, int32_t letter)
{
    reader->position = reader->patterns[letter].position;
    return read_instructions(reader, reader->patterns[letter].count);
}

/* Its first round may leave another octave or tempo behind, so it is the second that repeats. */
static MidpStatus repeat_for_ever(Reader *reader, int32_t letter)
{
    size_t first = reader->tune->note_count;
    MIDP_TRY(play_pattern(reader, letter));
    midp_tune_repeat_for_ever(reader->tune, first);
    return MIDP_OK;
}

/* A pattern of no instructions stands for the earlier one with the same letter. */
static MidpStatus read_pattern(Reader *reader)
{
    read_bits(reader, 3); /* the mark of a pattern */
    int32_t letter = read_bits(reader, 2);
    int32_t repeats = read_bits(reader, 4);
    int32_t count = read_bits(reader, 8);
    size_t after_header = reader->position;
    if (count > 0) {
        reader->patterns[letter].position = after_header;
        reader->patterns[letter].count = count;
    }
    for (int32_t round = 0; round <= (repeats == FOR_EVER ? 0 : repeats); round++)
        MIDP_TRY(play_pattern(reader, letter));
    if (repeats == FOR_EVER && reader->tune->object.phone->model->plays_whole_tunes)
        MIDP_TRY(repeat_for_ever(reader, letter));
    if (count == 0)
        reader->position = after_header;
    return MIDP_OK;
}

static bool read_header(Reader *reader)
{
    read_bits(reader, 8); /* the number of commands */
    if (read_bits(reader, 8) >> 1 != PROGRAMMING)
        return false;
    int32_t command = read_bits(reader, 7), letter_size = 8;
    if (command == UNICODE) {
        letter_size = 16;
        read_bits(reader, 1); /* a command fills its byte */
        command = read_bits(reader, 7);
    }
    int32_t type = read_bits(reader, 3);
    for (int32_t title = type == BASIC_SONG ? read_bits(reader, 4) : 0; title > 0; title--)
        read_bits(reader, letter_size);
    return command == SOUND && (type == BASIC_SONG || type == TEMPORARY_SONG);
}

MidpStatus midp_ringtone_read(const uint8_t *bytes, size_t size, MidpTune *tune)
{
    Reader reader = {
        .bytes = bytes, .end = 8 * size, .tune = tune, .scale = 1, .beats_per_minute = 63};
    if (!read_header(&reader))
        return midp_fail(tune->object.phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                         "the data is not a ringtone");
    for (int32_t count = read_bits(&reader, 8);
         count > 0 && reader.position < reader.end && tune->endless_part == 0; count--)
        MIDP_TRY(read_pattern(&reader));
    return MIDP_OK;
}
