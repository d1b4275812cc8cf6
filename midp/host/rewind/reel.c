#include "host/rewind/reel.h"

#include "base/integers.h"
#include "host/rewind/shared_memory.h"

#include <string.h>

enum { BYTES = 16 << 20, FEWEST_PICTURES = 6, MOST_PICTURES = 256 };

typedef struct {
    MidpCheck frame;
    int32_t slot; /* of its pixels; those of the entries past the count are free */
} Entry;

struct MidpReel {
    int32_t width, height, count, capacity;
    Entry entries[MOST_PICTURES];
    uint32_t pixels[];
};

static size_t size_of_reel(int32_t width, int32_t height, int32_t capacity)
{
    return sizeof(MidpReel) + sizeof(uint32_t) * (size_t)(width * height) * (size_t)capacity;
}

MidpReel *midp_reel_new(int32_t width, int32_t height)
{
    int32_t capacity = midp_clamp(BYTES / (4 * width * height), FEWEST_PICTURES, MOST_PICTURES);
    MidpReel *reel = midp_shared_new(size_of_reel(width, height, capacity));
    if (!reel)
        return NULL;
    *reel = (MidpReel){.width = width, .height = height, .capacity = capacity};
    for (int32_t index = 0; index < capacity; index++)
        reel->entries[index].slot = index;
    return reel;
}

void midp_reel_free(MidpReel *reel)
{
    if (reel)
        midp_shared_free(reel, size_of_reel(reel->width, reel->height, reel->capacity));
}

/* The oldest third is thinned to one picture a second before any of its seconds is given up. */
static int32_t least_needed(const MidpReel *reel)
{
    for (int32_t index = 1; index <= reel->capacity / 3; index++)
        if (reel->entries[index].frame.time / 1000 == reel->entries[index - 1].frame.time / 1000)
            return index;
    return 0;
}

static void drop(MidpReel *reel, int32_t index)
{
    Entry dropped = reel->entries[index];
    reel->count--;
    memmove(&reel->entries[index], &reel->entries[index + 1],
            (size_t)(reel->count - index) * sizeof dropped);
    reel->entries[reel->count] = dropped;
}

static size_t start_of(const MidpReel *reel, int32_t index)
{
    return (size_t)reel->entries[index].slot * (size_t)(reel->width * reel->height);
}

bool midp_reel_fits(const MidpReel *reel, MidpPixels screen)
{
    return screen.width == reel->width && screen.height == reel->height;
}

void midp_reel_add(MidpReel *reel, MidpCheck frame, MidpPixels screen)
{
    if (!midp_reel_fits(reel, screen))
        return;
    if (reel->count == reel->capacity)
        drop(reel, least_needed(reel));
    reel->entries[reel->count].frame = frame;
    uint32_t *pixels = reel->pixels + start_of(reel, reel->count++);
    for (int32_t y = 0; y < reel->height; y++)
        memcpy(pixels + y * reel->width, screen.pixels + y * screen.stride,
               (size_t)reel->width * sizeof *pixels);
}

void midp_reel_cut(MidpReel *reel, int64_t frame)
{
    while (reel->count > 0 && reel->entries[reel->count - 1].frame.frame >= frame)
        reel->count--;
}

int32_t midp_reel_capacity(const MidpReel *reel)
{
    return reel->capacity;
}

int32_t midp_reel_count(const MidpReel *reel)
{
    return reel->count;
}

MidpCheck midp_reel_frame(const MidpReel *reel, int32_t index)
{
    return reel->entries[index].frame;
}

MidpPixels midp_reel_picture(const MidpReel *reel, int32_t index)
{
    return (MidpPixels){reel->pixels + start_of(reel, index), reel->width, reel->height,
                        reel->width};
}
