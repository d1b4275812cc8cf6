/* The cases that an answer is tried on. They come in rounds, and a round is every way to put two
 * small shapes near each other. */
#ifndef CHECKER_CASES_H
#define CHECKER_CASES_H

#include "../exercise.h"

/* A point is a box b of size 1. A circle is a box a whose w and h are the radius. */
typedef struct {
    Box a, b;
    Move move;
} Case;

typedef enum {
    FORM_POINT,
    FORM_BOXES,
    FORM_CENTRES,
    FORM_CIRCLE,
    FORM_SHARED,
    FORM_GAP,
    FORM_PUSH,
    FORM_SWEEP,
} Form;

typedef struct {
    int32_t left, top;         /* the lesser x and the lesser y of the two shapes */
    int32_t apart;             /* the most that their x or their y differ */
    int32_t smallest, largest; /* sizes */
    int32_t fastest;           /* the longest move along one axis */
    int32_t run_up;            /* a starts this much further left, and flies far past b */
    /* If it is not 0, the learner gets every number times this. A yes or a no stays the same, so
     * brute force can keep to the small numbers. */
    int32_t scale;
    const char *hint; /* for an answer that has passed the rounds before, and fails this one */
} Round;

typedef struct {
    Case *at; /* smallest first; for the caller to free; NULL if memory ran out */
    int count;
} Cases;

Cases cases_of(const Round *round, Form form);

/* The case as the learner gets it. */
Case case_scaled(Case small, const Round *round);

#endif
