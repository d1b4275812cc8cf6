/* The sweep on edges, for tiles, which may lie beyond the reach of an ActorBox. */
#ifndef ACTOR_SWEEP_EDGES_H
#define ACTOR_SWEEP_EDGES_H

#include "edges.h"

#include <actor/sweep.h>

bool actor_sweep_edges(Edges a, int32_t dx, int32_t dy, Edges b, ActorContact *contact);

#endif
