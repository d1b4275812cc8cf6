/* Tells a sound file's format by its first bytes. */
#include "oem/formats.h"

MidpStatus midp_sound_file_read(const uint8_t *bytes, size_t size, MidpTune *tune,
                                const char **silent_format)
{
    bool is_silent = false;
    MidpStatus status = midp_wav_read(bytes, size, tune, &is_silent);
    *silent_format = is_silent ? "compressed WAV" : NULL;
    return status;
}
