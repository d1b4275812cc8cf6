/* The inside of an Image. */
#ifndef MIDP_LCDUI_IMAGE_H
#define MIDP_LCDUI_IMAGE_H

#include "lang/object.h"
#include "lcdui/pixels.h"

#include <midp/image.h>

struct MidpImage {
    MidpObject object;
    MidpSurface surface;
    bool is_mutable, has_transparency;
    /* By content if it is immutable, else by order of creation. Empty while tracing is off. */
    char trace_name[48];
};

uint64_t midp_surface_hash(const MidpSurface *surface);

#endif
