/* javax.microedition.lcdui.AlertType: the nature of an Alert, which picks its icon. */
#ifndef MIDP_ALERT_TYPE_H
#define MIDP_ALERT_TYPE_H

#include <midp/types.h>

MIDP_BEGIN_DECLARATIONS

typedef enum {
    MIDP_ALERT_TYPE_NONE = 0, /* Java's null */
    MIDP_ALERT_TYPE_ALARM,
    MIDP_ALERT_TYPE_CONFIRMATION,
    MIDP_ALERT_TYPE_ERROR,
    MIDP_ALERT_TYPE_INFO,
    MIDP_ALERT_TYPE_WARNING,
} MidpAlertType;

/* Plays a few beeps, as showing an Alert of that type does. Returns false for NONE. */
bool midp_alert_type_play_sound(MidpAlertType type, MidpDisplay *display);

MIDP_END_DECLARATIONS

#endif
