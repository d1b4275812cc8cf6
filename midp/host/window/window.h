/* The front end with a window. It is the only part of the library that uses SDL. */
#ifndef MIDP_HOST_WINDOW_WINDOW_H
#define MIDP_HOST_WINDOW_WINDOW_H

#include "host/options.h"

/* Opens the window and a session, plays it in real time, and returns the exit status. With no
 * display it says so, before any file is written. */
int midp_window_run(const MidpOptions *options, const MidpMidletDescriptor *midlet);

#endif
