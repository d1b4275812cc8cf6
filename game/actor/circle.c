/* Circles. Each test comes down to whether one point is within some distance of another. */
#include <actor/circle.h>

#include "edges.h"

/* Pythagoras: dx^2 + dy^2 < reach^2. With numbers near 2^32 that sum would overflow even 64 bits,
 * so rule out the far cases first, and then subtract instead of adding. */
static bool is_within(int64_t dx, int64_t dy, int64_t reach)
{
    int64_t across = max(dx, -dx), down = max(dy, -dy);
    if (across >= reach || down >= reach)
        return false;

    uint64_t across_squared = (uint64_t)across * (uint64_t)across;
    uint64_t down_squared = (uint64_t)down * (uint64_t)down;
    uint64_t reach_squared = (uint64_t)reach * (uint64_t)reach;
    return across_squared < reach_squared - down_squared;
}

bool actor_circle_has_point(ActorCircle circle, int32_t px, int32_t py)
{
    return is_within((int64_t)px - circle.x, (int64_t)py - circle.y, circle.radius);
}

bool actor_circle_overlaps(ActorCircle a, ActorCircle b)
{
    if (a.radius <= 0 || b.radius <= 0)
        return false;
    return is_within((int64_t)b.x - a.x, (int64_t)b.y - a.y, (int64_t)a.radius + b.radius);
}

bool actor_circle_overlaps_box(ActorCircle circle, ActorBox box)
{
    Edges edges = edges_of(box);
    if (is_empty(edges))
        return false;
    int64_t nearest_x = clamp(circle.x, edges.left, edges.right);
    int64_t nearest_y = clamp(circle.y, edges.top, edges.bottom);
    return is_within(nearest_x - circle.x, nearest_y - circle.y, circle.radius);
}
