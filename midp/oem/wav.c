/* WAV files. SDL could read them, but a sound's length decides when its listener is called, and so
 * has to be known inside the core. */
#include "base/failure.h"
#include "base/integers.h"
#include "oem/codecs.h"
#include "oem/formats.h"

#include <inttypes.h>
#include <string.h>

enum { HEADER_SIZE = 12, CHUNK_HEADER_SIZE = 8, FORMAT_SIZE = 16, HIGHEST_RATE = 192000 };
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

/* One that is cut short has what is left of the file. */
static Chunk find_chunk(const uint8_t *bytes, size_t size, const char *name)
{
    for (size_t at = HEADER_SIZE; at + CHUNK_HEADER_SIZE <= size;) {
        size_t start = at + CHUNK_HEADER_SIZE;
        size_t length = (size_t)midp_smaller(number_at(bytes + at + 4, 4), (int64_t)(size - start));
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

static bool has_whole_bytes(Format format)
{
    if (format.coding == PCM)
        return format.bits == 8 || format.bits == 16 || format.bits == 24 || format.bits == 32;
    return (format.coding == A_LAW || format.coding == MU_LAW) && format.bits == 8;
}

static int32_t sample_at(Format format, const uint8_t *bytes)
{
    if (format.coding == A_LAW)
        return midp_a_law_decode(*bytes);
    if (format.coding == MU_LAW)
        return midp_mu_law_decode(*bytes);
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
    MidpAdpcm state = {(int16_t)number_at(words, 2), words[2]};
    for (size_t index = 0; index < count; index++) {
        samples[index] = (int16_t)(samples[index] + state.sample / (int32_t)format.channels);
        if (index + 1 == count)
            break;
        const uint8_t *word = words + (1 + index / CODES_PER_WORD) * WORD_SIZE * format.channels;
        midp_adpcm_decode(&state,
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
            format, (size_t)midp_smaller(format.block_size, (int64_t)(data.size - at)));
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
    if (format.rate == 0 || format.rate > HIGHEST_RATE)
        return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                         "the WAV file's rate is %" PRIu32 " Hz, and not from 1 to %d", format.rate,
                         HIGHEST_RATE);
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
        tune->duration = (int64_t)data.size * 1000 / midp_larger(1, format.bytes_per_second);
    return MIDP_OK;
}
