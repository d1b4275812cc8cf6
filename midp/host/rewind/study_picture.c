#include "host/rewind/study_picture.h"

#include "host/rewind/study.h"

enum { BACKDROP = 0x50545C };

static bool has_point(MidpArea area, int64_t x, int64_t y)
{
    return area.left <= x && x < area.right && area.top <= y && y < area.bottom;
}

static uint32_t halfway(uint32_t one, uint32_t other)
{
    return MIDP_OPAQUE | (((one & 0xFEFEFE) + (other & 0xFEFEFE)) / 2);
}

/* 0 where there is no image, or it is transparent. */
static uint32_t image_pixel(const MidpStudied *call, int32_t x, int32_t y)
{
    int64_t column = x - call->image_left, row = y - call->image_top;
    MidpArea image = {0, 0, call->image.width, call->image.height};
    return has_point(image, column, row) ? call->image.pixels[row * call->image.stride + column]
                                         : 0;
}

static uint32_t pixel_at(const MidpStudied *call, int32_t x, int32_t y)
{
    MidpArea clip = call->clip;
    uint32_t pixel = has_point(midp_surface_area(&call->target), x, y)
                         ? MIDP_OPAQUE | call->target.pixels[y * call->target.width + x]
                         : MIDP_OPAQUE | BACKDROP;
    if (has_point(clip, x, y))
        return pixel;
    uint32_t dimmed = halfway(pixel, BACKDROP), cut_off = image_pixel(call, x, y);
    return cut_off ? halfway(cut_off, halfway(cut_off, dimmed)) : dimmed;
}

/* An image that is larger than the screen is moved until the clip is in view. */
static int32_t scroll(int32_t clip_start, int32_t clip_end, int32_t size, int32_t room)
{
    int32_t centred = (clip_start + clip_end - room) / 2;
    return clip_end <= room || size <= room ? 0 : midp_clamp(centred, 0, size - room);
}

/* Just outside the clip where there is room, so that it hides nothing that the call drew. */
static void outline(const MidpSurface *picture, MidpArea clip, int32_t left, int32_t top)
{
    MidpArea line =
        midp_area_within(midp_surface_area(picture), clip.left - left - 1, clip.top - top - 1,
                         clip.right - clip.left + 2, clip.bottom - clip.top + 2);
    if (midp_area_is_empty(clip) || midp_area_is_empty(line))
        return;
    const MidpArea sides[] = {{line.left, line.top, line.right, line.top + 1},
                              {line.left, line.bottom - 1, line.right, line.bottom},
                              {line.left, line.top, line.left + 1, line.bottom},
                              {line.right - 1, line.top, line.right, line.bottom}};
    for (size_t index = 0; index < sizeof sides / sizeof sides[0]; index++)
        midp_pixels_fill(picture, sides[index], MIDP_OPAQUE | MIDP_STUDY_CLIP_COLOR);
}

void midp_study_draw(const MidpSurface *picture, const MidpStudied *call)
{
    MidpArea clip = call->clip;
    int32_t left =
        scroll(clip.left, clip.right, call->target.width, picture->width) - call->place.left;
    int32_t top =
        scroll(clip.top, clip.bottom, call->target.height, picture->height) - call->place.top;
    for (int32_t y = 0; y < picture->height; y++)
        for (int32_t x = 0; x < picture->width; x++)
            picture->pixels[y * picture->width + x] = pixel_at(call, left + x, top + y);
    outline(picture, clip, left, top);
}
