/* Single tones, and the media API's sequences of them. */
#ifndef MIDP_OEM_TONES_H
#define MIDP_OEM_TONES_H

#include "phone/tune.h"

/* In hertz, of a MIDI note from 0 to 127. */
int32_t midp_tone_frequency(int32_t note);

/* Plays one tone in place of any other sound. The volume is the speaker's. */
MidpStatus midp_tone_play(MidpPhone *phone, int32_t frequency, int32_t duration, int32_t volume);

/* Fills an empty tune, or gives an IllegalArgumentException. <midp/media.h> has the format. */
MidpStatus midp_tone_sequence_read(const int8_t *bytes, size_t size, MidpTune *tune);

#endif
