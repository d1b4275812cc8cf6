#include "exercise.h"

bool box_has_point(Box a, int32_t px, int32_t py)
{
    return a.x <= px && px < a.x + a.w && a.y <= py && py < a.y + a.h;
}
