#include "exercise.h"

bool hits_within_margins(Box a, Margins margins, Box b)
{
    int32_t left = a.x + margins.left, right = a.x + a.w - margins.right;
    int32_t top = a.y + margins.top, bottom = a.y + a.h - margins.bottom;
    if (right <= left || bottom <= top)
        return false;
    return left < b.x + b.w && b.x < right && top < b.y + b.h && b.y < bottom;
}
