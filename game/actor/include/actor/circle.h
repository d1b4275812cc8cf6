/* Circles, without a square root: compare the squares of the distances instead.
 *
 * These are true circles, not sets of pixels. The centre is a corner between pixels, so a radius of
 * 5 just fits in a box of 10 by 10. A radius of 0 or less hits nothing. */
#ifndef ACTOR_CIRCLE_H
#define ACTOR_CIRCLE_H

#include <actor/box.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    int32_t x, y, radius;
} ActorCircle;

/* The point is inside the circle, and not on its edge. */
bool actor_circle_has_point(ActorCircle circle, int32_t px, int32_t py);

/* The centres are closer than the sum of the radii. */
bool actor_circle_overlaps(ActorCircle a, ActorCircle b);

/* The circle has the point of the box that is nearest to its centre. */
bool actor_circle_overlaps_box(ActorCircle circle, ActorBox box);

#ifdef __cplusplus
}
#endif

#endif
