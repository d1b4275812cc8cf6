/* The tests that the lab shows besides the library's. Those named naive_ are wrong on purpose,
 * each in a way that people often write. */
#ifndef LAB_EXAMPLES_H
#define LAB_EXAMPLES_H

#include <actor/circle.h>
#include <actor/compound.h>
#include <actor/tiles.h>

bool naive_corners_both_ways(ActorBox a, ActorBox b);
bool naive_halved_centres(ActorBox a, ActorBox b);
bool naive_circles_as_squares(ActorCircle a, ActorCircle b);
bool naive_grown_box(ActorCircle circle, ActorBox box);
bool naive_end_of_move(ActorBox a, int32_t dx, int32_t dy, ActorBox b);
bool naive_overlaps_in_32_bits(ActorBox a, ActorBox b);
ActorPush naive_push_from_centre(ActorBox a, ActorBox b);
ActorSlide naive_tile_by_tile(const ActorTileMap *map, ActorBox box, int32_t dx, int32_t dy);
bool naive_margins(ActorBox a, ActorMargins m, ActorBox b);
bool naive_ends(ActorBox a, ActorBox b);

bool hits_in_lane(ActorBox a, ActorBox b, int32_t lane_depth);

/* What a search of many boxes found. */
typedef struct {
    int32_t pairs, tests;
    bool has_first_two;
} Pairs;

void pairs_note(Pairs *found, int32_t first, int32_t second);
Pairs every_pair(const ActorBox *boxes, int32_t count);
Pairs naive_one_cell_each(const ActorBox *boxes, int32_t count, int32_t cell);

#endif
