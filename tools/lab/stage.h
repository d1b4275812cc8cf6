/* The stage, where the shapes are. Positions here count from its top left corner. */
#ifndef LAB_STAGE_H
#define LAB_STAGE_H

#include "lab.h"

/* Paints the scene, over the map if that is shown. */
void stage_paint(Pen pen, const Lab *lab);

ActorBox stage_shape_box(const Lab *lab, Part part);

/* The shape's name, by which it can be dragged too. */
ActorBox stage_label(const Lab *lab, Part part);

/* What is dragged to resize a shape, or to aim the move. */
bool stage_has_handle(const Lab *lab, Part part);
ActorBox stage_handle(const Lab *lab, Part part);

#endif
