/* What the overlay keeps of one frame, and how its boxes are placed on the screen. */
#ifndef MIDP_HOST_OVERLAY_FRAME_H
#define MIDP_HOST_OVERLAY_FRAME_H

#include "host/overlay/overlay.h"

enum { MIDP_MOST_TESTS = 192, MIDP_MOST_LANDMARKS = 48, MIDP_MOST_FIGURES = 192 };

typedef struct {
    int64_t number; /* 0 while it holds no whole frame */
    uint64_t hash;
    MidpBox canvas; /* on the screen */

    /* In the game's coordinates. A test that is repeated is kept once. */
    MidpCollision tests[MIDP_MOST_TESTS];
    MidpBox landmarks[MIDP_MOST_LANDMARKS];
    /* On the Canvas: each thing that was drawn and could be a figure. */
    MidpBox figures[MIDP_MOST_FIGURES];
    int32_t test_count, landmark_count, figure_count;
} MidpOverlayFrame;

/* A game's x is drawn at x / `unit` + dx on the Canvas. A `unit` of 256 is 24.8 fixed point. */
typedef struct {
    int32_t unit, dx, dy;
} MidpPlacement;

MidpBox midp_placed(MidpPlacement placement, MidpBox box);

/* Finds the placement of frames[0], with the earlier frames after it as evidence. Returns false if
 * no box falls on a figure. */
bool midp_find_placement(const MidpOverlayFrame *const *frames, int32_t count,
                         MidpPlacement *placement);

static inline int64_t midp_box_area(MidpBox box)
{
    return midp_max(box.w, 0) * midp_max(box.h, 0);
}

static inline bool midp_boxes_are_equal(MidpBox a, MidpBox b)
{
    return a.x == b.x && a.y == b.y && a.w == b.w && a.h == b.h;
}

#endif
