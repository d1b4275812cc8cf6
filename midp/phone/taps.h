/* Holds a tap until the game has had a step in which to see it.
 *
 * Many games set a flag in keyPressed, clear it in keyReleased, and look at it once a step. A
 * phone's stiff keys stayed down for long enough; a keyboard's do not. So a Canvas is told of a
 * release no sooner than one step after the press. Wherever in its step the game looks, it then
 * sees the tap once. This file measures the step, and input.c holds the release. */
#ifndef MIDP_PHONE_TAPS_H
#define MIDP_PHONE_TAPS_H

#include <midp/types.h>

/* A thread's steps, each of which begins with a repaint. */
typedef struct {
    bool has_repainted;
    int64_t step_began;
    int64_t period; /* of its last step with no press in it, or 0 */
} MidpRhythm;

/* For how long to hold a press that happens now; 0 if no loop would see it. */
int64_t midp_taps_hold_time(const MidpPhone *phone);

/* The running thread asks for a paint. */
void midp_taps_note_repaint(MidpPhone *phone);

#endif
