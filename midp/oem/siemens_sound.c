/* Siemens' Sound, which plays one tone. */
#include <midp/siemens.h>

#include "oem/tones.h"
#include "phone/effects.h"

enum { HIGHEST_AUDIBLE = 20000 };

MidpStatus midp_siemens_sound_play_tone(MidpPhone *phone, int32_t frequency, int32_t duration)
{
    bool is_audible = 0 < frequency && frequency <= HIGHEST_AUDIBLE;
    return duration > 0
               ? midp_tone_play(phone, is_audible ? frequency : 0, duration, MIDP_FULL_VOLUME)
               : MIDP_OK;
}
