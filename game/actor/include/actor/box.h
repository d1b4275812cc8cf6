/* Do two boxes collide? Five answers, in integers. This header and box.c need nothing else.
 *
 * A box at x with width w covers the pixels x to x + w - 1. The four classic tests let it reach
 * to x + w, one pixel further, so for them boxes that only touch collide:
 *
 *     aaabbb     the classic tests: a hit
 *     aaabbb     actor_box_overlaps: a miss, because no pixel is in both
 *
 * They keep this and their other faults, because ported games depend on them. In new code, use
 * actor_box_overlaps. Every test is right for every int32_t: no sum overflows. */
#ifndef ACTOR_BOX_H
#define ACTOR_BOX_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* x, y is the top left corner, and y grows downward. */
typedef struct {
    int32_t x, y, w, h;
} ActorBox;

/* Any of the tests of two boxes below. */
typedef bool (*ActorBoxTest)(ActorBox a, ActorBox b);

/* The point test: the point is inside `a`, or on any of its four edges. */
bool actor_box_has_point(ActorBox a, int32_t px, int32_t py);

/* The corner test: `a` has at least one of the corners of `b`. The order matters, and it misses
 * three kinds of overlap:
 *
 *        bbbb       bbbbbb         bb
 *     aaaaabb       bbaabb       aaaaaa
 *        bbbb       bbbbbb         bb
 *     a pokes in    a is inside  a cross */
bool actor_box_hits_corners(ActorBox a, ActorBox b);

/* The edge test: a hit, unless `b` lies wholly above, below, left or right of `a`. */
bool actor_box_hits_edges(ActorBox a, ActorBox b);

/* The centre test: the edge test for boxes whose x, y is their CENTRE. An odd size reaches half a
 * pixel each way. Handed top left corners, it is wrong whenever the sizes differ. */
bool actor_box_hits_centres(ActorBox a, ActorBox b);

/* The boxes share a pixel. A box whose w or h is 0 or less has none, and hits nothing. */
bool actor_box_overlaps(ActorBox a, ActorBox b);

/* The box as the centre test wants it: with x, y moved from the corner to the centre. The half
 * pixel of an odd size is dropped, and a centre beyond int32_t wraps around, as in Java. */
ActorBox actor_box_centred(ActorBox box);

#ifdef __cplusplus
}
#endif

#endif
