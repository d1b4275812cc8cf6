/* The lab on a phone with no window, and a learner at it. Whatever a test does here, it fails if
 * the lab draws text that leaves its panel or runs into other text. */
#ifndef TESTS_LAB_VISIT_H
#define TESTS_LAB_VISIT_H

#include "lab/lab.h"
#include "support/rig.h"

enum { MAX_TEXTS = 256 };

typedef struct {
    MidpPhone *phone;
    Lab *lab;
    char text[16384]; /* of the latest frame, a line for each string */
    ActorBox places[MAX_TEXTS];
    int32_t text_count;

    LabStart start;
    MidpMidletDescriptor midlet;
} Visit;

/* NULL numbers give the lesson's own case. */
Visit *visit_open(const char *lesson, const char *numbers);
void visit_close(Visit *visit);

void visit_tap(Visit *visit, MidpKey key);

/* These count from the corner of the stage. */
void visit_point(Visit *visit, MidpInputKind kind, int32_t x, int32_t y);
/* From the middle of `from`, by so many of the stage's cells. */
void visit_drag(Visit *visit, ActorBox from, int32_t columns, int32_t rows);
uint32_t visit_color(const Visit *visit, int32_t x, int32_t y);

Outcome visit_outcome(const Visit *visit);

/* From 0 to count - 1. */
int32_t random_below(uint64_t *seed, int32_t count);

#endif
