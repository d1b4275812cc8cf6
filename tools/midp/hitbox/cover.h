/* Covering a frame's opaque pixels with a few boxes, which may overlap, and which take in as few
 * clear pixels as can be found. One box and two are the best possible. More are a heuristic. */
#ifndef TOOLS_MIDP_HITBOX_COVER_H
#define TOOLS_MIDP_HITBOX_COVER_H

#include "graphics/graphics.h"

enum { MAX_BOXES = 16 };

static inline int32_t area_size(MidpArea area)
{
    return midp_area_is_empty(area) ? 0 : (area.right - area.left) * (area.bottom - area.top);
}

static inline bool area_has(MidpArea area, int32_t x, int32_t y)
{
    return x >= area.left && x < area.right && y >= area.top && y < area.bottom;
}

/* Pixel x, y is opaque if opaque[y * stride + x] is 1, and clear if it is 0. */
typedef struct {
    const uint8_t *opaque;
    int32_t width, height, stride;
} Frame;

typedef struct {
    MidpArea boxes[MAX_BOXES + 1]; /* the search tries one box over the limit */
    int32_t count;
    MidpArea bounds; /* of the opaque pixels */
    int32_t opaque;  /* how many there are */
    int32_t covered; /* the pixels, opaque or clear, that are in any box */
} Cover;

/* The memory that the search needs, for frames up to a size. NULL if there is not enough. */
typedef struct Workspace Workspace;
Workspace *workspace_new(int32_t width, int32_t height);
void workspace_free(Workspace *workspace);

/* At most `limit` boxes, from 1 to MAX_BOXES, from the top down. It uses fewer if another would
 * not help, and none for an empty frame. A higher limit never gives a worse cover. */
Cover cover_find(Workspace *workspace, Frame frame, int32_t limit);

#endif
