/* The stage, where the shapes are. Positions here count from its top left corner. */
#ifndef LAB_STAGE_H
#define LAB_STAGE_H

#include "lab.h"

static inline ActorBox grown(ActorBox box, int32_t by)
{
    return (ActorBox){box.x - by, box.y - by, box.w + 2 * by, box.h + 2 * by};
}

typedef struct {
    int32_t of[OUTCOME_COUNT];
    bool is_complete; /* each cell was one position */
} MapCounts;

/* The map shows the outcome for every position on the stage that one of the shapes could have. */
MapCounts map_paint(Pen pen, const Lab *lab);
void map_paint_legend(Pen pen, MapCounts counts, bool has_places);

/* Paints the scene, over the map if that is shown. */
void stage_paint(Pen pen, const Lab *lab);

ActorBox stage_shape_box(const Lab *lab, Part part);

/* What is dragged to resize a shape, or to aim the move. */
bool stage_has_handle(const Lab *lab, Part part);
ActorBox stage_handle(const Lab *lab, Part part);

#endif
