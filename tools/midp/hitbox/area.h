/* More ways to work with a MidpArea, whose four sides suit a search that moves one at a time. */
#ifndef HITBOX_AREA_H
#define HITBOX_AREA_H

#include "graphics/pixels.h"

static inline int32_t least(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t most(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline int32_t area_size(MidpArea area)
{
    return midp_area_is_empty(area) ? 0 : (area.right - area.left) * (area.bottom - area.top);
}

static inline bool area_has(MidpArea area, int32_t x, int32_t y)
{
    return x >= area.left && x < area.right && y >= area.top && y < area.bottom;
}

static inline MidpArea area_shared(MidpArea a, MidpArea b)
{
    return (MidpArea){most(a.left, b.left), most(a.top, b.top), least(a.right, b.right),
                      least(a.bottom, b.bottom)};
}

/* The smallest that holds both. */
static inline MidpArea area_around(MidpArea a, MidpArea b)
{
    if (midp_area_is_empty(a) || midp_area_is_empty(b))
        return midp_area_is_empty(a) ? b : a;
    return (MidpArea){least(a.left, b.left), least(a.top, b.top), most(a.right, b.right),
                      most(a.bottom, b.bottom)};
}

#endif
