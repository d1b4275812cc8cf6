/* The listings and recording copies that build.mk has generated: see instrument/instrument.c. */
#ifndef LAB_TRACED_H
#define LAB_TRACED_H

#include "examples.h"
#include "recording.h"

#include <actor/collision.h>

/* The function itself if `recording` is NULL, or else its copy. */
#define CALL(function, recording, ...)                                                             \
    ((recording) ? traced_##function(recording, __VA_ARGS__) : function(__VA_ARGS__))

#define TRACED(type, function, ...)                                                                \
    extern const Listing listing_##function;                                                       \
    type traced_##function(Recording *recording, __VA_ARGS__)

TRACED(bool, actor_box_has_point, ActorBox a, int32_t px, int32_t py);
TRACED(bool, actor_box_hits_corners, ActorBox a, ActorBox b);
TRACED(bool, actor_box_hits_edges, ActorBox a, ActorBox b);
TRACED(bool, actor_box_hits_centres, ActorBox a, ActorBox b);
TRACED(bool, actor_box_overlaps, ActorBox a, ActorBox b);
TRACED(bool, actor_circle_overlaps, ActorCircle a, ActorCircle b);
TRACED(bool, actor_circle_overlaps_box, ActorCircle circle, ActorBox box);
TRACED(bool, actor_compound_overlaps, const ActorCompound *a, int32_t ax, int32_t ay,
       const ActorCompound *b, int32_t bx, int32_t by);
TRACED(bool, actor_mask_overlaps, const ActorMask *a, int32_t ax, int32_t ay, const ActorMask *b,
       int32_t bx, int32_t by);
TRACED(ActorPush, actor_box_push_out, ActorBox a, ActorBox b);
TRACED(bool, actor_box_sweep, ActorBox a, int32_t dx, int32_t dy, ActorBox b,
       ActorContact *contact);
TRACED(bool, actor_time_is_before, ActorTime a, ActorTime b);
TRACED(bool, actor_tiles_sweep, const ActorTileMap *map, ActorBox box, int32_t dx, int32_t dy,
       ActorContact *contact);
TRACED(ActorSlide, actor_tiles_slide, const ActorTileMap *map, ActorBox box, int32_t dx,
       int32_t dy);
TRACED(ActorGridResult, actor_grid_pairs, const ActorBox *boxes, int32_t count, int32_t *memory,
       size_t words, ActorPairHandler handler, void *context);

TRACED(bool, naive_corners_both_ways, ActorBox a, ActorBox b);
TRACED(bool, naive_halved_centres, ActorBox a, ActorBox b);
TRACED(bool, naive_circles_as_squares, ActorCircle a, ActorCircle b);
TRACED(bool, naive_grown_box, ActorCircle circle, ActorBox box);
TRACED(bool, naive_end_of_move, ActorBox a, int32_t dx, int32_t dy, ActorBox b);
TRACED(bool, naive_overlaps_in_32_bits, ActorBox a, ActorBox b);
TRACED(ActorPush, naive_push_from_centre, ActorBox a, ActorBox b);
TRACED(ActorSlide, naive_tile_by_tile, const ActorTileMap *map, ActorBox box, int32_t dx,
       int32_t dy);
TRACED(bool, naive_margins, ActorBox a, ActorMargins m, ActorBox b);
TRACED(bool, naive_ends, ActorBox a, ActorBox b);
TRACED(bool, hits_in_lane, ActorBox a, ActorBox b, int32_t lane_depth);
TRACED(Pairs, every_pair, const ActorBox *boxes, int32_t count);
TRACED(Pairs, naive_one_cell_each, const ActorBox *boxes, int32_t count, int32_t cell);

/* Of functions that are private to their files. */
extern const Listing listing_has_point, listing_is_within, listing_edges_overlap,
    listing_actor_sweep_edges, listing_span_of, listing_in_one_cell, listing_overlap,
    listing_test_small_boxes;

#endif
