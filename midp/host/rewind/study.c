#include "host/rewind/study.h"

#include "host/rewind/shared_memory.h"
#include "host/rewind/study_picture.h"
#include "phone/state.h"

#include <stdio.h>
#include <string.h>

/* Pixels, for the two working pictures and all patches. Only those in use take up memory. */
enum { ROOM = 32 << 20, MOST_CALLS = 10000 };

/* Its picture is that of the call before, with one rectangle replaced. */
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
    MidpStudied pending; /* a call's result can be seen only when the next thing happens */
    Call calls[MOST_CALLS];
    uint32_t pixels[ROOM];
};

MidpStudy *midp_study_new(int64_t frame, int32_t width, int32_t height)
{
    MidpStudy *study = midp_shared_new(sizeof *study);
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
    midp_shared_free(study, sizeof *study);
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
    midp_study_draw(&study->fresh, &study->pending);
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
    study->pending = (MidpStudied){.target = g->target, .clip = g->clip};
    if (!g->image && phone->display.shown)
        study->pending.place = phone->display.shown->area;
    midp_retain(g->image); /* until the replay's phone goes */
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
    return (MidpObserver){study, on_frame, on_drawing, on_image_placed};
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
