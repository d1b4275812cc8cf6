/* Starts SDL on a display that someone can see. */
#ifndef MIDP_HOST_WINDOW_VIDEO_H
#define MIDP_HOST_WINDOW_VIDEO_H

#include <stdbool.h>

/* Prints one line and returns false if there is none. Call `stop` in either case. */
bool midp_video_start(const char *program);
void midp_video_stop(void);

/* Does work that uses the display, and returns its result. If the display is lost, the work is
 * abandoned where it stands, or never begun, and the result is false. */
bool midp_video_guard(bool (*work)(void *context), void *context);
bool midp_video_is_lost(void);

#endif
