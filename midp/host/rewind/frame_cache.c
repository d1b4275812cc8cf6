#include "host/rewind/frame_cache.h"

#include "base/base.h"
#include "platform/pages.h"

#include <string.h>

enum { BYTES = 16 << 20, FEWEST_PICTURES = 6, MOST_PICTURES = 256 };

typedef struct {
    MidpCheck frame;
    int32_t slot; /* where its pixels are; entries past `count` hold the free slots */
} Entry;

struct MidpFrameCache {
    int32_t width, height, count, capacity;
    Entry entries[MOST_PICTURES];
    uint32_t pixels[];
};

static size_t size_of_cache(int32_t width, int32_t height, int32_t capacity)
{
    return sizeof(MidpFrameCache) + sizeof(uint32_t) * (size_t)(width * height) * (size_t)capacity;
}

MidpFrameCache *midp_frame_cache_new(int32_t width, int32_t height)
{
    int32_t capacity = midp_clamp(BYTES / (4 * width * height), FEWEST_PICTURES, MOST_PICTURES);
    MidpFrameCache *cache = midp_pages_share(size_of_cache(width, height, capacity));
    if (!cache)
        return NULL;
    *cache = (MidpFrameCache){.width = width, .height = height, .capacity = capacity};
    for (int32_t index = 0; index < capacity; index++)
        cache->entries[index].slot = index;
    return cache;
}

void midp_frame_cache_free(MidpFrameCache *cache)
{
    if (cache)
        midp_pages_free(cache, size_of_cache(cache->width, cache->height, cache->capacity));
}

/* The picture to drop: one in the oldest third that shares its second with the picture before, or
 * else the oldest. */
static int32_t least_needed(const MidpFrameCache *cache)
{
    for (int32_t index = 1; index <= cache->capacity / 3; index++)
        if (cache->entries[index].frame.time / 1000 == cache->entries[index - 1].frame.time / 1000)
            return index;
    return 0;
}

static void drop(MidpFrameCache *cache, int32_t index)
{
    Entry dropped = cache->entries[index];
    cache->count--;
    memmove(&cache->entries[index], &cache->entries[index + 1],
            (size_t)(cache->count - index) * sizeof dropped);
    cache->entries[cache->count] = dropped;
}

static size_t start_of(const MidpFrameCache *cache, int32_t index)
{
    return (size_t)cache->entries[index].slot * (size_t)(cache->width * cache->height);
}

bool midp_frame_cache_fits(const MidpFrameCache *cache, MidpPixels screen)
{
    return screen.width == cache->width && screen.height == cache->height;
}

void midp_frame_cache_add(MidpFrameCache *cache, MidpCheck frame, MidpPixels screen)
{
    if (!midp_frame_cache_fits(cache, screen))
        return;
    if (cache->count == cache->capacity)
        drop(cache, least_needed(cache));
    cache->entries[cache->count].frame = frame;
    uint32_t *pixels = cache->pixels + start_of(cache, cache->count++);
    for (int32_t y = 0; y < cache->height; y++)
        memcpy(pixels + y * cache->width, screen.pixels + y * screen.stride,
               (size_t)cache->width * sizeof *pixels);
}

void midp_frame_cache_cut(MidpFrameCache *cache, int64_t frame)
{
    while (cache->count > 0 && cache->entries[cache->count - 1].frame.frame >= frame)
        cache->count--;
}

int32_t midp_frame_cache_capacity(const MidpFrameCache *cache)
{
    return cache->capacity;
}

int32_t midp_frame_cache_count(const MidpFrameCache *cache)
{
    return cache->count;
}

MidpCheck midp_frame_cache_frame(const MidpFrameCache *cache, int32_t index)
{
    return cache->entries[index].frame;
}

MidpPixels midp_frame_cache_picture(const MidpFrameCache *cache, int32_t index)
{
    return (MidpPixels){cache->pixels + start_of(cache, index), cache->width, cache->height,
                        cache->width};
}
