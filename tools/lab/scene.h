/* What is on the stage: two shapes, and whatever else a lesson needs. */
#ifndef LAB_SCENE_H
#define LAB_SCENE_H

#include <actor/box.h>
#include <actor/tiles.h>

typedef enum {
    SHAPE_NONE,
    SHAPE_BOX,
    SHAPE_POINT,   /* x, y */
    SHAPE_CENTRED, /* a box whose x, y is its centre */
    SHAPE_CIRCLE,  /* x, y is the centre, and w the radius */
    SHAPE_KNIGHT,  /* pictures: see figure.h */
    SHAPE_BAT,
} ShapeKind;

typedef struct {
    ShapeKind kind;
    ActorBox box;
} Shape;

/* `right` and `bottom` are the first pixels outside. */
typedef struct {
    int64_t left, top, right, bottom;
} Area;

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

static inline int64_t lesser(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t greater(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static inline int64_t limited(int64_t value, int64_t low, int64_t high)
{
    return greater(low, lesser(value, high));
}

static inline int32_t narrowed(int64_t value)
{
    return (int32_t)limited(value, INT32_MIN, INT32_MAX);
}

Area area_of(ActorBox box);
Area area_moved(Area area, int64_t dx, int64_t dy);
Area area_shared(Area a, Area b);
Area area_around(Area a, Area b);
bool area_is_empty(Area area);

bool shape_is_figure(Shape shape);
/* The whole pixels that the shape reaches into. */
Area shape_area(Shape shape);
/* In half pixels, and so exact for a centred box of odd size too. */
Area shape_doubled_area(Shape shape);
/* Changes the size by so many steps, as far as the kind of shape allows. */
void shape_grow(Shape *shape, int64_t wider, int64_t taller);
/* Brings the bottom right corner, or a circle's right end, as near to x, y as it can be. */
void shape_stretch_to(Shape *shape, int64_t x, int64_t y);
/* Turns a box into a circle of about its size, or the reverse. */
void shape_convert(Shape *shape, ShapeKind kind);

/* The band that the feet of b must be in, as wide as `across`. */
Area scene_lane(const Scene *scene, Area across);

ActorTileMap scene_tile_map(const Scene *scene);
Area scene_tile_area(const Scene *scene, int32_t column, int32_t row);
/* a, b, and then the bystanders. */
void scene_crowd(const Scene *scene, ActorBox boxes[CROWD]);

#endif
