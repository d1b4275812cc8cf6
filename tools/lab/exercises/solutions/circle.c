#include "exercise.h"

static int64_t gap(int32_t centre, int32_t start, int32_t size)
{
    if (centre < start)
        return start - centre;
    return centre > start + size ? centre - (start + size) : 0;
}

bool circle_overlaps_box(Circle a, Box b)
{
    int64_t across = gap(a.x, b.x, b.w), down = gap(a.y, b.y, b.h), radius = a.radius;
    return across * across + down * down < radius * radius;
}
