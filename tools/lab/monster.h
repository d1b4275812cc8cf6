/* The monster of a scene that has time, and the graphs of its health at the foot of the stage. */
#ifndef LAB_MONSTER_H
#define LAB_MONSTER_H

#include "lab.h"

enum { GRAPHS_HEIGHT = 62, GRAPHS_TOP = STAGE_HEIGHT - GRAPHS_HEIGHT };

/* As the test has left it. */
void monster_paint(Pen pen, const Lab *lab);

void graphs_paint(Pen pen, const Lab *lab);
/* The tick that is at this x of the stage. It may lie beyond the first or the last. */
int32_t graphs_tick_at(int32_t x);

#endif
