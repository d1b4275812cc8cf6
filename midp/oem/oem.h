/* What real handsets added to MIDP 1.0: the classes of Nokia, Siemens, Samsung and LG, and the
 * media API. A game calls them through the public headers. This header has what they share, which
 * is mostly the sound formats. */
#ifndef MIDP_OEM_OEM_H
#define MIDP_OEM_OEM_H

#include "phone/phone.h"

#include <midp/media.h>

/* The checks on a range of a game's array that the makers' classes have in common. */
static inline MidpStatus midp_oem_check_array(MidpPhone *phone, const void *array,
                                              int32_t array_length, int32_t offset, int32_t length)
{
    if (array)
        return midp_check_range(phone, MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION, array_length,
                                offset, length);
    midp_fail_null(phone, "the array");
    return MIDP_NULL_POINTER_EXCEPTION;
}

/* ---- Sound files. Each reader fills an empty tune, or gives an IllegalArgumentException. ---- */

/* PCM, A-law, mu-law or IMA ADPCM, at up to 192 kHz. A file with any other coding has its length,
 * but is silent. */
MidpStatus midp_wav_read(const uint8_t *bytes, size_t size, MidpTune *tune, bool *is_silent);

/* Formats 0, 1 and 2, also inside a RIFF file. */
MidpStatus midp_midi_read(const uint8_t *bytes, size_t size, MidpTune *tune);

/* Score tracks up to the MA-5's, and recordings in PCM or Yamaha's ADPCM. A file that holds only
 * something else is silent. */
MidpStatus midp_smaf_read(const uint8_t *bytes, size_t size, MidpTune *tune, bool *is_silent);

/* WAV, MIDI, SMAF, AMR or MP3, told by its first bytes. If the phone cannot play the coding, the
 * tune is silent for its length and `*silent_format` names the coding; otherwise that is NULL. */
MidpStatus midp_sound_file_read(const uint8_t *bytes, size_t size, MidpTune *tune,
                                const char **silent_format);

/* Yamaha's ADPCM, for SMAF's recordings. All zero is the state to begin with. */
typedef struct {
    int32_t sample, step;
} MidpYamahaAdpcm;

int16_t midp_yamaha_adpcm_decode(MidpYamahaAdpcm *state, int32_t code);

/* ---- A cursor, for the readers (sound_file.c) ----
 *
 * It reads the big-endian numbers and the chunks that MIDI and SMAF files are made of. It never
 * reads past its end, so a file that is cut short needs no check at each step. */

typedef struct {
    const uint8_t *bytes;
    size_t size;      /* of what is left */
    bool has_overrun; /* more was asked for than was left */
} MidpCursor;

/* The next `size` bytes, or as many as are left. */
MidpCursor midp_cursor_take(MidpCursor *cursor, size_t size);

/* Past the end, these read zeros. */
uint8_t midp_cursor_byte(MidpCursor *cursor);
uint32_t midp_cursor_number(MidpCursor *cursor, int size);
/* MIDI's variable-length quantity: up to four bytes of seven bits. All but the last have the eighth
 * bit set. */
int32_t midp_cursor_quantity(MidpCursor *cursor);

bool midp_cursor_starts_with(MidpCursor cursor, const char *text);

/* ---- Single tones, and the media API's sequences of them (tones.c) ---- */

/* In hertz, of a MIDI note from 0 to 127. */
int32_t midp_tone_frequency(int32_t note);

/* Plays one tone in place of any other sound. The volume is the speaker's. */
MidpStatus midp_tone_play(MidpPhone *phone, int32_t frequency, int32_t duration, int32_t volume);

/* Fills an empty tune, or gives an IllegalArgumentException. <midp/media.h> has the format. */
MidpStatus midp_tone_sequence_read(const int8_t *bytes, size_t size, MidpTune *tune);

/* ---- The media API (media.c) ---- */

/* The name in a locator such as "resource:/theme.mid"; NULL for any other locator, and for NULL. */
const char *midp_locator_resource(const char *locator);

#endif
