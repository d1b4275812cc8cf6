#include "exercise.h"

static bool has_point(Box a, int32_t px, int32_t py)
{
    return a.x <= px && px < a.x + a.w && a.y <= py && py < a.y + a.h;
}

bool box_has_a_corner_of(Box a, Box b)
{
    int32_t right = b.x + b.w - 1, bottom = b.y + b.h - 1;
    return has_point(a, b.x, b.y) || has_point(a, right, b.y) || has_point(a, b.x, bottom) ||
           has_point(a, right, bottom);
}
