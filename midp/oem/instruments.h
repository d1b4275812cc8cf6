/* The synthesiser's instruments: one for each family of General MIDI programs, and a drum kit.
 *
 * An instrument is two-operator FM, as on the sound chips of the time: one sine wave, the
 * modulator, shifts the phase of another, which adds overtones to it. */
#ifndef MIDP_OEM_INSTRUMENTS_H
#define MIDP_OEM_INSTRUMENTS_H

#include <stdbool.h>
#include <stdint.h>

/* Times are in milliseconds. */
typedef struct {
    /* The envelope rises for `attack`, decays towards `sustain` percent, and fades for `release`
     * once the key is let go. */
    int16_t attack, half_life, sustain, release;
    int16_t ratio;      /* of the modulator's frequency to the note's */
    int16_t brightness; /* the depth of modulation, in tenths of a radian; it follows the decay */
    int16_t volume;     /* in percent */
    int16_t noise;      /* in percent of the sound */

    /* For drums */
    int16_t key;   /* the pitch; 0 follows the key that is struck */
    int16_t sweep; /* how far above that it begins, in percent of the frequency */
    bool is_hiss;  /* the noise has no low tones */
} MidpInstrument;

/* Each gives an instrument's number, for a program or a key from 0 to 127. */
uint8_t midp_instrument_of_program(int32_t program);
uint8_t midp_instrument_of_drum(int32_t key);

/* The envelope of recorded sound. */
enum { MIDP_INSTRUMENT_RECORDING = 0 };

const MidpInstrument *midp_instrument(uint8_t number);

#endif
