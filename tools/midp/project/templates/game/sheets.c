/* Frames are numbered from 0, from left to right. A step of an animation is a frame, and the
 * milliseconds for which it shows. */
#include "sheets.h"

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* A frame is larger than the figure in it. Its margins, from the left, top, right and bottom,
 * leave the box that collides. */
static const ActorShape hero_shapes[] = {
    {.margins = {3, 2, 3, 0}}, /* standing */
    {.margins = {3, 2, 3, 0}}, /* blinking */
    {.margins = {3, 2, 3, 0}}, /* a long stride */
    {.margins = {3, 1, 3, 0}}, /* a short one */
    {.margins = {3, 2, 3, 2}}, /* in the air, with its feet drawn up */
};

static const ActorAnimation hero_animations[] = {
    [HERO_STAND] = {ACTOR_STEPS({0, 2000}, {1, 150}), .loops = true},
    [HERO_RUN] = {ACTOR_STEPS({2, 100}, {3, 100}), .loops = true},
    [HERO_JUMP] = {ACTOR_STEPS({4, 100})},
};

const ActorSheet hero_sheet = {
    .frame_width = 16,
    .frame_height = 16,
    .frame_count = COUNT(hero_shapes),
    .has_left_frames = true, /* in the second row, since MIDP 1.0 cannot flip a picture */
    .shapes = hero_shapes,
    .animations = hero_animations,
    .animation_count = COUNT(hero_animations),
};

static const ActorAnimation star_animations[] = {
    [STAR_SPIN] = {ACTOR_STEPS({0, 600}, {1, 100}, {2, 100}, {1, 100}), .loops = true},
};

/* It has no shapes, so the whole frame collides. */
const ActorSheet star_sheet = {
    .frame_width = 9,
    .frame_height = 9,
    .frame_count = 3,
    .animations = star_animations,
    .animation_count = COUNT(star_animations),
};
