/* The way from this library to the window's collision overlay. */
#ifndef ACTOR_OVERLAY_LISTENER_H
#define ACTOR_OVERLAY_LISTENER_H

#include <actor/box.h>
#include <midp/overlay.h>

/* A program without a window lacks the variable, whose address is then NULL. */
static inline bool overlay_is_on(void)
{
    return &midp_overlay_listener && midp_overlay_listener && midp_overlay_listener->is_listening;
}

static inline MidpBox for_overlay(ActorBox box)
{
    return (MidpBox){box.x, box.y, box.w, box.h};
}

/* The overlay looks for the frame in the picture, to learn how the game scrolls. */
static inline void tell_overlay_of_frame(ActorBox frame)
{
    if (overlay_is_on())
        midp_overlay_listener->landmark(midp_overlay_listener, for_overlay(frame));
}

#endif
