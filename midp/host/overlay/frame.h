/* What the overlay keeps of one frame, and how its boxes are placed on the screen. */
#ifndef MIDP_HOST_OVERLAY_FRAME_H
#define MIDP_HOST_OVERLAY_FRAME_H

#include "host/overlay/overlay.h"

enum { MIDP_MOST_TESTS = 192, MIDP_MOST_LANDMARKS = 48, MIDP_MOST_FIGURES = 192 };

/* A game's x is drawn at x / `unit` + dx on the Canvas. A `unit` of 256 is 24.8 fixed point. */
typedef struct {
    int32_t unit;
    int32_t y_direction; /* -1 in a world whose y grows upward, and otherwise 1 */
    int32_t dx, dy;
} MidpPlacement;

/* A placement, and how well it has suited the frames so far. */
typedef struct {
    MidpPlacement placement;
    int64_t moved[2];  /* along each axis, since the frame before */
    int32_t rested[2]; /* the frames for which it has not moved along each */
    int64_t score;     /* in the latest frame */
    int64_t total;
} MidpGuess;

enum { MIDP_MOST_GUESSES = 40 };

/* The offset along one axis that the game has mostly had, and by how many frames it leads. */
typedef struct {
    int32_t offset, lead;
} MidpHabit;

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

    int64_t still_for[MIDP_MOST_FIGURES]; /* in frames */
    MidpGuess guesses[MIDP_MOST_GUESSES]; /* the best first, and the rest by promise */
    int32_t guess_count;                  /* 0 until the frame has been placed */
    MidpHabit habits[2];
} MidpOverlayFrame;

MidpBox midp_placed(MidpPlacement placement, MidpBox box);

/* A test against a box that fills the Canvas only asks whether a thing is in view. */
bool midp_is_about_the_view(const MidpOverlayFrame *frame, MidpPlacement placement,
                            const MidpCollision *test);

/* Gives a frame that has tests its guesses, going on from those of an earlier frame, or of NULL. */
void midp_guess_placement(MidpOverlayFrame *frame, const MidpOverlayFrame *earlier);

static inline bool midp_boxes_are_equal(MidpBox a, MidpBox b)
{
    return a.x == b.x && a.y == b.y && a.w == b.w && a.h == b.h;
}

static inline int64_t midp_shared_length(int64_t a, int64_t a_size, int64_t b, int64_t b_size)
{
    return midp_max(midp_min(a + a_size, b + b_size) - midp_max(a, b), 0);
}

static inline void midp_add_box_once(MidpBox *boxes, int32_t *count, int32_t room, MidpBox box)
{
    if (*count == room)
        return;
    for (int32_t index = 0; index < *count; index++)
        if (midp_boxes_are_equal(boxes[index], box))
            return;
    boxes[(*count)++] = box;
}

static inline bool midp_fills_canvas(const MidpOverlayFrame *frame, MidpBox box)
{
    return box.w > frame->canvas.w * 2 / 3 && box.h > frame->canvas.h * 2 / 3;
}

#endif
