#include "area.h"

Area area_of(ActorBox box)
{
    return (Area){box.x, box.y, (int64_t)box.x + box.w, (int64_t)box.y + box.h};
}

Area area_moved(Area area, int64_t dx, int64_t dy)
{
    return (Area){area.left + dx, area.top + dy, area.right + dx, area.bottom + dy};
}

Area area_shared(Area a, Area b)
{
    return (Area){greater(a.left, b.left), greater(a.top, b.top), lesser(a.right, b.right),
                  lesser(a.bottom, b.bottom)};
}

Area area_around(Area a, Area b)
{
    return (Area){lesser(a.left, b.left), lesser(a.top, b.top), greater(a.right, b.right),
                  greater(a.bottom, b.bottom)};
}

bool area_is_empty(Area area)
{
    return area.left >= area.right || area.top >= area.bottom;
}

bool share_a_pixel(Area a, Area b)
{
    return !area_is_empty(area_shared(a, b));
}
