/* overlap.c. Its hints are in hints.c, because overflow.c has them too. */
#include "../catalogue.h"

static const Round large_empty = {large_boxes_one_empty, 1000, .largest = USUAL_LIMIT,
                                  .hint = hint_empty};

const Exercise exercise_overlap = {
    .file = "overlap.c",
    .function = "boxes_overlap",
    .lesson = "touching",
    .ask = ask_about_boxes,
    .truth = truth_share_a_pixel,
    .rounds = {&round_near, &round_empty, &round_elsewhere, &round_turned, &round_large,
               &round_scaled, &large_empty},
    .hints = overlap_hints,
    .show_case = show_two_boxes,
    .show_answer = show_yes_or_no,
    .show_in_lab = show_boxes_in_lab,
};
