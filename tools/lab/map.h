/* The map: the outcome at every position on the stage that one of the shapes could have. */
#ifndef LAB_MAP_H
#define LAB_MAP_H

#include "lab.h"

typedef struct {
    int32_t of[OUTCOME_COUNT];
    bool is_complete; /* each cell was one position */
} MapCounts;

MapCounts map_paint(Pen pen, const Lab *lab);
void map_paint_legend(Pen pen, MapCounts counts, bool has_places);

#endif
