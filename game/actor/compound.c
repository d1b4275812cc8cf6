/* Shrunk boxes, and figures of several boxes behind one bounding box. */
#include <actor/compound.h>

#include "edges.h"

static int32_t clamp_start(int64_t start)
{
    return (int32_t)clamp(start, INT32_MIN, INT32_MAX);
}

/* A span that starts beyond int32_t is lost. Moving it back would give it pixels it never had. */
static int32_t clamp_size(int64_t start, int64_t end)
{
    return start > INT32_MAX ? 0 : (int32_t)clamp(end - clamp_start(start), 0, INT32_MAX);
}

ActorBox actor_box_shrunk(ActorBox box, ActorMargins margins)
{
    Edges edges = edges_of(box);
    int64_t left = edges.left + margins.left, right = edges.right - margins.right;
    int64_t top = edges.top + margins.top, bottom = edges.bottom - margins.bottom;
    return (ActorBox){clamp_start(left), clamp_start(top), clamp_size(left, right),
                      clamp_size(top, bottom)};
}

ActorCompound actor_compound(const ActorBox *boxes, int32_t count)
{
    Edges bounds = {0, 0, 0, 0};
    for (int32_t index = 0; index < count; index++) {
        Edges box = edges_of(boxes[index]);
        if (!is_empty(box))
            bounds = is_empty(bounds) ? box : bounding_box(bounds, box);
    }
    return (ActorCompound){boxes, count, bounds.left, bounds.top, bounds.right, bounds.bottom};
}

static Edges bounds_at(const ActorCompound *figure, int32_t x, int32_t y)
{
    return translated((Edges){figure->left, figure->top, figure->right, figure->bottom}, x, y);
}

static bool edges_overlap(Edges a, Edges b)
{
    Edges both = intersection(a, b);
    return both.left < both.right && both.top < both.bottom;
}

bool actor_compound_overlaps(const ActorCompound *a, int32_t ax, int32_t ay, const ActorCompound *b,
                             int32_t bx, int32_t by)
{
    if (!edges_overlap(bounds_at(a, ax, ay), bounds_at(b, bx, by)))
        return false;

    for (int32_t a_index = 0; a_index < a->count; a_index++) {
        Edges a_box = translated(edges_of(a->boxes[a_index]), ax, ay);
        for (int32_t b_index = 0; b_index < b->count; b_index++) {
            Edges b_box = translated(edges_of(b->boxes[b_index]), bx, by);
            if (edges_overlap(a_box, b_box))
                return true;
        }
    }
    return false;
}
