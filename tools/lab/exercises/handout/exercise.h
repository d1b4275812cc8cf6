/* The types and functions of the exercises. You need not change this file. */
#ifndef EXERCISE_H
#define EXERCISE_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

/* x, y is the top left corner, and y grows downward. A box at x with width w covers the pixels
 * x to x + w - 1. */
typedef struct {
    int32_t x, y, w, h;
} Box;

typedef struct {
    int32_t x, y, radius;
} Circle;

typedef struct {
    int32_t dx, dy;
} Move;

bool box_has_point(Box a, int32_t px, int32_t py);
bool boxes_overlap(Box a, Box b);
bool box_contains(Box a, Box b);
bool centred_boxes_meet(Box a, Box b);
bool circle_overlaps_box(Circle a, Box b);
bool far_boxes_overlap(Box a, Box b);
Box shared_box(Box a, Box b);
int32_t gap_between(Box a, Box b);
Move push_out(Box a, Box b);
bool hits_on_the_way(Box a, Box b, Move move);

enum { EXIT_NOT_WRITTEN = 77 };

/* Tells the checker that there is no answer here yet. */
static inline _Noreturn void not_written_yet(void)
{
    exit(EXIT_NOT_WRITTEN);
}

#endif
