/* WAV files. SDL could read them, but a sound's length decides when its listener is called, and so
 * has to be known inside the core. */
#include "lang/failure.h"
#include "lang/integers.h"
#include "oem/formats.h"

#include <string.h>

enum { HEADER_SIZE = 12, CHUNK_HEADER_SIZE = 8, FORMAT_SIZE = 16, PCM = 1, HIGHEST_RATE = 192000 };

typedef struct {
    const uint8_t *bytes;
    size_t size;
} Chunk;

typedef struct {
    uint32_t coding, channels, rate, bytes_per_second, bits;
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
                    .bits = number_at(bytes + 14, 2)};
}

static bool is_playable(Format format)
{
    return format.coding == PCM && (format.bits == 8 || format.bits == 16) && format.channels > 0 &&
           format.rate > 0 && format.rate <= HIGHEST_RATE;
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
            sum += size == 1 ? (*at - 128) * 256 : (int16_t)number_at(at, 2);
        tune->samples[index] = (int16_t)(sum / format.channels);
    }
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
    *is_silent = !is_playable(format);
    if (!*is_silent)
        return read_samples(format, data, tune);
    int64_t duration = (int64_t)data.size * 1000 / midp_larger(1, format.bytes_per_second);
    return midp_tune_add_note(tune, 0, 0, duration);
}
