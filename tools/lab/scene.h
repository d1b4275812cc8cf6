/* What is on the stage: two shapes, and whatever else a lesson needs. */
#ifndef LAB_SCENE_H
#define LAB_SCENE_H

#include "shape.h"

#include <actor/tiles.h>

enum { MAX_TILES_ACROSS = 31, MAX_TILE_SIZE = 4096, MAX_MOVE = 4096 };
enum { CROWD = 24, CROWD_WIDTH = 48, CROWD_HEIGHT = 40, CROWD_CELL = 8 };

typedef struct {
    Shape shapes[2]; /* a and b */
    bool has_move, has_lanes, has_crowd;
    int32_t dx, dy; /* the move of a */
    int32_t lane_depth;
    int32_t tile_size, columns, rows;
    uint8_t tiles[MAX_TILES_ACROSS * MAX_TILES_ACROSS];
} Scene;

/* The band that the feet of b must be in, as wide as `across`. */
Area scene_lane(const Scene *scene, Area across);

ActorTileMap scene_tile_map(const Scene *scene);
Area scene_tile_area(const Scene *scene, int32_t column, int32_t row);
/* a, b, and then the bystanders. */
void scene_crowd(const Scene *scene, ActorBox boxes[CROWD]);

#endif
