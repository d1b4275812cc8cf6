/* Samsung's com.samsung.util: AudioClip, LCDLight and Vibration.
 *
 * These are not MIDP, so <midp/midp.h> leaves them out. A JAR finds them only on a Samsung device;
 * a C game may call them on any. An argument out of range is an IllegalArgumentException. */
#ifndef MIDP_SAMSUNG_H
#define MIDP_SAMSUNG_H

#include <midp/status.h>

MIDP_BEGIN_DECLARATIONS

typedef struct MidpAudioClip MidpAudioClip;

enum { MIDP_AUDIO_CLIP_TYPE_MMF = 1, MIDP_AUDIO_CLIP_TYPE_MP3 = 2, MIDP_AUDIO_CLIP_TYPE_MIDI = 3 };

/* The data is copied. SMAF, MIDI and WAV are played, whichever type is given. A clip of MP3, or of
 * data that cannot be read, is silent, and the user is told so once.
 * NullPointerException; ArrayIndexOutOfBoundsException; IOException for a missing resource. */
MidpStatus midp_audio_clip_new(MidpPhone *phone, int32_t type, const int8_t *data,
                               int32_t data_length, int32_t offset, int32_t length,
                               MidpAudioClip **clip);
MidpStatus midp_audio_clip_new_from_resource(MidpPhone *phone, int32_t type, const char *name,
                                             MidpAudioClip **clip);

/* From the beginning, in place of any other sound. `loop` is how many times, up to 255; 0 plays it
 * once. `volume` is from 0, which is silent, to 5. */
MidpStatus midp_audio_clip_play(MidpAudioClip *clip, int32_t loop, int32_t volume);
void midp_audio_clip_stop(MidpAudioClip *clip);
void midp_audio_clip_pause(MidpAudioClip *clip);
/* Goes on from where it was paused. It does nothing for a clip that is not paused. */
void midp_audio_clip_resume(MidpAudioClip *clip);

/* In seconds. `strength` is from 1 to 5. */
MidpStatus midp_lcd_light_on(MidpPhone *phone, int32_t duration);
void midp_lcd_light_off(MidpPhone *phone);
MidpStatus midp_vibration_start(MidpPhone *phone, int32_t duration, int32_t strength);
void midp_vibration_stop(MidpPhone *phone);

MIDP_END_DECLARATIONS

#endif
