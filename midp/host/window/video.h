/* Starts SDL on a display that someone can see. */
#ifndef MIDP_HOST_WINDOW_VIDEO_H
#define MIDP_HOST_WINDOW_VIDEO_H

#include <stdbool.h>

/* Prints one line and returns false if there is none. Call `stop` in either case. */
bool midp_video_start(const char *program);
void midp_video_stop(void);

#endif
