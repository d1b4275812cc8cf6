/* Seen along one axis, a moving box overlaps the other from one time until a later one. The boxes
 * hit if there is a time at which they overlap along both axes:
 *
 *     x    ....|=========|.......
 *     y    ........|==========|..
 *                  ^ the later entry comes before the earlier exit: a hit */
#include <actor/sweep.h>

#include "edges.h"

typedef struct {
    ActorTime entry, exit;
} Span;

/* a/b < c/d is a * d < c * b, since the denominators are positive. Nothing is divided, so nothing
 * is rounded. */
bool actor_time_is_before(ActorTime a, ActorTime b)
{
    return a.numerator * b.denominator < b.numerator * a.denominator;
}

/* Outside the move it matters only whether a time is before it or after it. Cutting such times
 * short keeps the products above within 64 bits. */
static ActorTime time_to_cover(int64_t distance, int64_t speed)
{
    return (ActorTime){clamp(distance, -1, speed + 1), speed};
}

static Span span_of(int64_t a_start, int64_t a_end, int64_t move, int64_t b_start, int64_t b_end)
{
    if (move > 0)
        return (Span){time_to_cover(b_start - a_end, move), time_to_cover(b_end - a_start, move)};
    if (move < 0)
        return (Span){time_to_cover(a_start - b_end, -move), time_to_cover(a_end - b_start, -move)};

    /* Standing still along this axis, they overlap always or never. No need to divide by zero. */
    const ActorTime before = {-1, 1}, after = {2, 1};
    bool overlaps = a_start < b_end && b_start < a_end;
    return overlaps ? (Span){before, after} : (Span){after, before};
}

static ActorContact contact_at(Span x, Span y, int32_t dx, int32_t dy)
{
    bool x_is_last = actor_time_is_before(y.entry, x.entry);
    ActorContact contact = {.time = x_is_last ? x.entry : y.entry};
    if (contact.time.numerator < 0)
        return (ActorContact){.time = {0, 1}, .side = ACTOR_SIDE_NONE};

    if (x_is_last)
        contact.side = dx > 0 ? ACTOR_SIDE_LEFT : ACTOR_SIDE_RIGHT;
    else
        contact.side = dy > 0 ? ACTOR_SIDE_TOP : ACTOR_SIDE_BOTTOM;
    contact.is_corner = !x_is_last && !actor_time_is_before(x.entry, y.entry);
    /* Exact along the axis of the hit. Along the other, division rounds toward the start. */
    contact.dx = (int32_t)(dx * contact.time.numerator / contact.time.denominator);
    contact.dy = (int32_t)(dy * contact.time.numerator / contact.time.denominator);
    return contact;
}

bool actor_sweep_edges(Edges a, int32_t dx, int32_t dy, Edges b, ActorContact *contact)
{
    if (is_empty(a) || is_empty(b))
        return false;
    Span x = span_of(a.left, a.right, dx, b.left, b.right);
    Span y = span_of(a.top, a.bottom, dy, b.top, b.bottom);
    ActorTime entry = actor_time_is_before(x.entry, y.entry) ? y.entry : x.entry;
    ActorTime exit = actor_time_is_before(x.exit, y.exit) ? x.exit : y.exit;

    bool ever_overlap = actor_time_is_before(entry, exit);
    bool begins_in_time = entry.numerator < entry.denominator;
    bool ends_after_start = exit.numerator > 0;
    bool hits = ever_overlap && begins_in_time && ends_after_start;
    if (hits && contact)
        *contact = contact_at(x, y, dx, dy);
    return hits;
}

bool actor_box_sweep(ActorBox a, int32_t dx, int32_t dy, ActorBox b, ActorContact *contact)
{
    return actor_sweep_edges(edges_of(a), dx, dy, edges_of(b), contact);
}
