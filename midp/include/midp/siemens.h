/* From Siemens' com.siemens.mp.game and .ui: Light, Vibrator, melodies and bitmaps.
 *
 * These are not MIDP, so <midp/midp.h> leaves them out. A JAR finds them only on a Siemens device;
 * a C game may call them on any. */
#ifndef MIDP_SIEMENS_H
#define MIDP_SIEMENS_H

#include <midp/status.h>

MIDP_BEGIN_DECLARATIONS

void midp_light_set_light_on(MidpPhone *phone);
void midp_light_set_light_off(MidpPhone *phone);

void midp_vibrator_start_vibrator(MidpPhone *phone);
void midp_vibrator_stop_vibrator(MidpPhone *phone);
/* In milliseconds. */
void midp_vibrator_trigger_vibrator(MidpPhone *phone, int32_t duration);

/* ---- Melodies ---- */

typedef struct MidpMelody MidpMelody;

/* Tones count in semitones from C0. Lengths halve from 1/1 to 1/64, plain and then dotted. */
enum {
    MIDP_MELODY_COMPOSER_TONE_C0 = 0,
    MIDP_MELODY_COMPOSER_TONE_A4 = 57,
    MIDP_MELODY_COMPOSER_TONE_PAUSE = 58,
    MIDP_MELODY_COMPOSER_TONE_STOP = 60,
    MIDP_MELODY_COMPOSER_TONELENGTH_1_1 = 0,
    MIDP_MELODY_COMPOSER_TONELENGTH_DOTTED_1_1 = 7,
    MIDP_MELODY_COMPOSER_TONELENGTH_DOTTED_1_64 = 13,
};

/* `new MelodyComposer(notes, bpm).getMelody()`. The notes are pairs of a tone and a length. The
 * marks for repeats are skipped, so a melody plays once through. NullPointerException;
 * IllegalArgumentException for an unknown length, or a tempo of 0 or less. */
MidpStatus midp_melody_new(MidpPhone *phone, const int32_t *notes, int32_t notes_length,
                           int32_t beats_per_minute, MidpMelody **melody);
void midp_melody_play(MidpMelody *melody);
void midp_melody_stop(MidpPhone *phone);

/* ---- com.siemens.mp.ui.Image ---- */

/* An immutable image from rows of bits, with the first pixel highest and each row filling whole
 * bytes. In the first, 1 is black. In the second a pixel is two bits: 0 is transparent, 1 white,
 * and 2 and 3 black. NullPointerException; IllegalArgumentException for a size of 0 or less;
 * ArrayIndexOutOfBoundsException for too few bytes. */
MidpStatus midp_siemens_image_create_image_from_bitmap(MidpPhone *phone, const int8_t *bits,
                                                       int32_t bits_length, int32_t width,
                                                       int32_t height, MidpImage **image);
MidpStatus midp_siemens_image_create_transparent_image_from_bitmap(MidpPhone *phone,
                                                                   const int8_t *bits,
                                                                   int32_t bits_length,
                                                                   int32_t width, int32_t height,
                                                                   MidpImage **image);

/* These change even an immutable image: left for right, or top for bottom. NullPointerException. */
MidpStatus midp_siemens_image_mirror_image_horizontally(MidpPhone *phone, MidpImage *image);
MidpStatus midp_siemens_image_mirror_image_vertically(MidpPhone *phone, MidpImage *image);

MIDP_END_DECLARATIONS

#endif
