/* What the listings work on, when they are C. Types.java explains the fields. */
#ifndef LAB_LISTINGS_TYPES_H
#define LAB_LISTINGS_TYPES_H

#include <stdbool.h>
#include <stdint.h>

typedef struct Box {
    int x, y, w, h;
    struct Box **parts;
    const uint64_t *mask;
} Box;

typedef struct {
    int left, top, right, bottom;
} Margins;

typedef struct {
    int tile_size, columns, rows;
    const uint8_t **tiles;
    int solid_count;
    const int *solid;
    Box *tile;
} Level;

typedef struct {
    int count;
    Box **boxes;
    int cell_size;
    int *first, *next;
    int tests, pairs;
    bool has_first_two;
} Crowd;

typedef struct {
    int health;
    int hurt_left, dead_for;
    bool hidden, removed;
} Monster;

/* A listing that the lab calls names each of its parameters after one of these. */
typedef struct {
    Box *a, *b;
    Margins *m, *n; /* of a, and of b */
    int px, py;
    int ax, ay, ar, bx, by, br; /* circles */
    int dx, dy, depth;
    Level *level;
    Crowd *crowd;
    Monster *foe;
} Arguments;

#endif
