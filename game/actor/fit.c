/* Changing a box's size among tiles. A box that overlaps a tile does not say which side it came
 * from, so the new box is grown out of the old one, which was clear of the walls. */
#include <actor/tiles.h>

#include "edges.h"

static int32_t limited(int64_t value)
{
    return (int32_t)clamp(value, INT32_MIN, INT32_MAX);
}

/* ---- Where to grow from ---- */

/* The part of `from` that is in `to`. Along an axis on which they do not meet, it is the nearest
 * row or column of `from`. */
static ActorBox nearest_part(Edges from, Edges to)
{
    int32_t x = limited(clamp(to.left, from.left, from.right - 1));
    int32_t y = limited(clamp(to.top, from.top, from.bottom - 1));
    return (ActorBox){x, y, (int32_t)(clamp(to.right, (int64_t)x + 1, from.right) - x),
                      (int32_t)(clamp(to.bottom, (int64_t)y + 1, from.bottom) - y)};
}

static int64_t distance(ActorBox a, ActorBox b)
{
    return max(a.x, b.x) - min(a.x, b.x) + max(a.y, b.y) - min(a.y, b.y);
}

/* The open pixel of the area that is nearest to its centre, or an empty box. The search takes in
 * one ring of tiles around the map, since those are open. */
static ActorBox nearest_open_pixel(const ActorTileMap *map, Edges area)
{
    ActorBox centre = {limited(area.left + (area.right - area.left - 1) / 2),
                       limited(area.top + (area.bottom - area.top - 1) / 2), 1, 1};
    if (!actor_tiles_overlap(map, centre))
        return centre;

    int64_t width = map->tile_width, height = map->tile_height;
    int64_t last_column = min((area.right - 1) / width, map->columns);
    int64_t last_row = min((area.bottom - 1) / height, map->rows);
    ActorBox nearest = {0, 0, 0, 0};
    for (int64_t row = area.top < 0 ? -1 : area.top / height; row <= last_row; row++) {
        for (int64_t column = area.left < 0 ? -1 : area.left / width; column <= last_column;
             column++) {
            Edges tile = translated((Edges){0, 0, width, height}, column * width, row * height);
            ActorBox pixel = nearest_part(tile, edges_of(centre));
            bool is_nearer = nearest.w == 0 || distance(pixel, centre) < distance(nearest, centre);
            if (is_nearer && !actor_tiles_overlap(map, pixel))
                nearest = pixel;
        }
    }
    return nearest;
}

/* ---- Growing. The box slides both ways to measure its room, and `to` is placed in that. ---- */

/* As far as a box can need to look for room. */
static int32_t reach(int32_t start, int32_t new_start, int32_t new_size)
{
    return limited(max(start, new_start) - min(start, new_start) + new_size);
}

static ActorBox fit_width(const ActorTileMap *map, ActorBox box, ActorBox to)
{
    int32_t dx = reach(box.x, to.x, to.w);
    int64_t left = actor_tiles_slide(map, box, -dx, 0).box.x;
    int64_t right = edges_of(actor_tiles_slide(map, box, dx, 0).box).right;
    box.w = (int32_t)min(to.w, right - left);
    box.x = (int32_t)clamp(to.x, left, right - box.w);
    return box;
}

static ActorBox fit_height(const ActorTileMap *map, ActorBox box, ActorBox to)
{
    int32_t dy = reach(box.y, to.y, to.h);
    int64_t top = actor_tiles_slide(map, box, 0, -dy).box.y;
    int64_t bottom = edges_of(actor_tiles_slide(map, box, 0, dy).box).bottom;
    box.h = (int32_t)min(to.h, bottom - top);
    box.y = (int32_t)clamp(to.y, top, bottom - box.h);
    return box;
}

static bool is_same_size(ActorBox a, ActorBox b)
{
    return a.w == b.w && a.h == b.h;
}

ActorBox actor_tiles_fit(const ActorTileMap *map, ActorBox from, ActorBox to)
{
    bool has_start = !is_empty(edges_of(from)) && !actor_tiles_overlap(map, from);
    bool is_clear = !actor_tiles_overlap(map, to);
    if (is_empty(edges_of(to)) || (is_clear && (!has_start || actor_box_overlaps(from, to))))
        return to;

    ActorBox seed = has_start ? nearest_part(edges_of(from), edges_of(to))
                              : nearest_open_pixel(map, edges_of(to));
    if (is_empty(edges_of(seed)))
        return to;
    ActorBox width_first = fit_height(map, fit_width(map, seed, to), to);
    if (is_same_size(width_first, to))
        return width_first;
    ActorBox height_first = fit_width(map, fit_height(map, seed, to), to);
    return is_same_size(height_first, to) ? height_first : width_first;
}
