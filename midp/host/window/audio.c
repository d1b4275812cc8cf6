#include "host/window/audio.h"

#include "host/util/messages.h"

#include <SDL.h>
#include <midp/inspect.h>

enum { RATE = 44100, DEVICE_SAMPLES = 512 };

/* In milliseconds. A sound begins with some silence, so that the device does not catch up with a
 * window that wakes late. Sound that would be heard much too late is dropped. */
enum { HEAD_START = 40, LONGEST_QUEUE = 200, LONGEST_PIECE = 100 };

static size_t samples_in(int64_t milliseconds, int32_t rate)
{
    return (size_t)(milliseconds * rate / 1000);
}

static void open_device(MidpAudio *audio, const char *program)
{
    SDL_AudioSpec wanted = {
        .freq = RATE, .format = AUDIO_S16SYS, .channels = 1, .samples = DEVICE_SAMPLES};
    audio->has_tried = true;
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        audio->device = SDL_OpenAudioDevice(NULL, false, &wanted, NULL, 0);
    if (audio->device)
        SDL_PauseAudioDevice(audio->device, false);
    else
        midp_complain(program, "there is no sound: %s", SDL_GetError());
}

void midp_audio_play(MidpAudio *audio, const char *program, const MidpPhone *phone, int64_t start,
                     int32_t percent)
{
    static const int16_t silence[HEAD_START * RATE / 1000];
    int16_t samples[LONGEST_PIECE * RATE / 1000 + 1];
    int32_t rate = RATE * 100 / percent; /* of samples in a virtual second */
    int64_t end = midp_phone_time(phone);
    size_t first = samples_in(SDL_max(start, end - LONGEST_PIECE * percent / 100), rate);
    size_t count = samples_in(end, rate) - first;
    if (audio->is_muted || start >= end ||
        !midp_inspect_sound(phone, (int64_t)first, rate, samples, count))
        return;
    if (!audio->has_tried)
        open_device(audio, program);
    size_t queued =
        audio->device ? SDL_GetQueuedAudioSize(audio->device) / sizeof *samples : SIZE_MAX;
    if (queued == 0)
        SDL_QueueAudio(audio->device, silence, sizeof silence);
    if (queued < samples_in(LONGEST_QUEUE, RATE))
        SDL_QueueAudio(audio->device, samples, (Uint32)(count * sizeof *samples));
}

void midp_audio_set_muted(MidpAudio *audio, bool is_muted)
{
    audio->is_muted = is_muted;
    if (audio->device && is_muted)
        SDL_ClearQueuedAudio(audio->device);
}

void midp_audio_close(MidpAudio *audio)
{
    if (audio->device)
        SDL_CloseAudioDevice(audio->device);
    audio->device = 0;
}
