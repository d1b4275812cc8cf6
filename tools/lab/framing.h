/* Choosing the part of the world that the stage shows. */
#ifndef LAB_FRAMING_H
#define LAB_FRAMING_H

#include "lab.h"

/* Fits the scene to the stage. */
void fit_view(Lab *lab);

/* The same, but only if a part of it has left the stage. */
void keep_in_view(Lab *lab);

#endif
