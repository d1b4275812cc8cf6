/* The sound files that this phone plays. Each function fills an empty tune, or gives an
 * IllegalArgumentException. */
#ifndef MIDP_OEM_FORMATS_H
#define MIDP_OEM_FORMATS_H

#include "phone/tune.h"

/* Nokia's Smart Messaging, or "over the air", format. */
MidpStatus midp_ringtone_read(const uint8_t *bytes, size_t size, MidpTune *tune);

/* PCM, A-law, mu-law or IMA ADPCM, at up to 192 kHz. A file with any other coding has its length,
 * but is silent. */
MidpStatus midp_wav_read(const uint8_t *bytes, size_t size, MidpTune *tune, bool *is_silent);

/* Formats 0, 1 and 2, also inside a RIFF file. */
MidpStatus midp_midi_read(const uint8_t *bytes, size_t size, MidpTune *tune);

/* Score tracks up to the MA-5's, and recordings in PCM or Yamaha's ADPCM. A file that holds only
 * something else is silent. */
MidpStatus midp_smaf_read(const uint8_t *bytes, size_t size, MidpTune *tune, bool *is_silent);

/* Any file that says what it is: WAV, MIDI, SMAF, AMR or MP3. If the phone cannot play its coding,
 * the tune is silent for its length and `*silent_format` names the coding; otherwise that is NULL.
 */
MidpStatus midp_sound_file_read(const uint8_t *bytes, size_t size, MidpTune *tune,
                                const char **silent_format);

#endif
