/* SDL could read this, but a sound's length decides when its listener is called, and so has to be
 * known inside the core. */
#include "lang/failure.h"
#include "lang/integers.h"
#include "oem/formats.h"

#include <string.h>

enum { HEADER_SIZE = 12, CHUNK_HEADER_SIZE = 8, FORMAT_SIZE = 16, PCM = 1, HIGHEST_RATE = 192000 };

typedef struct {
    const uint8_t *bytes;
    size_t size;
} Chunk;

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

MidpStatus midp_wav_read(const uint8_t *bytes, size_t size, MidpTune *tune, bool *is_silent)
{
    Chunk format = find_chunk(bytes, size, "fmt "), data = find_chunk(bytes, size, "data");
    if (format.size < FORMAT_SIZE || !data.bytes || memcmp(bytes, "RIFF", 4) != 0)
        return midp_fail(tune->object.phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                         "the data is not a WAV file");
    uint32_t channels = number_at(format.bytes + 2, 2), rate = number_at(format.bytes + 4, 4);
    uint32_t bits = number_at(format.bytes + 14, 2);
    *is_silent = number_at(format.bytes, 2) != PCM || (bits != 8 && bits != 16) || channels == 0 ||
                 rate == 0 || rate > HIGHEST_RATE;
    if (*is_silent)
        return midp_tune_add_note(
            tune, 0, 0, (int64_t)data.size * 1000 / midp_larger(1, number_at(format.bytes + 8, 4)));

    /* Of several channels, the first. */
    size_t step = (size_t)channels * bits / 8;
    MIDP_TRY(midp_tune_make_samples(tune, (int64_t)(data.size / step), (int32_t)rate));
    for (int64_t index = 0; index < tune->sample_count; index++) {
        const uint8_t *sample = data.bytes + (size_t)index * step;
        tune->samples[index] =
            (int16_t)(bits == 8 ? (sample[0] - 128) * 256 : (int32_t)number_at(sample, 2));
    }
    return MIDP_OK;
}
