/* The stage, where the shapes are. Positions here count from its top left corner. */
#ifndef LAB_STAGE_H
#define LAB_STAGE_H

#include "lab.h"

static inline ActorBox grown(ActorBox box, int32_t by)
{
    return (ActorBox){box.x - by, box.y - by, box.w + 2 * by, box.h + 2 * by};
}

/* Over the map, if that is shown. */
void stage_paint(Pen pen, const Lab *lab);
/* Its first layer: the lane, the trail, the grid, the tiles and the crowd. */
void scenery_paint(Pen pen, const Lab *lab);

ActorBox stage_shape_box(const Lab *lab, Part part);

/* What is dragged to resize a shape, or to aim the move. */
bool stage_has_handle(const Lab *lab, Part part);
ActorBox stage_handle(const Lab *lab, Part part);

#endif
