#include "host/rewind/study.h"

#include "phone/phone.h"
#include "platform/pages.h"

#include <stdio.h>
#include <string.h>

/* ---- The picture of one call ---- */

typedef struct {
    MidpSurface target;
    MidpArea clip;
    MidpArea place;   /* of a Canvas on the screen; all zero for an off-screen image */
    MidpPixels image; /* that was drawn; all zero for other calls */
    int64_t image_left, image_top;
} Drawing;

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
static uint32_t image_pixel(const Drawing *call, int32_t x, int32_t y)
{
    int64_t column = x - call->image_left, row = y - call->image_top;
    MidpArea image = {0, 0, call->image.width, call->image.height};
    return has_point(image, column, row) ? call->image.pixels[row * call->image.stride + column]
                                         : 0;
}

static uint32_t pixel_at(const Drawing *call, int32_t x, int32_t y)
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
        midp_area_intersect(midp_surface_area(picture), clip.left - left - 1, clip.top - top - 1,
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

static void draw_call(const MidpSurface *picture, const Drawing *call)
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

/* ---- The calls of a frame ---- */

/* Pixels, for the two working pictures and all patches. Only the pages in use take up memory. */
enum { ROOM = 32 << 20, MOST_CALLS = 10000 };

/* A call's picture is stored as a patch: the rectangle in which it differs from the one before. */
typedef struct {
    char text[256];
    MidpArea patch;
    size_t start;
} Call;

struct MidpStudy {
    int64_t frame;
    MidpSurface picture, fresh;
    int32_t count, calls_in_picture;
    size_t used;
    bool is_cut_short, is_pending;
    Drawing pending; /* the latest call, whose pixels are read at the next call or frame */
    Call calls[MOST_CALLS];
    uint32_t pixels[ROOM];
};

MidpStudy *midp_study_new(int64_t frame, int32_t width, int32_t height)
{
    MidpStudy *study = midp_pages_share(sizeof *study);
    if (!study)
        return NULL;
    study->frame = frame;
    study->picture = (MidpSurface){study->pixels, width, height};
    study->fresh = (MidpSurface){study->pixels + width * height, width, height};
    study->used = 2 * (size_t)(width * height);
    return study;
}

void midp_study_free(MidpStudy *study)
{
    midp_pages_free(study, sizeof *study);
}

static MidpSurface pixels_of(MidpStudy *study, const Call *call)
{
    return (MidpSurface){study->pixels + call->start, call->patch.right - call->patch.left,
                         call->patch.bottom - call->patch.top};
}

MidpPixels midp_study_picture(MidpStudy *study, int32_t index)
{
    if (study->calls_in_picture > index + 1)
        study->calls_in_picture = 0; /* the first patch is a whole picture */
    while (study->calls_in_picture <= index) {
        const Call *call = &study->calls[study->calls_in_picture++];
        MidpSurface patch = pixels_of(study, call);
        if (!midp_area_is_empty(call->patch))
            midp_pixels_copy(&study->picture, call->patch, &patch, 0, 0);
    }
    const MidpSurface *picture = &study->picture;
    return (MidpPixels){picture->pixels, picture->width, picture->height, picture->width};
}

/* ---- Watching the replay ---- */

static MidpArea difference(const MidpSurface *one, const MidpSurface *other)
{
    MidpArea area = {one->width, one->height, 0, 0};
    for (int32_t y = 0; y < one->height; y++) {
        for (int32_t x = 0; x < one->width; x++) {
            if (one->pixels[y * one->width + x] == other->pixels[y * one->width + x])
                continue;
            area = (MidpArea){x < area.left ? x : area.left, y < area.top ? y : area.top,
                              x < area.right ? area.right : x + 1, y + 1};
        }
    }
    return midp_area_is_empty(area) ? (MidpArea){0, 0, 0, 0} : area;
}

static void finish_call(MidpStudy *study)
{
    if (!study->is_pending)
        return;
    study->is_pending = false;
    draw_call(&study->fresh, &study->pending);
    Call *call = &study->calls[study->count];
    call->patch = difference(&study->fresh, &study->picture);
    call->start = study->used;
    MidpSurface patch = pixels_of(study, call);
    if (!midp_area_is_empty(call->patch))
        midp_pixels_copy(&patch, midp_surface_area(&patch), &study->fresh, call->patch.left,
                         call->patch.top);
    study->used += (size_t)(patch.width * patch.height);
    midp_study_picture(study, study->count++);
}

static void on_drawing(void *context, const MidpGraphics *g, const char *call)
{
    MidpStudy *study = context;
    const MidpPhone *phone = g->object.phone;
    finish_call(study);
    if (midp_inspect_frame_count(phone) + 1 != study->frame)
        return;
    study->is_cut_short = study->count == MOST_CALLS ||
                          study->used + (size_t)(study->fresh.width * study->fresh.height) > ROOM;
    if (study->is_cut_short)
        return;
    snprintf(study->calls[study->count].text, sizeof study->calls[0].text, "%s",
             strchr(call, ' ') + 1);
    study->is_pending = true;
    study->pending = (Drawing){.target = g->target, .clip = g->clip};
    if (!g->image && phone->display->shown)
        study->pending.place = phone->display->shown->area;
    midp_retain(g->image); /* until the replay's phone is closed */
}

static void on_image_placed(void *context, const MidpImage *image, int64_t left, int64_t top)
{
    MidpStudy *study = context;
    if (!study->is_pending)
        return;
    study->pending.image = midp_inspect_image(midp_retain((MidpImage *)image));
    study->pending.image_left = left;
    study->pending.image_top = top;
}

static void on_frame(void *context, const MidpPhone *phone)
{
    (void)phone;
    finish_call(context);
}

MidpObserver midp_study_observer(MidpStudy *study)
{
    return (MidpObserver){study, on_frame, on_drawing, on_image_placed, NULL};
}

int32_t midp_study_count(const MidpStudy *study)
{
    return study->count;
}

bool midp_study_is_cut_short(const MidpStudy *study)
{
    return study->is_cut_short;
}

const char *midp_study_call(const MidpStudy *study, int32_t index)
{
    return study->calls[index].text;
}
