/* The kinds of thing that a test is asked about. */
#ifndef LAB_SHAPE_H
#define LAB_SHAPE_H

#include "area.h"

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

#endif
