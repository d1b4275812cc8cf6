#include <midp/alert_type.h>

#include "phone/state.h"

enum { BEEPS = 3, BEEP = 90, GAP = 30 };

bool midp_alert_type_play_sound(MidpAlertType type, MidpDisplay *display)
{
    static const int32_t frequencies[][BEEPS] = {
        [MIDP_ALERT_TYPE_ALARM] = {1760, 1760, 1760}, [MIDP_ALERT_TYPE_CONFIRMATION] = {880, 1319},
        [MIDP_ALERT_TYPE_ERROR] = {440, 330, 220},    [MIDP_ALERT_TYPE_INFO] = {1047},
        [MIDP_ALERT_TYPE_WARNING] = {660, 660},
    };
    MidpPhone *phone = display->object.phone;
    MidpTune *tune;
    if (type < MIDP_ALERT_TYPE_ALARM || type > MIDP_ALERT_TYPE_WARNING ||
        midp_tune_new(phone, &tune) != MIDP_OK)
        return false;
    for (int index = 0; index < BEEPS && frequencies[type][index]; index++)
        midp_tune_add_note(tune, frequencies[type][index], BEEP, BEEP + GAP);
    midp_speaker_play(phone, (MidpPlayback){.tune = tune, .loops = 1, .volume = MIDP_FULL_VOLUME});
    midp_release(tune);
    return true;
}
