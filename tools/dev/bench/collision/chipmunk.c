/* Chipmunk's two broad phases on their own, without bodies, shapes or a space. */
#include "dev/bench/collision/crowd.h"

#include <chipmunk/chipmunk.h>
#include <stdlib.h>

typedef struct {
    const ActorBox *box;
    const Chipmunk *owner;
} Object;

struct Chipmunk {
    Crowd *crowd;
    Tuning tuning;
    cpSpatialIndex *index;
    Object objects[];
};

/* For Chipmunk, boxes that touch collide, so it is given the last pixel inside each edge. */
static cpBB bounds_of(void *object)
{
    ActorBox box = *((Object *)object)->box;
    return cpBBNew(box.x, box.y, box.x + box.w - 1, box.y + box.h - 1);
}

/* The tree looks a tenth of a unit of time ahead. */
static cpVect velocity_of(void *data)
{
    const Object *object = data;
    const Chipmunk *owner = object->owner;
    Velocity velocity = owner->crowd->velocities[object - owner->objects];
    return cpvmult(cpv(velocity.dx, velocity.dy), 10.0 * owner->tuning.frames_ahead);
}

/* Chipmunk offers candidates. They get the same final test as the grid's. */
static cpCollisionID test_pair(void *a, void *b, cpCollisionID id, void *data)
{
    Crowd *crowd = data;
    const ActorBox *one = ((Object *)a)->box, *other = ((Object *)b)->box;
    if (actor_box_overlaps(*one, *other)) {
        int32_t i = (int32_t)(one - crowd->boxes), j = (int32_t)(other - crowd->boxes);
        crowd_note_pair(crowd, i < j ? i : j, i < j ? j : i);
    }
    return id;
}

Chipmunk *chipmunk_create(Crowd *crowd, Tuning tuning)
{
    Chipmunk *chipmunk = malloc(sizeof *chipmunk + (size_t)crowd->count * sizeof(Object));
    if (!chipmunk)
        return NULL;
    chipmunk->crowd = crowd;
    chipmunk->tuning = tuning;
    int slots = tuning.slots_per_box * crowd->count;
    chipmunk->index = tuning.cell_size ? cpSpaceHashNew(tuning.cell_size, slots, bounds_of, NULL)
                                       : cpBBTreeNew(bounds_of, NULL);
    if (tuning.frames_ahead)
        cpBBTreeSetVelocityFunc(chipmunk->index, velocity_of);
    for (int32_t i = 0; i < crowd->count; i++) {
        chipmunk->objects[i] = (Object){&crowd->boxes[i], chipmunk};
        cpSpatialIndexInsert(chipmunk->index, &chipmunk->objects[i], (cpHashValue)i);
    }
    if (!tuning.cell_size)
        cpBBTreeOptimize(chipmunk->index);
    return chipmunk;
}

void chipmunk_free(Chipmunk *chipmunk)
{
    if (chipmunk)
        cpSpatialIndexFree(chipmunk->index);
    free(chipmunk);
}

void chipmunk_find_pairs(Chipmunk *chipmunk)
{
    cpSpatialIndexReindexQuery(chipmunk->index, test_pair, chipmunk->crowd);
}
