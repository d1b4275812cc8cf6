/* Cases for any lesson, from a seed. */
#ifndef TESTS_LAB_RANDOM_CASE_H
#define TESTS_LAB_RANDOM_CASE_H

#include "lab/lesson.h"

typedef enum {
    SPREAD_SMALL,      /* round 0, 0, with sizes above 0 */
    SPREAD_WITH_EMPTY, /* the same, but a size may be 0 or less */
    SPREAD_EXTREME,    /* the ends of the ints too */
    SPREAD_COUNT
} Spread;

typedef struct {
    char text[256];
} Numbers;

/* From 0 to count - 1. */
int32_t random_below(uint64_t *seed, int32_t count);

/* The scene is the case as the test takes it. If it has time, `a` also comes and goes, which the
 * numbers do not say. */
Numbers random_case(const Lesson *lesson, const Test *test, uint64_t *seed, Spread spread,
                    Scene *scene);

#endif
