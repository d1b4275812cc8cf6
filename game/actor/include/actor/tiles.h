/* Walls and floors as a map of tiles. Division says which tiles a box is on, so the size of the
 * map costs nothing.
 *
 * A platform game moves its Actors with actor_move_on_tiles, from <actor/actor.h>:
 *
 *     speed_y += GRAVITY;
 *     int32_t sides = actor_move_on_tiles(&hero, &level, speed_x, speed_y);
 *     if (sides & (ACTOR_SIDE_TOP | ACTOR_SIDE_BOTTOM))
 *         speed_y = 0;
 *
 * The functions here are its parts, and work on plain boxes. */
#ifndef ACTOR_TILES_H
#define ACTOR_TILES_H

#include <actor/sweep.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The map's top left corner is 0, 0. Outside it there is nothing to hit. A map with a size of 0
 * or less is empty. */
typedef struct {
    int32_t columns, rows;
    int32_t tile_width, tile_height;
    const uint8_t *tiles; /* row after row; 0 is open, anything else is solid */
} ActorTileMap;

bool actor_tiles_is_solid(const ActorTileMap *map, int32_t column, int32_t row);

/* Whether the box shares a pixel with a solid tile. */
bool actor_tiles_overlap(const ActorTileMap *map, ActorBox box);

/* The first solid tile in the way of a straight move, as by actor_box_sweep. Tiles that the box
 * overlaps at the start are passed over, so that it can walk out of a wall. Of two hits at one
 * time a side goes before a corner, so the seam between two tiles is never hit; and TOP or BOTTOM
 * before LEFT or RIGHT. It looks at each tile in the box around the move. */
bool actor_tiles_sweep(const ActorTileMap *map, ActorBox box, int32_t dx, int32_t dy,
                       ActorContact *contact);

typedef struct {
    ActorBox box;  /* where it ended */
    int32_t sides; /* the ActorSides that stopped it, ORed: with TOP, it stands on a floor */
} ActorSlide;

/* Moves up to the first hit, then along that tile with what is left of the move. A box that starts
 * outside the walls ends outside them, however fast it is. A move that would take x or y beyond
 * int32_t is shortened.
 *
 * Like the sweep, it passes over tiles that the box starts in. So give it the box that it last
 * returned, and change that box's size only through actor_tiles_fit. An Actor's box changes with
 * its frame, and can grow into the floor: move an Actor with actor_move_on_tiles instead.
 *
 *     ActorSlide slide = actor_tiles_slide(&level, crate, speed_x, speed_y);
 *     crate = slide.box; */
ActorSlide actor_tiles_slide(const ActorTileMap *map, ActorBox box, int32_t dx, int32_t dy);

/* Changes the box `from` into the box `to`, without letting it into a wall. It grows out of the
 * part that both share, sideways and then up and down, and a tile in the way pushes it back. If it
 * fits only by growing in the other order, it does that. In a gap that is too small, it stays as
 * small as the gap.
 *
 *     ....      ....      .bb.
 *     .aa.      .bb.      .bb.
 *     ####      #bb#      ####
 *     from       to      result
 *
 * If `from` is empty or in a wall, the box grows from the open pixel of `to` that is nearest to the
 * centre of `to`. A `to` with no open pixel is returned as it is. */
ActorBox actor_tiles_fit(const ActorTileMap *map, ActorBox from, ActorBox to);

#ifdef __cplusplus
}
#endif

#endif
