#include "exercise.h"

bool box_contains(Box a, Box b)
{
    return a.x <= b.x && b.x + b.w <= a.x + a.w && a.y <= b.y && b.y + b.h <= a.y + a.h;
}
