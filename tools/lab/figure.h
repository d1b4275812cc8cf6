/* The knight and the bat: pictures with transparent pixels, and the ways to describe them to a
 * collision test. Each fills a square frame, at a whole scale. */
#ifndef LAB_FIGURE_H
#define LAB_FIGURE_H

#include "scene.h"

#include <actor/compound.h>
#include <actor/mask.h>

enum { FIGURE_SIZE = 12, FIGURE_MAX_SCALE = 3, FIGURE_BOXES = 3 };
enum { FIGURE_MASK_WORDS = 2 * FIGURE_SIZE * FIGURE_MAX_SCALE };

/* x and y count from the frame's corner, and lie within it. */
bool figure_has_pixel(Shape figure, int64_t x, int64_t y);

/* These leave out what sticks out, as a game would. */
ActorMargins figure_margins(Shape figure);
ActorCompound figure_compound(Shape figure, ActorBox boxes[FIGURE_BOXES]);

ActorMask figure_mask(Shape figure, uint32_t words[FIGURE_MASK_WORDS]);

#endif
