/* The computer's keyboard as a typewriter, for as long as a text field has the phone's focus. */
#ifndef MIDP_HOST_WINDOW_TYPING_H
#define MIDP_HOST_WINDOW_TYPING_H

#include "host/session.h"

#include <SDL_events.h>

/* Starts as all zero. */
typedef struct {
    /* A key that went down as a shortcut. It types nothing until it is up, even if it has opened a
     * text screen and the keyboard repeats it there. */
    SDL_Scancode muted_key;
} MidpTyping;

/* Must see every event. Returns whether it took this one, which is then no shortcut. */
bool midp_typing_handle(MidpTyping *typing, MidpSession *session, const SDL_Event *event);

/* The text that the key press being handled has typed, or "". `next` holds it. */
const char *midp_typing_peek(SDL_Event *next);

#endif
