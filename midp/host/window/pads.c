#include "host/window/pads.h"

#include <SDL.h>

enum {
    /* A stick presses at half of its travel. It lets go nearer the middle, so that a thumb that
     * trembles on the edge does not drum on the key. */
    PRESS_DISTANCE = SDL_JOYSTICK_AXIS_MAX / 2,
    RELEASE_DISTANCE = SDL_JOYSTICK_AXIS_MAX / 3,
    RUMBLE_STRENGTH = 0xA000,
    RUMBLE_TIME = 1000,
};

_Static_assert(MIDP_BUTTON_COUNT <= 64, "a button needs a bit");

void midp_pads_poll(MidpPads *pads)
{
    if (!pads->has_tried) {
        /* Otherwise SDL wakes every millisecond for as long as any joystick is plugged in. */
        SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
        pads->has_started = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
        pads->has_tried = true;
    }
    if (pads->has_started)
        SDL_GameControllerUpdate();
}

/* MIDP_MAX_PADS if it has none. NULL finds a free place. */
static int32_t place_of(const MidpPads *pads, const SDL_GameController *controller)
{
    int32_t place = 0;
    while (place < MIDP_MAX_PADS && pads->places[place].controller != controller)
        place++;
    return place;
}

/* SDL may announce one controller twice. */
static void plug_in(MidpPads *pads, int device)
{
    int32_t place = place_of(pads, NULL);
    SDL_GameController *controller = place < MIDP_MAX_PADS ? SDL_GameControllerOpen(device) : NULL;
    if (controller && place_of(pads, controller) < MIDP_MAX_PADS) {
        SDL_GameControllerClose(controller);
    } else if (controller) {
        pads->places[place].controller = controller;
        pads->count++;
    }
}

static void unplug(MidpPads *pads, int32_t place)
{
    SDL_GameControllerClose(pads->places[place].controller);
    pads->places[place].controller = NULL;
    pads->count--;
}

static uint64_t with_button(uint64_t down, int32_t button, bool is_down)
{
    uint64_t bit = UINT64_C(1) << button;
    return is_down ? down | bit : down & ~bit;
}

static uint64_t with_axis(uint64_t down, const SDL_ControllerAxisEvent *event)
{
    for (int32_t is_positive = 0; is_positive < 2; is_positive++) {
        int32_t button = MIDP_AXIS_BUTTON(event->axis, is_positive);
        int32_t needed = down >> button & 1 ? RELEASE_DISTANCE : PRESS_DISTANCE;
        down = with_button(down, button, (is_positive ? event->value : -event->value) > needed);
    }
    return down;
}

MidpPadChange midp_pads_handle(MidpPads *pads, const SDL_Event *event)
{
    if (event->type == SDL_CONTROLLERDEVICEADDED)
        plug_in(pads, event->cdevice.which);
    bool is_button =
        event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP;
    bool is_axis = event->type == SDL_CONTROLLERAXISMOTION;
    if (!is_button && !is_axis && event->type != SDL_CONTROLLERDEVICEREMOVED)
        return (MidpPadChange){0};
    /* All three kinds begin alike. */
    const SDL_GameController *controller = SDL_GameControllerFromInstanceID(event->cdevice.which);
    int32_t place = place_of(pads, controller);
    if (!controller || place == MIDP_MAX_PADS)
        return (MidpPadChange){0};

    uint64_t before = pads->places[place].down, down = 0;
    if (is_button) /* a later SDL may know more buttons */
        down = event->cbutton.button < SDL_CONTROLLER_BUTTON_MAX
                   ? with_button(before, event->cbutton.button, event->cbutton.state)
                   : before;
    else if (is_axis)
        down = with_axis(before, &event->caxis);
    else
        unplug(pads, place);
    pads->places[place].down = down;
    return (MidpPadChange){place, down & ~before, before & ~down};
}

void midp_pads_rumble(const MidpPads *pads, bool is_on)
{
    uint16_t strength = is_on ? RUMBLE_STRENGTH : 0;
    for (int32_t place = 0; place < MIDP_MAX_PADS; place++)
        if (pads->places[place].controller)
            SDL_GameControllerRumble(pads->places[place].controller, strength, strength,
                                     RUMBLE_TIME);
}
