#include "graphics/image_cache.h"

#include "graphics/graphics.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <xxhash.h>

enum { MEMORY_LIMIT = 32 << 20 };

/* Games put PNGs together in arrays, so a file is known by its contents and not by its name. */
typedef struct {
    char text[64];
} Key;

static Key key_of(const MidpPhone *phone, const MidpResource *file)
{
    Key key;
    XXH128_hash_t hash = XXH3_128bits(file->bytes, file->size);
    snprintf(key.text, sizeof key.text, "%" PRIx64 " %" PRIx64 " %d %d", hash.high64, hash.low64,
             (int)midp_phone_colors(phone), phone->model->forgives_png_faults);
    return key;
}

const MidpImage *midp_image_cache_find(const MidpPhone *phone, const MidpResource *file)
{
    const MidpImageCache *cache = phone->image_cache;
    return cache ? midp_table_get(&cache->images, key_of(phone, file).text) : NULL;
}

static void *keep(MidpImageCache *cache, const void *bytes, size_t size)
{
    void *copy = midp_arena_allocate(&cache->arena, size, 1);
    return copy ? memcpy(copy, bytes, size) : NULL;
}

void midp_image_cache_add(const MidpImage *image, const MidpResource *file)
{
    MidpImageCache *cache = image->object.phone->image_cache;
    if (!cache)
        return;
    cache->arena.limit = MEMORY_LIMIT;
    MidpImage fields = {.surface = image->surface, .has_transparency = image->has_transparency};
    fields.surface.pixels = keep(cache, image->surface.pixels, midp_surface_size(&image->surface));
    MidpImage *copy = keep(cache, &fields, sizeof fields);
    const char *key = keep(cache, key_of(image->object.phone, file).text, sizeof(Key));
    if (!cache->arena.is_exhausted)
        midp_table_put(&cache->images, &cache->arena, key, copy);
}

void midp_image_cache_free(MidpImageCache *cache)
{
    midp_arena_free(&cache->arena);
    *cache = (MidpImageCache){0};
}
