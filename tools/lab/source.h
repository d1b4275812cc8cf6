/* The test's code with its live values, and the bar that spells out the marked step. */
#ifndef LAB_SOURCE_H
#define LAB_SOURCE_H

#include "lab.h"

enum { SOURCE_COLUMNS = 74, SOURCE_ROWS = 19 };

void source_paint(Pen pen, const Lab *lab);

/* From this x of the bar on. */
void source_paint_step(Pen pen, const Lab *lab, int32_t x);

#endif
