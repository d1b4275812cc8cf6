/* Turns the keyboard, the mouse and game controllers into the phone's input, and into actions for
 * the window. */
#ifndef MIDP_HOST_WINDOW_CONTROLS_H
#define MIDP_HOST_WINDOW_CONTROLS_H

#include "host/session/session.h"
#include "host/window/config.h"
#include "host/window/layout.h"

#include <SDL_events.h>

enum { MIDP_MAX_HELD_KEYS = 64, MIDP_MAX_CONTROLLERS = 8 };

typedef struct {
    int32_t source; /* a number for one key of the keyboard, one controller button or the mouse */
    MidpTarget target;
    uint32_t repeat_due; /* in real time */
} MidpHeldKey;

typedef struct {
    SDL_GameController *handle; /* NULL in a free slot. SDL_Quit closes it. */
    uint64_t down;              /* a bit for each button, as bindings.h numbers them */
} MidpController;

/* Starts as all zero but for the session and the config. */
typedef struct {
    MidpSession *session;
    const MidpConfig *config;
    MidpHeldKey held[MIDP_MAX_HELD_KEYS]; /* the latest last */
    int32_t held_count;
    MidpController controllers[MIDP_MAX_CONTROLLERS];
    int32_t controller_count;
    bool has_tried_controllers, can_use_controllers;
    /* A key that went down as a shortcut. That key types nothing until it is released, even if it
     * has opened a text screen and the keyboard repeats it there. */
    SDL_Scancode shortcut_key;
    bool pointer_is_down, lacks_focus;
    SDL_Point pointer;
    /* The controller button that repeats in the menu. Its source is 0 if there is none. */
    int32_t menu_source, menu_button;
    uint32_t menu_repeat_due;
} MidpControls;

/* Sleeps for so many real milliseconds, or until there is an event to handle. It also reads the
 * controllers and repeats held actions, so call it even with no time to spare. */
void midp_controls_wait(MidpControls *controls, int32_t duration);

/* Must see every event. Sends the phone its input, and returns the action for the window. */
MidpAction midp_controls_handle(MidpControls *controls, const MidpLayout *layout,
                                const SDL_Event *event);

typedef struct {
    bool is_there; /* false if the event pressed nothing */
    bool is_repeat;
    MidpHostKey key;
    MidpTarget target; /* that it is bound to */
} MidpPress;

/* In place of midp_controls_handle, while the phone is to get no input. It too must see every
 * event. */
MidpPress midp_controls_take_press(MidpControls *controls, const SDL_Event *event);

/* Lets go of the phone's keys and the pointer. */
void midp_controls_release_all(MidpControls *controls);

/* Presses again all that the user is holding, after rewinding or loading has replaced the phone. */
void midp_controls_resend(MidpControls *controls);

/* Call it before every wait: a rumble that is not renewed ends by itself within a second. */
void midp_controls_rumble(const MidpControls *controls, bool is_on);

bool midp_controls_is_held(const MidpControls *controls, MidpKey key);

/* Real milliseconds until a held action repeats; INT32_MAX if none will. */
int32_t midp_controls_time_to_repeat(const MidpControls *controls, uint32_t now);

#endif
