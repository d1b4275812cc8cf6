/* A box as its four edges, in 64 bits, so that it can lie anywhere that a sum of int32_t can.
 * `right` and `bottom` are the first pixels outside it. */
#ifndef ACTOR_EDGES_H
#define ACTOR_EDGES_H

#include <actor/sweep.h>

typedef struct {
    int64_t left, top, right, bottom;
} Edges;

static inline int64_t min(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t max(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static inline int64_t clamp(int64_t value, int64_t low, int64_t high)
{
    return max(low, min(value, high));
}

static inline Edges edges_of(ActorBox box)
{
    return (Edges){box.x, box.y, (int64_t)box.x + box.w, (int64_t)box.y + box.h};
}

static inline Edges translated(Edges edges, int64_t dx, int64_t dy)
{
    return (Edges){edges.left + dx, edges.top + dy, edges.right + dx, edges.bottom + dy};
}

static inline bool is_empty(Edges edges)
{
    return edges.left >= edges.right || edges.top >= edges.bottom;
}

/* The part that is in both. It is empty unless they overlap. */
static inline Edges intersection(Edges a, Edges b)
{
    return (Edges){max(a.left, b.left), max(a.top, b.top), min(a.right, b.right),
                   min(a.bottom, b.bottom)};
}

/* The smallest box that holds both. */
static inline Edges bounding_box(Edges a, Edges b)
{
    return (Edges){min(a.left, b.left), min(a.top, b.top), max(a.right, b.right),
                   max(a.bottom, b.bottom)};
}

/* actor_box_sweep on edges, for tiles, which may lie beyond the range of an ActorBox. */
bool actor_sweep_edges(Edges a, int32_t dx, int32_t dy, Edges b, ActorContact *contact);

#endif
