/* The boxes that a test takes a shape to be. */
#ifndef LAB_OUTLINES_H
#define LAB_OUTLINES_H

#include "lesson.h"

/* Returns how many there are. They are in half pixels. */
int32_t outlines_of(const Test *test, const Scene *scene, int shape, Area doubled[FIGURE_BOXES]);

#endif
