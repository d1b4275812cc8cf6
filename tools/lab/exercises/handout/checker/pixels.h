/* What the right answers are made of. They come from looking at pixels, and not from the formulas
 * that a learner is to find. All of it is in 64-bit integers, and so is exact. */
#ifndef CHECKER_PIXELS_H
#define CHECKER_PIXELS_H

#include "../exercise.h"

/* `right` and `bottom` are the first pixels outside. */
typedef struct {
    int64_t left, top, right, bottom;
} Area;

int64_t lesser(int64_t first, int64_t second);
int64_t greater(int64_t first, int64_t second);
int64_t clamped(int64_t value, int64_t low, int64_t high);

Area area_of(Box box);
bool areas_meet(Area a, Area b);

bool covers(Box box, int64_t x, int64_t y);
bool share_a_pixel(Box a, Box b);
/* How many of the four corner pixels of b are in a. */
int corners_covered(Box a, Box b);

Box box_moved(Box box, Move move);
Box box_grown(Box box, int32_t margin);
Box box_within(Box box, Margins margins);
int64_t move_length(Move move);

/* The fewest steps after which `is_far_enough` holds. It has to hold for all larger numbers too. */
int32_t fewest_steps(bool (*is_far_enough)(const void *question, int32_t steps),
                     const void *question);

#endif
