/* Each test names the edges, then compares them. The edges are 64-bit numbers, because x + w need
 * not fit in 32 bits, and a sum that overflows would put the right edge far to the left. */
#include <actor/box.h>

/* The point is 64-bit too, so that the corner test can pass it a far corner. */
static bool has_point(ActorBox a, int64_t px, int64_t py)
{
    int64_t left = a.x, right = left + a.w;
    int64_t top = a.y, bottom = top + a.h;

    bool within_width = left <= px && px <= right;
    bool within_height = top <= py && py <= bottom;
    return within_width && within_height;
}

bool actor_box_has_point(ActorBox a, int32_t px, int32_t py)
{
    return has_point(a, px, py);
}

bool actor_box_hits_corners(ActorBox a, ActorBox b)
{
    int64_t b_left = b.x, b_right = b_left + b.w;
    int64_t b_top = b.y, b_bottom = b_top + b.h;

    bool has_top_left = has_point(a, b_left, b_top);
    bool has_top_right = has_point(a, b_right, b_top);
    bool has_bottom_left = has_point(a, b_left, b_bottom);
    bool has_bottom_right = has_point(a, b_right, b_bottom);
    return has_top_left || has_top_right || has_bottom_left || has_bottom_right;
}

/* There are many ways to hit but only four to miss, so look for those. */
bool actor_box_hits_edges(ActorBox a, ActorBox b)
{
    int64_t a_left = a.x, a_right = a_left + a.w;
    int64_t a_top = a.y, a_bottom = a_top + a.h;
    int64_t b_left = b.x, b_right = b_left + b.w;
    int64_t b_top = b.y, b_bottom = b_top + b.h;

    bool b_is_above = b_bottom < a_top;
    bool b_is_below = b_top > a_bottom;
    bool b_is_left = b_right < a_left;
    bool b_is_right = b_left > a_right;
    return !(b_is_above || b_is_below || b_is_left || b_is_right);
}

/* An edge lies at x - w / 2, but integer division would lose the half of an odd width. So count
 * in half pixels: twice that edge is 2 * x - w, and doubling both sides changes no comparison. */
bool actor_box_hits_centres(ActorBox a, ActorBox b)
{
    int64_t a_left = 2 * (int64_t)a.x - a.w, a_right = 2 * (int64_t)a.x + a.w;
    int64_t a_top = 2 * (int64_t)a.y - a.h, a_bottom = 2 * (int64_t)a.y + a.h;
    int64_t b_left = 2 * (int64_t)b.x - b.w, b_right = 2 * (int64_t)b.x + b.w;
    int64_t b_top = 2 * (int64_t)b.y - b.h, b_bottom = 2 * (int64_t)b.y + b.h;

    bool b_is_above = b_bottom < a_top;
    bool b_is_below = b_top > a_bottom;
    bool b_is_left = b_right < a_left;
    bool b_is_right = b_left > a_right;
    return !(b_is_above || b_is_below || b_is_left || b_is_right);
}

static int64_t max(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static int64_t min(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

/* What the boxes share begins at the later start and ends at the earlier end. Here an end is the
 * first pixel outside, so equal edges are a miss, and an empty box needs no test of its own.
 *
 * `&` gives the same answer as `&&`, but never stops early. That leaves the processor no branch to
 * guess, and a wrong guess costs more than all of the comparisons. */
bool actor_box_overlaps(ActorBox a, ActorBox b)
{
    int64_t a_left = a.x, a_right = a_left + a.w;
    int64_t a_top = a.y, a_bottom = a_top + a.h;
    int64_t b_left = b.x, b_right = b_left + b.w;
    int64_t b_top = b.y, b_bottom = b_top + b.h;

    int64_t shared_left = max(a_left, b_left);
    int64_t shared_right = min(a_right, b_right);
    int64_t shared_top = max(a_top, b_top);
    int64_t shared_bottom = min(a_bottom, b_bottom);

    bool share_a_column = shared_left < shared_right;
    bool share_a_row = shared_top < shared_bottom;
    return share_a_column & share_a_row;
}

ActorBox actor_box_centred(ActorBox box)
{
    box.x = (int32_t)((int64_t)box.x + box.w / 2);
    box.y = (int32_t)((int64_t)box.y + box.h / 2);
    return box;
}
