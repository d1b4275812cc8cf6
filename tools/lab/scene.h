/* What the lab tests: two shapes, and whatever else a lesson needs. */
#ifndef LAB_SCENE_H
#define LAB_SCENE_H

#include <actor/box.h>
#include <actor/compound.h>
#include <actor/mask.h>
#include <actor/tiles.h>

/* ---- Numbers and rectangles ---- */

/* These work in 64 bits, where no sum of int32_t overflows. The Actor library has similar code, but
 * the truth that checks the library must share none with it. */

/* `right` and `bottom` are the first pixels outside. */
typedef struct {
    int64_t left, top, right, bottom;
} Area;

static inline int64_t min64(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t max64(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static inline int64_t abs64(int64_t value)
{
    return max64(value, -value);
}

static inline int64_t clamp64(int64_t value, int64_t low, int64_t high)
{
    return max64(low, min64(value, high));
}

static inline int32_t narrowed(int64_t value)
{
    return (int32_t)clamp64(value, INT32_MIN, INT32_MAX);
}

Area area_of(ActorBox box);
Area area_moved(Area area, int64_t dx, int64_t dy);
Area area_intersection(Area a, Area b);
Area area_union(Area a, Area b);
bool area_is_empty(Area area);
bool share_a_pixel(Area a, Area b);

/* ---- Shapes ---- */

typedef enum {
    SHAPE_NONE,
    SHAPE_BOX,
    SHAPE_POINT,   /* x, y */
    SHAPE_CENTRED, /* a box whose x, y is its centre */
    SHAPE_CIRCLE,  /* x, y is the centre, and w the radius */
    SHAPE_KNIGHT,  /* the two figures */
    SHAPE_BAT,
} ShapeKind;

typedef struct {
    ShapeKind kind;
    ActorBox box;
} Shape;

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

/* ---- Figures ---- */

/* The knight and the bat are pictures with transparent pixels. Each fills a square frame, at a
 * whole scale, and can be described to a collision test in several ways. */

enum { FIGURE_SIZE = 12, FIGURE_MAX_SCALE = 3, FIGURE_BOXES = 3 };
enum { FIGURE_MASK_WORDS = 2 * FIGURE_SIZE * FIGURE_MAX_SCALE };

/* x and y count from the frame's corner, and lie within it. */
bool figure_has_pixel(Shape figure, int64_t x, int64_t y);

/* These leave out thin parts, such as the sword, as a game's hit boxes would. */
ActorMargins figure_margins(Shape figure);
ActorCompound figure_compound(Shape figure, ActorBox boxes[FIGURE_BOXES]);

ActorMask figure_mask(Shape figure, uint32_t words[FIGURE_MASK_WORDS]);

/* ---- The scene ---- */

enum { MAX_TILES_ACROSS = 31, MAX_TILE_SIZE = 4096, MAX_MOVE = 4096 };
enum { CROWD = 24, CROWD_WIDTH = 48, CROWD_HEIGHT = 40, CROWD_CELL = 8 };

typedef struct {
    Shape shapes[2]; /* a and b */
    bool has_move, has_lanes, has_crowd;
    int32_t dx, dy; /* the move of a */
    int32_t lane_depth;
    ActorMargins margins; /* of a */
    int32_t tile_size, columns, rows;
    uint8_t tiles[MAX_TILES_ACROSS * MAX_TILES_ACROSS];
} Scene;

/* The band that the feet of b must be in, as wide as `across`. */
Area scene_lane(const Scene *scene, Area across);

ActorTileMap scene_tile_map(const Scene *scene);
Area scene_tile_area(const Scene *scene, int32_t column, int32_t row);
/* The boxes of a and b, and then the others of the crowd. */
void scene_crowd(const Scene *scene, ActorBox boxes[CROWD]);

#endif
