/* javax.microedition.lcdui.Alert: a message that is shown for a while, and then gives way.
 *
 *     MIDP_TRY(midp_alert_new_with_content(phone, "Saved", "Level 3", NULL, MIDP_ALERT_TYPE_INFO,
 *                                          &alert));
 *     MIDP_TRY(midp_display_set_current_alert(display, alert, midp_list_as_displayable(menu)));
 *
 * The user may always dismiss it early. Adding a command or a listener to it is an
 * IllegalStateException. */
#ifndef MIDP_ALERT_H
#define MIDP_ALERT_H

#include <midp/alert_type.h>
#include <midp/screen.h>

MIDP_BEGIN_DECLARATIONS

enum { MIDP_ALERT_FOREVER = -2 };

/* Any text or image may be NULL. IllegalArgumentException for a mutable image. */
MidpStatus midp_alert_new(MidpPhone *phone, const char *title, MidpAlert **alert);
MidpStatus midp_alert_new_with_content(MidpPhone *phone, const char *title, const char *text,
                                       MidpImage *image, MidpAlertType type, MidpAlert **alert);

MidpScreen *midp_alert_as_screen(MidpAlert *alert);
MidpDisplayable *midp_alert_as_displayable(MidpAlert *alert);
MidpAlert *midp_displayable_as_alert(MidpDisplayable *displayable);

/* In milliseconds. IllegalArgumentException unless the time is positive or FOREVER. An Alert that
 * has to scroll waits for the user, and reports FOREVER whatever was set. */
MidpStatus midp_alert_set_timeout(MidpAlert *alert, int32_t time);
int32_t midp_alert_get_timeout(MidpAlert *alert);
int32_t midp_alert_get_default_timeout(const MidpAlert *alert);

MidpStatus midp_alert_set_string(MidpAlert *alert, const char *text);
const char *midp_alert_get_string(const MidpAlert *alert);
MidpStatus midp_alert_set_image(MidpAlert *alert, MidpImage *image);
MidpImage *midp_alert_get_image(const MidpAlert *alert);
void midp_alert_set_type(MidpAlert *alert, MidpAlertType type);
MidpAlertType midp_alert_get_type(const MidpAlert *alert);

MIDP_END_DECLARATIONS

#endif
