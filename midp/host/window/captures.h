/* Screenshots and GIFs of the phone's screen. Each gets a numbered file that did not exist before,
 * and a notice that says where it is. */
#ifndef MIDP_HOST_WINDOW_CAPTURES_H
#define MIDP_HOST_WINDOW_CAPTURES_H

#include "host/play/play.h"
#include "host/window/gif.h"

/* In the working directory. With the overlay it is enlarged by `zoom`, so that the lines stay thin.
 */
void midp_save_screenshot(MidpPlay *play, int32_t zoom);

/* A GIF ends by itself at the first of these. */
enum { MIDP_GIF_MOST_MINUTES = 5, MIDP_GIF_MOST_MEBIBYTES = 100 };

/* Records what is played, in virtual time, to the folder `midp` among the user's pictures. So the
 * speed, pauses and the menu leave no trace in it. All zero while it does not record. */
typedef struct {
    MidpGif *gif;
    FILE *file;
    char path[PATH_MAX];
    int64_t start; /* as MidpPlay.time_played */
} MidpGifRecorder;

void midp_gif_recorder_start(MidpGifRecorder *recorder, MidpPlay *play);

/* Both do nothing unless it records. It sees each new frame by itself, but call the first in
 * each turn of the loop too, for a slot that was loaded and for the limit. */
void midp_gif_recorder_watch(MidpGifRecorder *recorder, MidpPlay *play);
void midp_gif_recorder_stop(MidpGifRecorder *recorder, MidpPlay *play);

#endif
