/* The picture of one drawing call, for study.c. */
#ifndef MIDP_HOST_REWIND_STUDY_PICTURE_H
#define MIDP_HOST_REWIND_STUDY_PICTURE_H

#include "graphics/pixels.h"

#include <midp/inspect.h>

typedef struct {
    MidpSurface target;
    MidpArea clip;
    MidpArea place;   /* of a Canvas on the screen; all zero for an off-screen image */
    MidpPixels image; /* that was drawn; all zero for other calls */
    int64_t image_left, image_top;
} MidpStudied;

void midp_study_draw(const MidpSurface *picture, const MidpStudied *call);

#endif
