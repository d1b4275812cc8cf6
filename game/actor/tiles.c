/* Tile maps: divide to find the tiles under a box or its move, and test only those. */
#include <actor/tiles.h>

#include "edges.h"

enum { TOP_OR_BOTTOM = ACTOR_SIDE_TOP | ACTOR_SIDE_BOTTOM };

static bool is_solid(const ActorTileMap *map, int64_t column, int64_t row)
{
    return map->tiles[row * map->columns + column] != 0;
}

/* The columns and rows that an area is on. It is cut to the map first: C's division rounds toward
 * zero, and would put x = -1 in column 0. */
static Edges tiles_under(const ActorTileMap *map, Edges area)
{
    int64_t width = map->tile_width, height = map->tile_height;
    area = intersection(area, (Edges){0, 0, map->columns * width, map->rows * height});
    if (is_empty(area) || width <= 0 || height <= 0)
        return (Edges){0, 0, 0, 0};
    /* The last pixel is right - 1. Using `right` itself would hit a wall that is only touched. */
    int64_t last_column = (area.right - 1) / width, last_row = (area.bottom - 1) / height;
    return (Edges){area.left / width, area.top / height, last_column + 1, last_row + 1};
}

bool actor_tiles_is_solid(const ActorTileMap *map, int32_t column, int32_t row)
{
    bool is_on_map = column >= 0 && column < map->columns && row >= 0 && row < map->rows;
    return is_on_map && map->tile_width > 0 && map->tile_height > 0 && is_solid(map, column, row);
}

bool actor_tiles_overlap(const ActorTileMap *map, ActorBox box)
{
    Edges tiles = tiles_under(map, edges_of(box));
    for (int64_t row = tiles.top; row < tiles.bottom; row++)
        for (int64_t column = tiles.left; column < tiles.right; column++)
            if (is_solid(map, column, row))
                return true;
    return false;
}

/* Of two hits at one time, the lower rank counts: a floor or ceiling, a wall, then a corner. */
static int rank(const ActorContact *contact)
{
    return contact->is_corner ? 2 : contact->side & TOP_OR_BOTTOM ? 0 : 1;
}

static bool comes_first(const ActorContact *a, const ActorContact *b)
{
    if (actor_time_is_before(b->time, a->time))
        return false;
    return actor_time_is_before(a->time, b->time) || rank(a) < rank(b);
}

bool actor_tiles_sweep(const ActorTileMap *map, ActorBox box, int32_t dx, int32_t dy,
                       ActorContact *contact)
{
    Edges start = edges_of(box), first_tile = {0, 0, map->tile_width, map->tile_height};
    Edges tiles = tiles_under(map, bounding_box(start, translated(start, dx, dy)));
    ActorContact first = {.time = {1, 1}, .side = ACTOR_SIDE_NONE}, hit;

    for (int64_t row = tiles.top; row < tiles.bottom; row++) {
        for (int64_t column = tiles.left; column < tiles.right; column++) {
            Edges tile = translated(first_tile, column * map->tile_width, row * map->tile_height);
            if (!is_solid(map, column, row) || !actor_sweep_edges(start, dx, dy, tile, &hit))
                continue;
            if (hit.side != ACTOR_SIDE_NONE && comes_first(&hit, &first))
                first = hit;
        }
    }
    if (first.side != ACTOR_SIDE_NONE && contact)
        *contact = first;
    return first.side != ACTOR_SIDE_NONE;
}

/* Shortens a move that would take the position beyond int32_t. */
static int32_t limit_move(int32_t position, int32_t move)
{
    return (int32_t)clamp(move, (int64_t)INT32_MIN - position, (int64_t)INT32_MAX - position);
}

ActorSlide actor_tiles_slide(const ActorTileMap *map, ActorBox box, int32_t dx, int32_t dy)
{
    dx = limit_move(box.x, dx);
    dy = limit_move(box.y, dy);
    int32_t sides = ACTOR_SIDE_NONE;
    ActorContact contact;
    /* Each hit ends the move along one axis, so this goes round twice at most. */
    while (actor_tiles_sweep(map, box, dx, dy, &contact)) {
        box.x += contact.dx;
        box.y += contact.dy;
        sides |= (int32_t)contact.side;
        bool is_floor_or_ceiling = contact.side & TOP_OR_BOTTOM;
        dx = is_floor_or_ceiling ? dx - contact.dx : 0;
        dy = is_floor_or_ceiling ? 0 : dy - contact.dy;
    }
    box.x += dx;
    box.y += dy;
    return (ActorSlide){box, sides};
}
