/* The inside of an Image. */
#ifndef MIDP_GRAPHICS_IMAGE_H
#define MIDP_GRAPHICS_IMAGE_H

#include "base/object.h"
#include "graphics/pixels.h"

#include <midp/image.h>

struct MidpImage {
    MidpObject object;
    MidpSurface surface;
    bool is_mutable, has_transparency;
    /* By content if it is immutable, else by order of creation. Empty while tracing is off. */
    char trace_name[48];
};

/* All white. The caller frees the pixels, which are NULL if there is no memory. */
MidpSurface midp_surface_new(int32_t width, int32_t height);

uint64_t midp_surface_hash(const MidpSurface *surface);

#endif
