/* Turns the keyboard, the mouse and game controllers into the phone's input, and into actions for
 * the window. */
#ifndef MIDP_HOST_WINDOW_CONTROLS_H
#define MIDP_HOST_WINDOW_CONTROLS_H

#include "host/window/config.h"
#include "host/window/holds.h"
#include "host/window/layout.h"
#include "host/window/pads.h"
#include "host/window/typing.h"

/* Starts as all zero but for the session and the config. */
typedef struct {
    MidpSession *session;
    const MidpConfig *config;
    MidpHolds holds;
    MidpPads pads;
    MidpTyping typing;
    bool pointer_is_down, lacks_focus;
    SDL_Point pointer;
} MidpControls;

/* Sleeps for so many real milliseconds, or until there is an event to handle. It also reads the
 * controllers and repeats held actions, so call it even with no time to spare. */
void midp_controls_wait(MidpControls *controls, int32_t duration);

/* Sends the phone whatever the event means to it, and returns what is left for the window. */
MidpAction midp_controls_handle(MidpControls *controls, const MidpLayout *layout,
                                const SDL_Event *event);

/* Presses all that the user is holding, for a session whose phone has been replaced. */
void midp_controls_resend(MidpControls *controls);

/* Call it once for every wait. */
void midp_controls_rumble(const MidpControls *controls, bool is_on);

bool midp_controls_holds(const MidpControls *controls, MidpKey key);

#endif
