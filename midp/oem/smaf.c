/* Yamaha's SMAF (.mmf): chunks within chunks, each a name of four bytes and a length.
 *
 *     MMMD             the file
 *       MTR n          score track n: a header, and then
 *         Mtsq           its events
 *         Mtsp, Mwa n    recordings, which its drum channels play
 *       ATR n          audio track n: a header, and then
 *         Atsq           its events
 *         Awa n          the recordings that they play
 *
 * Events are in the Handy Phone Standard of the MA-1 and MA-2 chips, with four channels to a track,
 * or in the Mobile Standard of the MA-3 and MA-5, which is close to MIDI. In both, a note carries
 * its own length. A file's own FM voices are skipped: they stand for General MIDI's programs. */
#include "oem/oem.h"

#include "base/base.h"
#include "oem/synth.h"

#include <stdlib.h>

enum { HANDY_PHONE, MOBILE_COMPRESSED, MOBILE };
enum { HANDY_CHANNELS = 4, MOBILE_CHANNELS = 16 };
enum { MAX_SAMPLES = 4 << 20, MAX_UNPACKED = 1 << 20 };

typedef struct {
    MidpSequence sequence; /* a tick is a millisecond */
    int32_t channel_count, recording_count;
    int64_t sample_count;
    bool has_unknown_coding;
} Reader;

typedef struct {
    bool has_drums;
    uint8_t program, velocity;
    int32_t octave_shift;
} Channel;

typedef struct {
    Reader *reader;
    bool is_audio, has_ended;
    int32_t delay_unit, length_unit; /* in milliseconds */
    int32_t first_channel;           /* in the score */
    Channel channels[MOBILE_CHANNELS];
    uint8_t recordings[256]; /* by number in the track: 1 + the index in the score, or 0 */
    MidpCursor data;
    int64_t time;
} Track;

/* ---- Chunks ---- */

typedef struct {
    MidpCursor name, body;
    uint8_t number; /* the last byte of the name */
} Chunk;

/* A chunk that is cut short gets what is left of its parent. */
static bool next_chunk(MidpCursor *parent, Chunk *chunk)
{
    if (parent->size < 8)
        return false;
    chunk->name = midp_cursor_take(parent, 4);
    chunk->number = chunk->name.bytes[3];
    chunk->body = midp_cursor_take(parent, midp_cursor_number(parent, 4));
    return true;
}

static bool is_named(const Chunk *chunk, const char *name)
{
    return midp_cursor_starts_with(chunk->name, name);
}

static MidpCursor find_chunk(MidpCursor parent, const char *name)
{
    for (Chunk chunk; next_chunk(&parent, &chunk);)
        if (is_named(&chunk, name))
            return chunk.body;
    return (MidpCursor){0};
}

/* ---- Recordings ---- */

int16_t midp_yamaha_adpcm_decode(MidpYamahaAdpcm *state, int32_t code)
{
    enum { MIN_STEP = 127, MAX_STEP = 24576 };
    static const int32_t growths[] = {230, 230, 230, 230, 307, 409, 512, 614}; /* in 256ths */
    int32_t step = midp_clamp(state->step, MIN_STEP, MAX_STEP);
    int32_t change = step * (2 * (code & 7) + 1) / 8;
    state->sample = midp_clamp(state->sample + (code & 8 ? -change : change), INT16_MIN, INT16_MAX);
    state->step = step * growths[code & 7] / 256;
    return (int16_t)state->sample;
}

typedef enum { UNKNOWN, SIGNED_8, UNSIGNED_8, SIGNED_16, UNSIGNED_16, ADPCM } Coding;

typedef struct {
    Coding coding;
    int32_t channels, rate;
} Format;

static size_t count_samples(Format format, size_t size)
{
    size_t count = format.coding == ADPCM ? 2 * size : format.coding >= SIGNED_16 ? size / 2 : size;
    return count / (size_t)format.channels;
}

/* Samples must be decoded in order. Those of two channels are interleaved. */
static int32_t decode_sample(Format format, const uint8_t *bytes, size_t index,
                             MidpYamahaAdpcm *state)
{
    if (format.coding == ADPCM)
        return midp_yamaha_adpcm_decode(state, bytes[index / 2] >> index % 2 * 4 & 15);
    int32_t bits = format.coding >= SIGNED_16 ? bytes[2 * index] << 8 | bytes[2 * index + 1]
                                              : bytes[index] << 8;
    bool is_signed = format.coding == SIGNED_8 || format.coding == SIGNED_16;
    return (is_signed ? bits ^ 0x8000 : bits) - 0x8000;
}

static void decode_recording(Format format, const uint8_t *bytes, MidpRecording *recording)
{
    MidpYamahaAdpcm states[2] = {{0}};
    size_t position = 0;
    for (int32_t index = 0; index < recording->count; index++) {
        int32_t sum = 0;
        for (int32_t channel = 0; channel < format.channels; channel++)
            sum += decode_sample(format, bytes, position++, &states[channel]);
        recording->samples[index] = (int16_t)(sum / format.channels);
    }
}

/* A high-pass filter at 20 Hz. Some encoders round differently from Yamaha's, so their sound drifts
 * from zero. A phone's speaker would not pass that on, but here it would thump at the end. */
static void remove_drift(MidpRecording *recording)
{
    enum { RADIANS_PER_SECOND = 125 };
    int64_t drift = 0; /* times MIDP_UNITY */
    for (int32_t index = 0; index < recording->count; index++) {
        int64_t sample = recording->samples[index] - drift / MIDP_UNITY;
        drift += sample * MIDP_UNITY * RADIANS_PER_SECOND / (recording->rate + RADIANS_PER_SECOND);
        recording->samples[index] = (int16_t)midp_clamp(sample, INT16_MIN, INT16_MAX);
    }
}

static MidpStatus add_recording(Track *track, const Chunk *chunk, Format format)
{
    Reader *reader = track->reader;
    MidpTune *tune = reader->sequence.tune;
    size_t count = count_samples(format, chunk->body.size);
    reader->has_unknown_coding |= format.coding == UNKNOWN || format.rate == 0;
    if (format.coding == UNKNOWN || format.rate == 0 || count == 0)
        return MIDP_OK;
    reader->sample_count += (int64_t)count;
    if (reader->sample_count > MAX_SAMPLES || reader->recording_count == MIDP_SCORE_RECORDINGS)
        return midp_fail(tune->object.phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                         "the SMAF file has more than %d recordings or %d samples",
                         MIDP_SCORE_RECORDINGS, MAX_SAMPLES);
    MidpRecording *recording = &tune->score->recordings[reader->recording_count];
    *recording = (MidpRecording){malloc(count * sizeof(int16_t)), (int32_t)count, format.rate};
    if (!recording->samples)
        return midp_fail_memory(tune->object.phone);
    tune->object.extra_size += count * sizeof(int16_t);
    decode_recording(format, chunk->body.bytes, recording);
    if (format.coding == ADPCM)
        remove_drift(recording);
    track->recordings[chunk->number] = (uint8_t)++reader->recording_count;
    return MIDP_OK;
}

/* Both kinds of track give a sample's size as 0 to 3, for 4, 8, 12 or 16 bits. */
static Coding pcm_coding(int32_t size, bool is_signed)
{
    if (size == 1)
        return is_signed ? SIGNED_8 : UNSIGNED_8;
    return size != 3 ? UNKNOWN : is_signed ? SIGNED_16 : UNSIGNED_16;
}

static Format read_audio_format(MidpCursor *header)
{
    static const int32_t rates[16] = {4000, 8000, 11025, 22050, 44100};
    int32_t type = midp_cursor_byte(header), size = midp_cursor_byte(header) >> 4;
    int32_t coding = type >> 4 & 7; /* PCM, ADPCM, TwinVQ or MP3 */
    return (Format){coding == 0   ? pcm_coding(size, true)
                    : coding == 1 ? ADPCM
                                  : UNKNOWN,
                    1 + (type >> 7), rates[type & 15]};
}

static Format read_stream_format(MidpCursor *header)
{
    int32_t type = midp_cursor_byte(header), rate = (int32_t)midp_cursor_number(header, 2);
    int32_t coding = type >> 4 & 7; /* signed PCM, unsigned PCM or ADPCM */
    return (Format){coding < 2    ? pcm_coding(type & 15, coding == 0)
                    : coding == 2 ? ADPCM
                                  : UNKNOWN,
                    1 + (type >> 7), rate};
}

/* ---- Events of both standards ---- */

/* An event whose bytes were cut short is dropped. */
static MidpStatus add_event(Track *track, int32_t channel, MidpEvent event)
{
    if (track->data.has_overrun)
        return MIDP_OK;
    event.tick = track->time;
    event.channel = (uint8_t)(track->first_channel + channel);
    return midp_sequence_add(&track->reader->sequence, event);
}

static MidpStatus add_message(Track *track, int32_t channel, MidpEventKind kind, int32_t first,
                              int32_t second)
{
    return add_event(
        track, channel,
        (MidpEvent){.kind = (uint8_t)kind, .first = first & 0x7F, .second = second & 0x7F});
}

static MidpStatus set_drums(Track *track, int32_t channel, bool has_drums)
{
    track->channels[channel].has_drums = has_drums;
    return add_message(track, channel, MIDP_EVENT_CONTROLLER, MIDP_CONTROLLER_BANK,
                       has_drums ? MIDP_BANK_DRUMS : MIDP_BANK_MELODY);
}

static MidpStatus add_note(Track *track, int32_t channel, MidpEventKind kind, int32_t key,
                           int64_t length)
{
    bool sounds = length > 0 && key >= 0 && key <= 127;
    return add_event(track, channel,
                     (MidpEvent){.kind = (uint8_t)(sounds ? kind : MIDP_EVENT_NOTHING),
                                 .first = key & 0x7F,
                                 .second = track->channels[channel].velocity,
                                 .length = length * track->length_unit});
}

static MidpStatus play_recording(Track *track, int32_t channel, int32_t number, int64_t length)
{
    return add_note(track, channel, MIDP_EVENT_RECORDING, track->recordings[number] - 1, length);
}

/* ---- The Handy Phone Standard, which audio tracks use too ---- */

static int64_t read_handy_time(MidpCursor *data)
{
    int32_t first = midp_cursor_byte(data);
    return first < 0x80 ? first : 0x80 + ((first & 0x7F) << 7 | (midp_cursor_byte(data) & 0x7F));
}

static MidpStatus read_handy_note(Track *track, uint8_t byte)
{
    enum { LOWEST_OCTAVE = 3 };
    int32_t number = byte >> 6;
    const Channel *channel = &track->channels[number];
    int64_t length = read_handy_time(&track->data);
    if (track->is_audio)
        return play_recording(track, number, byte & 0x3F, length);
    /* An octave runs from C sharp, which is 1, to C. In a bank of drums the program is the key. */
    int32_t key = 12 * (LOWEST_OCTAVE + (byte >> 4 & 3) + channel->octave_shift) + (byte & 15);
    return add_note(track, number, MIDP_EVENT_NOTE_ON, channel->has_drums ? channel->program : key,
                    length);
}

static MidpStatus read_long_control(Track *track, int32_t number, int32_t type)
{
    enum { PROGRAM = 0, BANK = 1, OCTAVE_SHIFT = 2, BEND = 4 };
    uint8_t value = midp_cursor_byte(&track->data);
    switch (type) {
    case PROGRAM:
        track->channels[number].program = value & 0x7F;
        return add_message(track, number, MIDP_EVENT_PROGRAM, value, 0);
    case BANK:
        return set_drums(track, number, value & 0x80);
    case OCTAVE_SHIFT:
        track->channels[number].octave_shift = value & 0x80 ? -(value & 0x7F) : value;
        return MIDP_OK;
    case BEND:
        return add_message(track, number, MIDP_EVENT_BEND, 0, value);
    case MIDP_CONTROLLER_VOLUME:
    case MIDP_CONTROLLER_EXPRESSION:
        return add_message(track, number, MIDP_EVENT_CONTROLLER, type, value);
    default:
        return MIDP_OK;
    }
}

/* The short forms have their value in four bits. */
static MidpStatus read_handy_control(Track *track)
{
    enum { SHORT_EXPRESSION, SHORT_BEND, SHORT_MODULATION, LONG };
    uint8_t byte = midp_cursor_byte(&track->data);
    int32_t channel = byte >> 6, form = byte >> 4 & 3, value = byte & 15;
    if (form == SHORT_EXPRESSION)
        return add_message(track, channel, MIDP_EVENT_CONTROLLER, MIDP_CONTROLLER_EXPRESSION,
                           value <= 1 ? 0 : midp_clamp(8 * value + 15, 0, 127));
    if (form == SHORT_BEND)
        return add_message(track, channel, MIDP_EVENT_BEND, 0, 8 * value);
    return form == LONG ? read_long_control(track, channel, value) : MIDP_OK;
}

static MidpStatus read_handy_event(Track *track)
{
    enum { CONTROL = 0, OTHER = 0xFF, EXCLUSIVE = 0xF0 };
    MidpCursor *data = &track->data, ahead = *data;
    track->has_ended = midp_cursor_number(&ahead, 4) == 0;
    if (track->has_ended)
        return MIDP_OK;
    track->time += read_handy_time(data) * track->delay_unit;
    uint8_t byte = midp_cursor_byte(data);
    if (byte == CONTROL)
        return read_handy_control(track);
    if (byte != OTHER)
        return read_handy_note(track, byte);
    if (midp_cursor_byte(data) == EXCLUSIVE)
        midp_cursor_take(data, midp_cursor_byte(data));
    return add_message(track, 0, MIDP_EVENT_NOTHING, 0, 0);
}

/* ---- The Mobile Standard ---- */

/* A note without a velocity has that of the channel's last one. */
static MidpStatus read_mobile_note(Track *track, int32_t number, bool has_velocity)
{
    enum { LOW_RECORDINGS = 13, FIRST_HIGH_KEY = 92 }; /* below and above the drums' keys */
    Channel *channel = &track->channels[number];
    int32_t key = midp_cursor_byte(&track->data) & 0x7F;
    if (has_velocity)
        channel->velocity = midp_cursor_byte(&track->data) & 0x7F;
    int64_t length = midp_cursor_quantity(&track->data);
    if (channel->has_drums && key < LOW_RECORDINGS)
        return play_recording(track, number, 1 + key, length);
    if (channel->has_drums && key >= FIRST_HIGH_KEY)
        return play_recording(track, number, 1 + LOW_RECORDINGS + key - FIRST_HIGH_KEY, length);
    return add_note(track, number, MIDP_EVENT_NOTE_ON, key, length);
}

static MidpStatus read_mobile_message(Track *track, int32_t kind, int32_t channel)
{
    enum { CHANNEL_PRESSURE = 0xD, YAMAHA_MELODY = 0x7C, YAMAHA_DRUMS = 0x7D };
    bool is_short = kind == MIDP_EVENT_PROGRAM || kind == CHANNEL_PRESSURE;
    uint8_t first = midp_cursor_byte(&track->data);
    uint8_t second = is_short ? 0 : midp_cursor_byte(&track->data);
    if (kind != MIDP_EVENT_CONTROLLER || first != MIDP_CONTROLLER_BANK)
        return add_message(track, channel, (MidpEventKind)kind, first, second);
    bool has_drums_anyway = channel == MIDP_DRUM_CHANNEL && second != YAMAHA_MELODY;
    return set_drums(track, channel, second == YAMAHA_DRUMS || has_drums_anyway);
}

static MidpStatus read_mobile_event(Track *track)
{
    enum { NOTE = 0x8, NOTE_WITH_VELOCITY = 0x9, EXCLUSIVE = 0xF0, OTHER = 0xFF, END = 0x2F };
    MidpCursor *data = &track->data;
    track->time += (int64_t)midp_cursor_quantity(data) * track->delay_unit;
    uint8_t status = midp_cursor_byte(data), kind = status >> 4;
    if (kind == NOTE || kind == NOTE_WITH_VELOCITY)
        return read_mobile_note(track, status & 15, kind == NOTE_WITH_VELOCITY);
    if (kind > NOTE && status < EXCLUSIVE)
        return read_mobile_message(track, kind, status & 15);
    if (status == EXCLUSIVE)
        midp_cursor_take(data, (size_t)midp_cursor_quantity(data));
    else
        track->has_ended = status != OTHER || midp_cursor_byte(data) == END;
    return add_message(track, 0, MIDP_EVENT_NOTHING, 0, 0);
}

/* ---- The Huffman coding of a compressed track ----
 *
 * Its bits, highest first, are a tree and then the codes. In the tree, 1 is a branch followed by
 * its two subtrees, and 0 a leaf followed by a byte. */

/* A node below LEAVES is that byte. Any other is a branch. */
enum { LEAVES = 256, MAX_BRANCHES = LEAVES - 1 };

typedef struct {
    MidpCursor data;
    uint8_t byte, bits_left;
    int16_t children[MAX_BRANCHES][2];
    int16_t branch_count;
    bool is_damaged;
} Huffman;

static int read_bit(Huffman *huffman)
{
    if (huffman->bits_left == 0) {
        huffman->byte = midp_cursor_byte(&huffman->data);
        huffman->bits_left = 8;
    }
    return huffman->byte >> --huffman->bits_left & 1;
}

static int16_t read_tree(Huffman *huffman)
{
    if (!read_bit(huffman)) {
        int leaf = 0;
        for (int bit = 0; bit < 8; bit++)
            leaf = leaf << 1 | read_bit(huffman);
        return (int16_t)leaf;
    }
    if (huffman->branch_count == MAX_BRANCHES) {
        huffman->is_damaged = true;
        return 0;
    }
    int16_t branch = huffman->branch_count++;
    for (int side = 0; side < 2; side++)
        huffman->children[branch][side] = read_tree(huffman);
    return (int16_t)(LEAVES + branch);
}

/* Returns how many bytes it made, which is less than `size` if the data is damaged or cut short. */
static size_t decode_huffman(MidpCursor data, uint8_t *bytes, size_t size)
{
    Huffman huffman = {.data = data};
    int16_t root = read_tree(&huffman);
    for (size_t count = 0; count < size; count++) {
        int16_t node = root;
        while (node >= LEAVES)
            node = huffman.children[node - LEAVES][read_bit(&huffman)];
        if (huffman.is_damaged || huffman.data.has_overrun)
            return count;
        bytes[count] = (uint8_t)node;
    }
    return size;
}

/* ---- Tracks ---- */

static MidpStatus read_events(Track *track, MidpCursor data, bool is_mobile)
{
    int32_t channels = is_mobile ? MOBILE_CHANNELS : HANDY_CHANNELS;
    track->first_channel = track->reader->channel_count;
    track->reader->channel_count += channels;
    if (track->reader->channel_count > MIDP_SCORE_CHANNELS)
        return midp_fail(track->reader->sequence.tune->object.phone,
                         MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "the SMAF file has more than %d channels",
                         MIDP_SCORE_CHANNELS);
    track->data = data;
    for (int32_t channel = 0; channel < channels; channel++) {
        track->channels[channel].velocity = is_mobile ? 64 : 127;
        MIDP_TRY(set_drums(track, channel, channel == MIDP_DRUM_CHANNEL));
    }
    while (!track->has_ended && track->data.size > 0)
        MIDP_TRY(is_mobile ? read_mobile_event(track) : read_handy_event(track));
    return MIDP_OK;
}

static MidpStatus read_compressed_events(Track *track, MidpCursor data)
{
    MidpPhone *phone = track->reader->sequence.tune->object.phone;
    size_t size = midp_cursor_number(&data, 4);
    if (size > MAX_UNPACKED)
        return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                         "the SMAF track unpacks to more than %d bytes", MAX_UNPACKED);
    uint8_t *bytes = malloc(size + 1);
    if (!bytes)
        return midp_fail_memory(phone);
    MidpCursor unpacked = {bytes, decode_huffman(data, bytes, size), false};
    MidpStatus status = read_events(track, unpacked, true);
    free(bytes);
    return status;
}

static int32_t read_time_unit(MidpCursor *header)
{
    static const int32_t units[] = {1, 2, 4, 5};
    uint8_t code = midp_cursor_byte(header);
    return units[code & 3] * (code & 0x10 ? 10 : 1);
}

static MidpStatus read_score_track(Reader *reader, MidpCursor body)
{
    Track track = {.reader = reader};
    uint8_t standard = midp_cursor_byte(&body);
    midp_cursor_byte(&body); /* whether it is in phrases, which follow each other anyway */
    track.delay_unit = read_time_unit(&body);
    track.length_unit = read_time_unit(&body);
    midp_cursor_take(&body, standard == HANDY_PHONE ? 2 : 16); /* lights and vibration */
    MidpCursor streams = find_chunk(body, "Mtsp"), events = find_chunk(body, "Mtsq");
    for (Chunk chunk; next_chunk(&streams, &chunk);)
        if (is_named(&chunk, "Mwa"))
            MIDP_TRY(add_recording(&track, &chunk, read_stream_format(&chunk.body)));
    return standard == MOBILE_COMPRESSED ? read_compressed_events(&track, events)
                                         : read_events(&track, events, standard == MOBILE);
}

static MidpStatus read_audio_track(Reader *reader, MidpCursor body)
{
    Track track = {.reader = reader, .is_audio = true};
    midp_cursor_take(&body, 2); /* as in a score track */
    Format format = read_audio_format(&body);
    track.delay_unit = read_time_unit(&body);
    track.length_unit = read_time_unit(&body);
    MidpCursor events = find_chunk(body, "Atsq");
    for (Chunk chunk; next_chunk(&body, &chunk);)
        if (is_named(&chunk, "Awa"))
            MIDP_TRY(add_recording(&track, &chunk, format));
    return read_events(&track, events, false);
}

/* A file may hold the same music for several chips. Track 0 is for the MA-1, tracks 1 to 4 together
 * are for the MA-2, and each later one is for a later chip. 0 for what cannot be played. */
static int32_t generation_of(Chunk chunk)
{
    uint8_t standard = midp_cursor_byte(&chunk.body);
    if (!is_named(&chunk, "MTR") || standard > MOBILE)
        return 0;
    return standard != HANDY_PHONE ? 3 + chunk.number : chunk.number > 0 ? 2 : 1;
}

static MidpStatus read_tracks(Reader *reader, MidpCursor file)
{
    int32_t latest = 1;
    MidpCursor ahead = file;
    for (Chunk chunk; next_chunk(&ahead, &chunk);)
        latest = (int32_t)midp_max(latest, generation_of(chunk));
    for (Chunk chunk; next_chunk(&file, &chunk);) {
        if (generation_of(chunk) == latest)
            MIDP_TRY(read_score_track(reader, chunk.body));
        else if (is_named(&chunk, "ATR"))
            MIDP_TRY(read_audio_track(reader, chunk.body));
        else /* the MA-7's tracks, and SMAF/Phrase */
            reader->has_unknown_coding |= is_named(&chunk, "MTR") || is_named(&chunk, "MMMG");
    }
    return MIDP_OK;
}

MidpStatus midp_smaf_read(const uint8_t *bytes, size_t size, MidpTune *tune, bool *is_silent)
{
    MidpCursor whole = {bytes, size, false}, file = find_chunk(whole, "MMMD");
    Reader reader = {.sequence = {tune, .ticks_per_beat = 1, .microseconds_per_beat = 1000}};
    if (file.size < 8)
        return midp_fail(tune->object.phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                         "the SMAF file's header is cut short");
    MIDP_TRY(midp_score_new(tune));
    MIDP_TRY(midp_sequence_finish(&reader.sequence, read_tracks(&reader, file)));
    *is_silent = reader.has_unknown_coding && tune->score->note_count == 0;
    return MIDP_OK;
}
