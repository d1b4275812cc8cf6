/* The lessons on moving, and on putting a box back. */
#include "../lesson.h"
#include "../listings/listings.h"

const Lesson lesson_tiles = {
    .name = "tiles",
    .title = "Tiles and seams",
    .summary = "walls and floors as a grid, and sliding along them",
    .exercise = "tiles.c",
    .explanation =
        "A level is a grid of tiles, and dividing by the tile size says which ones a box is on. "
        "Box a tries the move of the arrow, and ends in the black outline. It goes across and then "
        "down, a pixel at a time, until a wall is in the way. If it moved first and each tile then "
        "pushed it out, it would snag where two tiles of a flat floor meet.",
    .task = "Try: drag the tip of the arrow into the floor, and into a corner. Then press 3 to see "
            "a snag.",
    .form = FORM_TILES,
    .numbers = "26,25,6,6,-14,15",
    .moves_a = true,
    .maps_a = true,
    .truth = truth_slide,
    .if_hit = "A wall is in the way.",
    .if_miss = "No wall is in the way.",
    .tests = {{"slide",
               "Across, then down",
               {&listing_slide, &listing_in_wall},
               .rule = DECIDED_BY_LAST},
              {"tile-by-tile",
               "Faulty: each tile pushes",
               {&listing_tile_by_tile, &listing_push_out},
               .fault = "This test jumps to the end of the move, and each tile there pushes as if "
                        "it stood alone.",
               .rule = DECIDED_BY_FIRST_CALL}},
    .traps = {{1, "27,34,6,6,-6,5",
               "Walking left under gravity, a sinks 5 but enters the next tile by only 3, so that "
               "tile pushes it back instead of up."},
              {1, "40,6,4,4,0,22",
               "A fast fall jumps clean over the ledge. The next lesson is about this."}},
};

const Lesson lesson_sweep = {
    .name = "sweep",
    .title = "Tunnelling, and the sweep",
    .summary = "a fast bullet must not jump through a wall",
    .exercise = "sweep.c",
    .explanation =
        "A fast bullet can jump right through a wall, so test the whole move: sweep it. Time runs "
        "from 0 to end, which both dx and dy divide, so no time is ever rounded. Along each axis "
        "the boxes overlap from an entry time to an exit time. They hit if the later entry comes "
        "before the earlier exit. The black outline is where a stops.",
    .task = "Try: press Step to see a at each of those times. Then drag the arrow's tip until the "
            "trail just misses b.",
    .form = FORM_SWEEP,
    .numbers = "0,8,3,3,14,2,2,14,24,4",
    .moves_a = true,
    .truth = truth_sweep,
    .if_hit = "The pale trail of a overlaps b.",
    .if_miss = "The pale trail of a is clear of b.",
    .tests = {{"sweep", "The sweep", {&listing_sweep, &listing_entry}, .rule = DECIDED_BY_LAST},
              {"end",
               "Faulty: only the end",
               {&listing_hits_at_the_end},
               .missed_hit = "But this test looks only at where the move ends.",
               .rule = DECIDED_BY_LAST}},
    .traps = {{1, "0,8,3,3,14,2,2,14,24,0",
               "The bullet is clear of the wall before the move and after it, and goes straight "
               "through. That is called tunnelling."},
              {1, "2,12,3,3,9,8,10,8,10,-10",
               "A thick wall is no cure: a slanting move can still cut its corner."}},
};

const Lesson lesson_response = {
    .name = "response",
    .title = "Response: which way out?",
    .summary = "put a box back by the shortest way",
    .exercise = "push.c",
    .explanation = "A hit is half of the answer: box a must also be put back. Measure how far it "
                   "would have to go up, down, left and right to get clear of b, and take the "
                   "shortest. That names the side too: if a goes up, it has landed on top of b. "
                   "The black outline is where a ends. Press Step to see each of the four ways.",
    .task = "Try: sink box a into the floor. How deep is it when it is pushed out below? Only "
            "a sweep prevents that.",
    .form = FORM_BOXES,
    .numbers = "12,5,5,5,0,8,26,7",
    .moves_a = true,
    .maps_a = true,
    .truth = truth_push_out,
    .tests = {{"shortest", "The shortest way out", {&listing_push_out}, .rule = DECIDED_BY_LAST},
              {"centre",
               "Faulty: away from the centre",
               {&listing_push_from_centre},
               .fault = "Away from the centre of b is not the shortest way out.",
               .rule = DECIDED_BY_FIRST_CALL}},
    .traps = {{1, "18,4,5,5,0,8,26,7",
               "Box a has sunk one pixel, but it is far to the right of the floor's centre, so it "
               "is thrown off the end."}},
};
