/* Boxes that bounce around a square world, and the ways of finding which of them overlap. */
#ifndef BENCH_COLLISION_CROWD_H
#define BENCH_COLLISION_CROWD_H

#include <actor/box.h>

typedef struct {
    int32_t dx, dy;
} Velocity;

/* Every contender has its own copy of the same crowd. */
typedef struct {
    int32_t count, world_size;
    ActorBox *boxes;
    Velocity *velocities;
    uint64_t pairs, checksum; /* of all the pairs so far, in whatever order they came */
} Crowd;

/* False if memory runs out. Free it either way. */
bool crowd_create(Crowd *crowd, int32_t count);
void crowd_free(Crowd *crowd);
void crowd_move(Crowd *crowd);
void crowd_note_pair(void *data, int32_t first, int32_t second); /* `data` is the crowd */

/* A box of 8 to 24 pixels, with its corner in a square of `world_size`. */
ActorBox random_box(uint64_t *seed, int32_t world_size);

/* With a cell size, Chipmunk's spatial hash; without, its tree. */
typedef struct {
    int cell_size, slots_per_box;
    int frames_ahead; /* how far the tree stretches a box along its path, to refile it less often */
} Tuning;

typedef struct Chipmunk Chipmunk;

Chipmunk *chipmunk_create(Crowd *crowd, Tuning tuning);
void chipmunk_free(Chipmunk *chipmunk);
void chipmunk_find_pairs(Chipmunk *chipmunk);

/* The topic's two tables. */
bool bench_one_test(void);
bool bench_all_pairs(void);

#endif
