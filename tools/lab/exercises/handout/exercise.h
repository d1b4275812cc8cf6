/* The types and functions of the exercises. You need not change this file. */
#ifndef EXERCISE_H
#define EXERCISE_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

/* x, y is the top left corner, and y grows downward. A box at x with width w covers the pixels
 * x to x + w - 1. */
typedef struct {
    int32_t x, y, w, h;
} Box;

typedef struct {
    int32_t x, y, radius;
} Circle;

typedef struct {
    int32_t dx, dy;
} Move;

/* How many pixels to take off each side of a box. */
typedef struct {
    int32_t left, top, right, bottom;
} Margins;

typedef enum { HAZARD_BAT, HAZARD_FIREBALL, HAZARD_ROCK, HAZARD_FENCE, HAZARD_SPIKES } Hazard;

/* A picture in a frame of at most 32 x 32, with a bit for each pixel: 1 where it is opaque. The top
 * bit of a row is its leftmost pixel. The bits and the rows beyond w and h are 0. */
typedef struct {
    int32_t x, y, w, h;
    uint32_t rows[32];
} Mask;

/* A grid of square tiles, whose top left corner is at 0, 0. A tile is
 * tiles[row * columns + column], and is solid unless it is 0. */
typedef struct {
    int32_t tile_size, columns, rows;
    const uint8_t *tiles;
} TileLevel;

typedef enum {
    MONSTER_WALKING,
    MONSTER_HURT,
    MONSTER_DYING,
    MONSTER_BLINKING,
    MONSTER_REMOVED
} MonsterState;

typedef struct {
    MonsterState state;
    int32_t health;
    int32_t timer; /* milliseconds since the state began */
    bool is_shown;
} Monster;

bool box_has_point(Box a, int32_t px, int32_t py);
bool box_has_a_corner_of(Box a, Box b);
bool ship_is_rammed(Box a, Box b);
bool boxes_overlap(Box a, Box b);
bool box_contains(Box a, Box b);
bool centred_boxes_meet(Box a, Box b);
bool hits_within_margins(Box a, Margins margins, Box b);
bool hazard_hurts(Box a, Box b, Hazard hazard);
bool masks_overlap(Mask a, Mask b);
bool hits_in_its_lane(Box a, Box b, int32_t depth);
bool circle_overlaps_box(Circle a, Box b);
bool box_is_in_a_wall(Box a, TileLevel level);
bool far_boxes_overlap(Box a, Box b);
Box shared_box(Box a, Box b);
int32_t gap_between(Box a, Box b);
Move push_out(Box a, Box b);
Monster monster_after(Monster monster, bool is_struck, int32_t ms);
int32_t count_overlapping_pairs(const Box *boxes, int32_t count);
bool hits_on_the_way(Box a, Box b, Move move);

enum { EXIT_NOT_WRITTEN = 77 };

/* Tells the checker that there is no answer here yet. */
static inline _Noreturn void not_written_yet(void)
{
    exit(EXIT_NOT_WRITTEN);
}

#endif
