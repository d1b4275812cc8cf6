/* The test's answer beside the truth, and the reason for the two. */
#ifndef LAB_VERDICT_H
#define LAB_VERDICT_H

#include "lab.h"

void verdict_paint(Pen pen, const Lab *lab);

enum { REASON_SIZE = 256 };

/* What is true of the scene, and if the test says otherwise, why it does. */
void verdict_reason(const Lab *lab, char text[REASON_SIZE]);

#endif
