/* The listings that the lessons show, which instrument writes from the Java in this folder. */
#ifndef LAB_LISTINGS_LISTINGS_H
#define LAB_LISTINGS_LISTINGS_H

#include "../recording.h"

/* Boxes.java */
extern const Listing listing_has_point, listing_hits_corners, listing_hits_both_ways,
    listing_hits_edges, listing_overlaps, listing_hits_centres, listing_hits_halved,
    listing_hits_in_lane, listing_overlaps_anywhere;

/* Shapes.java */
extern const Listing listing_hits_shrunk, listing_hits_parts, listing_hits_mask, listing_row_from,
    listing_circles_hit, listing_squares_hit, listing_circle_hits_box, listing_in_grown_box;

/* Moves.java */
extern const Listing listing_slide, listing_in_wall, listing_tile_by_tile, listing_sweep,
    listing_entry, listing_hits_at_the_end, listing_push_out, listing_push_from_centre;

/* Crowds.java */
extern const Listing listing_grid_pairs, listing_test_cell, listing_every_pair,
    listing_own_cell_pairs, listing_pair_hits;

/* Blows.java */
extern const Listing listing_take_blows, listing_fade, listing_lose_each_step, listing_restart_hurt;

/* Mistakes.java */
extern const Listing listing_hits_with_margins, listing_hits_ends, listing_hits_spikes,
    listing_hits_wall, listing_probes_hit, listing_in_tile;

/* Those, and the helpers that they call. The last is NULL. */
extern const Listing *const all_listings[];

#endif
