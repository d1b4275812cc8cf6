/* The collision overlay: the boxes that a game tested in a frame, lined up with its picture.
 *
 *     overlay.c     keeps what each recent frame tested and drew
 *     placement.c   finds the scale and the scrolling that put the boxes on the figures
 *     marks.c       draws the boxes
 *     lesson.c      words the command that opens a wrong answer in the lab
 *
 * The overlay only listens (<midp/overlay.h>), and a front end draws it over a copy of the screen.
 * So it changes neither the run nor its hashes. */
#ifndef MIDP_HOST_OVERLAY_OVERLAY_H
#define MIDP_HOST_OVERLAY_OVERLAY_H

#include "graphics/graphics.h"
#include "host/script/script.h"

typedef struct MidpOverlay MidpOverlay;

/* ---- Listening ---- */

/* NULL if there is no memory. A replay in a child process can fill it. */
MidpOverlay *midp_overlay_new(void);
/* Ignores NULL. */
void midp_overlay_free(MidpOverlay *overlay);

/* The live run has a listener of its own, so that a replay can come in the middle of a frame. */
typedef enum { MIDP_LISTEN_LIVE, MIDP_LISTEN_TO_REPLAY } MidpListening;

/* Gives the listener for a phone's observer. It keeps the frames from `first` to `last`, and others
 * cost nothing. The frame before `first` must be yet to end, unless `first` is 1. */
MidpOverlayListener *midp_overlay_listen(MidpOverlay *overlay, MidpListening whom, int64_t first,
                                         int64_t last);

/* To be called for each frame that a phone paints. It does nothing if the phone has no listener. */
void midp_overlay_end_frame(const MidpPhone *phone);

/* Runs the phone with the Actor library's tests going to its observer. */
MidpRunResult midp_overlay_run_phone(MidpPhone *phone, MidpRunLimits limits);

/* ---- Showing ---- */

enum { MIDP_OVERLAY_FRAMES = 256, MIDP_MOST_MARKS = 128 };

/* In rising order of interest. */
typedef enum { MIDP_MARK_MISS, MIDP_MARK_HIT, MIDP_MARK_WRONG } MidpVerdict;

typedef struct {
    MidpBox box; /* on the screen, or partly off it */
    MidpVerdict verdict;
    int32_t is_round; /* an int, so that marks have no padding and compare as bytes */
} MidpMark;

typedef struct {
    MidpMark at[MIDP_MOST_MARKS];
    int32_t count;
    MidpBox canvas; /* on the screen; no mark is drawn outside it */
} MidpMarks;

typedef struct {
    MidpMarks marks;
    int32_t tests, hits, wrong_answers;
    bool is_lined_up;          /* some box is on a figure, or the game's view is on the Canvas */
    MidpCollision first_wrong; /* if there are wrong answers */
} MidpOverlayView;

/* Whether that frame was listened to, and is still kept. */
bool midp_overlay_has_frame(MidpOverlay *overlay, MidpCheck frame);

/* A frame that it lacks has no tests. The view is valid until the overlay's next call. */
const MidpOverlayView *midp_overlay_view(MidpOverlay *overlay, MidpCheck frame);

/* Whether that frame has a hit, or a wrong answer, that the frame before did not have. A hit that
 * lasts is so found once. */
bool midp_overlay_has_new(MidpOverlay *overlay, MidpCheck frame, MidpVerdict verdict);

/* Calls `fill` for the rectangles that draw the marks on a screen that is `zoom` times its size. */
typedef void MidpOverlayFill(void *context, MidpBox area, uint32_t color);
void midp_overlay_draw(const MidpMarks *marks, int32_t zoom, MidpOverlayFill *fill, void *context);

/* The screen at that zoom, with the marks on it. The caller frees the pixels, which are NULL if
 * there is no memory. */
MidpSurface midp_overlay_picture(MidpPixels screen, const MidpMarks *marks, int32_t zoom);

/* ---- The way to the lab ---- */

typedef struct {
    char text[256];
    bool shows_right_answer; /* because the lab has no test with that mistake */
} MidpLabCommand;

MidpLabCommand midp_lab_command(const MidpCollision *wrong_answer);

#endif
