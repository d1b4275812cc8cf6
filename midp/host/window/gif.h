/* Writes an animated GIF, through cgif. Times are in milliseconds, on any clock that never goes
 * back. */
#ifndef MIDP_HOST_WINDOW_GIF_H
#define MIDP_HOST_WINDOW_GIF_H

#include <midp/inspect.h>
#include <stdio.h>

/* A picture cannot last longer, since its delay has 16 bits. */
enum { MIDP_GIF_LONGEST_PICTURE = 600000 };

typedef struct MidpGif MidpGif;

/* Begins with that picture. The file stays the caller's. NULL after a failure. */
MidpGif *midp_gif_open(FILE *file, MidpPixels first, int64_t time);

bool midp_gif_fits(const MidpGif *gif, MidpPixels picture);

/* The picture, which must fit, is shown from `time` on. A GIF has at most 50 pictures a second, so
 * it may take the place of the one before. False, with errno, after a failure. */
bool midp_gif_add(MidpGif *gif, MidpPixels picture, int64_t time);

/* Shows the last picture until `time`, ends the file, and frees `gif`. False, with errno, if
 * anything has failed since it was opened. */
bool midp_gif_close(MidpGif *gif, int64_t time);

#endif
