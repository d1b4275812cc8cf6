/* The simple codings of sound that phones recorded in. Each gives 16-bit samples. */
#ifndef MIDP_OEM_CODECS_H
#define MIDP_OEM_CODECS_H

#include <stdint.h>

/* G.711: a byte is a sign, three bits of exponent and four of mantissa. */
int16_t midp_a_law_decode(uint8_t byte);
int16_t midp_mu_law_decode(uint8_t byte);

/* IMA ADPCM: four bits give the change from the last sample, in steps whose size adapts. */
typedef struct {
    int16_t sample;
    int32_t step_index; /* any number: it is brought into range */
} MidpAdpcm;

/* Moves on to the next sample, and returns it. */
int16_t midp_adpcm_decode(MidpAdpcm *state, int32_t code);

/* Yamaha's ADPCM is the same idea with other steps. All zero is the state to begin with. */
typedef struct {
    int32_t sample, step;
} MidpYamahaAdpcm;

int16_t midp_yamaha_adpcm_decode(MidpYamahaAdpcm *state, int32_t code);

#endif
