/* Which boxes a blow is judged on, and by which test. */
#ifndef BRAWLER_REACH_H
#define BRAWLER_REACH_H

#include "fighter.h"

/* In the order in which the star key goes through them. */
typedef enum {
    TEST_CENTRE,
    TEST_EDGE,
    TEST_CORNER,
    TEST_OVERLAP,
    TEST_FRAMES, /* the edge test on whole frames, transparent margins and all */
    TEST_BOXES,  /* the edge test on several boxes; the monsters' blows always use it */
    TEST_COUNT
} BlowTest;

const char *blow_test_name(BlowTest test);

typedef struct {
    ActorBox boxes[MAX_SHAPE_BOXES];
    int32_t count;
} Zone;

/* Where a fighter's blow counts, and where one counts against it. */
Zone reach_of(const Fighter *fighter, BlowTest test);
Zone body_of(const Fighter *fighter, BlowTest test);

bool zones_meet(Zone reach, Zone body, BlowTest test);

#endif
