#include "exercise.h"

static int32_t lesser(int32_t first, int32_t second)
{
    return first < second ? first : second;
}

static int32_t greater(int32_t first, int32_t second)
{
    return first > second ? first : second;
}

Box shared_box(Box a, Box b)
{
    int32_t left = greater(a.x, b.x), right = lesser(a.x + a.w, b.x + b.w);
    int32_t top = greater(a.y, b.y), bottom = lesser(a.y + a.h, b.y + b.h);
    if (right <= left || bottom <= top)
        return (Box){0, 0, 0, 0};
    return (Box){left, top, right - left, bottom - top};
}
