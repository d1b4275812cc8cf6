#include "dev/bench/collision/crowd.h"

#include <stdlib.h>

enum { PIXELS_PER_BOX = 40 * 40, TOP_SPEED = 2 };

static int32_t random_in(uint64_t *seed, int32_t low, int32_t high)
{
    *seed = *seed * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return low + (int32_t)(*seed >> 33) % (high - low + 1);
}

ActorBox random_box(uint64_t *seed, int32_t world_size)
{
    ActorBox box;
    box.x = random_in(seed, 0, world_size - 1);
    box.y = random_in(seed, 0, world_size - 1);
    box.w = random_in(seed, 8, 24);
    box.h = random_in(seed, 8, 24);
    return box;
}

bool crowd_create(Crowd *crowd, int32_t count)
{
    *crowd = (Crowd){.count = count,
                     .boxes = calloc((size_t)count, sizeof *crowd->boxes),
                     .velocities = calloc((size_t)count, sizeof *crowd->velocities)};
    if (!crowd->boxes || !crowd->velocities)
        return false;
    while (crowd->world_size * crowd->world_size < count * PIXELS_PER_BOX)
        crowd->world_size++;
    uint64_t seed = 1;
    for (int32_t i = 0; i < count; i++) {
        crowd->boxes[i] = random_box(&seed, crowd->world_size);
        crowd->velocities[i].dx = random_in(&seed, -TOP_SPEED, TOP_SPEED);
        crowd->velocities[i].dy = random_in(&seed, -TOP_SPEED, TOP_SPEED);
    }
    return true;
}

void crowd_free(Crowd *crowd)
{
    free(crowd->boxes);
    free(crowd->velocities);
}

static void bounce(int32_t *position, int32_t *speed, int32_t world_size)
{
    if (*position + *speed < 0 || *position + *speed >= world_size)
        *speed = -*speed;
    *position += *speed;
}

void crowd_move(Crowd *crowd)
{
    for (int32_t i = 0; i < crowd->count; i++) {
        bounce(&crowd->boxes[i].x, &crowd->velocities[i].dx, crowd->world_size);
        bounce(&crowd->boxes[i].y, &crowd->velocities[i].dy, crowd->world_size);
    }
}

/* The pair is scrambled before it is added, so that two mistakes do not cancel out. */
void crowd_note_pair(void *data, int32_t first, int32_t second)
{
    Crowd *crowd = data;
    uint64_t mixed = ((uint64_t)first << 32 | (uint64_t)second) * UINT64_C(0x9e3779b97f4a7c15);
    crowd->checksum += (mixed ^ mixed >> 29) * UINT64_C(0xbf58476d1ce4e5b9);
    crowd->pairs++;
}
