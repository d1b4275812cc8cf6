/* The lab shows these functions as they stand, so their lines are short. */
#include "examples.h"

#include "scene.h"

#include <stdlib.h>

/* clang-format off */
bool naive_corners_both_ways(ActorBox a, ActorBox b)
{
    bool a_has_a_corner_of_b = actor_box_hits_corners(a, b);
    bool b_has_a_corner_of_a = actor_box_hits_corners(b, a);
    return a_has_a_corner_of_b || b_has_a_corner_of_a;
}

bool naive_halved_centres(ActorBox a, ActorBox b)
{
    /* 5 / 2 is 2: an odd size loses half a pixel. */
    int64_t a_across = a.w / 2, a_down = a.h / 2;
    int64_t b_across = b.w / 2, b_down = b.h / 2;

    bool b_is_above = b.y + b_down < a.y - a_down;
    bool b_is_below = b.y - b_down > a.y + a_down;
    bool b_is_left = b.x + b_across < a.x - a_across;
    bool b_is_right = b.x - b_across > a.x + a_across;
    return !(b_is_above || b_is_below || b_is_left || b_is_right);
}

bool hits_in_lane(ActorBox a, ActorBox b, int32_t lane_depth)
{
    int64_t a_feet = (int64_t)a.y + a.h;
    int64_t b_feet = (int64_t)b.y + b.h;

    bool in_one_lane = llabs(a_feet - b_feet) < lane_depth;
    bool boxes_overlap = actor_box_overlaps(a, b);
    return in_one_lane && boxes_overlap;
}

bool naive_circles_as_squares(ActorCircle a, ActorCircle b)
{
    int64_t reach = (int64_t)a.radius + b.radius;
    int64_t across = llabs((int64_t)b.x - a.x);
    int64_t down = llabs((int64_t)b.y - a.y);

    /* Near along each axis is not near along the diagonal. */
    bool near_across = across < reach;
    bool near_down = down < reach;
    return near_across && near_down;
}

bool naive_grown_box(ActorCircle circle, ActorBox box)
{
    /* Grown by the radius, the box should have round corners. */
    int64_t radius = circle.radius;
    int64_t left = box.x - radius, right = box.x + radius + box.w;
    int64_t top = box.y - radius, bottom = box.y + radius + box.h;

    bool within_width = left < circle.x && circle.x < right;
    bool within_height = top < circle.y && circle.y < bottom;
    return within_width && within_height;
}

ActorSlide naive_tile_by_tile(const ActorTileMap *map, ActorBox box,
                              int32_t dx, int32_t dy)
{
    /* Move first. Then let each tile push, as if it stood alone. */
    int32_t size = map->tile_width, sides = ACTOR_SIDE_NONE;
    box.x = narrowed((int64_t)box.x + dx);
    box.y = narrowed((int64_t)box.y + dy);
    for (int32_t at = 0; at < map->columns * map->rows; at++) {
        int32_t column = at % map->columns, row = at / map->columns;
        ActorBox tile = {column * size, row * size, size, size};
        if (!map->tiles[at] || !actor_box_overlaps(box, tile))
            continue;
        ActorPush push = actor_box_push_out(box, tile);
        box.x = narrowed(box.x + push.dx);
        box.y = narrowed(box.y + push.dy);
        sides |= (int32_t)push.side;
    }
    return (ActorSlide){box, sides};
}

bool naive_end_of_move(ActorBox a, int32_t dx, int32_t dy, ActorBox b)
{
    /* Where a will be. Nobody asks what it passed on the way. */
    int64_t a_left = (int64_t)a.x + dx, a_right = a_left + a.w;
    int64_t a_top = (int64_t)a.y + dy, a_bottom = a_top + a.h;
    int64_t b_left = b.x, b_right = b_left + b.w;
    int64_t b_top = b.y, b_bottom = b_top + b.h;

    bool b_is_above = b_bottom <= a_top;
    bool b_is_below = b_top >= a_bottom;
    bool b_is_left = b_right <= a_left;
    bool b_is_right = b_left >= a_right;
    return !(b_is_above || b_is_below || b_is_left || b_is_right);
}

ActorPush naive_push_from_centre(ActorBox a, ActorBox b)
{
    if (!actor_box_overlaps(a, b))
        return (ActorPush){ACTOR_SIDE_NONE, 0, 0};

    /* Away from the centre of b, which a long floor has far off. */
    Area mover = area_of(a), wall = area_of(b);
    int64_t across = mover.left + mover.right - wall.left - wall.right;
    int64_t down = mover.top + mover.bottom - wall.top - wall.bottom;

    bool is_beside = llabs(across) > llabs(down);
    if (is_beside && across < 0)
        return (ActorPush){ACTOR_SIDE_LEFT, wall.left - mover.right, 0};
    if (is_beside)
        return (ActorPush){ACTOR_SIDE_RIGHT, wall.right - mover.left, 0};
    if (down <= 0)
        return (ActorPush){ACTOR_SIDE_TOP, 0, wall.top - mover.bottom};
    return (ActorPush){ACTOR_SIDE_BOTTOM, 0, wall.bottom - mover.top};
}

/* Java's +, which wraps around. In C a signed sum that overflows has no meaning at all. */
static int32_t java_add(int32_t a, int32_t b)
{
    return (int32_t)((uint32_t)a + (uint32_t)b);
}

bool naive_overlaps_in_32_bits(ActorBox a, ActorBox b)
{
    /* As in Java, 2147483647 + 1 is -2147483648. */
    int32_t a_right = java_add(a.x, a.w), a_bottom = java_add(a.y, a.h);
    int32_t b_right = java_add(b.x, b.w), b_bottom = java_add(b.y, b.h);

    bool b_is_above = b_bottom <= a.y;
    bool b_is_below = b.y >= a_bottom;
    bool b_is_left = b_right <= a.x;
    bool b_is_right = b.x >= a_right;
    return !(b_is_above || b_is_below || b_is_left || b_is_right);
}

bool naive_margins(ActorBox a, ActorMargins m, ActorBox b)
{
    Area p = area_of(a), q = area_of(b);
    return p.left + m.left < q.right
        && q.left < p.right - m.right
        && p.top + m.top < q.bottom
        && q.top < p.bottom - m.bottom;
}

bool naive_ends(ActorBox a, ActorBox b)
{
    Area p = area_of(a), q = area_of(b);
    return ((p.left > q.left && p.left < q.right)
         || (q.left > p.left && q.left < p.right))
        && ((p.top > q.top && p.top < q.bottom)
         || (q.top > p.top && q.top < p.bottom));
}

void pairs_note(Pairs *found, int32_t first, int32_t second)
{
    found->pairs++;
    found->has_first_two |= first + second == 1;
}

Pairs every_pair(const ActorBox *boxes, int32_t count)
{
    Pairs found = {0};
    for (int32_t a = 0; a < count; a++) {
        for (int32_t b = a + 1; b < count; b++) {
            found.tests++;
            if (actor_box_overlaps(boxes[a], boxes[b]))
                pairs_note(&found, a, b);
        }
    }
    return found;
}

static bool in_one_cell(ActorBox a, ActorBox b, int32_t cell)
{
    /* Each box is filed under its top left corner alone. */
    bool in_one_column = a.x / cell == b.x / cell;
    bool in_one_row = a.y / cell == b.y / cell;
    return in_one_column && in_one_row;
}

Pairs naive_one_cell_each(const ActorBox *boxes, int32_t count, int32_t cell)
{
    Pairs found = {0};
    for (int32_t a = 0; a < count; a++) {
        for (int32_t b = a + 1; b < count; b++) {
            if (!in_one_cell(boxes[a], boxes[b], cell))
                continue;
            found.tests++;
            if (actor_box_overlaps(boxes[a], boxes[b]))
                pairs_note(&found, a, b);
        }
    }
    return found;
}
/* clang-format on */
