/* Starts SDL on a display that someone can see, and keeps Xlib from ending the process. */
#ifndef MIDP_HOST_WINDOW_VIDEO_H
#define MIDP_HOST_WINDOW_VIDEO_H

#include <stdbool.h>

/* Prints one line and returns false if there is no display. Call `stop` in either case. */
bool midp_video_start(const char *program);
void midp_video_stop(void);

/* Whether the video that has been started is on a display, and not a driver such as `dummy`. */
bool midp_video_is_visible(void);

/* Starts the video if it would be visible. Otherwise it prints nothing, and leaves it stopped. */
bool midp_video_start_if_visible(void);

/* Calls `work`, which uses the display, and returns its result. If the X server goes away, `work`
 * is abandoned where it stands and the result is false. If the server refuses a request, `work`
 * goes on, so a loop in it has to ask midp_video_failure. After either, no work is begun. */
bool midp_video_guard(bool (*work)(void *context), void *context);

/* Why the display can no longer be used; NULL while it can. */
const char *midp_video_failure(void);

#endif
