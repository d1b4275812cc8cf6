/* The build puts this before the source of each test, which so gets a second name. The public name
 * goes to the version in shown.c. A source that is copied out of the library is not affected. */
#ifndef ACTOR_OVERLAY_PLAIN_NAMES_H
#define ACTOR_OVERLAY_PLAIN_NAMES_H

#define actor_box_has_point actor_plain_box_has_point
#define actor_box_hits_corners actor_plain_box_hits_corners
#define actor_box_hits_edges actor_plain_box_hits_edges
#define actor_box_hits_centres actor_plain_box_hits_centres
#define actor_box_overlaps actor_plain_box_overlaps
#define actor_circle_has_point actor_plain_circle_has_point
#define actor_circle_overlaps actor_plain_circle_overlaps
#define actor_circle_overlaps_box actor_plain_circle_overlaps_box
#define actor_compound_overlaps actor_plain_compound_overlaps
#define actor_mask_overlaps actor_plain_mask_overlaps
#define actor_mask_overlaps_box actor_plain_mask_overlaps_box
#define actor_box_push_out actor_plain_box_push_out
#define actor_box_sweep actor_plain_box_sweep
#define actor_tiles_overlap actor_plain_tiles_overlap
#define actor_tiles_sweep actor_plain_tiles_sweep
#define actor_tiles_slide actor_plain_tiles_slide
#define actor_grid_pairs actor_plain_grid_pairs

#endif
