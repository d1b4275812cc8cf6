/* javax.microedition.lcdui.Screen: a Displayable that the phone draws and operates. It is a List, a
 * Form, a TextBox or an Alert; docs/playing.md shows them and their keys.
 *
 * Text that is handed to a screen or an item is copied. Text that a getter returns is lent, until
 * that text next changes. A change to a screen that is shown appears by itself. */
#ifndef MIDP_SCREEN_H
#define MIDP_SCREEN_H

#include <midp/displayable.h>
#include <midp/ticker.h>

MIDP_BEGIN_DECLARATIONS

MidpDisplayable *midp_screen_as_displayable(MidpScreen *screen);
/* NULL if it is something else, as in every conversion downward. */
MidpScreen *midp_displayable_as_screen(MidpDisplayable *displayable);

/* NULL is no title, and no ticker. */
MidpStatus midp_screen_set_title(MidpScreen *screen, const char *title);
const char *midp_screen_get_title(const MidpScreen *screen);
void midp_screen_set_ticker(MidpScreen *screen, MidpTicker *ticker);
MidpTicker *midp_screen_get_ticker(const MidpScreen *screen);

MIDP_END_DECLARATIONS

#endif
