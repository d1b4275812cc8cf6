/* The operands of the marked step, drawn on the stage in the colours that they have in the code. */
#ifndef LAB_MARKS_H
#define LAB_MARKS_H

#include "lab.h"

void marks_paint(Pen pen, const Lab *lab);

#endif
