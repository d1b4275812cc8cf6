/* All of the collision tests. They need nothing but C: no phone, no SDL, no floating point.
 *
 * Apart from the four classic tests of box.h, they agree on what a hit is:
 *
 * - Shapes that only touch do not collide.
 * - A shape of no size hits nothing.
 * - Every int32_t has its right answer, and no test allocates. */
#ifndef ACTOR_COLLISION_H
#define ACTOR_COLLISION_H

#include <actor/box.h>
#include <actor/circle.h>
#include <actor/compound.h>
#include <actor/grid.h>
#include <actor/mask.h>
#include <actor/response.h>
#include <actor/sweep.h>
#include <actor/tiles.h>

#endif
