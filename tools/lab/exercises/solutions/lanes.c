#include "exercise.h"

bool hits_in_its_lane(Box a, Box b, int32_t depth)
{
    if (abs((a.y + a.h) - (b.y + b.h)) >= depth)
        return false;
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}
