/* The source panel: the test's code, with the numbers that each comparison saw. */
#ifndef LAB_SOURCE_H
#define LAB_SOURCE_H

#include "lab.h"

/* It scrolls to the marked step. */
void source_paint(Pen pen, const Lab *lab);

#endif
