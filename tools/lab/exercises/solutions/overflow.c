#include "exercise.h"

/* The parameters do the widening. */
static bool spans_overlap(int64_t a, int64_t a_size, int64_t b, int64_t b_size)
{
    return a_size > 0 && b_size > 0 && a < b + b_size && b < a + a_size;
}

bool far_boxes_overlap(Box a, Box b)
{
    return spans_overlap(a.x, a.w, b.x, b.w) && spans_overlap(a.y, a.h, b.y, b.h);
}
