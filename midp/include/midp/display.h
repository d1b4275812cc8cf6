/* javax.microedition.lcdui.Display: what the screen shows, and the queue of events.
 *
 * Events never overlap. Painting, keys, the pointer, show_notify, hide_notify, commands and
 * call_serially each finish before the next begins, even if they sleep. */
#ifndef MIDP_DISPLAY_H
#define MIDP_DISPLAY_H

#include <midp/thread.h>

MIDP_BEGIN_DECLARATIONS

MidpDisplay *midp_display_get_display(MidpPhone *phone, MidpMidlet *midlet);

/* Returns at once. The screen changes between events, and the last request wins. NULL asks for
 * the background, which this phone does not have, so nothing changes. An Alert is followed by
 * the screen that came before it. */
void midp_display_set_current(MidpDisplay *display, MidpDisplayable *next);

/* Shows the Alert, and then `next`. NullPointerException if either is NULL,
 * IllegalArgumentException if `next` is an Alert. */
MidpStatus midp_display_set_current_alert(MidpDisplay *display, MidpAlert *alert,
                                          MidpDisplayable *next);

/* The screen as of the last change that took place; NULL before the first. */
MidpDisplayable *midp_display_get_current(const MidpDisplay *display);

/* Calls `run` once, later, as an event: in the order asked, and after any repaint pending now.
 * NullPointerException for a NULL `run`; OutOfMemoryError if 65,536 calls are waiting. */
MidpStatus midp_display_call_serially(MidpDisplay *display, MidpRunnable run, void *context);

bool midp_display_is_color(const MidpDisplay *display);

/* Colours, or else levels of grey: 2 for black and white. */
int32_t midp_display_num_colors(const MidpDisplay *display);

MIDP_END_DECLARATIONS

#endif
