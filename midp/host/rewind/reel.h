/* Pictures of the recent past, in a fixed amount of memory: every one of the latest frames, and
 * before those one in each second. A replay in a child process can fill it. */
#ifndef MIDP_HOST_REWIND_REEL_H
#define MIDP_HOST_REWIND_REEL_H

#include "host/script/script.h"

#include <midp/inspect.h>

typedef struct MidpReel MidpReel;

/* NULL if there is no memory. */
MidpReel *midp_reel_new(int32_t width, int32_t height);
/* Ignores NULL. */
void midp_reel_free(MidpReel *reel);

/* A picture of another size than the reel's is not added. */
bool midp_reel_fits(const MidpReel *reel, MidpPixels screen);
void midp_reel_add(MidpReel *reel, MidpCheck frame, MidpPixels screen);

/* Forgets the frames from this number on. */
void midp_reel_cut(MidpReel *reel, int64_t frame);

/* The latest two thirds of so many pictures are never thinned. */
int32_t midp_reel_capacity(const MidpReel *reel);

/* The oldest picture has index 0. */
int32_t midp_reel_count(const MidpReel *reel);
MidpCheck midp_reel_frame(const MidpReel *reel, int32_t index);
MidpPixels midp_reel_picture(const MidpReel *reel, int32_t index);

#endif
