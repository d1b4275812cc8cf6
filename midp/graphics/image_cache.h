/* Decoded images, for a tool that runs one game many times over. The tool owns the cache, and sets
 * the `image_cache` of each phone to it. A game cannot tell whether there is one. */
#ifndef MIDP_GRAPHICS_IMAGE_CACHE_H
#define MIDP_GRAPHICS_IMAGE_CACHE_H

#include "base/base.h"

#include <midp/image.h>

/* All zero is an empty cache. */
typedef struct MidpImageCache {
    MidpArena arena;
    MidpTable images;
} MidpImageCache;

/* What the phone would decode the file to; NULL if that is not known, or if it has no cache. */
const MidpImage *midp_image_cache_find(const MidpPhone *phone, const MidpResource *file);

/* Keeps a copy of the image, if its phone has a cache and that is not full. */
void midp_image_cache_add(const MidpImage *image, const MidpResource *file);

void midp_image_cache_free(MidpImageCache *cache);

#endif
