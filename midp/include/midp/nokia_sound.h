/* Nokia's com.nokia.mid.sound.Sound: a beep, a ringtone or a WAV file.
 *
 * The phone plays one sound at a time, so starting one stops the last. States follow the virtual
 * clock, and are the same whether or not anybody can hear. */
#ifndef MIDP_NOKIA_SOUND_H
#define MIDP_NOKIA_SOUND_H

#include <midp/status.h>

MIDP_BEGIN_DECLARATIONS

typedef struct MidpSound MidpSound;

enum { MIDP_SOUND_FORMAT_TONE = 1, MIDP_SOUND_FORMAT_WAV = 5 };
enum {
    MIDP_SOUND_SOUND_PLAYING = 0,
    MIDP_SOUND_SOUND_STOPPED = 1,
    MIDP_SOUND_SOUND_UNINITIALIZED = 3
};

/* SoundListener.soundStateChanged. It is called later, as an event. */
typedef MidpStatus (*MidpSoundListener)(void *context, MidpSound *sound, int32_t state);

/* A beep of 0 to 13,288 Hz for a positive number of milliseconds; or a Smart Messaging ringtone, or
 * a WAV file of up to 192 kHz, which is copied. IllegalArgumentException for anything else,
 * NullPointerException for NULL. An `init` that fails leaves the sound uninitialised. */
MidpStatus midp_sound_new(MidpPhone *phone, const int8_t *data, int32_t data_length, int32_t type,
                          MidpSound **sound);
MidpStatus midp_sound_new_tone(MidpPhone *phone, int32_t frequency, int64_t duration,
                               MidpSound **sound);
MidpStatus midp_sound_init(MidpSound *sound, const int8_t *data, int32_t data_length, int32_t type);
MidpStatus midp_sound_init_tone(MidpSound *sound, int32_t frequency, int64_t duration);

/* From the beginning, `loop` times; 0 is for ever. IllegalArgumentException if it is negative. */
MidpStatus midp_sound_play(MidpSound *sound, int32_t loop);
void midp_sound_stop(MidpSound *sound);
/* A WAV file goes on from where it was stopped, and tones from their beginning. It does nothing for
 * a sound that was never played. */
void midp_sound_resume(MidpSound *sound);
/* This is Java's method: it makes the sound uninitialised, and does not give up your reference. */
void midp_sound_release(MidpSound *sound);

int32_t midp_sound_get_state(const MidpSound *sound);

/* From 0 to 255; any other becomes the nearest of those. */
void midp_sound_set_gain(MidpSound *sound, int32_t gain);
int32_t midp_sound_get_gain(const MidpSound *sound);

/* NULL removes it. */
void midp_sound_set_sound_listener(MidpSound *sound, MidpSoundListener listener, void *context);

/* IllegalArgumentException for a type that is not among the formats. */
MidpStatus midp_sound_get_concurrent_sound_count(MidpPhone *phone, int32_t type, int32_t *count);
/* It never fails, and the array is the phone's own. */
MidpStatus midp_sound_get_supported_formats(MidpPhone *phone, const int32_t **formats,
                                            int32_t *count);

MIDP_END_DECLARATIONS

#endif
