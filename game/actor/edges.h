/* A box as its four edges, in 64 bits, so that it can lie anywhere that a sum of int32_t can.
 * `right` and `bottom` are the first pixels outside it. */
#ifndef ACTOR_EDGES_H
#define ACTOR_EDGES_H

#include <actor/box.h>

typedef struct {
    int64_t left, top, right, bottom;
} Edges;

static inline int64_t smaller(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t larger(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static inline int64_t clamped(int64_t value, int64_t low, int64_t high)
{
    return larger(low, smaller(value, high));
}

static inline Edges edges_of(ActorBox box)
{
    return (Edges){box.x, box.y, (int64_t)box.x + box.w, (int64_t)box.y + box.h};
}

static inline Edges moved(Edges edges, int64_t dx, int64_t dy)
{
    return (Edges){edges.left + dx, edges.top + dy, edges.right + dx, edges.bottom + dy};
}

static inline bool is_empty(Edges edges)
{
    return edges.left >= edges.right || edges.top >= edges.bottom;
}

/* The part that is in both. It is empty unless they overlap. */
static inline Edges shared(Edges a, Edges b)
{
    return (Edges){larger(a.left, b.left), larger(a.top, b.top), smaller(a.right, b.right),
                   smaller(a.bottom, b.bottom)};
}

/* The smallest box that holds both. */
static inline Edges around(Edges a, Edges b)
{
    return (Edges){smaller(a.left, b.left), smaller(a.top, b.top), larger(a.right, b.right),
                   larger(a.bottom, b.bottom)};
}

#endif
