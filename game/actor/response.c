/* Pushing a box out of another: measure the four ways out, and take the shortest. */
#include <actor/response.h>

#include "edges.h"

ActorPush actor_box_push_out(ActorBox a, ActorBox b)
{
    /* The yes-or-no test decides, so the two can never disagree. */
    if (!actor_box_overlaps(a, b))
        return (ActorPush){ACTOR_SIDE_NONE, 0, 0};

    Edges mover = edges_of(a), wall = edges_of(b);
    int64_t up = mover.bottom - wall.top;
    int64_t down = wall.bottom - mover.top;
    int64_t left = mover.right - wall.left;
    int64_t right = wall.right - mover.left;

    int64_t shortest = min(min(up, down), min(left, right));
    if (up == shortest)
        return (ActorPush){ACTOR_SIDE_TOP, 0, -up};
    if (down == shortest)
        return (ActorPush){ACTOR_SIDE_BOTTOM, 0, down};
    if (left == shortest)
        return (ActorPush){ACTOR_SIDE_LEFT, -left, 0};
    return (ActorPush){ACTOR_SIDE_RIGHT, right, 0};
}
