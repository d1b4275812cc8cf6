/* What the lab tests: two shapes, and whatever else a lesson needs. */
#ifndef LAB_SCENE_H
#define LAB_SCENE_H

#include <actor/box.h>
#include <actor/compound.h>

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
Area area_doubled(Area area);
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
/* As near to x, y as an int32_t gets. */
void shape_place(Shape *shape, int64_t x, int64_t y);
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
enum { FIGURE_MAX_ROWS = FIGURE_SIZE * FIGURE_MAX_SCALE };

/* x and y count from the frame's corner, and lie within it. */
bool figure_has_pixel(Shape figure, int64_t x, int64_t y);

/* These leave out thin parts, such as the sword, as a game's hit boxes would. */
ActorMargins figure_margins(Shape figure);
ActorBox figure_part(Shape figure, int32_t index); /* counted from the frame's corner */

/* The top bit of a row is its leftmost pixel. */
void figure_mask(Shape figure, uint64_t rows[FIGURE_MAX_ROWS]);

/* ---- The scene ---- */

enum { MAX_TILES_ACROSS = 31, MAX_TILE_SIZE = 4096, MAX_SLIDE = 4096, MAX_SWEEP = 10000 };
enum { CROWD = 24, CROWD_WIDTH = 48, CROWD_HEIGHT = 40, CROWD_CELL = 8 };
enum { TICK_MS = 50, LAST_TICK = 200 };

typedef struct {
    Shape shapes[2]; /* a and b */
    bool has_move, has_lanes, has_crowd, has_time;
    int32_t dx, dy; /* the move of a */
    int32_t lane_depth;
    ActorMargins margins; /* of a */
    int32_t tile_size, columns, rows;
    uint8_t tiles[MAX_TILES_ACROSS * MAX_TILES_ACROSS];
    int32_t tick;                       /* the one that the game is in, if it has time */
    ActorBox history[LAST_TICK + 1][2]; /* where a and b are in each tick */
} Scene;

/* Along each axis. It is shorter among tiles, where a box goes a pixel at a time. */
int32_t scene_longest_move(const Scene *scene);
/* As far as that allows. */
void scene_set_move(Scene *scene, int64_t dx, int64_t dy);

/* The band that the feet of b must be in, as wide as `across`. */
Area scene_lane(const Scene *scene, Area across);

/* Box a, less its margins. */
Area scene_hit_box(const Scene *scene);

Area scene_tile_area(const Scene *scene, int32_t column, int32_t row);

/* The boxes of a and b, and then the others of the crowd. */
void scene_crowd(const Scene *scene, ActorBox boxes[CROWD]);
/* No box of the crowd is larger. */
int32_t scene_cell_size(const Scene *scene);

/* From this tick on, the shapes stay where they are now. */
void scene_hold_shapes(Scene *scene);
/* Goes to that tick, or the nearest that there is, and puts the shapes where they are then. */
void scene_seek(Scene *scene, int64_t tick);

Area health_bar_over(ActorBox monster);

#endif
