/* Dragging on the stage. Positions count from its top left corner. */
#ifndef LAB_DRAG_H
#define LAB_DRAG_H

#include "lab.h"

void drag_begin(Lab *lab, int32_t x, int32_t y);
void drag_to(Lab *lab, int32_t x, int32_t y);
void drag_end(Lab *lab);

#endif
