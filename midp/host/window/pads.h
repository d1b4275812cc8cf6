/* Game controllers: which are plugged in, and which of their buttons are down. */
#ifndef MIDP_HOST_WINDOW_PADS_H
#define MIDP_HOST_WINDOW_PADS_H

#include "host/window/host_keys.h"

#include <SDL_events.h>

enum { MIDP_MAX_PADS = 8 };

/* Starts as all zero. SDL_Quit closes the controllers. */
typedef struct {
    bool has_tried, has_started;
    struct {
        SDL_GameController *controller;
        uint64_t down; /* a bit for each button, as host_keys.h numbers them */
    } places[MIDP_MAX_PADS];
    int32_t count;
} MidpPads;

typedef struct {
    int32_t place;
    uint64_t pressed, released;
} MidpPadChange;

/* Has SDL look for controllers and read them, which queues their events. The first call is slow. */
void midp_pads_poll(MidpPads *pads);

/* Must see every event. A controller that is unplugged releases all that it held. */
MidpPadChange midp_pads_handle(MidpPads *pads, const SDL_Event *event);

/* A rumble that is not renewed ends by itself within a second. */
void midp_pads_rumble(const MidpPads *pads, bool is_on);

#endif
