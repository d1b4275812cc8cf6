/* The menu of commands that do not fit on the soft keys. It is a screen of the phone's own, which
 * hides the current one without replacing it. */
#ifndef MIDP_PHONE_MENU_H
#define MIDP_PHONE_MENU_H

#include <midp/types.h>

void midp_menu_open(MidpDisplayable *owner);

#endif
