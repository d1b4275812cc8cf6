/* The lesson on many actors. */
#include "../lesson.h"
#include "../listings/listings.h"

const Lesson lesson_many = {
    .name = "many",
    .title = "Many actors",
    .summary = "a grid saves testing every pair",
    .exercise = "many.c",
    .explanation =
        "Every pair of these 24 actors is 276 tests. So lay a grid over the world, with cells no "
        "smaller than an actor, and list each actor in the cell of its top left corner. It can hit "
        "only those of that cell and the eight around it. \"& 7\" lets 8 x 8 lists serve any "
        "world. "
        "HIT, MISS and the blue numbers are about a and b alone.",
    .task = "Try: press 1 and compare the counts of tests. In the faulty one, lay a and b across a "
            "green line.",
    .form = FORM_CROWD,
    .numbers = "17,17,8,7,21,21,8,7",
    .truth = truth_crowd,
    .tests =
        {{"grid", "The grid", {&listing_grid_pairs, &listing_test_cell}, .rule = DECIDED_BY_LAST},
         {"every-pair",
          "Every pair",
          {&listing_every_pair, &listing_pair_hits},
          .rule = DECIDED_BY_LAST},
         {"own-cell",
          "Faulty: its own cell only",
          {&listing_own_cell_pairs},
          .missed_hit =
              "But their top left corners are in different cells, so they are never tested.",
          .rule = DECIDED_BY_LAST}},
    .traps = {{2, "19,17,8,7,25,21,8,7",
               "Box a reaches into the cell of b. But their corners lie in different cells, so "
               "they are never tested."}},
};
