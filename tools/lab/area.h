/* Rectangles and numbers in 64 bits, where no sum of int32_t overflows. The library has the like in
 * its edges.h, but the truth that judges the library must share no code with it. */
#ifndef LAB_AREA_H
#define LAB_AREA_H

#include <actor/box.h>

/* `right` and `bottom` are the first pixels outside. */
typedef struct {
    int64_t left, top, right, bottom;
} Area;

static inline int64_t lesser(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t greater(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static inline int64_t magnitude(int64_t value)
{
    return greater(value, -value);
}

static inline int64_t limited(int64_t value, int64_t low, int64_t high)
{
    return greater(low, lesser(value, high));
}

static inline int32_t narrowed(int64_t value)
{
    return (int32_t)limited(value, INT32_MIN, INT32_MAX);
}

Area area_of(ActorBox box);
Area area_moved(Area area, int64_t dx, int64_t dy);
Area area_shared(Area a, Area b);
Area area_around(Area a, Area b);
bool area_is_empty(Area area);
bool share_a_pixel(Area a, Area b);

#endif
