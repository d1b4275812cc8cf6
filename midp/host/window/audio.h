/* Plays what the phone's speaker makes. Without an audio device it says so once, and is silent. */
#ifndef MIDP_HOST_WINDOW_AUDIO_H
#define MIDP_HOST_WINDOW_AUDIO_H

#include <SDL_audio.h>
#include <midp/phone.h>

/* Starts as all zero. The device is opened by the first sound, since that takes time and most games
 * are silent. */
typedef struct {
    SDL_AudioDeviceID device;
    bool has_tried, is_muted;
} MidpAudio;

/* Plays the virtual time from `start` to the phone's present. At another speed than 100
 * percent the pitch changes, as with a tape. */
void midp_audio_play(MidpAudio *audio, const char *program, const MidpPhone *phone, int64_t start,
                     int32_t percent);

void midp_audio_set_muted(MidpAudio *audio, bool is_muted);
void midp_audio_close(MidpAudio *audio);

#endif
