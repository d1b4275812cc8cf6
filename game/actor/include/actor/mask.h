/* Collision by pixels, which is what Sprite later did for you.
 *
 * A MIDP 1.0 game could not read an image's pixels, so it carried a mask that was prepared in
 * advance (`midp hitbox --mask` writes one). A row is a run of bits, and one AND compares 32
 * pixels at once:
 *
 *     ..####..   00111100
 *     .....###   00000111
 *                00000100   not 0: a hit */
#ifndef ACTOR_MASK_H
#define ACTOR_MASK_H

#include <actor/box.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Each row begins a new word, and has (width + 31) / 32 of them. The highest bit is the leftmost
 * pixel, so a binary number looks like its row. Bits past the width are ignored. */
typedef struct {
    int32_t width, height;
    const uint32_t *words;
} ActorMask;

/* x and y count from the mask's top left corner. Outside it there is nothing. */
bool actor_mask_has_pixel(const ActorMask *mask, int32_t x, int32_t y);

/* Whether the masks, with their top left corners at ax, ay and bx, by, share a pixel. */
bool actor_mask_overlaps(const ActorMask *a, int32_t ax, int32_t ay, const ActorMask *b, int32_t bx,
                         int32_t by);

/* Whether the mask, with its top left corner at x, y, has a pixel in the box. */
bool actor_mask_overlaps_box(const ActorMask *mask, int32_t x, int32_t y, ActorBox box);

#ifdef __cplusplus
}
#endif

#endif
