/* Pictures of the recent past, in a fixed amount of memory: every one of the latest frames, and
 * before those one in each second. A replay in a child process can fill it. */
#ifndef MIDP_HOST_REWIND_FRAME_CACHE_H
#define MIDP_HOST_REWIND_FRAME_CACHE_H

#include "host/script/script.h"

#include <midp/inspect.h>

typedef struct MidpFrameCache MidpFrameCache;

/* NULL if there is no memory. */
MidpFrameCache *midp_frame_cache_new(int32_t width, int32_t height);
/* Ignores NULL. */
void midp_frame_cache_free(MidpFrameCache *cache);

/* A picture of another size than the cache's is not added. */
bool midp_frame_cache_fits(const MidpFrameCache *cache, MidpPixels screen);
void midp_frame_cache_add(MidpFrameCache *cache, MidpCheck frame, MidpPixels screen);

/* Forgets the frames from this number on. */
void midp_frame_cache_cut(MidpFrameCache *cache, int64_t frame);

/* In pictures. The latest two thirds of them are consecutive frames. */
int32_t midp_frame_cache_capacity(const MidpFrameCache *cache);

/* The oldest picture has index 0. */
int32_t midp_frame_cache_count(const MidpFrameCache *cache);
MidpCheck midp_frame_cache_frame(const MidpFrameCache *cache, int32_t index);
MidpPixels midp_frame_cache_picture(const MidpFrameCache *cache, int32_t index);

#endif
