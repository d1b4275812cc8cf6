/* Graphics.drawImage. */
#include "graphics/graphics.h"
#include "graphics/image.h"
#include "phone/state.h"

#include <string.h>

/* Only a maker's class can make an image that is both mutable and transparent. */
static void move_opaque(uint32_t *target, const uint32_t *source, int32_t count)
{
    for (int32_t step = 0; step < count; step++) {
        int32_t index = source < target ? count - 1 - step : step;
        if (source[index])
            target[index] = source[index];
    }
}

/* Games scroll a buffer by drawing it on itself. Rows go in the order that reads each one before
 * it is overwritten. */
static void scroll(const MidpImage *image, MidpArea area, int32_t source_x, int32_t source_y)
{
    const MidpSurface *surface = &image->surface;
    int32_t height = area.bottom - area.top;
    for (int32_t step = 0; step < height; step++) {
        int32_t row = source_y < area.top ? height - 1 - step : step;
        uint32_t *target = surface->pixels + (area.top + row) * surface->width + area.left;
        const uint32_t *source = surface->pixels + (source_y + row) * surface->width + source_x;
        if (image->has_transparency)
            move_opaque(target, source, area.right - area.left);
        else
            memmove(target, source, (size_t)(area.right - area.left) * sizeof *target);
    }
}

MidpStatus midp_graphics_draw_image(MidpGraphics *g, const MidpImage *image, int32_t x, int32_t y,
                                    int32_t anchor)
{
    if (!image)
        return midp_fail_null(g->object.phone, "the image");
    MIDP_TRY(midp_graphics_check_anchor(g, anchor, MIDP_GRAPHICS_VCENTER));
    MIDP_TRACE_DRAWING(g, MIDP_USES_NO_COLOR, "drawImage %s %d %d %d", image->trace_name, x, y,
                       anchor);

    const MidpSurface *source = &image->surface;
    int64_t left = midp_anchored_left(anchor, x, source->width) + g->origin_x;
    int64_t top = midp_anchored_top(anchor, y, source->height, source->height / 2) + g->origin_y;
    const MidpObserver *observer = &g->object.phone->observer;
    if (g->is_traced && observer->image_placed)
        observer->image_placed(observer->context, image, left, top);
    MidpArea area = midp_area_within(g->clip, left, top, source->width, source->height);
    if (midp_area_is_empty(area))
        return MIDP_OK;
    int32_t source_x = (int32_t)(area.left - left), source_y = (int32_t)(area.top - top);
    if (image == g->image)
        scroll(image, area, source_x, source_y);
    else if (image->has_transparency)
        midp_pixels_overlay(&g->target, area, source, source_x, source_y);
    else
        midp_pixels_copy(&g->target, area, source, source_x, source_y);
    return MIDP_OK;
}
