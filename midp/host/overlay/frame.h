/* What the overlay keeps of one frame, and how its boxes are placed on the screen. */
#ifndef MIDP_HOST_OVERLAY_FRAME_H
#define MIDP_HOST_OVERLAY_FRAME_H

#include "host/overlay/overlay.h"

enum { MIDP_MOST_TESTS = 192, MIDP_MOST_LANDMARKS = 48, MIDP_MOST_FIGURES = 192 };

/* A game's x is drawn at x / `unit` + dx on the Canvas. A `unit` of 256 is 24.8 fixed point. */
typedef struct {
    int32_t unit, dx, dy;
} MidpPlacement;

/* A placement, and how well it has suited the frames so far. */
typedef struct {
    MidpPlacement placement;
    int64_t score; /* in the latest frame */
    int64_t total;
} MidpGuess;

enum { MIDP_MOST_GUESSES = 24 };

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

    MidpGuess guesses[MIDP_MOST_GUESSES]; /* the best first */
    int32_t guess_count;                  /* 0 until the frame has been placed */
} MidpOverlayFrame;

MidpBox midp_placed(MidpPlacement placement, MidpBox box);

/* Gives a frame that has tests its guesses, going on from those of an earlier frame, or of NULL. */
void midp_guess_placement(MidpOverlayFrame *frame, const MidpOverlayFrame *earlier);

static inline int64_t midp_box_area(MidpBox box)
{
    return midp_max(box.w, 0) * midp_max(box.h, 0);
}

static inline bool midp_boxes_are_equal(MidpBox a, MidpBox b)
{
    return a.x == b.x && a.y == b.y && a.w == b.w && a.h == b.h;
}

#endif
