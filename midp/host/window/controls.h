/* Turns the keyboard and the mouse into the phone's input, and into actions for the window. */
#ifndef MIDP_HOST_WINDOW_CONTROLS_H
#define MIDP_HOST_WINDOW_CONTROLS_H

#include "host/session.h"
#include "host/window/bindings.h"
#include "host/window/layout.h"
#include "host/window/typing.h"

#include <SDL_events.h>

/* A holder is whatever can hold a phone key down: each key of the keyboard, and the mouse. */
enum { MIDP_HOLDER_MOUSE = SDL_NUM_SCANCODES, MIDP_HOLDER_COUNT };

/* Starts as all zero but for the session. */
typedef struct {
    MidpSession *session;
    struct {
        bool holding;
        MidpKey key;
    } holders[MIDP_HOLDER_COUNT];
    int32_t holder_counts[MIDP_KEY_COUNT]; /* a key is down from its first holder to its last */
    MidpTyping typing;
    bool pointer_is_down;
    SDL_Point pointer;
} MidpControls;

/* Sends the phone whatever the event means to it, and returns what is left for the window. */
MidpAction midp_controls_handle(MidpControls *controls, const MidpLayout *layout,
                                const SDL_Event *event);

bool midp_controls_holds(const MidpControls *controls, MidpKey key);

#endif
