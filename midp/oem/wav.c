/* WAV files. SDL could read them, but a sound's length decides when its listener is called, and so
 * has to be known inside the core. */
#include "oem/oem.h"

#include "base/base.h"

#include <inttypes.h>
#include <string.h>

enum { HEADER_SIZE = 12, CHUNK_HEADER_SIZE = 8, FORMAT_SIZE = 16, MAX_RATE = 192000 };
enum { PCM = 1, A_LAW = 6, MU_LAW = 7, IMA_ADPCM = 0x11 };

/* An ADPCM block is made of 4-byte words, which its channels take in turn. A channel's first word
 * holds a whole sample and a step index, and each later one eight codes. */
enum { WORD_SIZE = 4, CODES_PER_WORD = 8 };

typedef struct {
    const uint8_t *bytes;
    size_t size;
} Chunk;

typedef struct {
    uint32_t coding, channels, rate, bytes_per_second, block_size, bits;
} Format;

static uint32_t number_at(const uint8_t *bytes, int size)
{
    uint32_t number = 0;
    while (size > 0)
        number = number << 8 | bytes[--size];
    return number;
}

/* A chunk that is cut short gets what is left of the file. */
static Chunk find_chunk(const uint8_t *bytes, size_t size, const char *name)
{
    for (size_t at = HEADER_SIZE; at + CHUNK_HEADER_SIZE <= size;) {
        size_t start = at + CHUNK_HEADER_SIZE;
        size_t length = (size_t)midp_min(number_at(bytes + at + 4, 4), (int64_t)(size - start));
        if (memcmp(bytes + at, name, 4) == 0)
            return (Chunk){bytes + start, length};
        at = start + length + length % 2;
    }
    return (Chunk){NULL, 0};
}

static Format read_format(const uint8_t *bytes)
{
    return (Format){.coding = number_at(bytes, 2),
                    .channels = number_at(bytes + 2, 2),
                    .rate = number_at(bytes + 4, 4),
                    .bytes_per_second = number_at(bytes + 8, 4),
                    .block_size = number_at(bytes + 12, 2),
                    .bits = number_at(bytes + 14, 2)};
}

/* ---- Codings with whole bytes for each sample ---- */

/* G.711's two laws: a byte is a sign, three bits of exponent and four of mantissa. */
static int16_t decode_a_law(uint8_t byte)
{
    int32_t code = byte ^ 0x55, exponent = code >> 4 & 7, mantissa = (code & 15) * 16 + 8;
    int32_t size = exponent == 0 ? mantissa : (mantissa + 256) << (exponent - 1);
    return (int16_t)(code & 0x80 ? size : -size);
}

static int16_t decode_mu_law(uint8_t byte)
{
    enum { BIAS = 132 };
    int32_t code = byte ^ 0xFF;
    int32_t size = (((code & 15) * 8 + BIAS) << (code >> 4 & 7)) - BIAS;
    return (int16_t)(code & 0x80 ? -size : size);
}

static bool has_whole_bytes(Format format)
{
    if (format.coding == PCM)
        return format.bits == 8 || format.bits == 16 || format.bits == 24 || format.bits == 32;
    return (format.coding == A_LAW || format.coding == MU_LAW) && format.bits == 8;
}

static int32_t sample_at(Format format, const uint8_t *bytes)
{
    if (format.coding == A_LAW)
        return decode_a_law(*bytes);
    if (format.coding == MU_LAW)
        return decode_mu_law(*bytes);
    return format.bits == 8 ? (*bytes - 128) * 256
                            : (int16_t)number_at(bytes + format.bits / 8 - 2, 2);
}

/* The phone has one speaker, so the channels are mixed. */
static MidpStatus read_samples(Format format, Chunk data, MidpTune *tune)
{
    int size = (int)format.bits / 8;
    MIDP_TRY(midp_tune_make_samples(tune, (int64_t)data.size / size / format.channels,
                                    (int32_t)format.rate));
    const uint8_t *at = data.bytes;
    for (int64_t index = 0; index < tune->sample_count; index++) {
        int64_t sum = 0;
        for (uint32_t channel = 0; channel < format.channels; channel++, at += size)
            sum += sample_at(format, at);
        tune->samples[index] = (int16_t)(sum / format.channels);
    }
    return MIDP_OK;
}

/* ---- ADPCM ---- */

/* IMA ADPCM: four bits give the change from the last sample, in steps whose size adapts. */
typedef struct {
    int16_t sample;
    int32_t step_index; /* any number: it is brought into range */
} Adpcm;

/* Moves on to the next sample, and returns it. */
static int16_t decode_adpcm(Adpcm *state, int32_t code)
{
    static const int16_t steps[] = {
        7,     8,     9,     10,    11,    12,    13,    14,    16,    17,    19,   21,    23,
        25,    28,    31,    34,    37,    41,    45,    50,    55,    60,    66,   73,    80,
        88,    97,    107,   118,   130,   143,   157,   173,   190,   209,   230,  253,   279,
        307,   337,   371,   408,   449,   494,   544,   598,   658,   724,   796,  876,   963,
        1060,  1166,  1282,  1411,  1552,  1707,  1878,  2066,  2272,  2499,  2749, 3024,  3327,
        3660,  4026,  4428,  4871,  5358,  5894,  6484,  7132,  7845,  8630,  9493, 10442, 11487,
        12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767};
    static const int32_t index_changes[] = {-1, -1, -1, -1, 2, 4, 6, 8};
    int32_t index = midp_clamp(state->step_index, 0, sizeof steps / sizeof *steps - 1);
    int32_t step = steps[index];
    int32_t change =
        step / 8 + (code & 1 ? step / 4 : 0) + (code & 2 ? step / 2 : 0) + (code & 4 ? step : 0);
    state->sample =
        (int16_t)midp_clamp(state->sample + (code & 8 ? -change : change), INT16_MIN, INT16_MAX);
    state->step_index = index + index_changes[code & 7];
    return state->sample;
}

static bool is_adpcm(Format format)
{
    return format.coding == IMA_ADPCM && format.bits == 4 &&
           format.block_size >= WORD_SIZE * format.channels;
}

/* The last block of a file may be short. */
static size_t samples_in_block(Format format, size_t size)
{
    size_t words = size / WORD_SIZE / format.channels;
    return words > 0 ? 1 + (words - 1) * CODES_PER_WORD : 0;
}

/* Adds one channel's share to the samples. `words` is that channel's first word in a block. */
static void mix_channel(Format format, const uint8_t *words, int16_t *samples, size_t count)
{
    Adpcm state = {(int16_t)number_at(words, 2), words[2]};
    for (size_t index = 0; index < count; index++) {
        samples[index] = (int16_t)(samples[index] + state.sample / (int32_t)format.channels);
        if (index + 1 == count)
            break;
        const uint8_t *word = words + (1 + index / CODES_PER_WORD) * WORD_SIZE * format.channels;
        decode_adpcm(&state,
                     (int32_t)(number_at(word, WORD_SIZE) >> index % CODES_PER_WORD * 4 & 15));
    }
}

static MidpStatus read_adpcm(Format format, Chunk data, MidpTune *tune)
{
    size_t total = data.size / format.block_size * samples_in_block(format, format.block_size) +
                   samples_in_block(format, data.size % format.block_size);
    MIDP_TRY(midp_tune_make_samples(tune, (int64_t)total, (int32_t)format.rate));
    for (size_t at = 0, done = 0; done < total; at += format.block_size) {
        size_t count = samples_in_block(
            format, (size_t)midp_min(format.block_size, (int64_t)(data.size - at)));
        for (uint32_t channel = 0; channel < format.channels; channel++)
            mix_channel(format, data.bytes + at + channel * WORD_SIZE, tune->samples + done, count);
        done += count;
    }
    return MIDP_OK;
}

/* ---- The file ---- */

static MidpStatus check_format(MidpPhone *phone, Format format)
{
    if (format.channels == 0)
        return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "the WAV file has no channel");
    if (format.rate == 0 || format.rate > MAX_RATE)
        return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                         "the WAV file's rate is %" PRIu32 " Hz, and not from 1 to %d", format.rate,
                         MAX_RATE);
    return MIDP_OK;
}

MidpStatus midp_wav_read(const uint8_t *bytes, size_t size, MidpTune *tune, bool *is_silent)
{
    Chunk header = find_chunk(bytes, size, "fmt "), data = find_chunk(bytes, size, "data");
    if (header.size < FORMAT_SIZE || !data.bytes || memcmp(bytes, "RIFF", 4) != 0 ||
        memcmp(bytes + 8, "WAVE", 4) != 0)
        return midp_fail(tune->object.phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                         "the data is not a WAV file");
    Format format = read_format(header.bytes);
    MIDP_TRY(check_format(tune->object.phone, format));
    *is_silent = !has_whole_bytes(format) && !is_adpcm(format);
    if (!*is_silent)
        MIDP_TRY(is_adpcm(format) ? read_adpcm(format, data, tune)
                                  : read_samples(format, data, tune));
    /* A game can see a sound's length, so that must not depend on which codings can be decoded.
     * For all but plain PCM it comes from the header. */
    if (*is_silent || format.coding != PCM || format.bits > 16)
        tune->duration = (int64_t)data.size * 1000 / midp_max(1, format.bytes_per_second);
    return MIDP_OK;
}
