#include "exercise.h"

Move push_out(Box a, Box b)
{
    int32_t left = a.x + a.w - b.x, right = b.x + b.w - a.x;
    int32_t up = a.y + a.h - b.y, down = b.y + b.h - a.y;
    if (left <= 0 || right <= 0 || up <= 0 || down <= 0)
        return (Move){0, 0};
    int32_t dx = left < right ? -left : right, dy = up < down ? -up : down;
    return abs(dx) < abs(dy) ? (Move){dx, 0} : (Move){0, dy};
}
