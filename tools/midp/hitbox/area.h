/* A rectangle by its four sides, which suits a search that moves one side at a time. */
#ifndef HITBOX_AREA_H
#define HITBOX_AREA_H

#include <stdbool.h>
#include <stdint.h>

/* The right and bottom sides lie just past the last pixel. All zeros is an empty one. */
typedef struct {
    int32_t left, top, right, bottom;
} Area;

static inline int32_t least(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t most(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline bool area_is_empty(Area area)
{
    return area.left >= area.right || area.top >= area.bottom;
}

static inline int32_t area_size(Area area)
{
    return area_is_empty(area) ? 0 : (area.right - area.left) * (area.bottom - area.top);
}

static inline bool area_has(Area area, int32_t x, int32_t y)
{
    return x >= area.left && x < area.right && y >= area.top && y < area.bottom;
}

static inline Area area_shared(Area a, Area b)
{
    return (Area){most(a.left, b.left), most(a.top, b.top), least(a.right, b.right),
                  least(a.bottom, b.bottom)};
}

/* The smallest that holds both. */
static inline Area area_around(Area a, Area b)
{
    if (area_is_empty(a) || area_is_empty(b))
        return area_is_empty(a) ? b : a;
    return (Area){least(a.left, b.left), least(a.top, b.top), most(a.right, b.right),
                  most(a.bottom, b.bottom)};
}

#endif
