/* What the collision overlay is told while a game runs. The Actor library and the Java machine do
 * the telling, so a game never needs this header. */
#ifndef MIDP_OVERLAY_H
#define MIDP_OVERLAY_H

#include <midp/types.h>

MIDP_BEGIN_DECLARATIONS

typedef struct {
    int32_t x, y, w, h;
} MidpBox;

/* The test of the collision lab that gives the same wrong answer as the game's. The lab has only
 * one way to round a half, so the last two show the right answer for a game that has another. */
typedef enum {
    MIDP_LAB_POINT,
    MIDP_LAB_CORNERS,
    MIDP_LAB_CORNERS_BOTH_WAYS,
    MIDP_LAB_EDGES,
    MIDP_LAB_HALVED_CENTRES,
    MIDP_LAB_MARGINS,
    MIDP_LAB_ENDS,
    MIDP_LAB_CENTRES,
    MIDP_LAB_OVERLAPS,
} MidpLabTest;

/* One answer of one test, in the game's own coordinates and units. */
typedef struct {
    const char *name; /* of the test; it lasts as long as the game */
    /* A point is a box of 1 by 1, and a circle is the box around it. A box whose centre is at cx
     * starts at cx - (w + 1) / 2. A test against a tile map has only the first box. */
    MidpBox boxes[2];
    int32_t box_count;
    bool is_round[2];
    bool is_hit, is_wrong;

    /* For a wrong answer. MIDP_LAB_MARGINS takes these off the first box's left, top, right and
     * bottom. */
    MidpLabTest lab_test;
    int32_t margins[4];
} MidpCollision;

typedef struct MidpOverlayListener MidpOverlayListener;

struct MidpOverlayListener {
    bool is_listening; /* the functions are not to be called while this is false */
    void (*tested)(MidpOverlayListener *listener, const MidpCollision *collision);
    /* A place in the game's coordinates at which a figure is likely to be drawn. It helps to line
     * the boxes up with the picture. Its w and h are 0 if they are not known. */
    void (*landmark)(MidpOverlayListener *listener, MidpBox place);
    /* A drawing call has covered this part of g's target. `image` is NULL for a shape, and
     * otherwise has its top left corner at `left`, `top`. */
    void (*drawn)(MidpOverlayListener *listener, const MidpGraphics *g, MidpBox area,
                  const MidpImage *image, int64_t left, int64_t top);
};

/* The box tests take no phone, so the host names the listener here while it runs one, and NULL at
 * other times. A program without a host lacks the variable, which is why it is weak. */
extern MidpOverlayListener *midp_overlay_listener __attribute__((weak));

MIDP_END_DECLARATIONS

#endif
