/* The oracle for moves: step through the move in tiny frames, and test each for an overlap.
 *
 * A move by dx, dy is cut into 2 * |dx| * |dy| steps, and each pixel into as many parts. Edges then
 * line up only on even frames, so the odd frames show all that happens in between. */
#ifndef TESTS_ACTOR_SWEEP_ORACLE_H
#define TESTS_ACTOR_SWEEP_ORACLE_H

#include "actor/cases.h"

#include <actor/sweep.h>

#define MOVE_FORMAT BOX_FORMAT " by %d, %d"
#define MOVE_FIELDS(move) BOX_FIELDS((move).box), (move).dx, (move).dy

typedef struct {
    ActorBox box;
    int32_t dx, dy;
} Move;

typedef struct {
    bool is_hit;
    Wide frame, steps; /* the time is frame / steps */
    ActorSide side;
    bool is_corner;
    int32_t dx, dy;
} Observation;

/* Looks at every frame, so the move must be short. */
Observation oracle_every_frame(Move move, WideBox wall);

/* For a move of any length: looks only at the first frame, and just after edges line up. */
Observation oracle_key_frames(Move move, WideBox wall);

/* Whether a sweep's answer is what was seen. */
bool oracle_agrees(Observation seen, bool is_hit, ActorContact contact);

/* A move that at some time about touches the wall, or about ends there. */
Move roll_move_at(Dice *dice, WideBox wall);

#endif
