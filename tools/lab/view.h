/* Which part of the world the stage shows. */
#ifndef LAB_VIEW_H
#define LAB_VIEW_H

#include "scene.h"

/* The stage is a grid of cells. A cell is one pixel of the world, unless the scene is too large. */
typedef struct {
    int64_t left, top;
    int32_t cell;   /* its size on the screen */
    int64_t stride; /* its size in the world */
} View;

View view_framing(Area area);
Area view_area(View view);

/* On the stage. What lies far off it is brought nearer. */
ActorBox view_box(View view, Area area);
ActorBox view_doubled_box(View view, Area doubled);

/* The world's pixel under a point of the stage. */
int64_t view_world_x(View view, int32_t x);
int64_t view_world_y(View view, int32_t y);

#endif
