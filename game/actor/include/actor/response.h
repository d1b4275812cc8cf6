/* After a hit: which side was it, and where does the box go back to? */
#ifndef ACTOR_RESPONSE_H
#define ACTOR_RESPONSE_H

#include <actor/box.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A side of the thing that was hit. A box that falls on a floor hits the floor's TOP. */
typedef enum {
    ACTOR_SIDE_NONE = 0,
    ACTOR_SIDE_LEFT = 1,
    ACTOR_SIDE_RIGHT = 2,
    ACTOR_SIDE_TOP = 4,
    ACTOR_SIDE_BOTTOM = 8,
} ActorSide;

typedef struct {
    ActorSide side; /* of `b`, through which `a` leaves */
    int64_t dx, dy; /* one of them is 0 */
} ActorPush;

/* The shortest move that takes `a` out of `b` and leaves them touching. Of equally short ones it
 * prefers up, down, left, right. The side is NONE, with no move, exactly when actor_box_overlaps
 * is false.
 *
 * It knows only where the boxes are now. A fast box that is more than half way through comes out
 * on the far side; sweep.h knows where it came from. */
ActorPush actor_box_push_out(ActorBox a, ActorBox b);

#ifdef __cplusplus
}
#endif

#endif
