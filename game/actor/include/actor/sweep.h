/* Testing a whole move, so that a fast bullet cannot jump over a thin wall.
 *
 *     aa       |       aa      before and after the move there is no overlap,
 *     aa.....aa|               but 7/16 of the way there is a hit
 *
 * A time is a fraction of the move, from 0 to 1. It is kept as two integers, and is exact. */
#ifndef ACTOR_SWEEP_H
#define ACTOR_SWEEP_H

#include <actor/response.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Not reduced. The denominator is from 1 to 2^31, and the numerator is no larger. */
typedef struct {
    int64_t numerator, denominator;
} ActorTime;

bool actor_time_is_before(ActorTime a, ActorTime b);

typedef struct {
    ActorTime time; /* when they touch, on the way to overlapping */
    /* The side of `b` that was hit. A corner that meets a corner exactly counts as TOP or BOTTOM.
     * NONE if the boxes overlapped from the start; the time is then 0. */
    ActorSide side;
    bool is_corner;
    /* How far `a` can move before the hit, in whole pixels. It is never backwards. */
    int32_t dx, dy;
} ActorContact;

/* Whether `a` overlaps `b` at any time on a straight move by dx, dy. Sliding along `b`, brushing
 * its corner, and ending up touching it are not hits. With no move it is actor_box_overlaps.
 * If both move, pass the difference of their moves.
 *
 * `contact` may be NULL, and is written only for a hit. */
bool actor_box_sweep(ActorBox a, int32_t dx, int32_t dy, ActorBox b, ActorContact *contact);

#ifdef __cplusplus
}
#endif

#endif
