#include "oem/codecs.h"

#include "base/integers.h"

int16_t midp_a_law_decode(uint8_t byte)
{
    int32_t code = byte ^ 0x55, exponent = code >> 4 & 7, mantissa = (code & 15) * 16 + 8;
    int32_t size = exponent == 0 ? mantissa : (mantissa + 256) << (exponent - 1);
    return (int16_t)(code & 0x80 ? size : -size);
}

int16_t midp_mu_law_decode(uint8_t byte)
{
    enum { BIAS = 132 };
    int32_t code = byte ^ 0xFF;
    int32_t size = (((code & 15) * 8 + BIAS) << (code >> 4 & 7)) - BIAS;
    return (int16_t)(code & 0x80 ? -size : size);
}

int16_t midp_adpcm_decode(MidpAdpcm *state, int32_t code)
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

int16_t midp_yamaha_adpcm_decode(MidpYamahaAdpcm *state, int32_t code)
{
    enum { SMALLEST_STEP = 127, LARGEST_STEP = 24576 };
    static const int32_t growths[] = {230, 230, 230, 230, 307, 409, 512, 614}; /* in 256ths */
    int32_t step = midp_clamp(state->step, SMALLEST_STEP, LARGEST_STEP);
    int32_t change = step * (2 * (code & 7) + 1) / 8;
    state->sample = midp_clamp(state->sample + (code & 8 ? -change : change), INT16_MIN, INT16_MAX);
    state->step = step * growths[code & 7] / 256;
    return (int16_t)state->sample;
}
